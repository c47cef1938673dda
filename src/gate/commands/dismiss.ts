// `/dismiss` closes one finding, and needs a reason. The record holds the whole finding, so that a later round can
// recognise it. Dismissing a blocker is an override, and is open to the same people.

import { isUnverifiedBlocker } from "../../findings/blockers.js";
import { mayOverride } from "./authority.js";
import type { Command } from "./command.js";
import { idAndRest } from "./spelling.js";

export type DismissReply =
  | { kind: "dismiss.needs-reason" }
  | { kind: "dismiss.unknown-finding"; id: string }
  | { kind: "dismiss.done"; id: string; title: string };

export const dismiss: Command = {
  name: "dismiss",
  usage: "ID reason",
  meaning: "Close one finding, for later rounds too.",
  rule(situation) {
    const { gate, text } = situation;
    const [id, reason] = idAndRest(text);
    if (reason === "") return { reply: { kind: "dismiss.needs-reason" } };
    for (const subject of gate.subjects) {
      const finding = subject.findings.find((open) => open.id.toLowerCase() === id.toLowerCase());
      if (!finding) continue;
      const isBlocker = finding.blocking || isUnverifiedBlocker(finding);
      if (isBlocker && !mayOverride(situation)) return { reply: { kind: "own-blockers" } };
      return {
        reply: { kind: "dismiss.done", id: finding.id, title: finding.title },
        effect: { type: "dismiss", subject: subject.id, finding },
      };
    }
    return { reply: { kind: "dismiss.unknown-finding", id } };
  },
};
