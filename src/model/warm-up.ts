import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { estimateInputTokens } from "./prices.js";
import type { Call } from "./provider.js";

/** No model caches fewer than 512 tokens, so waiting would gain nothing. The margin allows for the estimate. */
const MIN_PREFIX_TOKENS = 400;
/** A first call that hangs may cost the others their cache, but not their whole time. */
const MAX_WAIT_MS = 20_000;

/** Says whether the call reached its first token. Only the first report counts. */
export type ReportWarm = (isWarm: boolean) => void;
export type WarmUp = (provider: string, call: Call, signal: AbortSignal, capMs: number) => Promise<ReportWarm>;

function prefixKey(provider: string, call: Call): string {
  const head = [provider, call.model, call.effort, call.system, z.toJSONSchema(call.schema, { io: "input" })];
  const hash = createHash("sha256").update(JSON.stringify(head));
  for (const block of call.shared) hash.update("\0").update(block.type === "text" ? block.text : block.data);
  return hash.digest("hex");
}

/**
 * A cached prefix can be read only once the call that writes it has its first token. So one call goes
 * ahead and those with the same prefix wait; if it fails first, the next one takes its place.
 */
export function createWarmUp(): WarmUp {
  const leaders = new Map<string, Promise<boolean>>();

  function lead(key: string): ReportWarm {
    let settle: ReportWarm | undefined;
    const outcome = new Promise<boolean>((resolve) => {
      settle = resolve;
    });
    leaders.set(key, outcome);
    return (isWarm) => {
      if (settle && !isWarm) leaders.delete(key);
      settle?.(isWarm);
      settle = undefined;
    };
  }

  return async (provider, call, signal, capMs) => {
    const follow: ReportWarm = () => undefined;
    if (call.shared.length === 0 || estimateInputTokens({ ...call, own: [] }) < MIN_PREFIX_TOKENS) return follow;
    const key = prefixKey(provider, call);
    const done = new AbortController();
    const waited = sleep(Math.min(MAX_WAIT_MS, capMs), true, { signal: AbortSignal.any([signal, done.signal]) });
    const gaveUp = waited.catch(() => true);
    try {
      for (let leader = leaders.get(key); leader; leader = leaders.get(key)) {
        if (await Promise.race([leader, gaveUp])) return follow;
      }
      return lead(key);
    } finally {
      done.abort();
    }
  };
}
