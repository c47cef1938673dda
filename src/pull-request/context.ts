import type { GitHub, Post, Pull, PullSnapshot } from "../github/github.js";
import type { Repository } from "../repository/repository.js";
import type { Host, ReconcileOptions } from "./host.js";
import { CHECK_NAME } from "./publish/check.js";

const POST_LISTS = ["comments", "reviews", "threadComments"] as const;
type PostList = (typeof POST_LISTS)[number];

/** What the steps share while one run works on one pull request. It lasts for one call of `reconcile`. */
export interface PullContext {
  host: Host;
  number: number;
  options: ReconcileOptions;
  /** Reads the pull request afresh. `head` is the commit that its head is expected to be. */
  look(head: string): Promise<PullSnapshot>;
  /** Returns what `look` last read, with the records that this run has posted since. */
  latest(): PullSnapshot | undefined;
  /** Counts the calls of `look` that have been answered. */
  looks: number;
  /** Keeps a post that this run has made in every snapshot until GitHub lists it, which can take a moment. */
  remember(list: PostList, post: Post): void;
  /** True once GitHub has failed to take a record from this run. */
  hasUnposted?: boolean;
  /** True once a step that only gives advice has failed. This run does not try it again. */
  hasFailedAdvice?: boolean;
  /** The default branch's name stands for the commit at which it was last seen. */
  files(ref: string): Repository;
  /** Calls `read` the first time that a key is asked for, and returns the same result for the rest of the run. */
  once<Value>(key: string, read: () => Promise<Value>): Promise<Value>;
  forget(key: string): void;
}

export function openContext(host: Host, number: number, options: ReconcileOptions = {}): PullContext {
  const known = new Map<string, Promise<unknown>>();
  const unlisted: Record<PostList, Post[]> = { comments: [], reviews: [], threadComments: [] };
  let read: PullSnapshot | undefined;
  const withUnlisted = (snapshot: PullSnapshot): PullSnapshot => ({
    ...snapshot,
    comments: [...snapshot.comments, ...unlisted.comments],
    reviews: [...snapshot.reviews, ...unlisted.reviews],
    threadComments: [...snapshot.threadComments, ...unlisted.threadComments],
  });
  const context: PullContext = {
    host,
    number,
    options,
    looks: 0,
    async look(head) {
      const snapshot = await host.github.readPull(number, head, CHECK_NAME);
      for (const list of POST_LISTS)
        unlisted[list] = unlisted[list].filter(({ id }) => !snapshot[list].some((post) => post.id === id));
      read = snapshot;
      context.looks++;
      return withUnlisted(snapshot);
    },
    latest: () => read && withUnlisted(read),
    remember: (list, post) => void unlisted[list].push(post),
    files: (ref) => host.github.files(ref === read?.pull.defaultBranch ? read.settings.commit : ref),
    forget: (key) => void known.delete(key),
    once<Value>(key: string, load: () => Promise<Value>): Promise<Value> {
      if (!known.has(key)) known.set(key, load());
      return known.get(key) as Promise<Value>;
    },
  };
  return context;
}

/** Compares two commits, once for each run. Returns undefined when GitHub has lost one of them. */
export function compareCommits(context: PullContext, base: string, head: string): ReturnType<GitHub["compare"]> {
  return context.once(`compare ${base} ${head}`, () => context.host.github.compare(base, head));
}

/** Finds the commit at which the pull request branched from its base. */
export async function mergeBaseOf(context: PullContext, { base, head }: Pull): Promise<string> {
  return (await compareCommits(context, base.sha, head.sha))?.mergeBase ?? base.sha;
}
