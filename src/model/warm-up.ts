import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { estimateInputTokens } from "./prices.js";
import type { Call } from "./provider.js";
import { jsonSchemaOf } from "./reply.js";

/** No model caches fewer than 512 tokens, so waiting would gain nothing. The margin allows for the estimate. */
const MIN_PREFIX_TOKENS = 400;
/** The wait is bounded, so a first call that hangs costs the other calls their cache but not all of their time. */
const MAX_WAIT_MS = 20_000;

/** A call uses this to report whether it reached its first token. Only its first report counts. */
export type ReportWarm = (isWarm: boolean) => void;
/** Resolves when the call may be sent. */
export type WarmUp = (provider: string, call: Call, signal: AbortSignal, capMs: number) => Promise<ReportWarm>;

/** Hashes everything that two calls must have in common to share an entry in the prompt cache. */
function prefixKey(provider: string, call: Call): string {
  const head = [
    provider,
    call.model,
    call.effort,
    call.tools.map(({ name }) => name),
    call.system,
    jsonSchemaOf(call.schema),
  ];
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
    let resolveOutcome: ReportWarm | undefined;
    const outcome = new Promise<boolean>((resolve) => {
      resolveOutcome = resolve;
    });
    leaders.set(key, outcome);
    return (isWarm) => {
      if (resolveOutcome && !isWarm) leaders.delete(key);
      resolveOutcome?.(isWarm);
      resolveOutcome = undefined;
    };
  }

  return async (provider, call, signal, capMs) => {
    const follow: ReportWarm = () => undefined;
    if (
      call.shared.length === 0 ||
      call.turns.length > 0 ||
      estimateInputTokens({ ...call, own: [] }) < MIN_PREFIX_TOKENS
    )
      return follow;
    const key = prefixKey(provider, call);
    const done = new AbortController();
    const waited = sleep(Math.min(MAX_WAIT_MS, capMs), true, { signal: AbortSignal.any([signal, done.signal]) });
    const gaveUp = waited.catch(() => true);
    try {
      // When a leader fails, the first waiting call to wake becomes the leader, and the others wait again.
      for (let leader = leaders.get(key); leader; leader = leaders.get(key)) {
        if (await Promise.race([leader, gaveUp])) return follow;
      }
      return lead(key);
    } finally {
      done.abort();
    }
  };
}
