import PQueue from "p-queue";
import { identityOf, installationOf, type Job, keyOf, LANES, type Lane, laneOf } from "../job.js";
import type { Perform, Queue, Run } from "./queue.js";

interface FairLane {
  queue: PQueue;
  /** `run` gets a function that puts it back in line, in the place that it had. */
  add(installation: number, run: (again: () => void) => Promise<void>): void;
}

/** Lets installations take turns: each job is numbered one after its installation's last, or after the one in hand. */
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
        return run(line);
      };
      const line = (): void => void queue.add(start, { priority: -turn });
      line();
    },
  };
}

/** For one machine. What it holds dies with the process, and the next start's sweep finds it again. */
export function memoryQueue(): Queue {
  const lanes = { quick: fairLane(), review: fairLane(), sweep: fairLane() };
  const waiting = new Map<string, Job>();
  /** By key, with the jobs whose turn came while it was taken. */
  const running = new Map<string, { run: Run; stop: AbortController; parked: (() => void)[] }>();
  const later = new Set<NodeJS.Timeout>();
  let perform: Perform | undefined;
  let deadline: AbortSignal | undefined;

  async function start(job: Job, again: () => void): Promise<void> {
    const key = keyOf(job.task);
    const busy = running.get(key);
    if (busy) return void busy.parked.push(again);
    const stop = new AbortController();
    const taken = { run: { signal: stop.signal }, stop, parked: [] as (() => void)[] };
    if (deadline?.aborted) stop.abort();
    running.set(key, taken);
    waiting.delete(identityOf(job.task));
    try {
      await perform?.(job, taken.run);
    } finally {
      running.delete(key);
      for (const line of taken.parked) line();
    }
  }

  function admit(job: Job): void {
    running.get(keyOf(job.task))?.run.onNews?.();
    if (waiting.has(identityOf(job.task))) return;
    waiting.set(identityOf(job.task), job);
    lanes[laneOf(job.task)].add(installationOf(job.task), (again) => start(job, again));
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
