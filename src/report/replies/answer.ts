import type { AnswerReply } from "../../gate/commands/answer.js";
import { clip } from "../../text/clip.js";
import { code, prose } from "../../text/escape.js";
import { typed } from "../typed.js";
import type { Wording } from "./wording.js";

const NOT_RECORDED = "No interview question was waiting when this was written, so nothing was recorded.";

export const answerWording: Wording<AnswerReply> = {
  "answer.no-interview": ({ openIds }, { config }) =>
    openIds.length > 0
      ? `${NOT_RECORDED} For a reviewer's question, give its id: ${typed(config, "answer ID text")}. Open now: ${openIds.map(code).join(", ")}.`
      : `${NOT_RECORDED} ${typed(config, "discuss")} starts an interview.`,
  "answer.question-not-seen": () => `${NOT_RECORDED} Answer the latest one.`,
  "answer.to-interview": ({ skipped }) => (skipped ? "Skipped." : "Recorded."),
  "answer.unknown-question": ({ id }) =>
    `No open question has the id ${code(id)}. The summary shows each question's id.`,
  "answer.stays-open": ({ id }, { config }) =>
    `${code(id)} stays open until it has an answer: ${typed(config, "answer ID text")}.`,
  "answer.to-reviewer": ({ id, question }) => `${code(id)} is answered: ${prose(clip(question, 300))}`,
};
