import { isUnverifiedBlocker } from "../../findings/blockers.js";
import { code, prose } from "../../text/escape.js";
import { mayOverride, OWN_BLOCKERS } from "./authority.js";
import type { Command } from "./command.js";
import { idAndRest, typed } from "./spelling.js";

export const dismiss: Command = {
  name: "dismiss",
  usage: "ID reason",
  meaning: "Close one finding, for later rounds too.",
  rule(situation) {
    const { facts, gate, text } = situation;
    const [id, reason] = idAndRest(text);
    if (reason === "")
      return { reply: `Name the finding and give a reason: ${typed(facts.config, "dismiss ID reason")}.` };
    for (const subject of gate.subjects) {
      const finding = subject.findings.find((open) => open.id.toLowerCase() === id.toLowerCase());
      if (!finding) continue;
      if ((finding.blocking || isUnverifiedBlocker(finding)) && !mayOverride(situation)) return { reply: OWN_BLOCKERS };
      return {
        reply: `${code(finding.id)} is dismissed: ${prose(finding.title)}`,
        effect: { type: "dismiss", subject: subject.id, finding },
      };
    }
    return { reply: `No open finding has the id ${code(id)}. The summary shows each finding's id.` };
  },
};
