import type { OwnPost } from "../gate/ledger.js";
import { remembered } from "../remembered.js";
import type { Repository } from "../repository/repository.js";
import type { Host, ReconcileOptions } from "./host.js";

/** One look at one pull request, with what need not be read twice while it lasts. */
export interface Visit {
  host: Host;
  number: number;
  options: ReconcileOptions;
  /** Our own writes, which GitHub's lists may be slow to show. */
  written: OwnPost[];
  files(ref: string): Repository;
  once<Value>(key: string, read: () => Promise<Value>): Promise<Value>;
}

export function startVisit(host: Host, number: number, options: ReconcileOptions = {}): Visit {
  const known = new Map<string, Promise<unknown>>();
  return {
    host,
    number,
    options,
    written: [],
    files: remembered(host.github.files),
    once<Value>(key: string, read: () => Promise<Value>): Promise<Value> {
      if (!known.has(key)) known.set(key, read());
      return known.get(key) as Promise<Value>;
    },
  };
}
