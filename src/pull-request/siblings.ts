import { fold } from "../gate/fold.js";
import { type State, worst } from "../gate/state.js";
import type { Pull, PullSnapshot } from "../github/github.js";
import { openContext } from "./context.js";
import { readFacts } from "./facts.js";
import type { Host } from "./host.js";
import { answerable } from "./steps/command.js";

/** Lists the other open pull requests with the same head. A check belongs to a commit, so they all share one. */
export async function siblingsOf(
  { github }: Host,
  { pull, siblings }: PullSnapshot,
  witnessed: readonly string[],
): Promise<Pull[]> {
  // GitHub's list of a commit's pull requests leaves out forks.
  const listed = pull.fromFork ? await github.listOpenPulls() : [];
  const numbers = new Set([
    ...listed.filter(({ head }) => head.sha === pull.head.sha).map(({ number }) => number),
    ...siblings,
    ...witnessed.map(Number),
  ]);
  numbers.delete(pull.number);
  const pulls = await Promise.all([...numbers].map((number) => github.getPull(number)));
  return pulls.filter(({ state, head }) => state === "open" && head.sha === pull.head.sha);
}

/**
 * Works out a pull request's current state without running a step or writing anything. It does not pass while a command
 * waits for its answer.
 */
export async function currentState(host: Host, pull: Pull): Promise<{ state: State }> {
  const context = openContext(host, pull.number);
  const facts = await readFacts(context, pull);
  const { state } = fold(facts);
  return { state: (await answerable(context, facts)).length > 0 ? worst([state, "reviewing"]) : state };
}
