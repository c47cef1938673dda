// Plays the histories of a range of seeds: `npx tsx test/simulation/run.ts [FIRST] [LAST]`, by default 1 to 20,000.
// It says how far it has come, so a run that was stopped can go on from there.
import { playHistory } from "./history.js";
import { simulatedFetch } from "./world.js";

/** A history spends much of its time waiting for timers, so several are played at once. */
const AT_ONCE = 20;

const [first = 1, last = 20_000] = process.argv.slice(2).map(Number);
globalThis.fetch = simulatedFetch;
const verdicts: Record<string, number> = {};
for (let from = first; from <= last; from += AT_ONCE) {
  const seeds = Array.from({ length: Math.min(AT_ONCE, last - from + 1) }, (_, at) => from + at);
  for (const result of await Promise.allSettled(seeds.map(playHistory))) {
    const verdict = result.status === "fulfilled" ? result.value : "FAILED";
    verdicts[verdict] = (verdicts[verdict] ?? 0) + 1;
    if (result.status === "rejected") console.log(result.reason.message);
  }
  const seconds = (process.cpuUsage().user / 1e6).toFixed(0);
  if ((seeds.at(-1) - first + 1) % 100 === 0 || seeds.at(-1) === last)
    console.log(`Seeds ${first} to ${seeds.at(-1)}, ${seconds} s of CPU: ${JSON.stringify(verdicts)}`);
}
process.exitCode = verdicts.FAILED ? 1 : 0;
