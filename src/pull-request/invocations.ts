import type { Invocation } from "../gate/commands/command.js";
import { commandNamed } from "../gate/commands/commands.js";
import { isDisputeInThread } from "../gate/commands/iterate.js";
import { parseCommands } from "../gate/commands/parse.js";
import { remember } from "../gate/commands/remember.js";
import { type GateRecord, ofType } from "../gate/records.js";
import type { Post, Pull, PullSnapshot } from "../github/github.js";
import type { Conversation } from "./conversation.js";
import type { Press } from "./host.js";
import { STATUS_CONTEXT } from "./publish/check.js";

// This file decides which commands are still to be carried out. They are read from the comments and not from events, so
// a command whose event was lost still runs, and runs once.

/**
 * Selects people's comments that are newer than the last one handled. An edited comment is left out, because someone
 * other than its author may have changed it.
 */
function unreadComments(comments: readonly Post[], lastCommand: number): Post[] {
  return comments.filter(
    ({ id, author, edited, body }) => id > lastCommand && !author.isBot && !edited && body.includes("/"),
  );
}

/** Finds the id of the newest unhandled comment that holds a command, with or without the gate's prefix. */
export function newestCommand(comments: readonly Post[], lastCommand: number): number | undefined {
  return unreadComments(comments, lastCommand).findLast(({ body }) => parseCommands(body, false).length > 0)?.id;
}

/**
 * Whether a comment was certainly written after the head commit arrived. A push can land between a comment and our
 * reading of it, and GitHub gives no push times, so this goes by when the gate first saw the head.
 */
function sawHead(comment: Post, pull: Pull, { witnesses }: Conversation): boolean {
  if (witnesses.length === 0) return pull.updatedAt <= comment.createdAt;
  return witnesses.some(({ head, seenAfterComment }) => head === pull.head.sha && comment.id > seenAfterComment);
}

/**
 * Reads the commands in people's reviews and in threads. Their ids are in no order with the comments', so they go by
 * the clock. One that is older than the last handled comment or than a loss of records has been overtaken.
 */
function asideInvocations(pull: Pull, conversation: Conversation, prefixOnly: boolean): Invocation[] {
  const { asides, comments, ledger } = conversation;
  const postedAt = ({ key }: GateRecord): string => ledger.postedAt.get(key) ?? "";
  const overtakenAt = [
    ...comments.filter(({ id }) => id <= ledger.lastCommand).map(({ createdAt }) => createdAt),
    ...ofType(ledger.records, "gap").map(postedAt),
  ];
  const unread = asides.filter(
    ({ author, edited, createdAt }) => !author.isBot && !edited && overtakenAt.every((at) => at <= createdAt),
  );
  // A review names a commit, but GitHub moves that after a rebase. What the gate had posted by then is certain.
  const headAt = (at: string): string | undefined => ledger.records.findLast((record) => postedAt(record) <= at)?.head;
  const invocations = unread.map(({ place, id, author, createdAt, body, thread, finding }) => ({
    key: `${place}:${id}`,
    by: author.login,
    at: createdAt,
    calls: parseCommands(body, prefixOnly),
    thread,
    finding,
    place,
    sawHead: headAt(createdAt) === pull.head.sha,
  }));
  return invocations.filter(({ calls, finding }) => finding === undefined || !isDisputeInThread(calls, finding));
}

/**
 * Finds when a release that had no `/remember` last looked at the pull request, if one did. It passed over any such
 * comment until then, and an upgrade must not turn those into commits. Its witnesses have no `repliesAfter`.
 */
export function rememberAfterOf(
  { statuses }: PullSnapshot,
  { witnesses, summaries }: Conversation,
): string | undefined {
  if (witnesses.length === 0 || witnesses.some(({ repliesAfter }) => repliesAfter !== undefined))
    return witnesses.find(({ rememberAfter }) => rememberAfter)?.rememberAfter;
  const reported = statuses.filter(({ context }) => context === STATUS_CONTEXT).map(({ createdAt }) => createdAt);
  return [...reported, ...summaries.map(({ updatedAt }) => updatedAt)].sort().at(-1);
}

/** Lists the commands that are still to be carried out, oldest first. */
export function openInvocations(
  pull: Pull,
  conversation: Conversation,
  prefixOnly: boolean,
  { presses = [], rememberAfter = "" }: { presses?: readonly Press[]; rememberAfter?: string },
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
  return [...typed, ...asideInvocations(pull, conversation, prefixOnly), ...pressed]
    .map((each) => ({
      ...each,
      calls: each.calls.filter(({ command }) => command !== remember || each.at > rememberAfter),
    }))
    .filter(({ key, calls }) => calls.length > 0 && !ledger.postedAt.has(`${key}:0`))
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
