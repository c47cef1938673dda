import { z } from "zod";
import { type Decision, formatDecision, idOf, isSameName, storable } from "../../decisions/decision.js";
import type { InterviewQuestion } from "../../decisions/question.js";
import { genericWordIn, hedgeIn, specificValuesIn, wordsOf } from "../../decisions/wording.js";
import { data } from "../../design/material.js";
import type { Model } from "../../model/model.js";
import { clip } from "../../text/clip.js";
import type { Interview } from "./agenda.js";
import { askAbout, MAX_QUESTION } from "./choose.js";
import { type Quality, rate } from "./quality.js";

// Decides which decisions `discuss --spec` probes with further questions, and how much confidence their answers earn.

const DECISIONS_PROBED = 3;

const PROBES = [
  { aspect: "exactly", text: "What exactly does that mean? Give a value, a name or an example." },
  { aspect: "exceptions", text: "Where does it not hold, and what happens there instead?" },
  { aspect: "check", text: "How would a reviewer tell that it was broken?" },
];

type Numbered = Decision & { number: number };

/**
 * Scores how specific a decision is. Length and concrete values raise the score, and hedges and generic words lower it.
 */
function specificity({ text }: Decision): number {
  const answer = text.replace(/^[^:?]{1,300}[:?] /, "");
  const doubts = [hedgeIn(answer), genericWordIn(answer)].filter(Boolean).length;
  return Math.min(wordsOf(answer).length, 20) + 10 * Math.min(specificValuesIn(answer).length, 3) - 10 * doubts;
}

/**
 * Picks the vaguest of the decisions that are in force and have no confidence yet. Tentative decisions and the answers
 * to earlier probes are never probed.
 */
export function leastSpecified(decisions: readonly Decision[], cycle?: string): Numbered[] {
  return decisions
    .filter((decision): decision is Numbered => decision.number !== undefined && decision.confidence === undefined)
    .filter(({ status, text }) => status !== "rejected" && status !== "tentative" && !/^On D-\d+/.test(text))
    .filter((decision) => cycle === undefined || decision.cycle === undefined || isSameName(decision.cycle, cycle))
    .map((decision) => ({ decision, score: specificity(decision) }))
    .sort((a, b) => a.score - b.score)
    .slice(0, DECISIONS_PROBED)
    .map(({ decision }) => decision);
}

const probesSchema = z.object({ exactly: z.string(), exceptions: z.string(), check: z.string() });

/**
 * Returns three probing questions, in a model's words if there is one. The third is for when two answers leave doubt.
 */
export async function probesOf(decision: Numbered, interview: Interview, model?: Model): Promise<InterviewQuestion[]> {
  const task = `This decision is too loose to build from. Write three short probing questions about it. exactly: for the value or example that pins it down. exceptions: for the likeliest case where it does not hold. check: for how a reviewer would see that it was broken.`;
  const worded: Record<string, string> = model
    ? await askAbout(model, interview, probesSchema, data("decision to probe", formatDecision(decision)), task)
    : {};
  return PROBES.map(({ aspect, text }) => {
    const own = storable(worded[aspect] ?? "");
    return {
      id: `probe/${aspect}`,
      category: decision.category ?? "General",
      label: `On ${idOf(decision.number)}, ${aspect}`,
      text: `${idOf(decision.number)} says "${clip(decision.text, 200)}". ${own && own.length <= MAX_QUESTION ? own : text}`,
    };
  });
}

const WORTH: Record<Quality, number> = { high: 1, medium: 0.5, low: 0.25, skipped: 0 };

/** Gives a confidence from 1, if every probe was skipped, to 5, if every answer was specific or else full and firm. */
export function confidenceOf(answers: readonly string[]): number {
  const worth = answers.reduce((sum, answer) => sum + WORTH[rate(answer).quality], 0);
  return 1 + Math.round((4 * worth) / Math.max(answers.length, 1));
}
