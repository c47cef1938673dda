import { setTimeout as sleep } from "node:timers/promises";
import { patchOf } from "../../authoring/fix/patch.js";
import type { NewRecord, RecordOf } from "../../gate/records.js";
import { GitHubError, isTransient } from "../../github/errors.js";
import type { Pull } from "../../github/github.js";
import { ACTIONS_LOGIN } from "../../github/people.js";
import { type Problem, ProblemError } from "../../problem.js";
import { paragraphs } from "../../report/layout.js";
import { patchOffer, WORKFLOW_COMMIT_NOTE } from "../../report/pull-request/written.js";
import { code, link } from "../../text/escape.js";
import type { PullContext } from "../context.js";
import type { Facts } from "../facts.js";

// This file decides how text that the gate wrote reaches a pull request. It commits to the pull request's branch where
// it may, and otherwise offers a patch. It never overwrites a push and never commits to the default branch.

const HEAD_POLLS = 20;
const HEAD_POLL_MS = 500;

export const BRANCH_MOVED: Problem = {
  problem: "Nothing was committed.",
  cause: "Someone pushed to the branch in the meantime, and their commit stands.",
  fix: "Ask again if it is still wanted.",
};

/** A change to one file. */
export interface Change {
  path: string;
  /** The text before the change. A new file has none. */
  before?: string;
  after: string;
  content: Uint8Array;
  /** The patch to offer, if not the difference between the two texts. */
  patch?: string;
}

/**
 * Waits until the pull request shows the new commit. GitHub moves the head a moment after the branch, and a workflow's
 * own commit starts no new run, so this run has to see the commit in order to review it.
 */
export async function waitForNewHead({ host }: PullContext, pull: Pull, head: string): Promise<void> {
  for (let poll = 0; poll < HEAD_POLLS; poll++) {
    const now = await host.github.getPull(pull.number).catch(() => pull);
    if (now.head.sha !== head && now !== pull) return;
    await sleep(HEAD_POLL_MS);
  }
}

/** Commits changes on top of `head`, or offers them as a patch. It throws `BRANCH_MOVED` if someone pushed first. */
export async function deliver(
  context: PullContext,
  pull: Pull,
  head: string,
  message: string,
  changes: readonly Change[],
): Promise<{ commit?: string; reply: string }> {
  const { github } = context.host;
  const offer = (why: string): { reply: string } => ({
    reply: patchOffer(
      why,
      changes.map(({ path, before, after, patch }) => patch ?? patchOf(path, before, after)).join(""),
    ),
  });
  const files = changes.map(({ path, content }) => ({ path, content }));
  if (pull.fromFork) return offer("The branch is in a fork");
  if (pull.head.ref === pull.defaultBranch) return offer("The gate never commits to the default branch");
  let commit: string | undefined;
  try {
    commit = await github.commit({ branch: pull.head.ref, expectedHead: head, message, files });
  } catch (error) {
    if (!(error instanceof GitHubError) || isTransient(error)) throw error;
    return offer("GitHub refused the commit, which needs `contents: write` and a branch that allows it");
  }
  if (commit === undefined) throw new ProblemError(BRANCH_MOVED);
  await waitForNewHead(context, pull, head);
  const paths = `${changes.map(({ path }) => code(path)).join(", ")} ${changes.length > 1 ? "are" : "is"}`;
  const shown = link(code(commit.slice(0, 7)), `${github.repository.url}/commit/${commit}`);
  const note = (await github.self()) === ACTIONS_LOGIN && WORKFLOW_COMMIT_NOTE;
  return {
    commit,
    reply: paragraphs(`${paths} ${changes[0]?.before === undefined ? "added" : "revised"} in ${shown}.`, note),
  };
}

/**
 * Asks for a round of a new commit in the name of whoever asked for that commit. A requested round runs even on a draft
 * pull request or after an escalation.
 */
export function reviewOfCommit(
  facts: Facts,
  request: RecordOf<"request">,
  subjects: string[],
  path?: string,
): NewRecord {
  const ruling = { key: `review:${request.key}`, head: facts.head, by: request.by, text: "" };
  return { ...ruling, type: "review", subjects, path, renewsBudget: false };
}
