import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { GitHubApp } from "../github/app.js";
import { GitHubError, RateLimitError } from "../github/errors.js";
import { type Model, watched } from "../model/model.js";
import type { Browsing, Host } from "../pull-request/host.js";
import type { Dependants } from "./dependants.js";
import { installationOf, type Job, laneOf, type RepositoryRef, type Task } from "./job.js";
import { type Log, reasonOf } from "./log.js";
import type { Metrics } from "./metrics.js";
import { performOnRepository } from "./pulls.js";
import type { JobHandler, JobRun, Queue } from "./queue/queue.js";
import { sweepDependants, sweepInstallation } from "./sweep.js";

export interface WorkerParts {
  app: GitHubApp;
  queue: Queue;
  dependants: Dependants;
  metrics: Metrics;
  log: Log;
  /** Returns the models, signing secret and browser settings that the operator gives a repository. */
  provide(repositoryRef: RepositoryRef): Pick<Host, "models" | "secret"> & { previews: Omit<Browsing, "out"> };
  isAllowed(account: string): boolean;
  isStopping(): boolean;
}

/** A failed job is retried after each of these waits in turn. After the last one, it is left to the sweep. */
const RETRY_SECONDS = [1, 10, 60, 300];

/** Returns the time at which to retry a failed job, or undefined if it has no retries left or a retry cannot help. */
function retryTime(error: unknown, { task, failures = 0 }: Job): Date | undefined {
  const seconds = RETRY_SECONDS[failures];
  // GitHub would refuse the same request again, except after a 401, which can mean that the token has expired.
  const isRefusal = error instanceof GitHubError && error.status < 500 && error.status !== 401;
  if (seconds === undefined || isRefusal || (laneOf(task) === "sweep" && error instanceof RateLimitError))
    return undefined;
  return new Date(Math.max(Date.now() + seconds * 1000, error instanceof RateLimitError ? +error.retryAt : 0));
}

function logFields({ task, delivery }: Job): object {
  return {
    delivery,
    job: task.kind,
    installation: installationOf(task) || undefined,
    repository: "repo" in task ? `${task.owner}/${task.repo}` : undefined,
    pull: "number" in task ? task.number : undefined,
  };
}

/** Makes the function that runs each job, logs and measures it, and queues its retry if it fails. */
export function createWorker(parts: WorkerParts): JobHandler {
  const { app, queue, metrics, provide, isAllowed, isStopping } = parts;

  async function attempt({ task, delivery }: Job, run: JobRun, log: Log, opened: Model[]): Promise<string> {
    const add = (next: Task): Promise<void> => queue.add({ task: next, delivery });
    if (task.kind === "sweep-installation") return sweepInstallation(task.of, { app, log, add, isStopping });
    if (task.kind === "sweep-dependants") return sweepDependants(task, parts.dependants, add);
    if (task.kind === "sweep") {
      for (const of of await app.listInstallations())
        if (isAllowed(of.account)) await add({ kind: "sweep-installation", of });
      return "done";
    }
    const { models, secret, previews } = provide(task);
    const github = await app.connect(task);
    // Evidence and reports hold a tenant's pages, so they last no longer than the job.
    const out = await mkdtemp(join(tmpdir(), "design-gate-job-"));
    const host: Host = {
      github,
      secret,
      models: models && watched(models, opened),
      previews: { ...previews, out },
      hasButtons: true,
      signal: run.signal,
      log: (message) => log.info({}, reasonOf(message)),
    };
    return performOnRepository(host, task, run, add).finally(() => rm(out, { recursive: true, force: true }));
  }

  return async (job, run) => {
    const log = parts.log.child(logFields(job));
    const [started, end] = [Date.now(), metrics.job(job.task.kind)];
    const opened: Model[] = [];
    let outcome = "failed";
    try {
      outcome = await attempt(job, run, log, opened);
      log.info({ outcome, ms: Date.now() - started }, "Finished a job");
    } catch (error) {
      const retryAt = retryTime(error, job);
      log[retryAt ? "warn" : "error"]({ reason: reasonOf(error), retryAt }, "A job failed");
      if (retryAt) await queue.add({ ...job, failures: (job.failures ?? 0) + 1 }, retryAt);
    } finally {
      end(outcome, opened);
    }
  };
}
