import { fold } from "../gate/fold.js";
import type { State } from "../gate/state.js";
import type { Pull } from "../github/github.js";
import { openContext } from "./context.js";
import { readFacts } from "./facts.js";
import type { Host } from "./host.js";

/** Lists the other open pull requests with the same head. A check belongs to a commit, so they all share one. */
export async function siblingsOf({ github }: Host, pull: Pull, witnessed: readonly string[]): Promise<Pull[]> {
  // GitHub's list of a commit's pull requests leaves out forks.
  const listed = await (pull.fromFork ? github.listOpenPulls() : github.listPullsOfCommit(pull.head.sha));
  const numbers = new Set([
    ...listed.filter(({ head }) => head.sha === pull.head.sha).map(({ number }) => number),
    ...witnessed.map(Number),
  ]);
  numbers.delete(pull.number);
  const pulls = await Promise.all([...numbers].map((number) => github.getPull(number)));
  return pulls.filter(({ state, head }) => state === "open" && head.sha === pull.head.sha);
}

/** Works out a pull request's current state without running a step or writing anything. */
export async function currentState(host: Host, pull: Pull): Promise<{ state: State; enforce: boolean }> {
  const facts = await readFacts(openContext(host, pull.number), pull);
  return { state: fold(facts).state, enforce: facts.config.enforce };
}
