import type { Question } from "../../findings/design-review.js";
import { similarity } from "../../findings/similarity.js";
import type { Opinion } from "./ask.js";
import { judgementOf } from "./carry.js";
import type { NewId } from "./ids.js";
import { CAPS, capped } from "./reply.js";
import type { Round } from "./round.js";

const ALIKE = 0.7;

function carried(round: Round, opinions: readonly Opinion[], question: Question): Question[] {
  const asker = opinions.find(({ reviewer }) => reviewer === question.source);
  const judgement = judgementOf(asker, question.id);
  if (!judgement) return [question];
  const isAnswered = judgement.status === "fixed" && question.judgedOn !== round.judgedOn;
  return isAnswered ? [] : [{ ...question, judgedOn: round.judgedOn }];
}

/** Those still open, required ones first. One that a person has answered is not asked again. */
export function openQuestions(round: Round, opinions: readonly Opinion[], newId: NewId): Question[] {
  const { answers = [], earlier } = round.request;
  const questions = round.questions.flatMap((question) => carried(round, opinions, question));
  for (const { reviewer, reply } of opinions) {
    const finished = earlier?.finished.get(reviewer);
    // Whoever has judged this very text before did not need the answer to do so.
    const mayRequire = finished === undefined || round.changesSince(finished).diff !== "";
    for (const asked of reply?.questions ?? []) {
      const text = capped(asked.text, CAPS.question);
      const required = asked.required && mayRequire;
      if (answers.some(({ question }) => similarity(question, text) >= ALIKE)) continue;
      const twin = questions.find((question) => similarity(question.text, text) >= ALIKE);
      if (twin) questions[questions.indexOf(twin)] = { ...twin, required: twin.required || required };
      else questions.push({ id: newId("question", text), source: reviewer, text, required, judgedOn: round.judgedOn });
    }
  }
  return questions.sort((a, b) => Number(b.required) - Number(a.required));
}
