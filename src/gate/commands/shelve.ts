import type { Command } from "./command.js";
import { typed } from "./spelling.js";

function shelve(name: string, state: "deferred" | "cancelled", meaning: string): Command {
  return {
    name,
    usage: "[reason]",
    meaning,
    rule({ facts: { config }, gate }) {
      if (gate.state === "not_applicable") return { reply: `There is no design document or preview to ${name}.` };
      return {
        reply: `This design is ${state}, and pushes cost nothing, until ${typed(config, "iterate")} or ${typed(config, "approve")}.`,
        effect: { type: "shelve", state },
      };
    },
  };
}

export const defer = shelve("defer", "deferred", "Shelve the design. The check keeps blocking.");
export const cancel = shelve("cancel", "cancelled", "Abandon the design. The check keeps blocking.");
