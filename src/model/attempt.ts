import type PQueue from "p-queue";
import { rootMessage } from "./classify.js";
import { CallFailure } from "./failure.js";
import { estimateInputTokens, estimateTextTokens } from "./prices.js";
import type { Call, Provider, Tokens } from "./provider.js";
import type { ReportWarm, WarmUp } from "./warm-up.js";

export interface AttemptContext {
  provider: Provider;
  signal: AbortSignal;
  timeoutSeconds: number;
  warmUp: WarmUp;
  queue: PQueue;
  bill(tokens: Tokens): void;
}

/** Resolves with the function that frees the slot. */
function takeSlot(queue: PQueue, signal: AbortSignal): Promise<() => void> {
  return new Promise((resolve, reject) => {
    queue.add(() => new Promise<void>((free) => resolve(free)), { signal }).catch(reject);
  });
}

async function sendAndBill(call: Call, context: AttemptContext, reportWarm: ReportWarm): Promise<string> {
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
    // A refused request is free. One that broke off or that we stopped is billed, often without a count.
    if (counted || written !== undefined || signal.aborted) {
      const output = estimateTextTokens(written ?? "");
      context.bill({ input: estimateInputTokens(call), cacheWrite: 0, cacheRead: 0, output, ...counted });
    }
  }
}

/** One request: waits for the cache and for a slot, keeps to the time cap, and bills whatever the outcome. */
export async function attempt(call: Call, context: AttemptContext): Promise<string> {
  const { provider, signal, timeoutSeconds } = context;
  const reportWarm = await context.warmUp(provider.name, call, signal, timeoutSeconds * 1000);
  let freeSlot: (() => void) | undefined;
  try {
    freeSlot = await takeSlot(context.queue, signal);
    return await sendAndBill(call, context, reportWarm);
  } catch (error) {
    if (signal.aborted) throw new CallFailure("aborted");
    throw error instanceof CallFailure ? error : new CallFailure("rejected", rootMessage(error));
  } finally {
    reportWarm(false);
    freeSlot?.();
  }
}
