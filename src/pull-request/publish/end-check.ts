import { isUnderWay } from "../../gate/state.js";
import { readWitnesses, type Witness, witnessLine } from "../../gate/witness.js";
import type { Pull } from "../../github/github.js";
import { messageOf, type Problem } from "../../problem.js";
import { heading } from "../../report/pull-request/headline.js";
import { problemText } from "../../report/pull-request/problem.js";
import type { Host } from "../host.js";
import { ownCheck, writeCheckAndStatus } from "./check.js";

// A check that stays in progress blocks a merge and explains nothing. This file ends the check when its run fails, when
// a newer commit replaces its commit, and when its pull request closes.

/** Cancels the unfinished check of a commit that this pull request has left, unless another one still needs it. */
export async function endAbandonedCheck(host: Host, pull: Pull, sha: string): Promise<void> {
  const { github } = host;
  const check = await ownCheck(github, await github.listChecks(sha));
  if (!check || check.conclusion) return;
  const witnesses = readWitnesses(check.text);
  for (const number of Object.keys(witnesses).map(Number)) {
    const other = number === pull.number ? undefined : await github.getPull(number);
    if (other?.state === "open" && other.head.sha === sha) return;
  }
  const title = sha === pull.head.sha ? "The pull request was closed" : "Superseded by a newer commit";
  const content = {
    title,
    summary: `${title} before this review finished.`,
    url: pull.url,
    witnesses,
    annotations: [],
  };
  await writeCheckAndStatus(host, sha, { ...content, state: "cancelled", enforce: true }, { check });
}

/** Rewrites a summary that says a review is under way, because the run that would have finished it has failed. */
async function markSummaryIncomplete({ github }: Host, pull: Pull, text: string): Promise<void> {
  const self = await github.self();
  for (const { id, author, body } of await github.listComments(pull.number)) {
    const witnesses = author.login === self ? readWitnesses(body) : {};
    const witness = witnesses[pull.number];
    if (witness && isUnderWay(witness.state))
      await github.editComment(id, `${witnessLine(witnesses)}\n\n${heading("incomplete")}\n\n${text}`);
  }
}

/** Reports a failed run and marks it for the sweep to try again. Returns the text that it reported. */
export async function endFailedCheck(host: Host, pull: Pull, problem: Problem, enforce: boolean): Promise<string> {
  const check = await ownCheck(host.github, await host.github.listChecks(pull.head.sha));
  const witnesses = readWitnesses(check?.text ?? "");
  const earlier = witnesses[pull.number];
  const failed: Record<string, Witness> = earlier
    ? { [pull.number]: { ...earlier, state: "incomplete", retry: true } }
    : {};
  const summary = `${problemText(problem)}\n\nThe sweep tries again, and so does any push or comment.`;
  const content = { title: "Incomplete: the run broke off", summary, url: pull.url, annotations: [] };
  await writeCheckAndStatus(
    host,
    pull.head.sha,
    { ...content, state: "incomplete", enforce, witnesses: { ...witnesses, ...failed } },
    { check },
  );
  await markSummaryIncomplete(host, pull, summary).catch((error: unknown) => host.log(messageOf(error)));
  return summary;
}
