import PQueue from "p-queue";
import { identityOf, installationOf, type Job, keyOf, LANES, type Lane, laneOf } from "../job.js";
import type { JobHandler, JobRun, Queue } from "./queue.js";

interface FairLane {
  queue: PQueue;
  /** `run` is given a function that puts the job back in the queue, in the place that it had. */
  add(installation: number, run: (requeue: () => void) => Promise<void>): void;
}

/**
 * Makes a lane in which installations take turns. A job's turn comes one after its installation's last job or one after
 * the current turn, whichever is later.
 */
function fairLane(): FairLane {
  const queue = new PQueue({ autoStart: false });
  const lastTurns = new Map<number, number>();
  let current = 0;
  return {
    queue,
    add(installation, run) {
      const turn = Math.max(current, lastTurns.get(installation) ?? 0) + 1;
      lastTurns.set(installation, turn);
      const start = (): Promise<void> => {
        current = Math.max(current, turn);
        return run(enqueue);
      };
      const enqueue = (): void => void queue.add(start, { priority: -turn });
      enqueue();
    },
  };
}

/**
 * Makes the queue for a single machine. Its jobs die with the process, and the sweep at the next start finds the work
 * again.
 */
export function memoryQueue(): Queue {
  const lanes = { quick: fairLane(), review: fairLane(), sweep: fairLane() };
  const waiting = new Map<string, Job>();
  /** Holds the running jobs by key. `parked` requeues the jobs whose turn came while their key was in use. */
  const running = new Map<string, { run: JobRun; stop: AbortController; parked: (() => void)[] }>();
  const later = new Set<NodeJS.Timeout>();
  let perform: JobHandler | undefined;
  let deadline: AbortSignal | undefined;

  async function start(job: Job, requeue: () => void): Promise<void> {
    const key = keyOf(job.task);
    const busy = running.get(key);
    if (busy) return void busy.parked.push(requeue);
    const stop = new AbortController();
    const taken = { run: { signal: stop.signal }, stop, parked: [] as (() => void)[] };
    if (deadline?.aborted) stop.abort();
    running.set(key, taken);
    waiting.delete(identityOf(job.task));
    try {
      await perform?.(job, taken.run);
    } finally {
      running.delete(key);
      for (const enqueue of taken.parked) enqueue();
    }
  }

  function admit(job: Job): void {
    running.get(keyOf(job.task))?.run.onNewJob?.();
    if (waiting.has(identityOf(job.task))) return;
    waiting.set(identityOf(job.task), job);
    lanes[laneOf(job.task)].add(installationOf(job.task), (requeue) => start(job, requeue));
  }

  return {
    async add(job, notBefore) {
      if (!notBefore) return admit(job);
      if (deadline) return;
      const timer = setTimeout(() => {
        later.delete(timer);
        admit(job);
      }, notBefore.getTime() - Date.now());
      later.add(timer);
    },

    // A single machine has no other server to compete with.
    claim: async () => true,

    work(given, workers) {
      perform = given;
      for (const lane of LANES) Object.assign(lanes[lane].queue, { concurrency: workers[lane] }).start();
    },

    async depth() {
      const depth: Record<Lane, number> = { quick: 0, review: 0, sweep: 0 };
      for (const { task } of waiting.values()) depth[laneOf(task)]++;
      return depth;
    },

    async drain(given) {
      deadline = given;
      for (const timer of later) clearTimeout(timer);
      given.addEventListener("abort", () => {
        for (const { stop } of running.values()) stop.abort();
      });
      while (waiting.size + running.size > 0) await Promise.all(LANES.map((lane) => lanes[lane].queue.onIdle()));
    },
  };
}
