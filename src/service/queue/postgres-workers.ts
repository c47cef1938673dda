import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import type { PgBoss, Job as Stored } from "pg-boss";
import { installationOf, type Job, keyOf, LANES, type Lane } from "../job.js";
import type { JobHandler, JobRun } from "./queue.js";

export const JOBS = "jobs";
/** All lanes share one pg-boss queue, because a key is exclusive only within a queue. Each lane is a priority in it. */
export const PRIORITY: Record<Lane, number> = { quick: 2, review: 1, sweep: 0 };

const POLL_MS = 500;
const HEARTBEAT_MS = 1500;

interface RunningJob {
  stored: Stored<Job>;
  run: JobRun;
  stop: AbortController;
  /** The ids of the deliveries that were waiting for this job's key at the last heartbeat. */
  waitingDeliveries: string;
}

/**
 * Starts one loop for each lane, which gives every installation with a waiting job a turn before any gets a second.
 * pg-boss's own `work` can only cap an installation, which leaves workers idle when it is the only one with jobs.
 */
export function startPostgresWorkers(
  boss: PgBoss,
  perform: JobHandler,
  limits: Record<Lane, number>,
  onError: (error: unknown) => void,
): { wake(lane: Lane): void; stop(deadline: AbortSignal): Promise<void> } {
  const running = new Set<RunningJob>();
  const idleWaits = new Map<Lane, AbortController>();
  let stopping = false;

  const wake = (lane: Lane): void => idleWaits.get(lane)?.abort();

  async function runJob(stored: Stored<Job>): Promise<void> {
    const stop = new AbortController();
    const job: RunningJob = { stored, stop, run: { signal: stop.signal }, waitingDeliveries: "" };
    running.add(job);
    try {
      await perform(stored.data, job.run);
      await boss.complete(JOBS, stored);
    } catch (error) {
      // The job is left incomplete. Its heartbeat stops, and so pg-boss runs it again.
      onError(error);
    } finally {
      running.delete(job);
      for (const lane of LANES) wake(lane);
    }
  }

  /** Fetches a job of an installation that has not had its turn. If there is none, the turns start over. */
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
      const idleWait = new AbortController();
      idleWaits.set(lane, idleWait);
      const stored = pool.pending < limits[lane] ? await next(lane, served).catch(onError) : undefined;
      if (stored) void pool.add(() => runJob(stored));
      else await sleep(POLL_MS, undefined, { signal: idleWait.signal }).catch(() => {});
    }
    await pool.onIdle();
  }

  /**
   * Renews a job's heartbeat, and stops the job if pg-boss has taken it away. It also tells the job of new arrivals for
   * its key.
   */
  async function heartbeat(job: RunningJob): Promise<void> {
    if ((await boss.touch(JOBS, job.stored)).affected === 0) return job.stop.abort();
    if (!job.run.onNewJob) return;
    const waiting = await boss.findJobs<Job>(JOBS, { key: keyOf(job.stored.data.task), queued: true });
    const waitingDeliveries = waiting.map(({ data }) => data.delivery).join();
    if (waitingDeliveries !== job.waitingDeliveries) job.run.onNewJob();
    job.waitingDeliveries = waitingDeliveries;
  }

  const loops = Promise.all(LANES.map(serve));
  const heartbeats = setInterval(() => {
    for (const job of running) heartbeat(job).catch(onError);
  }, HEARTBEAT_MS);

  return {
    wake,
    async stop(deadline) {
      stopping = true;
      for (const lane of LANES) wake(lane);
      deadline.addEventListener("abort", () => {
        for (const { stop } of running) stop.abort();
      });
      await loops;
      clearInterval(heartbeats);
    },
  };
}
