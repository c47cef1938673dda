import type { Config } from "../../config/schema.js";
import type { Reply } from "../../gate/commands/reply.js";
import { type InvocationReply, MAX_CALLS } from "../../gate/commands/rule.js";
import { code } from "../../text/escape.js";
import { paragraphs } from "../layout.js";
import { answerWording } from "./answer.js";
import { approveWording } from "./approve.js";
import { brainstormWording } from "./brainstorm.js";
import { discussWording } from "./discuss.js";
import { dismissWording } from "./dismiss.js";
import { helpWording } from "./help.js";
import { iterateWording } from "./iterate.js";
import { mailWording } from "./mail.js";
import { readyWording } from "./ready.js";
import { rememberWording } from "./remember.js";
import { reviewWording } from "./review.js";
import { sharedWording } from "./shared.js";
import { shelveWording } from "./shelve.js";
import { sourceWording } from "./source.js";
import { verifyWording } from "./verify.js";
import type { ReplyByKind, ReplyContext, Wording } from "./wording.js";
import { writingWording } from "./writing.js";

const WORDING: Wording<Reply> = {
  ...answerWording,
  ...approveWording,
  ...brainstormWording,
  ...discussWording,
  ...dismissWording,
  ...helpWording,
  ...iterateWording,
  ...mailWording,
  ...readyWording,
  ...rememberWording,
  ...reviewWording,
  ...sharedWording,
  ...shelveWording,
  ...sourceWording,
  ...verifyWording,
  ...writingWording,
};

/** The kind is a parameter of its own so that the compiler can match the reply to its entry in the table. */
function replyText<Kind extends Reply["kind"]>(kind: Kind, reply: ReplyByKind[Kind], context: ReplyContext): string {
  return WORDING[kind](reply, context);
}

/** Returns the Markdown of the comment that answers a person's commands, with a heading for each command. */
export function replyComment({ login, replies, isTruncated }: InvocationReply, config: Config): string {
  const parts = replies.flatMap(({ command, reply }) => [
    `**${command.title ?? code(`/${command.name}`)} from ${code(login)}**`,
    replyText(reply.kind, reply, { config, login }),
  ]);
  if (isTruncated) parts.push(`Only the first ${MAX_CALLS} commands of a comment are carried out.`);
  return paragraphs(...parts);
}
