import { counted } from "../../text/counted.js";
import type { Command, Situation } from "./command.js";
import { reviewable } from "./review.js";
import { typed } from "./spelling.js";
import { writingRefusal } from "./writing.js";

// Phones turn two hyphens into a dash.
const REDESIGN = /(?:^|\s)(?:--|[–—])redesign(?=\s|$)/i;

function redesignRefusal(situation: Situation, guided: number): string | undefined {
  const usage = typed(situation.facts.config, "iterate --redesign GUIDANCE");
  if (guided === 0) return `A redesign needs a design document and guidance: ${usage}.`;
  if (guided > 1) return `A redesign is of one document. Put its file name in the guidance: ${usage}.`;
  return writingRefusal(situation);
}

export const iterate: Command = {
  name: "iterate",
  usage: "[--redesign] [guidance]",
  meaning:
    "Withdraw any approval and run another round. Guidance blocks until changed text meets it. With --redesign, the design is drafted anew to meet it.",
  multiline: true,
  rule(situation) {
    const { facts, gate } = situation;
    const text = situation.text.replace(REDESIGN, "").trim();
    const redesign = REDESIGN.test(situation.text) || undefined;
    if (gate.state === "not_applicable") return { reply: "There is no design document or preview to iterate on." };
    const documents = gate.subjects.filter(({ kind }) => kind === "design");
    const named = documents.filter(({ name }) => text.includes(name.slice(name.lastIndexOf("/") + 1)));
    const guided = text === "" ? [] : named.length > 0 ? named : documents;
    const refusal = redesign && redesignRefusal(situation, guided.length);
    if (refusal) return { reply: refusal };
    const renewed = documents.filter(({ state }) => state === "escalated").map(({ id }) => id);
    const isBroke = facts.run.hasModel && gate.budgetLeft <= 0;
    const subjects = isBroke || redesign ? [] : reviewable(documents.length > 0 ? documents : gate.subjects, facts);

    const sentences = [
      "Any approval is withdrawn.",
      redesign && "The design is being drafted anew.",
      subjects.length > 0 && "Another round is starting.",
      isBroke && `The budget is spent: ${typed(facts.config, "review")} grants another.`,
      guided.length > 0 && "Your guidance blocks until changed text meets it.",
      text !== "" && guided.length === 0 && "Guidance applies to design documents, and there is none here.",
      renewed.length > 0 &&
        `The gate escalates again after ${counted(facts.config.design.maxRounds, "more failed round")}.`,
    ];
    return {
      reply: sentences.filter(Boolean).join(" "),
      text,
      effect: {
        type: "iterate",
        subjects: subjects.map(({ id }) => id),
        guided: guided.map(({ id, version }) => ({ subject: id, version })),
        renewed,
        redesign,
      },
    };
  },
};
