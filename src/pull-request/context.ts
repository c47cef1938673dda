import type { OwnPost } from "../gate/ledger.js";
import type { GitHub, Pull } from "../github/github.js";
import type { Repository } from "../repository/repository.js";
import type { Host, ReconcileOptions } from "./host.js";

/** What the steps share while one run works on one pull request. It lasts for one call of `reconcile`. */
export interface PullContext {
  host: Host;
  number: number;
  options: ReconcileOptions;
  /** The posts that this run has made. GitHub's lists can be slow to show them. */
  written: OwnPost[];
  files(ref: string): Repository;
  /** Calls `read` the first time that a key is asked for, and returns the same result for the rest of the run. */
  once<Value>(key: string, read: () => Promise<Value>): Promise<Value>;
}

export function openContext(host: Host, number: number, options: ReconcileOptions = {}): PullContext {
  const known = new Map<string, Promise<unknown>>();
  return {
    host,
    number,
    options,
    written: [],
    files: host.github.files,
    once<Value>(key: string, read: () => Promise<Value>): Promise<Value> {
      if (!known.has(key)) known.set(key, read());
      return known.get(key) as Promise<Value>;
    },
  };
}

/** Compares two commits, once for each run. Returns undefined when GitHub has lost one of them. */
export function compareCommits(context: PullContext, base: string, head: string): ReturnType<GitHub["compare"]> {
  return context.once(`compare ${base} ${head}`, () => context.host.github.compare(base, head));
}

/** Finds the commit at which the pull request branched from its base. */
export async function mergeBaseOf(context: PullContext, { base, head }: Pull): Promise<string> {
  return (await compareCommits(context, base.sha, head.sha))?.mergeBase ?? base.sha;
}
