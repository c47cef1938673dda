import { isUnderWay, worst } from "../gate/state.js";
import type { GitHub } from "../github/github.js";
import { problemOf } from "../problem.js";
import { STATE_NAMES } from "../report/pull-request/headline.js";
import { problemText } from "../report/pull-request/problem.js";
import type { Host, ReconcileOptions } from "./host.js";
import { type CheckContent, ownCheck, writeCheckAndStatus } from "./publish/check.js";
import { type Outcome, reconcile } from "./reconcile.js";

// A merge queue needs the required check on its own commit. That check takes the worst state among the pull requests in
// the group. Each is brought up to date first, since a command whose event was late or lost may take back its approval.

export type MergeGroup = Parameters<GitHub["listPullsOfMergeGroup"]>[0];

async function readGroupVerdict(
  host: Host,
  group: MergeGroup,
  options: ReconcileOptions,
): Promise<Pick<CheckContent, "state" | "enforce" | "summary">> {
  const numbers = await host.github.listPullsOfMergeGroup(group);
  if (numbers.length === 0) throw new Error("No pull request could be found in it.");
  const pulls = await Promise.all(
    numbers.map(async (number) => {
      const outcome = await reconcile(host, number, { ...options, postponeLongSteps: true });
      if (outcome.failure) throw outcome.failure;
      // A pull request ahead in the queue may have merged or closed by now, which leaves it with no state.
      const { state = outcome.isMerged ? "approved" : "incomplete", enforce = !outcome.isMerged } = outcome;
      return { number, state, enforce };
    }),
  );
  // No later event returns to a merge group, so a review that is still under way counts as incomplete.
  const state = worst(pulls.map((pull) => (isUnderWay(pull.state) ? "incomplete" : pull.state)));
  const rows = pulls.map((pull) => `| #${pull.number} | ${STATE_NAMES[pull.state]} |`);
  return {
    state,
    enforce: pulls.some((pull) => pull.enforce),
    summary: `| Pull request | State |\n|---|---|\n${rows.join("\n")}`,
  };
}

/** Writes the check of a merge group. It never starts a review. */
export async function reconcileMergeGroup(
  host: Host,
  group: MergeGroup,
  options: ReconcileOptions = {},
): Promise<Outcome> {
  const { github } = host;
  const verdict = await readGroupVerdict(host, group, options).catch((failure: unknown) => ({
    state: "incomplete" as const,
    enforce: true,
    summary: problemText(problemOf(failure, "The merge group could not be judged.")),
    failure,
  }));
  const content = {
    ...verdict,
    title: STATE_NAMES[verdict.state],
    url: github.repository.url,
    witnesses: {},
    receipts: {},
    annotations: [],
  };
  await writeCheckAndStatus(host, group.headSha, content, {
    check: await ownCheck(github, await github.listChecks(group.headSha)),
  });
  return verdict;
}
