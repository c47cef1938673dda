import { isUnderWay } from "../../gate/state.js";
import { readWitnesses, witnessLine } from "../../gate/witness.js";
import type { Pull } from "../../github/github.js";
import { messageOf, type Problem } from "../../problem.js";
import { heading } from "../../report/pull-request/headline.js";
import { problemText } from "../../report/pull-request/problem.js";
import type { PullContext } from "../context.js";
import type { Host } from "../host.js";
import { ownCheck, receiptsOn, writeCheckAndStatus } from "./check.js";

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
    receipts: {},
    annotations: [],
  };
  await writeCheckAndStatus(host, sha, { ...content, state: "cancelled", enforce: true }, { check });
}

/** Gives up a failed run's claims, and rewrites a summary that says that its review is under way. */
export async function markSummaryIncomplete(
  { host: { github }, number, options }: PullContext,
  text: string,
): Promise<void> {
  const self = await github.self();
  for (const { id, author, body } of await github.listComments(number)) {
    const witness = author.login === self ? readWitnesses(body)[number] : undefined;
    const claims = witness?.claims?.filter(({ lane }) => lane !== options.lane);
    if (!witness || (!isUnderWay(witness.state) && claims?.length === witness.claims?.length)) continue;
    await github.editComment(
      id,
      `${witnessLine({ [number]: { ...witness, claims } })}\n\n${heading("incomplete")}\n\n${text}`,
    );
  }
}

/** Reports a failed run and marks it for the sweep to try again. Returns the text that it reported. */
export async function endFailedCheck(
  context: PullContext,
  pull: Pull,
  problem: Problem,
  enforce: boolean,
): Promise<string> {
  const { host } = context;
  const summary = `${problemText(problem)}\n\nThe sweep tries again, and so does any push or comment.`;
  await markSummaryIncomplete(context, summary).catch((error: unknown) => host.log(messageOf(error)));
  const check = await ownCheck(host.github, await host.github.listChecks(pull.head.sha));
  const witnesses = readWitnesses(check?.text ?? "");
  const earlier = witnesses[pull.number];
  if (earlier) witnesses[pull.number] = { ...earlier, state: "incomplete" };
  const receipts = receiptsOn({ check, statuses: context.latest()?.statuses });
  receipts[pull.number] = { fingerprint: "", followUp: context.hasUnposted ? "unposted" : "again" };
  const content = { title: "Incomplete: the run broke off", summary, url: pull.url, annotations: [] };
  await writeCheckAndStatus(
    host,
    pull.head.sha,
    { ...content, state: "incomplete", enforce, witnesses, receipts },
    { check },
  );
  return summary;
}
