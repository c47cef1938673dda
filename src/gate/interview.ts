import { isSkip } from "../decisions/wording.js";
import type { Question } from "../findings/design-review.js";
import { type GateRecord, ofType, type RecordOf } from "./records.js";

// These functions decide from the records which questions are answered and which are still waiting.

/** Finds the turn of the interview whose question is waiting for an answer. */
export function openTurn(records: readonly GateRecord[]): RecordOf<"interview"> | undefined {
  const turn = ofType(records, "interview").at(-1);
  const isAnswered = ofType(records, "answer").some(
    ({ seq, question }) => seq > (turn?.seq ?? 0) && question.id === turn?.question?.id,
  );
  return turn?.question && !isAnswered ? turn : undefined;
}

/** Finds the latest answer to a question. Skipping a question is not an answer, so a skipped question stays open. */
export function answerTo(records: readonly GateRecord[], { id }: Pick<Question, "id">): RecordOf<"answer"> | undefined {
  return ofType(records, "answer").findLast(({ question, text }) => question.id === id && !isSkip(text));
}

/**
 * Finds the answers to a round's required questions. Its reviewers said that they could not judge the design without
 * these answers, so the round cannot pass the document by itself.
 */
export function requiredAnswers(records: readonly GateRecord[], round: RecordOf<"design-round">): RecordOf<"answer">[] {
  return round.review.questions.flatMap((question) => (question.required && answerTo(records, question)) || []);
}
