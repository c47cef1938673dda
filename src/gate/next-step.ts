import type { Invocation } from "./commands/command.js";
import { type DocumentSubject, documentsOf, type Gate, type GateFacts, isPaused, type Subject } from "./gate.js";
import type { RecordOf } from "./records.js";

export type Step =
  | { name: "note-gap" }
  | { name: "command"; invocation: Invocation }
  | { name: "request"; request: RecordOf<"request"> }
  | { name: "review"; subjects: Subject[] }
  | { name: "fix"; subject: DocumentSubject };

function mayRun({ due }: Subject, gate: Gate): boolean {
  if (!due) return false;
  if (gate.shelved) return (due.request?.seq ?? 0) > gate.shelved.seq;
  return !isPaused(gate) || !due.withModel || due.request !== undefined;
}

/** Its round or fix is owed, but will not start until a person takes the pull request up again. */
export function isOnHold(subject: Subject, gate: Gate): boolean {
  return subject.state === "reviewing" && isPaused(gate) && !mayRun(subject, gate);
}

/** The one thing to do now. People's commands go before reviews, so that `/cancel` or an override saves the cost. */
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
    workOf(step).some((work) => taken.includes(work)) ? undefined : step;
  const [request] = gate.requests;
  const due = gate.subjects.filter((subject) => mayRun(subject, gate));
  // A fix works from the findings of the present text, so it waits for a round that is due.
  const asked = request && !(request.command === "fix" && due.length > 0) && unlessTaken({ name: "request", request });
  if (asked) return asked;
  const subjects = due.filter((subject) => unlessTaken({ name: "review", subjects: [subject] }));
  if (subjects.length > 0) return { name: "review", subjects };
  const subject = request || isPaused(gate) ? undefined : documentsOf(gate).find(({ fixDue }) => fixDue);
  return subject && unlessTaken({ name: "fix", subject });
}

/** Names for the paid work of a step, the same in every run. Each but a fix's is the key of the record that ends it. */
export function workOf(step: Step): string[] {
  if (step.name === "review") return step.subjects.flatMap(({ due }) => due?.key ?? []);
  if (step.name === "request") return [`result:${step.request.key}`];
  return step.name === "fix" ? [`fix of ${step.subject.round?.key}`] : [];
}

/** Whether a step may wait on a model or a browser. */
export function isLong(step: Step): boolean {
  return step.name === "review" || step.name === "request" || step.name === "fix";
}
