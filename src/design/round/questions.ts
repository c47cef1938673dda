// Decides which of the reviewers' questions are open after a round. A required question holds the merge, so questions
// that read alike are asked once, and none can be newly required on a text that its asker had finished.
import type { Question } from "../../findings/design-review.js";
import { similarity } from "../../findings/similarity.js";
import type { Opinion } from "./ask.js";
import { judgementOf } from "./carry.js";
import type { NewId } from "./ids.js";
import { CAPS, capped } from "./reply.js";
import type { Round } from "./round.js";

/** Two questions whose `similarity` reaches this value count as the same question. */
const SAME_QUESTION = 0.7;

/** Keeps an earlier question open unless its asker finds it answered by something that has changed since. */
function carryQuestion(round: Round, opinions: readonly Opinion[], question: Question): Question[] {
  const asker = opinions.find(({ reviewer }) => reviewer === question.source);
  const judgement = judgementOf(asker, question.id);
  if (!judgement) return [question];
  const isAnswered = judgement.status === "fixed" && question.judgedOn !== round.judgedOn;
  return isAnswered ? [] : [{ ...question, judgedOn: round.judgedOn }];
}

/** Returns the open questions, the required ones first. A question that a person has answered is not asked again. */
export function openQuestions(round: Round, opinions: readonly Opinion[], newId: NewId): Question[] {
  const { answers = [], earlier } = round.request;
  const questions = round.questions.flatMap((question) => carryQuestion(round, opinions, question));
  for (const { reviewer, reply } of opinions) {
    const finished = earlier?.finished.get(reviewer);
    // A reviewer who has already judged this very text did not need the answer to do so.
    const mayRequire = finished === undefined || round.changesSince(finished).diff !== "";
    for (const asked of reply?.questions ?? []) {
      const text = capped(asked.text, CAPS.question);
      const required = asked.required && mayRequire;
      if (answers.some(({ question }) => similarity(question, text) >= SAME_QUESTION)) continue;
      const duplicate = questions.find((question) => similarity(question.text, text) >= SAME_QUESTION);
      if (duplicate)
        questions[questions.indexOf(duplicate)] = { ...duplicate, required: duplicate.required || required };
      else questions.push({ id: newId("question", text), source: reviewer, text, required, judgedOn: round.judgedOn });
    }
  }
  return questions.sort((a, b) => Number(b.required) - Number(a.required));
}
