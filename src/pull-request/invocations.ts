import type { Invocation } from "../gate/commands/command.js";
import { commandNamed } from "../gate/commands/commands.js";
import { parseCommands } from "../gate/commands/parse.js";
import type { Post, Pull } from "../github/github.js";
import type { Conversation } from "./conversation.js";
import type { Press } from "./host.js";

/** People's comments that are newer than the last one dealt with. An edited comment is nobody's word any more. */
function unreadComments(comments: readonly Post[], lastCommand: number): Post[] {
  return comments.filter(
    ({ id, author, edited, body }) => id > lastCommand && !author.isBot && !edited && body.includes("/"),
  );
}

/** The newest of them that holds a command in either form. */
export function newestCommand(comments: readonly Post[], lastCommand: number): number | undefined {
  return unreadComments(comments, lastCommand).findLast(({ body }) => parseCommands(body, false).length > 0)?.id;
}

/** A push can land between a comment and our reading of it, and GitHub gives no push times to tell by. */
function sawHead(comment: Post, pull: Pull, { witnesses }: Conversation): boolean {
  if (witnesses.length === 0) return pull.updatedAt <= comment.createdAt;
  return witnesses.some(({ head, seenAfterComment }) => head === pull.head.sha && comment.id > seenAfterComment);
}

/** The commands that are still to be carried out, oldest first, whether or not their own event arrived. */
export function openInvocations(
  pull: Pull,
  conversation: Conversation,
  prefixOnly: boolean,
  presses: readonly Press[] = [],
): Invocation[] {
  const { ledger } = conversation;
  const typed = unreadComments(conversation.comments, ledger.lastCommand).map((comment) => ({
    key: `comment:${comment.id}`,
    by: comment.author.login,
    at: comment.createdAt,
    calls: parseCommands(comment.body, prefixOnly),
    comment: comment.id,
    sawHead: sawHead(comment, pull, conversation),
  }));
  const pressed = presses.map(({ id, command, by, at, head }) => ({
    key: `press:${id}`,
    by,
    at,
    calls: [commandNamed(command)].flatMap((named) => (named ? { command: named, text: "" } : [])),
    sawHead: head === pull.head.sha,
  }));
  return [...typed, ...pressed]
    .filter(({ key, calls }) => calls.length > 0 && !ledger.postedAt.has(`${key}:0`))
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
