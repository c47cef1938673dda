// `/dismiss` closes one finding, and needs a reason. The record holds the whole finding, so that a later round can
// recognise it. Dismissing a blocker is an override, and is open to the same people.

import { isUnverifiedBlocker } from "../../findings/blockers.js";
import { mayOverride } from "./authority.js";
import type { Command } from "./command.js";
import { idAndRest, isIdShaped } from "./spelling.js";
import { meaningOf } from "./words.js";

export type DismissReply =
  | { kind: "dismiss.needs-reason" }
  | { kind: "dismiss.unknown-finding"; id: string }
  | { kind: "dismiss.done"; id: string; title: string };

/** No other bot takes a finding's id, so a label such as "false-positive" is a reason here. */
export function isReason(text: string): boolean {
  return meaningOf(text.replace(/(?<=\p{L})[-_/](?=\p{L})/gu, " ")) === "reason";
}

export const dismiss: Command = {
  name: "dismiss",
  usage: "ID reason",
  meaning: "Close one finding, for later rounds too. In the finding's own thread, leave the id out.",
  rule(situation) {
    const { gate, text, finding: ofThread } = situation;
    const [word, rest] = idAndRest(text);
    const [id, reason] = ofThread && !isIdShaped(word) ? [ofThread, text] : [word, rest];
    if (reason === "") return { reply: { kind: "dismiss.needs-reason" } };
    for (const subject of gate.subjects) {
      const finding = subject.findings.find((open) => open.id.toLowerCase() === id.toLowerCase());
      if (!finding) continue;
      const isBlocker = finding.blocking || isUnverifiedBlocker(finding);
      if (isBlocker && !mayOverride(situation)) return { reply: { kind: "own-blockers" } };
      if (!isReason(reason)) return { reply: { kind: "dismiss.needs-reason" } };
      return {
        reply: { kind: "dismiss.done", id: finding.id, title: finding.title },
        effect: { type: "dismiss", subject: subject.id, finding },
        text: id === word ? text : `${id} ${reason}`,
      };
    }
    return { reply: { kind: "dismiss.unknown-finding", id } };
  },
};
