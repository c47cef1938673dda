import { type Decision, idOf } from "../../decisions/decision.js";
import type { InterviewQuestion } from "../../decisions/question.js";
import { comparable } from "../../decisions/wording.js";
import { clip } from "../../text/clip.js";

/** If a category has more tentative decisions than this, the person is first offered to lock them all at once. */
const MAX_ONE_BY_ONE = 8;
const SAMPLES = 5;

type Numbered = Decision & { number: number };

function confirmOne({ number, text, category = "General" }: Numbered): InterviewQuestion {
  return {
    id: `confirm/${idOf(number)}`,
    category,
    label: `Instead of ${idOf(number)}`,
    text: `${idOf(number)}: ${clip(text, 300)}. Is that right? Answer yes, no, or what to use instead.`,
    confirms: [{ number, text }],
  };
}

function confirmCategory(category: string, decisions: Numbered[]): InterviewQuestion {
  const samples = decisions.slice(0, SAMPLES).map(({ text }) => clip(text, 60));
  return {
    id: `confirm/${comparable(category).replaceAll(" ", "-")}`,
    category,
    label: category,
    text: `${decisions.length} [${category}] decisions are tentative: ${samples.join("; ")}; and ${decisions.length - SAMPLES} more. Lock them all? Answer yes, or no to go through them.`,
    confirms: decisions.map(({ number, text }) => ({ number, text })),
  };
}

export function tentativeOf(decisions: readonly Decision[]): Numbered[] {
  return decisions.filter(
    (decision): decision is Numbered => decision.status === "tentative" && decision.number !== undefined,
  );
}

/**
 * Lists the questions that confirm the tentative decisions. If the offer to lock a whole category was skipped, the
 * category is left for another session. After any other answer, what is still tentative in it is asked one by one.
 */
export function confirmations(
  decisions: readonly Decision[],
  skipped: ReadonlySet<string>,
  asked: ReadonlySet<string>,
): InterviewQuestion[] {
  const tentative = tentativeOf(decisions);
  const categories = new Set(tentative.map(({ category = "General" }) => category));
  const offers = new Map(
    [...categories].flatMap((name) => {
      const group = tentative.filter(({ category = "General" }) => category === name);
      return group.length > MAX_ONE_BY_ONE ? [[name, confirmCategory(name, group)] as const] : [];
    }),
  );
  const questions = tentative.flatMap((decision) => {
    const offer = offers.get(decision.category ?? "General");
    if (offer && skipped.has(offer.id)) return [];
    return offer && !asked.has(offer.id) ? offer : confirmOne(decision);
  });
  return [...new Set(questions)];
}
