import { hashOf } from "../text/hash.js";
import type { Invocation } from "./commands/command.js";
import { type Dispute, disputesOf } from "./disputes.js";
import {
  type DocumentSubject,
  documentsOf,
  type Gate,
  type GateFacts,
  isAdvice,
  isPaused,
  type Subject,
} from "./gate.js";
import { type GateRecord, type RecordOf, roundsIn } from "./records.js";

// This file decides what a run does next. A run takes one step and then reads the facts again, so the order here is the
// order of priority: lost records, people's commands, the work that they asked for, rounds, automatic fixes, the
// checks of an implementation, which use the fixed design and the preview's screens, and last the answers to disputes,
// since any of the others may close the finding.

export type Step =
  | { name: "note-gap" }
  | { name: "command"; invocation: Invocation }
  | { name: "request"; request: RecordOf<"request"> }
  | { name: "review"; subjects: Subject[] }
  | { name: "fix"; subject: DocumentSubject }
  | { name: "respond"; dispute: Dispute };

/**
 * Whether a subject's due round may start. After `/defer` or `/cancel`, only a round that was asked for later may.
 * After an escalation, only a round that was asked for or that needs no model may.
 */
function mayRun({ due }: Subject, gate: Gate): boolean {
  if (!due) return false;
  if (gate.shelved) return (due.request?.seq ?? 0) > gate.shelved.seq;
  return !isPaused(gate) || !due.withModel || due.request !== undefined;
}

/** Whether a subject needs a round or a fix that will not start until a person resumes the pull request. */
export function isOnHold(subject: Subject, gate: Gate): boolean {
  return subject.state === "reviewing" && isPaused(gate) && !mayRun(subject, gate);
}

/**
 * Picks the one step to take now, or none. People's commands go before reviews, so that `/cancel` or an override saves
 * the cost. `taken` lists the work that other runs have claimed.
 */
export function nextStep(
  facts: GateFacts,
  gate: Gate,
  invocations: readonly Invocation[],
  taken: readonly string[] = [],
): Step | undefined {
  if (facts.ledger.damage) return { name: "note-gap" };
  const [invocation] = invocations;
  if (invocation) return { name: "command", invocation };
  if (facts.configBroken) return undefined;
  const unlessTaken = (step: Step): Step | undefined =>
    workKeysOf(step).some((work) => taken.includes(work)) ? undefined : step;
  const [request] = gate.requests;
  const isFree = (subject: Subject): Step | undefined => unlessTaken({ name: "review", subjects: [subject] });
  const runnable = gate.subjects.filter((subject) => mayRun(subject, gate));
  const due = runnable.filter(({ kind }) => kind !== "implementation");
  // A fix works from the findings of the present text, so it waits for a round that is due.
  const asked = request && !(request.command === "fix" && due.length > 0) && unlessTaken({ name: "request", request });
  if (asked) return asked;
  const subjects = due.filter(isFree);
  if (subjects.length > 0) return { name: "review", subjects };
  const subject = request || isPaused(gate) ? undefined : documentsOf(gate).find(({ fixDue }) => fixDue);
  if (subject) return unlessTaken({ name: "fix", subject });
  const checks = runnable.filter(isFree);
  if (checks.length > 0) return { name: "review", subjects: checks };
  // The run that has claimed a subject's round goes on to answer for that subject.
  return disputesOf(facts, gate)
    .filter(({ open }) => !open || !runnable.includes(open.subject))
    .map((dispute) => unlessTaken({ name: "respond", dispute }))
    .find((step) => step !== undefined);
}

/** Whether a step only gives advice or an answer, so that the gate must not fail with it. */
export function isAdviceStep(step: Step | undefined): boolean {
  return step?.name === "respond" || (step?.name === "review" && step.subjects.every(isAdvice));
}

function roundWork(subject: string, version: string, withModel: boolean, request: string | undefined): string {
  return `review:${hashOf(subject, version, withModel, request)}`;
}

/** Names the work that a record completes, as `workKeysOf` does. */
export function workDoneBy(record: GateRecord): string {
  const [round] = roundsIn([record]);
  return round ? roundWork(round.subject, round.version, round.withModel, round.request) : record.key;
}

/**
 * Names the paid work of a step, in the same way in every run, so that runs can claim it. A round's name leaves out the
 * rounds before it, because another run may post one of those while this one is under way.
 */
export function workKeysOf(step: Step): string[] {
  if (step.name === "review")
    return step.subjects.flatMap(({ id, version, due }) =>
      due ? roundWork(id, version, due.withModel, due.request?.key) : [],
    );
  if (step.name === "respond") return [step.dispute.key];
  if (step.name === "request") return [`result:${step.request.key}`];
  return step.name === "fix" ? [`fix of ${step.subject.round?.key}`] : [];
}

/** Whether a step may wait on a model or a browser. */
export function isLong(step: Step): boolean {
  return step.name === "review" || step.name === "request" || step.name === "fix" || step.name === "respond";
}
