import type { Gate, Subject } from "../../gate/gate.js";
import { nextStep } from "../../gate/next-step.js";
import { isUnderWay, worst } from "../../gate/state.js";
import { WITNESS_PREFIX, type Witness, witnessLine } from "../../gate/witness.js";
import type { Pull } from "../../github/github.js";
import { annotationsOf } from "../../report/pull-request/annotations.js";
import { checkTitle, sharedCommitNote } from "../../report/pull-request/headline.js";
import { summaryOf } from "../../report/pull-request/summary.js";
import { hashOf } from "../../text/hash.js";
import type { PullContext } from "../context.js";
import type { Facts } from "../facts.js";
import { newestCommand } from "../invocations.js";
import { currentState, siblingsOf } from "../siblings.js";
import { viewOf } from "../view.js";
import { writeCheckAndStatus } from "./check.js";
import { endAbandonedCheck } from "./end-check.js";

// Publishing makes the summary comment, the check and the status match the gate. There is one summary, edited in place,
// and a pull request with nothing to review gets none.

/** GitHub's limit for a comment and for a check's summary is 65,535 bytes. The rest is room for the witness. */
const MAX_SUMMARY_BYTES = 60_000;

/** Hashes what can change the gate's state without a push or a comment. The witness stores it as `shape`. */
export function fingerprintOf(pull: Pull): string {
  return hashOf(pull.base.ref, pull.draft, pull.body, pull.labels.toSorted());
}

/** Whether a host may still deploy something for this subject, in which case the sweep must keep looking. */
function awaitsPreview(subject: Subject, { head, minutesSinceHead, config }: Facts): boolean {
  switch (subject.kind) {
    case "design":
      return false;
    case "preview": {
      const isInTime = minutesSinceHead < config.preview.deadlineMinutes;
      return subject.round?.version !== head && (isInTime || subject.state === "waiting_for_preview");
    }
  }
}

async function writeSummary(
  { host: { github }, number }: PullContext,
  facts: Facts,
  body: string,
  isWanted: boolean,
): Promise<string | undefined> {
  const [summary, ...extra] = facts.conversation.summaries;
  if (!summary) return isWanted ? (await github.postComment(number, body, WITNESS_PREFIX)).url : undefined;
  if (summary.body !== body) await github.editComment(summary.id, body);
  for (const { id } of extra) await github.deleteComment(id);
  return summary.url;
}

/** Publishes the gate's state, and returns the summary's Markdown. */
export async function publish(
  context: PullContext,
  facts: Facts,
  gate: Gate,
  claims: Witness["claims"] = [],
): Promise<string> {
  const { host } = context;
  const { pull, ledger, head } = facts;
  const view = viewOf(context, facts, gate);
  const summary = summaryOf(view, MAX_SUMMARY_BYTES);
  const witness: Witness = {
    head,
    state: gate.state,
    records: ledger.count,
    lastCommand: ledger.lastCommand,
    // Commands run before anything is published, so one that is left is for another bot or from an ignored person.
    passedOver: newestCommand(facts.conversation.comments, ledger.lastCommand),
    ...facts.firstSeen,
    ...facts.previewMemory,
    awaitsPreview: gate.subjects.some((subject) => awaitsPreview(subject, facts)) || undefined,
    shape: fingerprintOf(pull),
    working: nextStep(facts, gate, []) ? true : undefined,
    claims: claims.length > 0 ? claims : undefined,
  };
  const left = facts.conversation.witnesses.find((earlier) => earlier.head !== head && isUnderWay(earlier.state));
  if (left) await endAbandonedCheck(host, pull, left.head);

  const body = `${witnessLine({ [pull.number]: witness })}\n\n${summary}`;
  const url = await writeSummary(context, facts, body, gate.state !== "not_applicable");

  // Pull requests with the same head share one check, so it shows the worst of their states.
  const siblings = await siblingsOf(host, pull, Object.keys(facts.witnesses));
  const others = await Promise.all(
    siblings.map(async (other) => ({ number: other.number, ...(await currentState(host, other)) })),
  );
  const state = worst([gate.state, ...others.map((other) => other.state)]);
  const cause = state === gate.state ? undefined : others.find((other) => other.state === state);
  const note = cause && sharedCommitNote(cause.number, state);
  const content = {
    state,
    enforce: facts.config.enforce,
    title: note ?? checkTitle(view),
    summary: note ? `**${note}.**\n\n${summary}` : summary,
    url: url ?? pull.url,
    witnesses: { ...facts.witnesses, [pull.number]: witness },
    annotations: annotationsOf(gate),
  };
  await writeCheckAndStatus(host, head, content, facts);
  return summary;
}
