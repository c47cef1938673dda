import { counted } from "../../text/clip.js";
import type { Command } from "./command.js";
import { reviewable } from "./review.js";
import { typed } from "./spelling.js";

export const iterate: Command = {
  name: "iterate",
  usage: "[guidance]",
  meaning: "Withdraw any approval and run another round. Guidance blocks until changed text meets it.",
  multiline: true,
  rule({ facts, gate, text }) {
    if (gate.state === "not_applicable") return { reply: "There is no design document or preview to iterate on." };
    const documents = gate.subjects.filter(({ kind }) => kind === "design");
    const named = documents.filter(({ name }) => text.includes(name.slice(name.lastIndexOf("/") + 1)));
    const guided = text === "" ? [] : named.length > 0 ? named : documents;
    const renewed = documents.filter(({ state }) => state === "escalated").map(({ id }) => id);
    const isBroke = facts.run.hasModel && gate.budgetLeft <= 0;
    const subjects = isBroke ? [] : reviewable(documents.length > 0 ? documents : gate.subjects, facts);

    const sentences = [
      "Any approval is withdrawn.",
      subjects.length > 0 && "Another round is starting.",
      isBroke && `The budget is spent: ${typed(facts.config, "review")} grants another.`,
      guided.length > 0 && "Your guidance blocks until changed text meets it.",
      text !== "" && guided.length === 0 && "Guidance applies to design documents, and there is none here.",
      renewed.length > 0 &&
        `The gate escalates again after ${counted(facts.config.design.maxRounds, "more failed round")}.`,
    ];
    return {
      reply: sentences.filter(Boolean).join(" "),
      effect: {
        type: "iterate",
        subjects: subjects.map(({ id }) => id),
        guided: guided.map(({ id, version }) => ({ subject: id, version })),
        renewed,
      },
    };
  },
};
