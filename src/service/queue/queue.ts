import type { Job, Lane } from "../job.js";

export interface Run {
  /** Aborted when the job must stop: the drain is over, or another worker has been given it. */
  signal: AbortSignal;
  /** Set by the worker. Called when another job with the same key arrives while this one runs. */
  onNews?: () => void;
}

/** A job counts as done when this resolves. Trying again is its own business. */
export type Perform = (job: Job, run: Run) => Promise<void>;

/**
 * Runs one job at a time for each key, merges waiting jobs of one identity, and lets installations take turns in each
 * lane.
 */
export interface Queue {
  /** Resolves once the job is as safe as this queue can make it. */
  add(job: Job, notBefore?: Date): Promise<void>;
  /** True for only one of the servers that ask within the same period. */
  claim(name: string, periodSeconds: number): Promise<boolean>;
  work(perform: Perform, workers: Record<Lane, number>): void;
  /** Jobs that wait. It throws while the queue's store is down. */
  depth(): Promise<Record<Lane, number>>;
  /** Finishes what would otherwise be lost. Jobs that still run when `deadline` aborts are told to stop. */
  drain(deadline: AbortSignal): Promise<void>;
}
