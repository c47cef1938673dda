import { pack } from "../gate/envelope.js";
import { stamp } from "../gate/ledger.js";
import type { NewRecord } from "../gate/records.js";
import { GitHubError } from "../github/errors.js";
import type { InlineComment } from "../report/pull-request/line-notes.js";
import { dollars } from "../report/pull-request/spend.js";
import { clipBytes } from "../text/clip.js";
import { hashOf } from "../text/hash.js";
import { totalUsage, type Usage } from "../usage.js";
import type { PullContext } from "./context.js";
import { readConversation, sealingOf } from "./conversation.js";
import type { Facts } from "./facts.js";

// Records are posted inside the comment or review that announces them. One request writes both, so the gate never says
// that something happened without storing it, or the reverse.

/** GitHub refuses a body over 65,536 bytes, and a record's line takes up to 28,200 of them. */
export const MAX_ANNOUNCEMENT_BYTES = 36_000;

/** The Markdown that people see. It is posted as a review or as a reply if one of them is set, and otherwise as a comment. */
export interface Announcement {
  body: string;
  review?: { comments: InlineComment[]; bodyAlone: string };
  /** `thread` is the id of the thread's first comment. `body` is for a text that reads differently there. */
  reply?: { thread: number; body?: string };
}

/** Posts one part. What GitHub will not take as a review or a reply goes in a comment, so that paid work is not lost. */
async function post(
  context: PullContext,
  { head }: Facts,
  { line, marker }: { line: string; marker: string },
  { body, review, reply }: Announcement,
): Promise<void> {
  const { host, number } = context;
  const withLine = (text: string): string => `${line}\n\n${clipBytes(text, MAX_ANNOUNCEMENT_BYTES)}`;
  try {
    if (reply) {
      const posted = await host.github.postReply(number, reply.thread, withLine(reply.body ?? body), marker);
      return context.remember("threadComments", posted);
    }
    if (review) {
      const whole = {
        commit: head,
        body: withLine(body),
        comments: review.comments,
        bodyAlone: withLine(review.bodyAlone),
      };
      return context.remember("reviews", await host.github.postReview(number, whole, marker));
    }
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    host.log(
      `The ${reply ? "reply" : "review"} goes in a comment instead. ${error.details.problem} ${error.details.cause}`,
    );
  }
  context.remember("comments", await host.github.postComment(number, withLine(review?.bodyAlone ?? body), marker));
}

/** Ties an approval to what each document is a change from. */
function withBases(entry: NewRecord, { documents }: Facts): NewRecord {
  const known = documents.flatMap(({ id, base }) => (base === undefined ? [] : [[id, base]]));
  return entry.type === "approve" ? { ...entry, bases: Object.fromEntries(known) } : entry;
}

/**
 * Posts records inside their announcement. If another run has already posted all of them, only their cost is recorded,
 * so that nothing is announced twice.
 */
export async function record(
  context: PullContext,
  facts: Facts,
  given: readonly NewRecord[],
  announcement: Announcement,
): Promise<void> {
  const records = given.map((entry) => withBases(entry, facts));
  const snapshot = await context.look(facts.head).catch((error: unknown) => {
    // Paid work is worth the small risk of posting it twice.
    if (!records.some(({ usage }) => usage?.costUsd)) throw error;
    return context.latest() ?? facts.snapshot;
  });
  const { ledger, newestComment } = await readConversation(context, snapshot);
  const fresh = records.filter(({ key }) => !ledger.postedAt.has(key));
  if (fresh.length === 0)
    return recordSpend(
      context,
      facts,
      totalUsage(records.flatMap(({ usage }) => usage ?? [])),
      "Another run did the same work first.",
    );

  // Repeats are stored only for their cost, and the ledger does not count them. They go last, so that they leave no
  // hole in the numbering that would look like a lost record.
  const ordered = [...fresh, ...records.filter((entry) => !fresh.includes(entry))];
  const parts = pack(stamp(ledger, ordered, newestComment), sealingOf(context, facts.pull));
  const filler = { body: "<sub>Design Gate keeps part of a large review here.</sub>" };
  try {
    for (const part of parts) await post(context, facts, part, part === parts.at(-1) ? announcement : filler);
  } catch (error) {
    context.hasUnposted = true;
    throw error;
  }
  // GitHub's answer gives neither the addresses of a review's threads, which the summary links to, nor the review under
  // which it files a reply, which the fingerprint counts.
  if (announcement.review?.comments.length || announcement.reply) await context.look(facts.head).catch(() => undefined);
}

/** Records the cost of work that was paid for and left no other record, so that the budget stays right. */
export async function recordSpend(context: PullContext, facts: Facts, usage: Usage, why: string): Promise<void> {
  if (usage.costUsd === 0) return;
  const entry: NewRecord = {
    type: "spend",
    key: `spend:${hashOf(facts.head, usage, Date.now())}`,
    head: facts.head,
    usage,
  };
  await record(context, facts, [entry], {
    body: `<sub>${why} The ${dollars(usage.costUsd)} that was spent counts against the budget.</sub>`,
  });
}
