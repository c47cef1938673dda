// Reads what people have replied in the threads of the gate's findings. Replies are read from the threads and not from
// events, so one whose event was lost is still answered, and once. Only a reply by someone with write permission counts,
// so that nobody else can cause a model call or put words into a prompt.

import { isWriter } from "../gate/commands/authority.js";
import { isDisputeInThread } from "../gate/commands/iterate.js";
import { parseCommands } from "../gate/commands/parse.js";
import { remarkIn } from "../gate/commands/remark.js";
import { isAnswered, type Remark } from "../gate/disputes.js";
import { ofType } from "../gate/records.js";
import type { PullSnapshot } from "../github/github.js";
import { maskSecrets } from "../text/secrets.js";
import { readActor } from "./actors.js";
import type { PullContext } from "./context.js";
import type { Aside, Conversation } from "./conversation.js";
import type { Facts } from "./facts.js";

/**
 * Finds the id after which replies are answered. An earlier release ignored replies, and answering them all on the day of
 * an upgrade would be a surprise and a bill. So the first run that listens starts from the reply that caused it, if one
 * did, and otherwise from now.
 */
function listeningSince({ options }: PullContext, snapshot: PullSnapshot, { witnesses }: Conversation): number {
  const [known] = witnesses.flatMap(({ repliesAfter }) => repliesAfter ?? []);
  const newest = snapshot.threadComments.reduce((most, { id }) => Math.max(most, id), 0);
  return known ?? (options.reply === undefined ? newest : Math.min(newest, options.reply - 1));
}

function remarkOf(aside: Aside, { config }: Facts, self: string): Remark | [] {
  const { id, author, body, finding, thread, edited, editor = author.login } = aside;
  // An author may mend a typing mistake before the gate has looked. Words that someone else edited are nobody's.
  if (finding === undefined || editor !== author.login) return [];
  const calls = parseCommands(body, config.commands.prefixOnly);
  const isCommand = calls.length > 0;
  // Under `prefix-only`, a command with no prefix is meant for another bot.
  if (!isCommand && parseCommands(body, false).length > 0) return [];
  if (isCommand && (edited || !isDisputeInThread(calls, finding))) return [];
  const text = isCommand ? calls[0]?.text : remarkIn(body, self);
  return text ? { key: `thread:${id}`, finding, by: author.login, text: maskSecrets(text), thread, isCommand } : [];
}

/** Adds to the facts the remarks that have had no answer. */
export async function withRemarks(context: PullContext, facts: Facts): Promise<Facts> {
  const { snapshot, conversation, ledger } = facts;
  const self = await context.host.github.self();
  const repliesAfter = listeningSince(context, snapshot, conversation);
  // The answer to a reply from before a loss of records may be what was lost.
  const lostAt = ledger.postedAt.get(ofType(ledger.records, "gap").at(-1)?.key ?? "") ?? "";
  // A finding that came back has a new thread. What was said in the old one before that is about a closed finding.
  const raisedAt = (finding = ""): number => conversation.threads.get(finding)?.id ?? 0;
  const unanswered = conversation.asides
    .filter(({ id, createdAt, finding }) => id > Math.max(repliesAfter, raisedAt(finding)) && createdAt >= lostAt)
    .flatMap((aside) => remarkOf(aside, facts, self))
    .filter((remark) => !isAnswered(facts, remark));
  const actors = await Promise.all(unanswered.map(({ by }) => readActor(context, facts, by)));
  const writers = actors.filter((actor) => isWriter({ actor })).map(({ login }) => login);
  return { ...facts, repliesAfter, remarks: unanswered.filter(({ by }) => writers.includes(by)) };
}
