import { blockersOf } from "../findings/blockers.js";
import type { Finding } from "../findings/finding.js";
import type { Problem } from "../problem.js";
import { totalUsage, type Usage } from "../usage.js";
import { needsSecondPerson } from "./commands/authority.js";
import type { GateFacts } from "./gate.js";
import { shelvedIn, sinceGap } from "./ledger.js";
import { binds, type GateRecord, ofType, type RecordOf, type Round, roundsIn } from "./records.js";

// This file holds the rules that all kinds of subject share: which records can be trusted, which approvals still stand,
// how much budget is left, and when a round may start without a person asking for it.

/** What the records say about the pull request as a whole. The fold of every subject reads it. */
export interface History {
  all: GateRecord[];
  /**
   * The records that may make the gate pass. Those from before a loss are left out, because a lost record might have
   * withdrawn them.
   */
  trusted: GateRecord[];
  /** The trusted approvals that no later `/iterate` or `/approve cancel` has withdrawn. */
  approvals: RecordOf<"approve">[];
  shelved?: RecordOf<"shelve">;
  usage: Usage;
  budgetLeft: number;
}

/** An approval on GitHub counts only while it stands there, and an author's sign-off only while the config allows it. */
function inForce(approvals: readonly RecordOf<"approve">[], facts: GateFacts): RecordOf<"approve">[] {
  return approvals
    .filter(({ review }) => review === undefined || facts.standingApprovals?.includes(review))
    .map((ruling) =>
      needsSecondPerson({ actor: { login: ruling.by }, facts }) ? { ...ruling, signedOff: [] } : ruling,
    );
}

export function readHistory(facts: GateFacts): History {
  const { ledger, config } = facts;
  const all = [...(ledger.inherited ?? []), ...ledger.records];
  const trusted = ledger.damage ? [] : sinceGap(ledger.records);
  const lastWithdrawal = trusted.findLastIndex(({ type }) => type === "iterate" || type === "withdraw");
  // The budget counts only what was spent since a `/review` last renewed it.
  const renewedAt = ofType(all, "review").findLast((record) => record.renewsBudget)?.seq ?? 0;
  const paid = [...all, ...ledger.repeats];
  const usageOf = (records: GateRecord[]): Usage => totalUsage(records.flatMap(({ usage }) => usage ?? []));
  // The checks of an implementation have an allowance of their own, so that they cannot starve a document's round.
  const budgeted = paid.filter(({ seq, type }) => seq > renewedAt && type !== "implementation-round");
  return {
    all,
    trusted,
    approvals: inForce(ofType(trusted.slice(lastWithdrawal + 1), "approve"), facts),
    shelved: shelvedIn(all),
    usage: usageOf(paid),
    budgetLeft: config.budget - usageOf(budgeted).costUsd,
  };
}

/**
 * Finds the latest command that asked for a round of this subject, unless a round has answered it or a person has
 * overridden the subject since.
 */
export function openRequest(
  history: History,
  subject: string,
  rounds: readonly Round[],
): RecordOf<"review" | "iterate"> | undefined {
  const request = ofType(history.trusted, "review", "iterate").findLast(({ subjects }) => subjects.includes(subject));
  if (!request || rounds.some((round) => round.request === request.key)) return undefined;
  const overriddenSince = history.approvals.some(
    ({ seq, overridden }) => seq > request.seq && overridden.some((bound) => bound.subject === subject),
  );
  return overriddenSince ? undefined : request;
}

export function overrideOf(history: History, subject: string, version: string): RecordOf<"approve"> | undefined {
  return history.approvals.findLast(({ overridden }) => binds(overridden, subject, version));
}

/** Whether one of the open blockers was silenced when an override was given. Nobody accepted it, so the override fails. */
export function hasReopened({ overridden }: RecordOf<"approve">, subject: string, open: readonly Finding[]): boolean {
  const silenced = overridden.flatMap((each) => (each.subject === subject && each.silenced) || []);
  return blockersOf(open).some(({ id }) => silenced.includes(id));
}

/** Lists the findings that a person has dismissed or a reviewer has withdrawn. No later round raises them again. */
export function dismissedIn(history: History, subject: string): Finding[] {
  return ofType(history.trusted, "dismiss", "response")
    .map((record) => (record.type === "dismiss" ? record : record.withdrawn))
    .flatMap((closed) => (closed?.subject === subject ? closed.finding : []));
}

/** A draft, or a pull request from a fork or Dependabot, gets a model only when a person asks for one. */
export function mayUseModelUnasked(facts: GateFacts): boolean {
  return facts.run.hasModel && !facts.draft && !facts.outsider;
}

export const RECORDS_LOST: Problem = {
  problem: "The gate's records on this pull request cannot be trusted.",
  cause: "One of its comments or reviews was deleted or edited, or the state secret changed.",
  fix: "Comment `/review` for a fresh review, or `/approve REASON` to override.",
};

/**
 * Whether the last loss of records still holds a subject back. A push does not end that: only a person does, by asking
 * for a round or by overriding. A subject that came after the loss is released by such a ruling on any subject.
 */
function isHeldByLoss({ all, trusted }: History, subject: string, version: string): boolean {
  const gap = ofType(all, "gap").at(-1);
  if (!gap) return false;
  const isAsked = ofType(trusted, "review", "iterate").some(({ subjects }) => subjects.includes(subject));
  // An override can be withdrawn, and the version whose records were lost is then held again.
  if (binds(gap.subjects, subject, version)) return !isAsked;
  const isNew = !gap.subjects.some((bound) => bound.subject === subject);
  const released = [
    ...ofType(trusted, "review", "iterate").map(({ subjects }) => subjects),
    ...roundsIn(trusted).map((round) => [round.subject]),
    ...ofType(trusted, "approve")
      .filter(({ overridden, overridesProblems }) => overridden.length > 0 || overridesProblems)
      .map(({ overridden }) => overridden.map((bound) => bound.subject)),
  ];
  return !released.some((subjects) => isNew || subjects.includes(subject));
}

/**
 * Says why this version may not get a round unless a person asks, or returns undefined if it may. After a loss of
 * records, an automatic round could pass a document whose blockers or guidance were simply deleted.
 */
export function holdOf(facts: GateFacts, history: History, subject: string, version: string): Problem | undefined {
  if (facts.ledger.damage || isHeldByLoss(history, subject, version)) return RECORDS_LOST;
  if (!facts.ledger.signed || facts.run.hasSecret) return undefined;
  return {
    problem: "This run cannot add to the gate's signed records.",
    cause: "It was not given the state secret.",
    fix: "Comment `/review`, and check that the workflow passes `state-secret`.",
  };
}

export function budgetSpent(budget: number): Problem {
  return {
    problem: "This version was not reviewed.",
    cause: `The pull request has spent its budget of ${budget} USD.`,
    fix: "Comment `/review` to grant another budget, or `/approve REASON` to override.",
  };
}
