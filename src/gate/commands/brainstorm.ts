// `/brainstorm` records a request that a later step carries out. It changes no verdict, but it is paid for from the
// pull request's budget.

import { commentOptions } from "../../config/brainstorm-options.js";
import { type Problem, UsageError } from "../../problem.js";
import type { Command } from "./command.js";

export type BrainstormReply =
  | { kind: "brainstorm.bad-options"; problem: Problem }
  | { kind: "brainstorm.no-model" }
  | { kind: "brainstorm.budget-spent" }
  | { kind: "brainstorm.started" };

export const brainstorm: Command = {
  name: "brainstorm",
  usage: "PROMPT [--reference …] [--constraints …]",
  meaning: "Explore a design through three lenses, judged by peers. It has no bearing on the gate.",
  multiline: true,
  rule({ facts, gate, text }) {
    try {
      // The options are parsed here only to refuse bad ones. The step parses them again from the recorded text.
      commentOptions(text);
    } catch (error) {
      if (error instanceof UsageError) return { reply: { kind: "brainstorm.bad-options", problem: error.details } };
      throw error;
    }
    if (!facts.run.hasModel) return { reply: { kind: "brainstorm.no-model" } };
    if (gate.budgetLeft <= 0) return { reply: { kind: "brainstorm.budget-spent" } };
    return { reply: { kind: "brainstorm.started" }, effect: { type: "request", command: "brainstorm" } };
  },
};
