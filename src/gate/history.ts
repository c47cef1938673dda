import type { Finding } from "../findings/finding.js";
import type { Problem } from "../problem.js";
import { totalUsage, type Usage } from "../usage.js";
import type { GateFacts } from "./gate.js";
import { sinceGap } from "./ledger.js";
import { binds, type GateRecord, ofType, type RecordOf, type Round } from "./records.js";

/** What the records say about the pull request as a whole. Documents and previews are both folded against it. */
export interface History {
  all: GateRecord[];
  /** Those that may make the gate pass: none from before a loss of records. */
  trusted: GateRecord[];
  /** Those that no `/iterate` has withdrawn. */
  approvals: RecordOf<"approve">[];
  shelved?: RecordOf<"shelve">;
  usage: Usage;
  budgetLeft: number;
}

export function readHistory({ ledger, config }: GateFacts): History {
  const all = ledger.records;
  const trusted = ledger.damage ? [] : sinceGap(all);
  const lastIterate = trusted.findLastIndex((record) => record.type === "iterate");
  const lastWord = ofType(all, "shelve", "iterate", "approve").at(-1);
  const renewedAt = ofType(all, "review").findLast((record) => record.renewsBudget)?.seq ?? 0;
  const usageAfter = (seq: number): Usage =>
    totalUsage([...all, ...ledger.repeats].flatMap((record) => (record.seq > seq && record.usage) || []));
  return {
    all,
    trusted,
    approvals: ofType(trusted.slice(lastIterate + 1), "approve"),
    shelved: lastWord?.type === "shelve" ? lastWord : undefined,
    usage: usageAfter(0),
    budgetLeft: config.budget - usageAfter(renewedAt).costUsd,
  };
}

/** The latest command that asked for a round of this subject, until a round answers it. */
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

export function dismissedIn(history: History, subject: string): Finding[] {
  return ofType(history.trusted, "dismiss").flatMap((ruling) => (ruling.subject === subject ? ruling.finding : []));
}

export function mayUseModelUnasked(facts: GateFacts): boolean {
  return facts.run.hasModel && !facts.draft && !facts.outsider;
}

export const RECORDS_LOST: Problem = {
  problem: "The gate's records on this pull request cannot be trusted.",
  cause: "One of its comments or reviews was deleted or edited, or the state secret changed.",
  fix: "Comment `/review` for a fresh review, or `/approve REASON` to override.",
};

/** Why a version with no round may not get one unasked, if it may not. */
export function holdOf(facts: GateFacts, history: History, subject: string, version: string): Problem | undefined {
  const gap = ofType(history.all, "gap").at(-1);
  if (facts.ledger.damage || (gap && binds(gap.subjects, subject, version))) return RECORDS_LOST;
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
