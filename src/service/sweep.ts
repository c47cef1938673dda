import { ORGANISATION_REPOSITORY } from "../config/shared.js";
import type { GitHubApp, Installation } from "../github/app.js";
import { RateLimitError } from "../github/errors.js";
import type { OpenedNeighbours } from "../github/neighbours.js";
import { pullsToSweep } from "../pull-request/sweep.js";
import type { Dependants } from "./dependants.js";
import type { RepositoryRef, Task } from "./job.js";
import { type Log, reasonOf } from "./log.js";

/** The share of an installation's rate limit that the sweep leaves for events. */
const RESERVE = 0.5;
/**
 * A pull request that the gate never saw counts as a lost event for this long. After that, it is left alone as backlog.
 */
const LOOK_BACK_MS = 3 * 86_400_000;

export interface SweepParts {
  app: GitHubApp;
  log: Log;
  add(task: Task): Promise<void>;
  isStopping(): boolean;
}

/**
 * Repositories are swept in random order. A sweep that the rate limit cuts short thus misses different ones each time,
 * and no position has to be stored.
 */
function shuffled(names: string[]): string[] {
  const ranked = names.map((name) => ({ name, rank: Math.random() }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ name }) => name);
}

/**
 * Queues a job for each of an installation's pull requests that may have missed an event. Returns a word for how it
 * ended.
 */
export async function sweepInstallation(installation: Installation, parts: SweepParts): Promise<string> {
  const { app, log, add } = parts;
  const mustStop = (): boolean => parts.isStopping() || app.allowance(installation.id) < RESERVE;
  const since = Math.max(Date.parse(installation.createdAt), Date.now() - LOOK_BACK_MS);
  // Every review in progress counts as stuck, even one that by this server's clock starts in the future. If the review
  // is alive, its job holds the key, so the sweep's job waits for it and then finds nothing to do.
  const options = { stuckAfterMs: Number.NEGATIVE_INFINITY, backlogBefore: new Date(since).toISOString(), mustStop };
  const opened: OpenedNeighbours = new Map();

  for (const repo of shuffled(await app.listRepositories(installation))) {
    if (mustStop()) break;
    const repositoryRef = { installation: installation.id, owner: installation.account, repo };
    try {
      for await (const number of pullsToSweep({ github: await app.connect(repositoryRef, opened) }, options)) {
        await add({ kind: "pull", ...repositoryRef, number });
      }
    } catch (error) {
      if (error instanceof RateLimitError) return "cut-short";
      log.warn(
        { repository: `${repositoryRef.owner}/${repo}`, reason: reasonOf(error) },
        "Could not sweep a repository",
      );
    }
  }
  return mustStop() ? "cut-short" : "done";
}

/** Queues a sweep of the repositories that take their settings from one that was pushed to. */
export async function sweepDependants(
  { installation, owner, repo }: RepositoryRef,
  dependants: Dependants,
  add: SweepParts["add"],
): Promise<string> {
  const source = repo.toLowerCase();
  if (source === ORGANISATION_REPOSITORY) {
    // Any repository may start to depend on this one. With the present time as its start, the sweep takes up no backlog.
    await add({
      kind: "sweep-installation",
      of: { id: installation, account: owner, createdAt: new Date().toISOString() },
    });
  } else {
    for (const name of await dependants.of(installation, source))
      await add({ kind: "sweep-repository", installation, owner, repo: name });
  }
  return "done";
}
