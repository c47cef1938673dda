import type { BrainstormReply } from "../../gate/commands/brainstorm.js";
import { sentencesOf } from "../../problem.js";
import { prose } from "../../text/escape.js";
import { typed } from "../typed.js";
import type { Wording } from "./wording.js";

export const brainstormWording: Wording<BrainstormReply> = {
  "brainstorm.bad-options": ({ problem }) => prose(sentencesOf(problem)),
  "brainstorm.no-model": () => "The brainstorm needs a model, and this run has no model key.",
  "brainstorm.budget-spent": (_, { config }) => `The budget is spent: ${typed(config, "review")} grants another.`,
  "brainstorm.started": () => "Brainstorming now.",
};
