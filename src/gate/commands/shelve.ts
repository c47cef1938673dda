// `/defer` and `/cancel` stop the gate from reviewing pushes until someone gives `/iterate` or `/approve`. The check
// keeps blocking, so that setting a design aside is never a way to merge it.

import type { RecordOf } from "../records.js";
import type { Command } from "./command.js";

export type ShelveReply = { kind: "shelve.done"; state: RecordOf<"shelve">["state"] };

function shelve(name: "defer" | "cancel", state: ShelveReply["state"], meaning: string): Command {
  return {
    name,
    usage: "[reason]",
    meaning,
    rule({ gate }) {
      if (gate.state === "not_applicable") return { reply: { kind: "nothing-to-rule-on", command: name } };
      return { reply: { kind: "shelve.done", state }, effect: { type: "shelve", state } };
    },
  };
}

export const defer = shelve("defer", "deferred", "Shelve the design. The check keeps blocking.");
export const cancel = shelve("cancel", "cancelled", "Abandon the design. The check keeps blocking.");
