import type { GitHub, Pull } from "../github/github.js";
import { pullsOfHead } from "../pull-request/events.js";
import type { Host } from "../pull-request/host.js";
import { reconcileMergeGroup } from "../pull-request/merge-group.js";
import { type Outcome, reconcile } from "../pull-request/reconcile.js";
import type { RepositoryRef, Task } from "./job.js";
import type { JobRun } from "./queue/queue.js";

type Add = (task: Task) => Promise<void>;

/** Names an outcome for the log and the metrics. A failure is thrown, so that the worker can retry the job. */
function stateOf({ failure, state }: Outcome): string {
  if (failure) throw failure;
  return state ?? "closed";
}

/**
 * Runs a review, and stops it if the pull request closes or its head moves. A new event only prompts a request to
 * GitHub for the head, because a late or repeated event of an older push must not stop the review of the newest.
 */
async function review(host: Host, task: Extract<Task, { kind: "review" }>, run: JobRun): Promise<string> {
  const superseded = new AbortController();
  let reviewedPull: Pull | undefined;
  // The client is wrapped to learn which head the review is working on.
  const github: GitHub = {
    ...host.github,
    async getPull(number) {
      const pull = await host.github.getPull(number);
      if (number === task.number) reviewedPull = pull;
      return pull;
    },
  };
  let headChecks = Promise.resolve();
  let isCheckPending = false;
  async function checkHead(): Promise<void> {
    isCheckPending = false;
    const before = reviewedPull;
    const now = await host.github.getPull(task.number).catch(() => undefined);
    // If the review moved to another head during the request, the answer may be older than what the review knows.
    if (!now || !before || before.head.sha !== reviewedPull?.head.sha) return;
    if (now.state !== "open" || now.head.sha !== before.head.sha) superseded.abort();
  }
  // The requests run one at a time, and a burst of events shares one request.
  run.onNewJob = () => {
    if (!isCheckPending) headChecks = headChecks.then(checkHead);
    isCheckPending = true;
  };

  const signal = AbortSignal.any([run.signal, superseded.signal]);
  const outcome = await reconcile({ ...host, github, signal }, task.number, { rerun: task.rerun });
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
      const { number, press, rerun } = task;
      const outcome = await reconcile(host, number, { presses: press && [press], rerun, postponeLongSteps: true });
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
    default:
      throw new Error(`This version does not know the task ${task.kind}.`);
  }
}
