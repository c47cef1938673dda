// Writes the rule that a command asks for, with no model. A rule made from a measured finding matches only the faults of
// that finding, so that remembering one link or one secret never switches its check off.
import type { Finding } from "../findings/finding.js";
import { maskSecrets } from "../text/secrets.js";
import { nameFrom, type TeamRule } from "./rule.js";
import { marksOf, ruleAgainst } from "./silence.js";

/** The most characters that a person may type for one rule. Every reviewer reads every rule in every round. */
export const MAX_RULE_TEXT = 500;
export const MAX_MATCHES = 20;

/** A rule is one line, and holds nothing that a reader of the file could not see. */
function visibleLine(text: string): string {
  const line = text.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Cs}]|(?![\u200c\u200d])\p{Cf}/gu, "");
  return maskSecrets(line.trim());
}

export function ruleFromText(typed: string): TeamRule {
  const text = visibleLine(typed);
  return { name: nameFrom(text), text };
}

/** Returns undefined for a fault that was measured in more places than a rule can list. */
export function ruleFromFinding(finding: Finding, reason: string): TeamRule | undefined {
  const text = visibleLine(`${ruleAgainst(finding)} ${reason}`);
  if (finding.basis === "judged") return { name: nameFrom(visibleLine(finding.title)), text };
  // A document's finding with no marks is named by its id, which stands for the same faults in the same document.
  const matches = marksOf(finding) ?? (finding.morePlaces ? [] : [finding.id]);
  if (!finding.rule || matches.length === 0 || matches.length > MAX_MATCHES) return undefined;
  return { name: nameFrom(finding.id), text, check: { id: finding.rule, matches } };
}
