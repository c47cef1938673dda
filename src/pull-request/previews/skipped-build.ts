import { ofType } from "../../gate/records.js";
import type { Witness } from "../../gate/witness.js";
import type { Pull } from "../../github/github.js";
import { type Announced, locatePreviews } from "../../preview/locate/locate.js";
import type { PullContext } from "../context.js";
import type { Conversation } from "../conversation.js";

// A hosting provider may skip the build of a commit that does not affect the site. This file finds the last commit that
// was built, so that pushing such a commit cannot get an unreviewed preview past the gate.

// Looking at a commit costs three requests, so the search is limited.
const MAX_EARLIER_HEADS = 10;
const MAX_UNSEEN_COMMITS = 10;

interface PullHistory {
  pull: Pull;
  conversation: Conversation;
  required: boolean;
}

/**
 * Lists the earlier heads to remember, newest first. A long list keeps the newest few and the oldest, because the
 * oldest is the last head that had a build of its own.
 */
export function earlierHeadsOf([witness]: readonly Witness[], head: string): string[] {
  if (!witness) return [];
  const heads = [...(witness.head === head ? [] : [witness.head]), ...(witness.earlierHeads ?? [])];
  return heads.length > MAX_EARLIER_HEADS ? heads.toSpliced(-2, 1) : heads;
}

async function announcedOn(
  { host: { github } }: PullContext,
  sha: string,
  { comments }: Conversation,
): Promise<Announced[]> {
  const [deployments, statuses, checks] = await Promise.all([
    github.listDeployments({ sha }),
    github.listStatuses(sha),
    github.listChecks(sha),
  ]);
  return locatePreviews({ sha, deployments, statuses, checks, comments, isRecent: () => false });
}

/**
 * Yields the commits before the head, newest first. They include commits that the gate never saw as the head, because
 * the first of two quick pushes can still be built.
 */
async function* commitsBefore(
  context: PullContext,
  { pull, required }: PullHistory,
  seen: readonly string[],
): AsyncGenerator<string> {
  const head = pull.head.sha;
  const since = (sha: string): Promise<string[]> =>
    context.once(`commits ${sha} ${head}`, async () => (await context.host.github.listCommits(sha, head)) ?? []);
  const own = required ? await since(pull.base.sha) : [];
  let unseen = own.filter((sha) => sha !== head && !seen.includes(sha)).slice(-MAX_UNSEEN_COMMITS);
  for (const sha of seen) {
    const newer = unseen.length > 0 ? await since(sha) : [];
    yield* unseen.filter((each) => newer.includes(each)).reverse();
    unseen = unseen.filter((each) => !newer.includes(each));
    yield sha;
  }
  yield* unseen.reverse();
}

/**
 * Finds the build that stands in for a skipped one. The site is as the last built commit left it, so that commit's
 * preview needs a review. If it has had one, or nothing was ever built, this returns `skipped`.
 */
export async function lastBuildBefore(
  context: PullContext,
  skipped: Announced,
  history: PullHistory,
): Promise<Announced> {
  const { ledger, witnesses } = history.conversation;
  const rounds = ofType(ledger.records, "preview-round").filter(({ subject }) => subject === skipped.name);
  const seen = earlierHeadsOf(witnesses, history.pull.head.sha);
  for await (const sha of commitsBefore(context, history, seen)) {
    if (rounds.some(({ version }) => version === sha)) return skipped;
    const announced = await context.once(`announced ${sha}`, () => announcedOn(context, sha, history.conversation));
    const earlier = announced.find(({ name }) => name === skipped.name);
    // A provider builds only the last commit of a push. So a former head with no build is still waiting for one, while
    // any other commit was never going to have one.
    if (!earlier && seen.includes(sha)) return { ...skipped, status: "building" };
    if (earlier && earlier.status !== "skipped") return earlier;
  }
  return skipped;
}
