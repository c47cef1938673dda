import { isUnderWay, worst } from "../gate/state.js";
import type { GitHub } from "../github/github.js";
import { problemOf } from "../problem.js";
import { STATE_NAMES } from "../report/pull-request/headline.js";
import { problemText } from "../report/pull-request/problem.js";
import type { Host } from "./host.js";
import { type CheckContent, ownCheck, writeCheckAndStatus } from "./publish/check.js";
import type { Outcome } from "./reconcile.js";
import { currentState } from "./siblings.js";

// A merge queue needs the required check on its own commit. That check takes the worst state among the pull requests in
// the group, which were each reviewed already.

export type MergeGroup = Parameters<GitHub["listPullsOfMergeGroup"]>[0];

async function readGroupVerdict(
  host: Host,
  group: MergeGroup,
): Promise<Pick<CheckContent, "state" | "enforce" | "summary">> {
  const numbers = await host.github.listPullsOfMergeGroup(group);
  if (numbers.length === 0) throw new Error("No pull request could be found in it.");
  const pulls = await Promise.all(
    numbers.map(async (number) => ({ number, ...(await currentState(host, await host.github.getPull(number))) })),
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
export async function reconcileMergeGroup(host: Host, group: MergeGroup): Promise<Outcome> {
  const { github } = host;
  const verdict = await readGroupVerdict(host, group).catch((failure: unknown) => ({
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
    annotations: [],
  };
  await writeCheckAndStatus(host, group.headSha, content, {
    check: await ownCheck(github, await github.listChecks(group.headSha)),
  });
  return verdict;
}
