import type { Sealing } from "../gate/envelope.js";
import { type Ledger, type OwnPost, readLedger } from "../gate/ledger.js";
import { readWitnesses, WITNESS_PREFIX, type Witness } from "../gate/witness.js";
import type { Post, Pull } from "../github/github.js";
import type { PullContext } from "./context.js";
import { ownCheck } from "./publish/check.js";

// This file sorts a pull request's comments and reviews into the gate's own and everyone else's. Records and witnesses
// count only in posts by the gate's own login, because anyone can paste a marker into a comment.

export interface Conversation {
  /** All comments other than the gate's own. */
  comments: Post[];
  /** The gate's summary comments. There should be one, but two runs at the same time can each have posted one. */
  summaries: Post[];
  /** This pull request's witnesses: first the one on the head's check, then those in the summaries. */
  witnesses: Witness[];
  ledger: Ledger;
  newestComment: number;
}

export function sealingOf(context: PullContext, pull: Pull): Sealing {
  return { repositoryId: pull.repositoryId, pull: pull.number, secret: context.host.secret };
}

export function hasGateMarker(post: Pick<Post, "body">): boolean {
  return post.body.startsWith("<!-- design-gate:");
}

export function ownPost(kind: "comment" | "review", { id, body, createdAt, edited }: Post): OwnPost {
  return { name: `${kind}:${id}`, body, createdAt, edited };
}

/**
 * Reads the witness from the check of the last commit that has a record. A check cannot be deleted, so it still has the
 * count of records when the summary is gone.
 */
async function earlierWitnesses(context: PullContext, ledger: Ledger, head: string): Promise<Witness[]> {
  const { github } = context.host;
  const lastHead = ledger.records.at(-1)?.head;
  if (!lastHead || lastHead === head) return [];
  const check = await ownCheck(github, await github.listChecks(lastHead));
  const witness = readWitnesses(check?.text ?? "")[context.number];
  return witness ? [witness] : [];
}

/**
 * Reads the comments, the reviews and the records in them. The caller reads the check's witness (`onCheck`) first. In
 * the other order, a record that another run had just posted would be counted but not seen, and so look lost.
 */
export async function readConversation(context: PullContext, pull: Pull, onCheck?: Witness): Promise<Conversation> {
  const { github } = context.host;
  const comments = await github.listComments(pull.number);
  const reviews = await github.listReviews(pull.number);
  const self = [...comments, ...reviews].some(hasGateMarker) ? await github.self() : undefined;
  const isOwn = (post: Post): boolean => post.author.login === self && hasGateMarker(post);

  const summaries = comments.filter((post) => isOwn(post) && post.body.startsWith(WITNESS_PREFIX));
  const listed = [
    ...comments.filter(isOwn).map((post) => ownPost("comment", post)),
    ...reviews.filter(isOwn).map((post) => ownPost("review", post)),
  ];
  const posts = [...listed, ...context.written.filter(({ name }) => !listed.some((post) => post.name === name))];
  const witnesses = [onCheck, ...summaries.map(({ body }) => readWitnesses(body)[pull.number])].filter(
    (witness) => !!witness,
  );
  const sealing = sealingOf(context, pull);
  if (witnesses.length === 0)
    witnesses.push(...(await earlierWitnesses(context, readLedger(posts, [], sealing), pull.head.sha)));
  return {
    comments: comments.filter((post) => !isOwn(post)),
    summaries,
    witnesses,
    ledger: readLedger(posts, witnesses, sealing),
    newestComment: comments.reduce((newest, { id }) => Math.max(newest, id), 0),
  };
}
