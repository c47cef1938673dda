import type { PostTrace, PullOverview, PullSnapshot, Traces } from "../../github/github.js";
import { TRACED_POSTS } from "../../github/limits.js";
import { hashOf } from "../../text/hash.js";
import { settingsVersion } from "../settings-version.js";

// A verdict is a function of the pull request and the settings, so the check and the status each carry a fingerprint of
// those. The sweep works the fingerprint out again from an overview, and repairs whatever carries another one.

const OWN_LENGTH = 16;
const SHARED_LENGTH = 8;

/**
 * Other bots' posts are left out, since they command nothing and change often. So are the gate's edits of its summary.
 * An older post shows only in the count.
 */
function digestOf({ newest, count }: Traces, self: string): unknown {
  const posts = newest.filter(({ author }) => !author.isBot || author.login === self);
  const isAltered = ({ author, editor }: PostTrace): boolean => author.login === self && (editor ?? self) !== self;
  return [count - newest.length, posts.map((post) => (isAltered(post) ? [post.id, post.updatedAt] : post.id))];
}

/**
 * Hashes all that a verdict rests on. The base texts of the subjects are those at the merge base, which under one head
 * moves only together with the count of commits. An unrelated merge changes nothing here.
 */
export function fingerprintOf(
  { pull, settings, comments, reviews }: PullOverview,
  self: string,
  sharedVersion: string,
): string {
  const own = hashOf(
    [pull.head.sha, pull.base.ref, pull.commits, pull.draft, pull.locked, pull.body, pull.labels.toSorted()],
    settingsVersion(settings),
    digestOf(comments, self),
    digestOf(reviews, self),
    // Leaving out a count of none keeps the fingerprints that are already published.
    ...(reviews.dismissed > 0 ? [reviews.dismissed] : []),
  );
  return own.slice(0, OWN_LENGTH) + sharedVersion.slice(0, SHARED_LENGTH);
}

/** Shared settings lengthen a fingerprint, which tells the sweep that it must look at them without reading any config. */
export function restsOnShared(fingerprint: string): boolean {
  return fingerprint.length > OWN_LENGTH;
}

export function overviewOf(snapshot: PullSnapshot): PullOverview {
  const traces = (posts: PostTrace[]): Traces => ({ newest: posts.slice(-TRACED_POSTS), count: posts.length });
  const dismissed = snapshot.decisions.filter(({ state }) => state === "DISMISSED").length;
  return { ...snapshot, comments: traces(snapshot.comments), reviews: { ...traces(snapshot.reviews), dismissed } };
}
