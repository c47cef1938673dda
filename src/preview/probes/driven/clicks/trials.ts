// Runs the trials from Node, reloading the page when one has made it unusable, and shares their hits among the probes.

import type { DrivenProbe, Hit, Probe, Session } from "../../probe.js";
import type { Trial } from "./trial-plan.page.js";
import type { TrialFault } from "./trials.page.js";

const MOST_RELOADS = 6;
/**
 * The `Trial.markup` of the dialogs that have passed in each tab, which serves one site. Failures are not kept, so the
 * order of routes changes no finding.
 */
const passedOpeners = new WeakMap<Session["page"], Set<string>>();

/** Works each doubtful control once, with keys and with a click, for all the probes that need to know what it does. */
async function tryControls({
  call,
  reload,
  note,
  page,
}: Session): Promise<{ hits: Hit<TrialFault>[]; changed: boolean }> {
  const known = passedOpeners.get(page) ?? new Set<string>();
  passedOpeners.set(page, known);
  let waiting = (await call("planTrials")).filter(({ markup }) => !markup || !known.has(markup));
  let passed: Trial[] = [];
  const hits: Hit<TrialFault>[] = [];
  let [changed, reloads, missed] = [false, 0, 0];
  while (waiting.length > 0) {
    const progress = await call("runTrials", waiting, passed);
    passed = progress.passed;
    hits.push(...progress.hits);
    waiting = waiting.slice(progress.done);
    missed += progress.missed;
    changed ||= progress.changed || progress.needsReload;
    if (!progress.needsReload || waiting.length === 0) continue;
    if (reloads++ === MOST_RELOADS) break;
    await reload();
    changed = false;
  }
  for (const { markup } of passed) if (markup) known.add(markup);
  if (missed + waiting.length > 0)
    note(`did not try ${missed + waiting.length} of the controls, because earlier clicks had changed the page`);
  return { hits, changed };
}

/** Makes a probe that runs the shared trials and keeps the hits of the faults that it declares. */
export function fromTrials<Kind extends TrialFault>(probe: Probe<Kind>): DrivenProbe<Kind> {
  return {
    ...probe,
    startsAnywhere: true,
    reads: tryControls,
    async run(session) {
      const { hits, changed } = await session.once(tryControls);
      return { hits: hits.filter((hit): hit is Hit<Kind> => hit.fault in probe.faults), changed };
    },
  };
}
