import { type Decision, formatDecision, storable } from "../../decisions/decision.js";
import { categoryOf, type Token } from "../../tokens/token.js";
import type { DecisionChanges } from "./apply-answer.js";

/**
 * Turns a handoff's new tokens into tentative decisions, and updates those that are still tentative. What a person has
 * decided is left alone and any difference is reported as a conflict, so the same handoff can be sent again.
 */
export function importTokens(
  tokens: readonly Token[],
  decisions: readonly Decision[],
): { changes: DecisionChanges; conflicts: string[] } {
  const known = new Map<string, Decision[]>();
  for (const decision of decisions) {
    const [name = ""] = decision.text.split(" is ", 1);
    known.set(name, [...(known.get(name) ?? []), decision]);
  }
  const changes: DecisionChanges = { additions: [], amendments: [] };
  const conflicts: string[] = [];
  for (const token of tokens) {
    const text = storable(`${token.name} is ${token.value}`);
    const earlier = known.get(text.split(" is ", 1)[0] ?? "") ?? [];
    if (earlier.some((decision) => decision.text.toLowerCase() === text.toLowerCase())) continue;
    const standing = earlier.findLast(({ status }) => status !== "rejected");
    if (!standing) changes.additions.push({ category: categoryOf(token), text, status: "tentative" });
    else if (standing.status === "tentative") changes.amendments.push({ decision: standing, change: { text } });
    else conflicts.push(`The handoff says that ${text}, but this stands: ${formatDecision(standing)}`);
  }
  return { changes, conflicts };
}
