import type { DrivenProbe, Hit, Probe, Session } from "../../probe.js";
import type { TrialFault } from "./trials.page.js";

const MOST_RELOADS = 6;

/** Works each doubtful control once, with keys and with a click, for all the probes that need to know what it does. */
async function workControls({ call, reload, note }: Session): Promise<{ hits: Hit<TrialFault>[]; changed: boolean }> {
  let waiting = await call("planTrials");
  const hits: Hit<TrialFault>[] = [];
  let [changed, reloads, missed] = [false, 0, 0];
  while (waiting.length > 0) {
    const progress = await call("runTrials", waiting);
    hits.push(...progress.hits);
    waiting = waiting.slice(progress.done);
    missed += progress.missed;
    changed ||= progress.changed || progress.spoiled;
    if (!progress.spoiled || waiting.length === 0) continue;
    if (reloads++ === MOST_RELOADS) break;
    await reload();
    changed = false;
  }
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
