import { readWitnesses } from "../gate/witness.js";
import type { GitHub, Pull } from "../github/github.js";
import { mergedWithoutEpic } from "./authoring/merged.js";
import { newestCommand } from "./invocations.js";
import { ownCheck } from "./publish/check.js";
import { fingerprintOf } from "./publish/publish.js";

// The sweep runs on a schedule and finds the pull requests that an event should have brought up to date and did not. It
// decides mostly from the witness on each check, so a pull request that is up to date costs few requests.

export interface SweepOptions {
  /** A review that has been in progress for this long has lost its run. */
  stuckAfterMs: number;
  /** Leaves out pull requests that the gate never saw and nobody has touched since this time. */
  backlogBefore?: string;
  /** Is called before each pull request, so that a sweep can stop within a rate limit. */
  mustStop?: () => boolean;
}

/** Our clock and GitHub's may disagree by this much. */
const CLOCK_SLACK_MS = 5 * 60_000;

async function isBehind(github: GitHub, pull: Pull, options: SweepOptions): Promise<boolean> {
  const check = await ownCheck(github, await github.listChecks(pull.head.sha));
  if (!check) return !options.backlogBefore || Date.parse(pull.updatedAt) >= Date.parse(options.backlogBefore);
  const witness = readWitnesses(check.text)[pull.number];
  if (!witness || witness.retry || witness.shape !== fingerprintOf(pull)) return true;
  // The check was cancelled by something other than `/cancel`, for example by closing the pull request.
  if (check.conclusion === "cancelled" && witness.state !== "cancelled") return true;
  if (witness.state === "reviewing" || witness.working)
    return Date.now() - Date.parse(check.startedAt) >= options.stuckAfterMs;
  if (witness.awaitsPreview) return true;
  // A comment updates its pull request, so one that has not changed since the head was seen has no new command.
  if (Date.parse(pull.updatedAt) < witness.seenAt - CLOCK_SLACK_MS) return false;
  const dealtWith = Math.max(witness.lastCommand, witness.passedOver ?? 0);
  return newestCommand(await github.listComments(pull.number), dealtWith) !== undefined;
}

/**
 * Yields the open pull requests whose check is missing, stuck, overdue or behind their comments, most recently updated
 * first. The merged ones that lack their epic follow.
 */
export async function* pullsToSweep(github: GitHub, options: SweepOptions): AsyncGenerator<number> {
  for (const pull of await github.listOpenPulls()) {
    if (options.mustStop?.()) return;
    if (await isBehind(github, pull, options)) yield pull.number;
  }
  yield* mergedWithoutEpic(github);
}
