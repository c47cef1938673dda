import type { GitHubApp, Installation } from "../github/app.js";
import { RateLimitError } from "../github/errors.js";
import { pullsToSweep } from "../pull-request/sweep.js";
import type { Task } from "./job.js";
import { type Log, reasonOf } from "./log.js";

/** The share of an installation's rate limit that the sweep leaves for events. */
const RESERVE = 0.5;
/** A pull request that the gate never saw counts as a lost event for this long. After that it is backlog. */
const LOOK_BACK_MS = 3 * 86_400_000;

export interface Sweeping {
  app: GitHubApp;
  log: Log;
  add(task: Task): Promise<void>;
  isStopping(): boolean;
}

/** A sweep that the rate limit cuts short thus misses other repositories each time, with nothing to remember. */
function shuffled(names: string[]): string[] {
  const ranked = names.map((name) => ({ name, rank: Math.random() }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ name }) => name);
}

export async function sweepInstallation(installation: Installation, sweeping: Sweeping): Promise<string> {
  const { app, log, add } = sweeping;
  const mustStop = (): boolean => sweeping.isStopping() || app.allowance(installation.id) < RESERVE;
  const since = Math.max(Date.parse(installation.createdAt), Date.now() - LOOK_BACK_MS);
  // Every review in progress counts as stuck, also one that by our clock starts in the future. If it is a live one,
  // its job holds the key, and the sweep's waits and finds nothing to do.
  const options = { stuckAfterMs: Number.NEGATIVE_INFINITY, backlogBefore: new Date(since).toISOString(), mustStop };

  for (const repo of shuffled(await app.listRepositories(installation))) {
    if (mustStop()) break;
    const place = { installation: installation.id, owner: installation.account, repo };
    try {
      for await (const number of pullsToSweep(await app.connect(place), options)) {
        await add({ kind: "pull", ...place, number });
      }
    } catch (error) {
      if (error instanceof RateLimitError) return "cut-short";
      log.warn({ repository: `${place.owner}/${repo}`, reason: reasonOf(error) }, "Could not sweep a repository");
    }
  }
  return mustStop() ? "cut-short" : "done";
}
