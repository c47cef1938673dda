// `/remember` and `/dismiss --always` ask for a rule in the rulings file. The rule goes onto the pull request's branch,
// and counts only once it is merged, so neither command lets anything pass that `/dismiss` alone would not.

import type { Finding } from "../../findings/finding.js";
import { MAX_RULE_TEXT, ruleFromFinding, ruleFromText } from "../../rulings/compose.js";
import { type TeamRule, wordsOf } from "../../rulings/rule.js";
import type { Subject } from "../gate.js";
import type { Command } from "./command.js";

/** Why a finding cannot be made into a rule. */
export type NoRule = "guidance" | "promise" | "too-many-places";

export type RememberReply =
  { kind: "remember.needs-text" } | { kind: "remember.too-long"; length: number } | { kind: "remember.accepted" };

/** Phones turn the two hyphens into a dash. The flag stands apart, so "fine—always was" does not hold it. */
const ALWAYS = /(?<=^|\s)[-‐–—−]{1,2}always[.,:;!]?(?:\s+|$)/giu;

/** Takes the `--always` flag out of a command's text, wherever it stands. */
export function withoutAlways(typed: string): { text: string; always: boolean } {
  const text = typed.replace(ALWAYS, "");
  return { text: text.trim(), always: text !== typed };
}

export function lengthRefusal({ length }: string): RememberReply | undefined {
  return length > MAX_RULE_TEXT ? { kind: "remember.too-long", length } : undefined;
}

/** Makes the rule for a dismissed finding, or says why there can be none. */
export function ruleFor(subject: Subject, finding: Finding, reason: string): TeamRule | NoRule {
  if (subject.kind === "implementation") return "promise";
  if (finding.source.startsWith("@")) return "guidance";
  return ruleFromFinding(finding, reason) ?? "too-many-places";
}

/** One word is no rule, except in a script that puts no spaces between its words. */
function isSentence(text: string): boolean {
  return text.split(" ").filter(wordsOf).length > 1 || /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}]{3}/u.test(text);
}

export const remember: Command = {
  name: "remember",
  usage: "TEXT",
  meaning: "Commit a rule to the rulings file. Reviewers follow it on every pull request once this one is merged.",
  multiline: true,
  rule({ text }) {
    const rule = ruleFromText(withoutAlways(text).text);
    if (!isSentence(rule.text)) return { reply: { kind: "remember.needs-text" } };
    const refusal = lengthRefusal(rule.text);
    return refusal ? { reply: refusal } : { reply: { kind: "remember.accepted" }, teamRule: rule };
  },
};
