import { MAX_DOCUMENTS } from "../../design/subjects.js";
import { type Gate, previewVersion, type Subject } from "../../gate/gate.js";
import { isAdviceStep, nextStep } from "../../gate/next-step.js";
import { silenceOf } from "../../gate/silence.js";
import { isUnderWay, worst } from "../../gate/state.js";
import { WITNESS_PREFIX, type Witness, witnessLine } from "../../gate/witness.js";
import { LockedError, ReadOnlyError } from "../../github/errors.js";
import type { Post } from "../../github/github.js";
import { annotationsOf } from "../../report/pull-request/annotations.js";
import { checkTitle, sharedCommitNote } from "../../report/pull-request/headline.js";
import { summaryOf } from "../../report/pull-request/summary.js";
import type { Claims } from "../claims.js";
import type { PullContext } from "../context.js";
import type { Facts } from "../facts.js";
import { currentState, siblingsOf } from "../siblings.js";
import { viewOf } from "../view.js";
import { receiptsOn, writeCheckAndStatus } from "./check.js";
import { endAbandonedCheck } from "./end-check.js";
import { fingerprintOf, overviewOf } from "./fingerprint.js";
import type { Receipt } from "./receipts.js";
import { updateThreads } from "./threads.js";

// Publishing makes the summary comment, the check and the status match the gate. There is one summary, edited in place,
// and a pull request with nothing to review gets none.

/** GitHub's limit for a comment and for a check's summary is 65,535 bytes. The rest is room for the witness. */
const MAX_SUMMARY_BYTES = 60_000;

/** Whether a host may still deploy something for this subject, in which case the sweep must keep looking. */
function awaitsPreview(subject: Subject, facts: Facts): boolean {
  switch (subject.kind) {
    case "design":
    case "implementation":
      return false;
    case "preview": {
      const isInTime = facts.minutesSinceHead < facts.config.preview.deadlineMinutes;
      return subject.round?.version !== previewVersion(facts) && (isInTime || subject.state === "waiting_for_preview");
    }
  }
}

/** A design that could not be read is not remembered, so that a mistyped path can be corrected. */
function implementedOf({ config, implementations, conversation }: Facts): string[] | undefined {
  const read = implementations.filter(({ files }) => files.length > 0).map(({ path }) => path);
  const known = conversation.witnesses.flatMap(({ implemented = [] }) => implemented);
  const paths = [...new Set([...read, ...known])].sort().slice(0, MAX_DOCUMENTS);
  return config.implementation.mode === "block" && paths.length > 0 ? paths : undefined;
}

function followUpOf({ hasUnposted }: PullContext, facts: Facts, gate: Gate): Receipt["followUp"] {
  // A lock that GitHub shows is in the fingerprint, so its end is noticed anyway.
  if (gate.isLocked) return facts.pull.locked ? "done" : "unposted";
  const step = nextStep(facts, gate, []);
  // Advice that could not be posted leaves the check as it was, so only the receipt can warn the next run.
  if (step) return hasUnposted && isAdviceStep(step) ? "unposted" : "working";
  const isUnread = (facts.outage !== undefined || facts.awaitsSharedFix) && !gate.problemsOverride;
  return isUnread || gate.subjects.some((subject) => awaitsPreview(subject, facts)) ? "again" : "done";
}

/**
 * Makes the one summary say `body`, and deletes what two runs at once have posted twice. Returns the summary's address,
 * and the pull request's comments as this leaves them.
 */
async function writeSummary(
  { host: { github }, number }: PullContext,
  { conversation, snapshot: { comments } }: Facts,
  body: string,
  isWanted: boolean,
): Promise<{ url?: string; comments: Post[] }> {
  const [summary, ...extra] = conversation.summaries;
  extra.push(...comments.filter(({ id }) => conversation.ledger.redundant?.includes(`comment:${id}`)));
  for (const { id } of extra) await github.deleteComment(id);
  const kept = comments.filter((post) => !extra.includes(post));
  if (!summary) {
    const posted = isWanted ? await github.postComment(number, body, WITNESS_PREFIX) : undefined;
    return { url: posted?.url, comments: posted ? [...kept, posted] : kept };
  }
  const isChanged = summary.body !== body;
  if (isChanged) await github.editComment(summary.id, body);
  const edited = { ...summary, editor: summary.author.login };
  return { url: summary.url, comments: kept.map((post) => (post === summary && isChanged ? edited : post)) };
}

/** Publishes the gate's state. Returns the summary's Markdown, and the fingerprint that the check now carries. */
export async function publish(
  context: PullContext,
  facts: Facts,
  gate: Gate,
  claims: Claims,
): Promise<{ summary: string; fingerprint: string }> {
  const { host } = context;
  const { pull, ledger, head, snapshot } = facts;
  const view = viewOf(context, facts, gate);
  const summary = summaryOf(view, MAX_SUMMARY_BYTES);
  const witness: Witness = {
    head,
    state: gate.state,
    records: ledger.count,
    lastCommand: ledger.lastCommand,
    ...facts.firstSeen,
    ...facts.previewMemory,
    implemented: implementedOf(facts),
    approvals: facts.approvalsSeen,
    silence: silenceOf(facts, gate, Math.max(0, ...snapshot.decisions.map(({ id }) => id))),
    repliesAfter: facts.repliesAfter,
    rememberAfter: facts.rememberAfter,
    claims: claims.length > 0 ? claims : undefined,
  };
  const left = facts.conversation.witnesses.find((earlier) => earlier.head !== head && isUnderWay(earlier.state));
  if (left) await endAbandonedCheck(host, pull, left.head);

  const body = `${witnessLine({ [pull.number]: witness })}\n\n${summary}`;
  const { url, comments } = await writeSummary(
    context,
    facts,
    body,
    gate.state !== "not_applicable" || gate.subjects.length > 0,
  ).catch((error: unknown) => {
    // The check and the status need no conversation.
    if (!(error instanceof LockedError || (pull.locked && error instanceof ReadOnlyError))) throw error;
    context.hasUnposted = true;
    return { url: undefined, comments: snapshot.comments };
  });
  const fingerprint = fingerprintOf(
    overviewOf({ ...snapshot, comments }),
    await host.github.self(),
    facts.sharedVersion,
  );

  // Pull requests with the same head share one check, so it shows the worst of their states.
  const published = { check: facts.check, statuses: snapshot.statuses };
  const earlier = receiptsOn(published);
  const siblings = await siblingsOf(host, snapshot, Object.keys({ ...facts.witnesses, ...earlier }));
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
    receipts: {
      ...Object.fromEntries(
        Object.entries(earlier).filter(([key]) => siblings.some(({ number }) => `${number}` === key)),
      ),
      [pull.number]: { fingerprint, followUp: followUpOf(context, facts, gate) },
    },
    annotations: annotationsOf(view),
  };
  await writeCheckAndStatus(host, head, content, published);
  await updateThreads(context, facts, gate);
  return { summary, fingerprint };
}
