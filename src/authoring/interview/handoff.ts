import { type Decision, formatDecision, storable } from "../../decisions/decision.js";
import type { Settlement } from "./apply-answer.js";
import { categoryOf, type Token } from "./tokens/token.js";

/** New tokens become tentative decisions. What a person already ruled on is left alone, so a handoff can be sent again. */
export function importTokens(
  tokens: readonly Token[],
  decisions: readonly Decision[],
): { settlement: Settlement; conflicts: string[] } {
  const known = new Map<string, Decision[]>();
  for (const decision of decisions) {
    const [name = ""] = decision.text.split(" is ", 1);
    known.set(name, [...(known.get(name) ?? []), decision]);
  }
  const settlement: Settlement = { additions: [], amendments: [] };
  const conflicts: string[] = [];
  for (const token of tokens) {
    const text = storable(`${token.name} is ${token.value}`);
    const earlier = known.get(text.split(" is ", 1)[0] ?? "") ?? [];
    if (earlier.some((decision) => decision.text.toLowerCase() === text.toLowerCase())) continue;
    const standing = earlier.findLast(({ status }) => status !== "rejected");
    if (!standing) settlement.additions.push({ category: categoryOf(token), text, status: "tentative" });
    else if (standing.status === "tentative") settlement.amendments.push({ decision: standing, change: { text } });
    else conflicts.push(`The handoff says that ${text}, but this stands: ${formatDecision(standing)}`);
  }
  return { settlement, conflicts };
}
