// `/answer` decides which question a text answers: a reviewer's, if it starts with that question's id, and otherwise
// the interview's. Answers become recorded decisions, so in any doubt about the question nothing is recorded.

import { openQuestion } from "../../decisions/question.js";
import { isSkip } from "../../decisions/wording.js";
import { documentsOf } from "../gate.js";
import { openTurn } from "../interview.js";
import { sinceGap } from "../ledger.js";
import { isWriter } from "./authority.js";
import type { Command, Ruling, Situation } from "./command.js";
import { idAndRest } from "./spelling.js";

export type AnswerReply =
  | { kind: "answer.no-interview"; openIds: string[] }
  | { kind: "answer.question-not-seen" }
  | { kind: "answer.to-interview"; skipped: boolean }
  | { kind: "answer.unknown-question"; id: string }
  | { kind: "answer.stays-open"; id: string }
  | { kind: "answer.to-reviewer"; id: string; question: string };

/** A stale or mistyped id must not be taken for the first word of an answer to the interview. */
function isMeantAsId(word: string, { gate }: Situation): boolean {
  const isFinding = gate.subjects.some(({ findings }) => findings.some(({ id }) => id === word.toLowerCase()));
  return isFinding || /^question-\w+$/i.test(word);
}

/** `openIds` are the ids of the reviewers' open questions, which the person may have meant if no interview is waiting. */
function answerInterview(situation: Situation, openIds: string[]): Ruling {
  const { facts, text, saw } = situation;
  const turn = openTurn(sinceGap(facts.ledger.records));
  if (!turn?.question) return { reply: { kind: "answer.no-interview", openIds } };
  // A comment that was written before the question was asked cannot be its answer.
  if (!saw(turn)) return { reply: { kind: "answer.question-not-seen" } };
  return {
    reply: { kind: "answer.to-interview", skipped: isSkip(text) },
    effect: { type: "answer", question: turn.question, byWriter: isWriter(situation) },
  };
}

export const answer: Command = {
  name: "answer",
  usage: "[ID] text",
  meaning: "Answer the interview's question or, with its id, a reviewer's. The author needs no write permission.",
  multiline: true,
  takesAnyText: true,
  alsoFor: "author",
  rule(situation) {
    const { gate, text } = situation;
    const open = documentsOf(gate).flatMap(({ review }) => review?.questions ?? []);
    const [id, rest] = idAndRest(text);
    const named = open.find((question) => question.id.toLowerCase() === id.toLowerCase());
    if (!named && isMeantAsId(id, situation)) return { reply: { kind: "answer.unknown-question", id } };
    if (!named)
      return answerInterview(
        situation,
        open.map((question) => question.id),
      );
    if (isSkip(rest)) return { reply: { kind: "answer.stays-open", id: named.id } };
    return {
      reply: { kind: "answer.to-reviewer", id: named.id, question: named.text },
      effect: { type: "answer", question: openQuestion(named.text, named.id), byWriter: isWriter(situation) },
      text: rest,
    };
  },
};
