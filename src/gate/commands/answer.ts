import { openQuestion } from "../../decisions/question.js";
import { isSkip } from "../../decisions/wording.js";
import { clip } from "../../text/clip.js";
import { code, prose } from "../../text/escape.js";
import { documentsOf } from "../gate.js";
import { openTurn } from "../interview.js";
import { sinceGap } from "../ledger.js";
import { isWriter } from "./authority.js";
import type { Command, Ruling, Situation } from "./command.js";
import { idAndRest, typed } from "./spelling.js";

/** A stale or mistyped id must not be taken for the first word of an answer to the interview. */
function isMeantAsId(word: string, { gate }: Situation): boolean {
  const isFinding = gate.subjects.some(({ findings }) => findings.some(({ id }) => id === word.toLowerCase()));
  return isFinding || /^question-\w+$/i.test(word);
}

function answerInterview(situation: Situation, openIds: string[]): Ruling {
  const { facts, text, saw } = situation;
  const turn = openTurn(sinceGap(facts.ledger.records));
  if (!turn?.question || !saw(turn)) {
    const way =
      openIds.length > 0
        ? `For a reviewer's question, give its id: ${typed(facts.config, "answer ID text")}. Open now: ${openIds.map(code).join(", ")}.`
        : `${typed(facts.config, "discuss")} starts an interview.`;
    return {
      reply: `No interview question was waiting when this was written, so nothing was recorded. ${turn ? "Answer the latest one." : way}`,
    };
  }
  return {
    reply: isSkip(text) ? "Skipped." : "Recorded.",
    effect: { type: "answer", question: turn.question, byWriter: isWriter(situation) },
  };
}

export const answer: Command = {
  name: "answer",
  usage: "[ID] text",
  meaning: "Answer the interview's question or, with its id, a reviewer's. The author needs no write permission.",
  multiline: true,
  alsoFor: "author",
  rule(situation) {
    const { facts, gate, text } = situation;
    const open = documentsOf(gate).flatMap(({ review }) => review?.questions ?? []);
    const [id, rest] = idAndRest(text);
    const named = open.find((question) => question.id.toLowerCase() === id.toLowerCase());
    if (!named && isMeantAsId(id, situation))
      return { reply: `No open question has the id ${code(id)}. The summary shows each question's id.` };
    if (!named)
      return answerInterview(
        situation,
        open.map((question) => question.id),
      );
    if (isSkip(rest))
      return {
        reply: `${code(named.id)} stays open until it has an answer: ${typed(facts.config, "answer ID text")}.`,
      };
    return {
      reply: `${code(named.id)} is answered: ${prose(clip(named.text, 300))}`,
      effect: { type: "answer", question: openQuestion(named.text, named.id), byWriter: isWriter(situation) },
      text: rest,
    };
  },
};
