import type { GitHub, Pull } from "../github/github.js";
import { pullsOfHead } from "../pull-request/events.js";
import type { Host } from "../pull-request/host.js";
import { reconcileMergeGroup } from "../pull-request/merge-group.js";
import { type Outcome, reconcile } from "../pull-request/reconcile.js";
import type { Place, Task } from "./job.js";
import type { Run } from "./queue/queue.js";

type Add = (task: Task) => Promise<void>;

function stateOf({ failure, state }: Outcome): string {
  if (failure) throw failure;
  return state ?? "closed";
}

/**
 * Stops the review when its commit is no longer the head. An event only prompts the question and GitHub answers it,
 * because a late or repeated event of an older push must not stop the review of the newest.
 */
async function review(host: Host, task: Extract<Task, { kind: "review" }>, run: Run): Promise<string> {
  const superseded = new AbortController();
  let inHand: Pull | undefined;
  const github: GitHub = {
    ...host.github,
    async getPull(number) {
      const pull = await host.github.getPull(number);
      if (number === task.number) inHand = pull;
      return pull;
    },
  };
  let asking = Promise.resolve();
  let isAskPending = false;
  async function ask(): Promise<void> {
    isAskPending = false;
    const before = inHand;
    const now = await host.github.getPull(task.number).catch(() => undefined);
    if (!now || !before || before.head.sha !== inHand?.head.sha) return;
    if (now.state !== "open" || now.head.sha !== before.head.sha) superseded.abort();
  }
  run.onNews = () => {
    if (!isAskPending) asking = asking.then(ask);
    isAskPending = true;
  };

  const signal = AbortSignal.any([run.signal, superseded.signal]);
  const outcome = await reconcile({ ...host, github, signal }, task.number, { rerun: task.rerun });
  return outcome.failure && superseded.signal.aborted ? "superseded" : stateOf(outcome);
}

/** Does a task about one repository, and says in a word how it ended. */
export async function performOnRepository(host: Host, task: Task & Place, run: Run, add: Add): Promise<string> {
  const place = { installation: task.installation, owner: task.owner, repo: task.repo };
  switch (task.kind) {
    case "pull": {
      const { number, press, rerun } = task;
      const outcome = await reconcile(host, number, { presses: press && [press], rerun, postponeLongSteps: true });
      if (outcome.postponed) await add({ kind: "review", ...place, number, rerun });
      return outcome.postponed ? "postponed" : stateOf(outcome);
    }
    case "review":
      return review(host, task, run);
    case "merge-group":
      return stateOf(await reconcileMergeGroup(host, task.group));
    case "commit":
      for (const number of await pullsOfHead(host.github, task.sha)) {
        await add({ kind: "pull", ...place, number, rerun: task.rerun });
      }
      return "done";
    default:
      throw new Error(`This version does not know the task ${task.kind}.`);
  }
}
