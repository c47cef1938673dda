import type PQueue from "p-queue";
import { rootMessage, withMissingFeature } from "./classify.js";
import { CallFailure } from "./failure.js";
import { estimateInputTokens, estimateTextTokens } from "./prices.js";
import type { Answer, Call, Provider, Tokens } from "./provider.js";
import type { ReportWarm, WarmUp } from "./warm-up.js";

export interface AttemptContext {
  provider: Provider;
  signal: AbortSignal;
  timeoutSeconds: number;
  warmUp: WarmUp;
  queue: PQueue;
  bill(tokens: Tokens): void;
}

/** Waits for a free slot in the queue, and resolves with the function that frees the slot again. */
function takeSlot(queue: PQueue, signal: AbortSignal): Promise<() => void> {
  return new Promise((resolve, reject) => {
    queue.add(() => new Promise<void>((free) => resolve(free)), { signal }).catch(reject);
  });
}

async function sendAndBill(call: Call, context: AttemptContext, reportWarm: ReportWarm): Promise<Answer> {
  const send = await context.provider.connect();
  context.signal.throwIfAborted();
  const cap = new AbortController();
  const timer = setTimeout(() => cap.abort(), context.timeoutSeconds * 1000);
  const signal = AbortSignal.any([context.signal, cap.signal]);
  let counted: Partial<Tokens> | undefined;
  let written: string | undefined;
  const progress = {
    wrote: (text: string): void => {
      written = (written ?? "") + text;
      reportWarm(true);
    },
    counted: (tokens: Partial<Tokens>): void => {
      counted = { ...counted, ...tokens };
    },
  };
  try {
    return await send(call, progress, signal);
  } catch (error) {
    throw cap.signal.aborted ? new CallFailure("timeout", `${context.timeoutSeconds} s`) : error;
  } finally {
    clearTimeout(timer);
    // A request that the provider refused is free. A request that broke off or that we stopped is billed, often without
    // a token count, so an estimate stands in for each count that is missing.
    if (counted || written !== undefined || signal.aborted) {
      const output = estimateTextTokens(written ?? "");
      context.bill({ input: estimateInputTokens(call), cacheWrite: 0, cacheRead: 0, output, ...counted });
    }
  }
}

/**
 * Makes one request. It waits for the prompt cache and for a free slot, keeps to the time limit, and bills the tokens
 * whether or not the request succeeds.
 */
export async function attempt(call: Call, context: AttemptContext): Promise<Answer> {
  const { provider, signal, timeoutSeconds } = context;
  const reportWarm = await context.warmUp(provider.name, call, signal, timeoutSeconds * 1000);
  let freeSlot: (() => void) | undefined;
  try {
    freeSlot = await takeSlot(context.queue, signal);
    return await sendAndBill(call, context, reportWarm);
  } catch (error) {
    if (signal.aborted) throw new CallFailure("aborted");
    throw error instanceof CallFailure
      ? withMissingFeature(error, call)
      : new CallFailure("rejected", rootMessage(error));
  } finally {
    // If this call was to fill the cache and never reached its first token, a waiting call takes over.
    reportWarm(false);
    freeSlot?.();
  }
}
