import { type Decision, idOf } from "../../decisions/decision.js";
import type { InterviewQuestion } from "../../decisions/question.js";
import { bare } from "../../decisions/wording.js";
import { clip } from "../../text/clip.js";

/** More tentative decisions than this in a category are first offered all at once. */
const MAX_ONE_BY_ONE = 8;
const SAMPLES = 5;

type Numbered = Decision & { number: number };

function single({ number, text, category = "General" }: Numbered): InterviewQuestion {
  return {
    id: `confirm/${idOf(number)}`,
    category,
    label: `Instead of ${idOf(number)}`,
    text: `${idOf(number)}: ${clip(text, 300)}. Is that right? Answer yes, no, or what to use instead.`,
    confirms: [{ number, text }],
  };
}

function together(category: string, decisions: Numbered[]): InterviewQuestion {
  const samples = decisions.slice(0, SAMPLES).map(({ text }) => clip(text, 60));
  return {
    id: `confirm/${bare(category).replaceAll(" ", "-")}`,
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

/** A group that was skipped is left for another day; one that got any other answer is gone through. */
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
      return group.length > MAX_ONE_BY_ONE ? [[name, together(name, group)] as const] : [];
    }),
  );
  const questions = tentative.flatMap((decision) => {
    const offer = offers.get(decision.category ?? "General");
    if (offer && skipped.has(offer.id)) return [];
    return offer && !asked.has(offer.id) ? offer : single(decision);
  });
  return [...new Set(questions)];
}
