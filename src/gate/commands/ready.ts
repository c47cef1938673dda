import { blockersOf } from "../../findings/blockers.js";
import { code } from "../../text/escape.js";
import { documentsOf } from "../gate.js";
import { debtText } from "./approve.js";
import { mayOverride, OWN_BLOCKERS } from "./authority.js";
import type { Command } from "./command.js";
import { typed } from "./spelling.js";

/** What applying `design.ready-label` means. Nobody types it, so it is not among the commands. */
export const ready: Command = {
  name: "ready",
  title: "The ready label",
  meaning: "Treat the design as ready without review.",
  rule(situation) {
    const { facts, gate, actor, sawHead } = situation;
    if (!mayOverride(situation)) return { reply: `It was not accepted. ${OWN_BLOCKERS}` };
    if (!sawHead) return { reply: "This commit may have arrived after the label. Look at it, then apply it again." };
    const documents = documentsOf(gate);
    const overridden = documents.map(({ id, version, findings, round }) => ({
      subject: id,
      version,
      accepted: blockersOf(findings).map((finding) => ({ id: finding.id, title: finding.title })),
      round: round?.key,
    }));
    const lines = documents.map(
      ({ name }, at) =>
        `${code(name)} is overridden: it counts as ready without review.${debtText(actor.login, overridden[at]?.accepted ?? [])}`,
    );
    const limits = `This covers the present text only, and ${typed(facts.config, "iterate")} withdraws it.`;
    return {
      reply: [...lines, limits].join("\n\n"),
      effect: { type: "approve", signedOff: [], overridden, overridesProblems: false },
    };
  },
};
