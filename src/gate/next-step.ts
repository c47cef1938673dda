import type { Invocation } from "./commands/command.js";
import type { Gate, GateFacts, Subject } from "./gate.js";
import type { RecordOf } from "./records.js";

export type Step =
  | { name: "note-gap" }
  | { name: "command"; invocation: Invocation }
  | { name: "request"; request: RecordOf<"request"> }
  | { name: "review"; subjects: Subject[] };

/** The one thing to do now. People's commands go before reviews, so that `/cancel` or an override saves the cost. */
export function nextStep(facts: GateFacts, gate: Gate, invocations: readonly Invocation[]): Step | undefined {
  if (facts.ledger.damage) return { name: "note-gap" };
  const [invocation] = invocations;
  if (invocation) return { name: "command", invocation };
  if (facts.configBroken) return undefined;
  const [request] = gate.requests;
  if (request) return { name: "request", request };
  const subjects = gate.subjects.filter(
    ({ due }) => due && (!gate.shelved || (due.request?.seq ?? 0) > gate.shelved.seq),
  );
  return subjects.length > 0 ? { name: "review", subjects } : undefined;
}

/** Whether a step may wait on a model or a browser. */
export function isLong(step: Step): boolean {
  return step.name === "review" || step.name === "request";
}
