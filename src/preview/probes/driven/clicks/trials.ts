import type { DrivenProbe, Hit, Probe, Session } from "../../probe.js";
import type { Trial } from "./trial-plan.page.js";
import type { TrialFault } from "./trials.page.js";

const MOST_RELOADS = 6;
/** A tab serves one site, route after route. Only what passed is kept, so the order of routes changes no finding. */
const soundOpeners = new WeakMap<Session["page"], Set<string>>();

/** Works each doubtful control once, with keys and with a click, for all the probes that need to know what it does. */
async function workControls({
  call,
  reload,
  note,
  page,
}: Session): Promise<{ hits: Hit<TrialFault>[]; changed: boolean }> {
  const known = soundOpeners.get(page) ?? new Set<string>();
  soundOpeners.set(page, known);
  let waiting = (await call("planTrials")).filter(({ markup }) => !markup || !known.has(markup));
  let sound: Trial[] = [];
  const hits: Hit<TrialFault>[] = [];
  let [changed, reloads, missed] = [false, 0, 0];
  while (waiting.length > 0) {
    const progress = await call("runTrials", waiting, sound);
    sound = progress.sound;
    hits.push(...progress.hits);
    waiting = waiting.slice(progress.done);
    missed += progress.missed;
    changed ||= progress.changed || progress.spoiled;
    if (!progress.spoiled || waiting.length === 0) continue;
    if (reloads++ === MOST_RELOADS) break;
    await reload();
    changed = false;
  }
  for (const { markup } of sound) if (markup) known.add(markup);
  if (missed + waiting.length > 0)
    note(`did not try ${missed + waiting.length} of the controls, because earlier clicks had changed the page`);
  return { hits, changed };
}

/** A probe whose hits are its own faults among those of the shared trials. */
export function fromTrials<Kind extends TrialFault>(probe: Probe<Kind>): DrivenProbe<Kind> {
  return {
    ...probe,
    startsAnywhere: true,
    reads: workControls,
    async run(session) {
      const { hits, changed } = await session.once(workControls);
      return { hits: hits.filter((hit): hit is Hit<Kind> => hit.fault in probe.faults), changed };
    },
  };
}
