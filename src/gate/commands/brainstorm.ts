import { commentOptions } from "../../config/brainstorm-options.js";
import { UsageError } from "../../problem.js";
import { prose } from "../../text/escape.js";
import type { Command } from "./command.js";
import { typed } from "./spelling.js";

export const brainstorm: Command = {
  name: "brainstorm",
  usage: "PROMPT [--reference …] [--constraints …]",
  meaning: "Explore a design through three lenses, judged by peers. It has no bearing on the gate.",
  multiline: true,
  rule({ facts, gate, text }) {
    try {
      commentOptions(text);
    } catch (error) {
      if (error instanceof UsageError) return { reply: prose(error.message) };
      throw error;
    }
    if (!facts.run.hasModel) return { reply: "The brainstorm needs a model, and this run has no model key." };
    if (gate.budgetLeft <= 0) return { reply: `The budget is spent: ${typed(facts.config, "review")} grants another.` };
    return { reply: "Brainstorming now.", effect: { type: "request", command: "brainstorm" } };
  },
};
