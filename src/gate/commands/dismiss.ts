// `/dismiss` closes one finding, and needs a reason. The record holds the whole finding, so that a later round can
// recognise it. Dismissing a blocker is an override, and is open to the same people. With `--always`, it also asks for
// a rule against the finding.

import { isUnverifiedBlocker } from "../../findings/blockers.js";
import { mayOverride } from "./authority.js";
import type { Command, Ruling } from "./command.js";
import { lengthRefusal, type NoRule, ruleFor, withoutAlways } from "./remember.js";
import { idAndRest, isIdShaped } from "./spelling.js";
import { meaningOf } from "./words.js";

export type DismissReply =
  | { kind: "dismiss.needs-reason"; isInThread: boolean }
  | { kind: "dismiss.closed"; id: string }
  | { kind: "dismiss.unknown-finding"; id: string }
  | { kind: "dismiss.done"; id: string; title: string; noRule?: NoRule };

/** No other bot takes a finding's id, so a label such as "false-positive" is a reason here. */
export function isReason(text: string): boolean {
  return meaningOf(text.replace(/(?<=\p{L})[-_/](?=\p{L})/gu, " ")) === "reason";
}

export const dismiss: Command = {
  name: "dismiss",
  usage: "ID reason",
  meaning:
    "Close one finding, for later rounds too. In the finding's own thread, leave the id out. With `--always`, also commit a rule against it to the rulings file.",
  rule(situation) {
    const { gate, finding: ofThread } = situation;
    const { text, always } = withoutAlways(situation.text);
    const [word, rest] = idAndRest(text);
    const [id, reason] = ofThread && !isIdShaped(word) ? [ofThread, text] : [word, rest];
    const needsReason: Ruling = { reply: { kind: "dismiss.needs-reason", isInThread: id === ofThread } };
    if (reason === "") return needsReason;
    for (const subject of gate.subjects) {
      // A finding that was dismissed before can still be made into a rule.
      const named = [...subject.findings, ...(always ? subject.dismissed : [])];
      const finding = named.find((each) => each.id.toLowerCase() === id.toLowerCase());
      if (!finding) continue;
      const isBlocker = finding.blocking || isUnverifiedBlocker(finding);
      if (isBlocker && !mayOverride(situation)) return { reply: { kind: "own-blockers" } };
      if (!isReason(reason)) return needsReason;
      const tooLong = always && lengthRefusal(reason);
      if (tooLong) return { reply: tooLong };
      const made = always ? ruleFor(subject, finding, reason) : undefined;
      const [teamRule, noRule] = typeof made === "string" ? [undefined, made] : [made, undefined];
      return {
        reply: { kind: "dismiss.done", id: finding.id, title: finding.title, noRule },
        effect: subject.findings.includes(finding) ? { type: "dismiss", subject: subject.id, finding } : undefined,
        text: id === word ? text : `${id} ${reason}`,
        teamRule,
      };
    }
    return { reply: { kind: id === ofThread ? "dismiss.closed" : "dismiss.unknown-finding", id } };
  },
};
