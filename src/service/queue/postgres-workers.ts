import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import type { PgBoss, Job as Stored } from "pg-boss";
import { installationOf, type Job, keyOf, LANES, type Lane } from "../job.js";
import type { Perform, Run } from "./queue.js";

export const JOBS = "jobs";
/** All lanes share one pg-boss queue, since that is what a key is exclusive in. A lane is a priority. */
export const PRIORITY: Record<Lane, number> = { quick: 2, review: 1, sweep: 0 };

const POLL_MS = 500;
const HEARTBEAT_MS = 1500;

interface Held {
  stored: Stored<Job>;
  run: Run;
  stop: AbortController;
  /** The deliveries that waited behind it at the last heartbeat. */
  behind: string;
}

/**
 * pg-boss's own `work` can only cap an installation, which leaves workers idle when it is the only one with jobs.
 * These loops give every installation that has a job one turn in each round.
 */
export function startPostgresWorkers(
  boss: PgBoss,
  perform: Perform,
  limits: Record<Lane, number>,
  onError: (error: unknown) => void,
): { wake(lane: Lane): void; stop(deadline: AbortSignal): Promise<void> } {
  const held = new Set<Held>();
  const naps = new Map<Lane, AbortController>();
  let stopping = false;

  const wake = (lane: Lane): void => naps.get(lane)?.abort();

  async function hold(stored: Stored<Job>): Promise<void> {
    const stop = new AbortController();
    const job: Held = { stored, stop, run: { signal: stop.signal }, behind: "" };
    held.add(job);
    try {
      await perform(stored.data, job.run);
      await boss.complete(JOBS, stored);
    } catch (error) {
      // Its heartbeat stops, and so it runs again.
      onError(error);
    } finally {
      held.delete(job);
      for (const lane of LANES) wake(lane);
    }
  }

  async function next(lane: Lane, served: Set<string>): Promise<Stored<Job> | undefined> {
    const within = { minPriority: PRIORITY[lane], maxPriority: PRIORITY[lane], ignoreGroups: [...served] };
    const [stored] = await boss.fetch<Job>(JOBS, within);
    if (stored) served.add(String(installationOf(stored.data.task)));
    if (stored || served.size === 0) return stored;
    served.clear();
    return next(lane, served);
  }

  async function serve(lane: Lane): Promise<void> {
    const pool = new PQueue({ concurrency: limits[lane] });
    const served = new Set<string>();
    while (!stopping) {
      const nap = new AbortController();
      naps.set(lane, nap);
      const stored = pool.pending < limits[lane] ? await next(lane, served).catch(onError) : undefined;
      if (stored) void pool.add(() => hold(stored));
      else await sleep(POLL_MS, undefined, { signal: nap.signal }).catch(() => {});
    }
    await pool.onIdle();
  }

  async function beat(job: Held): Promise<void> {
    if ((await boss.touch(JOBS, job.stored)).affected === 0) return job.stop.abort();
    if (!job.run.onNews) return;
    const waiting = await boss.findJobs<Job>(JOBS, { key: keyOf(job.stored.data.task), queued: true });
    const behind = waiting.map(({ data }) => data.delivery).join();
    if (behind !== job.behind) job.run.onNews();
    job.behind = behind;
  }

  const loops = Promise.all(LANES.map(serve));
  const heart = setInterval(() => {
    for (const job of held) beat(job).catch(onError);
  }, HEARTBEAT_MS);

  return {
    wake,
    async stop(deadline) {
      stopping = true;
      for (const lane of LANES) wake(lane);
      deadline.addEventListener("abort", () => {
        for (const { stop } of held) stop.abort();
      });
      await loops;
      clearInterval(heart);
    },
  };
}
