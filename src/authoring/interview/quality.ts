import { z } from "zod";
import { hedgeIn, isSkip, specificValuesIn, wordsOf } from "../../decisions/wording.js";
import { clip } from "../../text/clip.js";
import { counted } from "../../text/counted.js";

// Rates answers by their wording, with no model, so that a project can see which questions draw poor answers. A
// question is flagged once it has been asked `MIN_ASKS` times and over `POOR_PERCENT` of its answers were low or
// skipped.

const qualitySchema = z.enum(["high", "medium", "low", "skipped"]);
export type Quality = z.infer<typeof qualitySchema>;

const FULL_ANSWER_WORDS = 10;
const MIN_ASKS = 3;
const POOR_PERCENT = 60;

/**
 * A short answer is `low` unless it holds a specific value, and a full answer is `medium` if it hedges. Any other
 * answer that is not a skip is `high`.
 */
export function rate(answer: string): { quality: Quality; evidence: string } {
  if (isSkip(answer)) return { quality: "skipped", evidence: answer.trim() ? "declined to answer" : "empty answer" };
  const count = wordsOf(answer).length;
  const words = counted(count, "word");
  const [value] = specificValuesIn(answer);
  const hedge = hedgeIn(answer);
  if (count < FULL_ANSWER_WORDS && !value) return { quality: "low", evidence: `${words}, no specific value` };
  if (count >= FULL_ANSWER_WORDS && hedge) return { quality: "medium", evidence: `${words}, hedged with "${hedge}"` };
  return {
    quality: "high",
    evidence: value ? `${words}, specific value "${clip(value, 40)}"` : `${words}, no hedging`,
  };
}

/** These are the fields that are read from a line of question-quality.jsonl. A line may hold others. */
export const ratedExchangeSchema = z.looseObject({
  question_id: z.string(),
  question_text: z.string().default(""),
  quality: qualitySchema,
  evidence: z.string().default(""),
});
export type RatedExchange = z.infer<typeof ratedExchangeSchema>;

export interface QuestionStats extends Record<Quality, number> {
  id: string;
  /** The question as it was last worded. */
  text: string;
  asks: number;
  flagged: boolean;
}

/** Counts the ratings of each question. Flagged questions come first, and then the most asked. */
export function statsOf(exchanges: readonly RatedExchange[]): QuestionStats[] {
  const stats = new Map<string, QuestionStats>();
  for (const { question_id: id, question_text: text, quality } of exchanges) {
    const known = stats.get(id) ?? { id, text, asks: 0, high: 0, medium: 0, low: 0, skipped: 0, flagged: false };
    const next = { ...known, text, asks: known.asks + 1, [quality]: known[quality] + 1 };
    stats.set(id, {
      ...next,
      flagged: next.asks >= MIN_ASKS && (next.low + next.skipped) * 100 > next.asks * POOR_PERCENT,
    });
  }
  return [...stats.values()].sort((a, b) => Number(b.flagged) - Number(a.flagged) || b.asks - a.asks);
}
