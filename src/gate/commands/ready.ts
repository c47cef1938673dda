// The ready label overrides the present text of every design document, reviewed or not. It is recorded as an approval,
// so it ends as one does: when the text changes, or at `/iterate`. It says nothing about any other kind of subject.

import { documentsOf } from "../gate.js";
import { type AcceptedBlocker, overrideFor } from "./approve.js";
import { mayOverride, needsSecondPerson, secondPersonReply } from "./authority.js";
import type { Command } from "./command.js";

export type ReadyReply =
  | { kind: "ready.own-blockers" }
  | { kind: "ready.head-not-seen" }
  | { kind: "ready.done"; documents: { name: string; accepted: AcceptedBlocker[] }[] };

/** Applying `design.ready-label` runs this command. Nobody types it, so it is not in `COMMANDS`. */
export const ready: Command = {
  name: "ready",
  title: "The ready label",
  meaning: "Treat the design as ready without review.",
  rule(situation) {
    if (needsSecondPerson(situation)) return { reply: secondPersonReply(situation) };
    if (!mayOverride(situation)) return { reply: { kind: "ready.own-blockers" } };
    if (!situation.sawHead) return { reply: { kind: "ready.head-not-seen" } };
    const documents = documentsOf(situation.gate).map((document) => ({
      name: document.name,
      override: overrideFor(document),
    }));
    return {
      reply: {
        kind: "ready.done",
        documents: documents.map(({ name, override }) => ({ name, accepted: override.accepted })),
      },
      effect: {
        type: "approve",
        signedOff: [],
        overridden: documents.map(({ override }) => override),
        overridesProblems: false,
      },
    };
  },
};
