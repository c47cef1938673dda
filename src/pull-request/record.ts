import { pack } from "../gate/envelope.js";
import { stamp } from "../gate/ledger.js";
import type { NewRecord } from "../gate/records.js";
import type { InlineComment } from "../report/pull-request/line-notes.js";
import { dollars } from "../report/pull-request/spend.js";
import { clipBytes } from "../text/clip.js";
import { hashOf } from "../text/hash.js";
import { totalUsage, type Usage } from "../usage.js";
import type { PullContext } from "./context.js";
import { ownPost, readConversation, sealingOf } from "./conversation.js";
import type { Facts } from "./facts.js";

// Records are posted inside the comment or review that announces them. One request writes both, so the gate never says
// that something happened without storing it, or the reverse.

/** GitHub refuses a body over 65,536 bytes, and a record's line takes up to 28,200 of them. */
export const MAX_ANNOUNCEMENT_BYTES = 36_000;

/** The Markdown that people see. It is posted as a review if `review` is set, and otherwise as a comment. */
export interface Announcement {
  body: string;
  review?: { comments: InlineComment[]; bodyAlone: string };
}

/**
 * Posts records inside their announcement. If another run has already posted all of them, only their cost is recorded,
 * so that nothing is announced twice.
 */
export async function record(
  context: PullContext,
  facts: Facts,
  records: readonly NewRecord[],
  announcement: Announcement,
): Promise<void> {
  const { github } = context.host;
  const { pull } = facts;
  const { ledger, newestComment } = await readConversation(context, pull, facts.witnesses[pull.number]);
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
  const parts = pack(stamp(ledger, ordered, newestComment), sealingOf(context, pull));
  for (const [index, { line, marker }] of parts.entries()) {
    const withLine = (text: string): string => `${line}\n\n${clipBytes(text, MAX_ANNOUNCEMENT_BYTES)}`;
    const isLast = index === parts.length - 1;
    const body = withLine(isLast ? announcement.body : "<sub>Design Gate keeps part of a large review here.</sub>");
    if (isLast && announcement.review) {
      const { comments, bodyAlone } = announcement.review;
      const review = { commit: facts.head, body, comments, bodyAlone: withLine(bodyAlone) };
      context.written.push(ownPost("review", await github.postReview(pull.number, review, marker)));
    } else {
      context.written.push(ownPost("comment", await github.postComment(pull.number, body, marker)));
    }
  }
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
