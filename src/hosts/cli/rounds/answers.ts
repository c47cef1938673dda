// On the command line a person answers a reviewer's question in the interview, which records the answer as a decision.
// This file connects the two.
import { isAnswered } from "../../../authoring/interview/agenda.js";
import { STATE_PATH } from "../../../decisions/decision.js";
import { parseState } from "../../../decisions/parse.js";
import { type InterviewQuestion, openQuestion } from "../../../decisions/question.js";
import { MAX_STATE_BYTES } from "../../../decisions/read.js";
import type { DocumentRequest } from "../../../design/request.js";
import { readText } from "../../../repository/read-text.js";
import type { Repository } from "../../../repository/repository.js";
import type { KeptDocument } from "./subjects.js";

/** The questions that the document's latest round left open, as the interview asks them. */
export function openQuestionsOf({ rounds }: KeptDocument): InterviewQuestion[] {
  return (rounds.at(-1)?.review.questions ?? []).map(({ id, text }) => openQuestion(text, id));
}

/** Finds the decisions that answer a question from any of the document's rounds. A tentative one answers nothing. */
export async function readAnswers({ rounds }: KeptDocument, project: Repository): Promise<DocumentRequest["answers"]> {
  const { decisions } = parseState((await readText(project, STATE_PATH, MAX_STATE_BYTES)) ?? "");
  const asked = new Map(rounds.flatMap(({ review }) => review.questions).map(({ id, text }) => [id, text]));
  return [...asked].flatMap(([id, text]) => {
    const question = openQuestion(text, id);
    const answer = decisions.findLast((each) => each.status !== "tentative" && isAnswered(question, [each]));
    return answer ? { id, question: text, text: answer.text.slice(question.label.length).replace(/^:? */, "") } : [];
  });
}
