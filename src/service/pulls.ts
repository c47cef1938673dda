import { STUCK_AFTER_MS } from "../pull-request/claims.js";
import { pullsOfHead } from "../pull-request/events.js";
import type { Host } from "../pull-request/host.js";
import { reconcileMergeGroup } from "../pull-request/merge-group.js";
import { type Outcome, reconcile } from "../pull-request/reconcile.js";
import { pullsToSweep } from "../pull-request/sweep.js";
import type { RepositoryRef, Task } from "./job.js";
import type { JobRun } from "./queue/queue.js";

type Add = (task: Task) => Promise<void>;

/** Names an outcome for the log and the metrics. A failure is thrown, so that the worker can retry the job. */
function stateOf({ failure, state }: Outcome): string {
  if (failure) throw failure;
  return state ?? "closed";
}

/**
 * Runs a review, and stops it once its result would no longer count. A new event only prompts a look at GitHub, because
 * a late or repeated event of an older push must not stop the review of the newest.
 */
async function review(host: Host, task: Extract<Task, { kind: "review" }>, run: JobRun): Promise<string> {
  const superseded = new AbortController();
  let isStillWanted: (() => Promise<boolean>) | undefined;
  let checks = Promise.resolve();
  let isCheckPending = false;
  async function check(): Promise<void> {
    isCheckPending = false;
    const asked = isStillWanted;
    const isWanted = await asked?.().catch(() => true);
    // If the review went on to another step during the request, the answer is about work that has ended.
    if (isWanted === false && asked === isStillWanted) superseded.abort();
  }
  // The checks run one at a time, and a burst of events shares one.
  run.onNewJob = () => {
    if (!isCheckPending) checks = checks.then(check);
    isCheckPending = true;
  };

  const signal = AbortSignal.any([run.signal, superseded.signal]);
  const outcome = await reconcile({ ...host, signal }, task.number, {
    rerun: task.rerun,
    onLongStep(ask) {
      isStillWanted = ask;
    },
  });
  return outcome.failure && superseded.signal.aborted ? "superseded" : stateOf(outcome);
}

/** Runs a task about one repository, and returns a word for how it ended. */
export async function performOnRepository(
  host: Host,
  task: Task & RepositoryRef,
  run: JobRun,
  add: Add,
): Promise<string> {
  const repositoryRef = { installation: task.installation, owner: task.owner, repo: task.repo };
  switch (task.kind) {
    case "pull": {
      const { number, press, reply, rerun } = task;
      const outcome = await reconcile(host, number, {
        presses: press && [press],
        reply,
        rerun,
        postponeLongSteps: true,
      });
      if (outcome.postponed) await add({ kind: "review", ...repositoryRef, number, rerun });
      return outcome.postponed ? "postponed" : stateOf(outcome);
    }
    case "review":
      return review(host, task, run);
    case "merge-group":
      return stateOf(await reconcileMergeGroup(host, task.group));
    case "commit":
      for (const number of await pullsOfHead(host.github, task.sha)) {
        await add({ kind: "pull", ...repositoryRef, number, rerun: task.rerun });
      }
      return "done";
    case "sweep-repository":
      // Pull requests that the gate never saw are left to the installation's sweep, which knows how far back to go.
      for await (const number of pullsToSweep(host, {
        stuckAfterMs: STUCK_AFTER_MS,
        backlogBefore: new Date().toISOString(),
      }))
        await add({ kind: "pull", ...repositoryRef, number });
      return "done";
    default:
      throw new Error(`This version does not know the task ${task.kind}.`);
  }
}
