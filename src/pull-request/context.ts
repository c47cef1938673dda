import type { OwnPost } from "../gate/ledger.js";
import type { GitHub, Pull } from "../github/github.js";
import type { Repository } from "../repository/repository.js";
import type { Host, ReconcileOptions } from "./host.js";

/** One look at one pull request, with what need not be read twice while it lasts. */
export interface PullContext {
  host: Host;
  number: number;
  options: ReconcileOptions;
  /** Our own writes, which GitHub's lists may be slow to show. */
  written: OwnPost[];
  files(ref: string): Repository;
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

/** Undefined when GitHub no longer has one of the commits. */
export function compared(context: PullContext, base: string, head: string): ReturnType<GitHub["compare"]> {
  return context.once(`compare ${base} ${head}`, () => context.host.github.compare(base, head));
}

/** Where the pull request left its base. */
export async function mergeBaseOf(context: PullContext, { base, head }: Pull): Promise<string> {
  return (await compared(context, base.sha, head.sha))?.mergeBase ?? base.sha;
}
