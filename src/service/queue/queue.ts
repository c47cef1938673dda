import type { Job, Lane } from "../job.js";

/** Lets the queue signal to a job while it runs. */
export interface JobRun {
  /**
   * The signal aborts when the job must stop, because the time to drain is up or another worker has been given the job.
   */
  signal: AbortSignal;
  /**
   * The worker sets this callback. The queue calls it when another job with the same key arrives while this one runs.
   */
  onNewJob?: () => void;
}

/**
 * Runs a job, which counts as done when the promise resolves. If the job needs a retry, this function must queue it.
 */
export type JobHandler = (job: Job, run: JobRun) => Promise<void>;

/**
 * Runs one job at a time for each key, merges waiting jobs of one identity, and lets installations take turns in each
 * lane.
 */
export interface Queue {
  /** Resolves once the job is as safe as this queue can make it. */
  add(job: Job, notBefore?: Date): Promise<void>;
  /** Resolves to true for only one of the servers that claim a name within the same period. */
  claim(name: string, periodSeconds: number): Promise<boolean>;
  /** Starts running jobs, with the given number of workers in each lane. */
  work(perform: JobHandler, workers: Record<Lane, number>): void;
  /** Counts the waiting jobs of each lane. It throws while the queue's store is down. */
  depth(): Promise<Record<Lane, number>>;
  /** Finishes what would otherwise be lost. Jobs that still run when `deadline` aborts are told to stop. */
  drain(deadline: AbortSignal): Promise<void>;
}
