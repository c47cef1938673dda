import type { Sealing } from "../gate/envelope.js";
import { type Ledger, type OwnPost, readLedger, withPredecessor } from "../gate/ledger.js";
import { readWitnesses, WITNESS_PREFIX, type Witness } from "../gate/witness.js";
import type { Post, Pull, PullSnapshot } from "../github/github.js";
import { findingOfThread } from "../report/pull-request/thread.js";
import type { PullContext } from "./context.js";
import { ownCheck } from "./publish/check.js";

// This file sorts a pull request's comments and reviews into the gate's own and everyone else's. Records and witnesses
// count only in posts by the gate's own login, because anyone can paste a marker into a comment.

/** A person's review, or their comment in a review's thread. */
export interface Aside extends Post {
  place: "review" | "thread";
  /** The id of the thread's first comment. */
  thread?: number;
  /** The id of the finding that the thread is about. */
  finding?: string;
}

export interface Conversation {
  /** All comments other than the gate's own. */
  comments: Post[];
  asides: Aside[];
  /** The first comment of each finding's newest thread, by the finding's id. */
  threads: ReadonlyMap<string, Post>;
  /** The gate's summary comments. There should be one, but two runs at the same time can each have posted one. */
  summaries: Post[];
  /** The gate's reviews, its other comments and, last, its comments in threads. They hold the findings' full texts. */
  announcements: Post[];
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

/** Selects the posts that may hold records. An edit to a review is left to its seal. */
function ownPosts({ comments, reviews, threadComments }: PullSnapshot, isOwn: (post: Post) => boolean): OwnPost[] {
  return [
    ...comments.filter(isOwn).map((post) => ({ ...post, name: `comment:${post.id}` })),
    ...reviews.filter(isOwn).map((post) => ({ ...post, name: `review:${post.id}`, edited: false })),
    ...threadComments.filter(isOwn).map((post) => ({ ...post, name: `thread:${post.id}` })),
  ];
}

function witnessesIn(posts: readonly Pick<Post, "body">[], number: number): Witness[] {
  return posts.flatMap(({ body }) => readWitnesses(body)[number] ?? []);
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
 * Reads the ledger that the gate kept under other logins, which are those of bots and of writers. Only posts from before
 * the gate's own count, so that neither a writer nor a second installation can have a later command passed over.
 */
async function readPredecessor(
  context: PullContext,
  snapshot: PullSnapshot,
  self: string,
  own: readonly OwnPost[],
): Promise<Ledger | undefined> {
  const { github } = context.host;
  const [ownSince] = own.map(({ createdAt }) => createdAt).sort();
  const marked = [...snapshot.comments, ...snapshot.reviews, ...snapshot.threadComments].filter(
    (post) => hasGateMarker(post) && post.author.login !== self && (!ownSince || post.createdAt <= ownSince),
  );
  const accepted = new Set<Post>();
  for (const post of marked) {
    const { login, isBot } = post.author;
    const permission = isBot ? "write" : await context.once(`permission ${login}`, () => github.permission(login));
    if (permission === "write" || permission === "admin") accepted.add(post);
  }
  if (accepted.size === 0) return undefined;
  const posts = ownPosts(snapshot, (post) => accepted.has(post));
  // An old summary may have been edited since, so its witness counts only until the gate has one of its own.
  return readLedger(posts, ownSince ? [] : witnessesIn(posts, context.number), {
    ...sealingOf(context, snapshot.pull),
    secret: undefined,
  });
}

function asidesOf({ reviews, threadComments }: PullSnapshot, self: string): Aside[] {
  return [
    ...reviews.map((post) => ({ ...post, place: "review" as const })),
    ...threadComments.map(({ opener, ...post }) => ({
      ...post,
      place: "thread" as const,
      thread: opener?.id ?? post.id,
      finding: opener?.author.login === self ? findingOfThread(opener.body) : undefined,
    })),
  ].filter((post) => !post.author.isBot && !hasGateMarker(post));
}

function threadsOf({ threadComments }: PullSnapshot, self: string): Conversation["threads"] {
  const openers = threadComments.filter(({ author, opener }) => author.login === self && !opener);
  return new Map(
    openers.flatMap((post) => {
      const finding = findingOfThread(post.body);
      return finding === undefined ? [] : [[finding, post] as const];
    }),
  );
}

/** Sorts a snapshot's posts, and opens the records in them. */
export async function readConversation(context: PullContext, snapshot: PullSnapshot): Promise<Conversation> {
  const { github } = context.host;
  const { pull, comments } = snapshot;
  const self = await github.self();
  const isOwn = (post: Post): boolean => post.author.login === self && hasGateMarker(post);
  const summaries = comments.filter((post) => isOwn(post) && post.body.startsWith(WITNESS_PREFIX));
  const posts = ownPosts(snapshot, isOwn);
  const check = await ownCheck(github, snapshot.checks ?? []);
  const witnesses = witnessesIn([{ body: check?.text ?? "" }, ...summaries], pull.number);
  const sealing = sealingOf(context, pull);
  if (witnesses.length === 0)
    witnesses.push(...(await earlierWitnesses(context, readLedger(posts, [], sealing), pull.head.sha)));
  const ledger = readLedger(posts, witnesses, sealing);
  const predecessor = await readPredecessor(context, snapshot, self, posts);
  const newestComment = comments.reduce((newest, { id }) => Math.max(newest, id), 0);
  return {
    comments: comments.filter((post) => !isOwn(post)),
    asides: asidesOf(snapshot, self),
    threads: threadsOf(snapshot, self),
    summaries,
    announcements: [...snapshot.reviews, ...comments, ...snapshot.threadComments].filter(
      (post) => isOwn(post) && !summaries.includes(post),
    ),
    witnesses,
    ledger: predecessor ? withPredecessor(ledger, predecessor, newestComment) : ledger,
    newestComment,
  };
}
