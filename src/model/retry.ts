// Decides which failed attempts are made again, and how long to wait before each.
import { setTimeout as sleep } from "node:timers/promises";
import { CallFailure, type FailureKind } from "./failure.js";
import type { Call } from "./provider.js";

const TRANSIENT: FailureKind[] = ["rate-limit", "overloaded", "cut", "unreachable"];
const MAX_RETRIES = 3;
/** If the provider asks for a longer wait, a visible failure serves people better than a check that hangs. */
const MAX_RETRY_AFTER_MS = 60_000;
/** This is the smallest output limit among current Claude models, so each of them accepts it. */
const MAX_OUTPUT_TOKENS = 64_000;

/** Adds a request to write the reply again. It goes at the very end, since nothing before it may change. */
function withRepairRequest(call: Call, failure: CallFailure): Call {
  const isInvalid = failure.kind === "invalid";
  const text = isInvalid
    ? `Your last reply could not be used: ${failure.message}. Answer again, with only JSON that fits the schema.`
    : "Your last reply was cut off at the output limit. Answer again in full, with no repetition.";
  const maxTokens = Math.max(call.maxTokens, Math.min(call.maxTokens * (isInvalid ? 1 : 2), MAX_OUTPUT_TOKENS));
  const last = call.turns.at(-1);
  return {
    ...call,
    maxTokens,
    mustAnswer: true,
    own: last ? call.own : [...call.own, { type: "text", text }],
    turns: last ? call.turns.with(-1, { ...last, note: `${last.note}\n\n${text}` }) : [],
  };
}

/** Retries transient failures with back-off, and asks once for an invalid or truncated reply to be written again. */
export async function withRetries<Result>(
  first: Call,
  run: (call: Call) => Promise<Result>,
  { signal, backoffMs }: { signal: AbortSignal; backoffMs: number },
): Promise<Result> {
  let call = first;
  let retries = 0;
  for (;;) {
    try {
      return await run(call);
    } catch (failure) {
      if (!(failure instanceof CallFailure)) throw failure;
      if (call === first && (failure.kind === "invalid" || failure.kind === "truncated")) {
        call = withRepairRequest(call, failure);
        continue;
      }
      // The random factor keeps parallel calls from all retrying at the same moment.
      const waitMs = failure.retryAfterMs ?? backoffMs * 2 ** retries * (0.75 + Math.random() / 2);
      if (!TRANSIENT.includes(failure.kind) || retries === MAX_RETRIES || waitMs > MAX_RETRY_AFTER_MS) throw failure;
      retries += 1;
      await sleep(waitMs, undefined, { signal }).catch(() => {
        throw new CallFailure("aborted");
      });
    }
  }
}
