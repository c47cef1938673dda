// This file decides what an approval by GitHub's Approve button signs off. People press that button about the whole
// pull request and at any time, so it does less than `/approve`. It covers only a subject that had passed its review
// when the button was pressed, and that still rests on that review. It never overrides, and never resumes a design.

import { isUnreadDraft } from "./commands/approve.js";
import type { Command } from "./commands/command.js";
import { fold } from "./fold.js";
import { type Gate, type GateFacts, isAdvice, type Subject } from "./gate.js";
import { type GateRecord, ofType } from "./records.js";
import { wasSilenceShown } from "./silence.js";
import type { FirstSight } from "./witness.js";

/** An approval that stands on GitHub, with what the gate noted when it first saw it. */
export interface NativeApproval extends FirstSight {
  /** The id of the review. */
  id: number;
  by: string;
  at: string;
  /** Whether a record's round had been posted, or its command given, when the person approved. */
  cameAfter(record: GateRecord): boolean;
}

/** Whether a ruling or a loss of records has since ended every approval, recorded or not. */
export function isOvertaken(approval: NativeApproval, { ledger }: GateFacts): boolean {
  return ofType(ledger.records, "withdraw", "iterate", "shelve", "gap").some((record) => !approval.cameAfter(record));
}

/** Folds the records that were there when a person approved. */
function gateBefore({ cameAfter }: NativeApproval, facts: GateFacts): Gate {
  return fold({ ...facts, ledger: { ...facts.ledger, records: facts.ledger.records.filter(cameAfter) } });
}

const isPassing = ({ state }: Subject): boolean => state === "awaiting_approval" || state === "approved";

/** Whether a document's round was its newest. An older round counts only after a revert. */
function isNewestRound(subject: Subject): boolean {
  if (subject.kind !== "design") return subject.round !== undefined;
  return subject.round?.key === subject.rounds.findLast(({ housekeeping }) => !housekeeping)?.key;
}

/**
 * Lists the subjects that had passed their review when a person approved, and that still rest on that review. The
 * caller must also make sure that the approved commit held the subject's present version.
 */
export function passedBefore(approval: NativeApproval, facts: GateFacts, gate: Gate): Subject[] {
  const then = gateBefore(approval, facts);
  if (then.shelved || gate.shelved) return [];
  // Without the round as proof, only a commit that cannot have moved shows which version the person saw.
  const isCommitSure = approval.sawHead && approval.at > (facts.retargetedAt ?? "");
  return gate.subjects.filter((subject) => {
    const seen = then.subjects.find(({ id }) => id === subject.id);
    if (!seen || subject.kind === "preview" || isAdvice(subject) || isUnreadDraft(subject, { facts })) return false;
    if (!wasSilenceShown(subject, facts, gate, approval.id)) return false;
    const isSameReview = seen.round?.key === subject.round?.key && (isCommitSure || isNewestRound(seen));
    const sawWithdrawals = subject.withdrawn.every(({ record, isPending }) => !isPending || approval.cameAfter(record));
    return isSameReview && sawWithdrawals && isPassing(seen) && isPassing(subject);
  });
}

/** The command that records an approval. Nobody types it, so it is not in `COMMANDS`. */
export function approveButton(review: number, subjects: readonly Subject[]): Command {
  return {
    name: "approve",
    title: "An approval on GitHub",
    meaning: "Sign off what had passed its review.",
    rule: () => ({
      reply: { kind: "approve.outcomes", outcomes: subjects.map(({ name }) => ({ kind: "signed-off", name })) },
      effect: {
        type: "approve",
        review,
        signedOff: subjects.map(({ id, version }) => ({ subject: id, version })),
        overridden: [],
        overridesProblems: false,
      },
    }),
  };
}
