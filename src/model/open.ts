// Implements `Model`. It picks the model for a role, keeps to the budget, counts what is billed, and turns to the
// fallback model when the first choice is unavailable.
import type PQueue from "p-queue";
import { NO_USAGE, totalUsage } from "../usage.js";
import { attempt } from "./attempt.js";
import { converse, type Step } from "./conversation.js";
import { CallFailure, explain, type FailureKind, ModelError } from "./failure.js";
import type { Block, Model, Models, Prompt } from "./model.js";
import { costUsd, type Price } from "./prices.js";
import type { Call, Provider, Tokens } from "./provider.js";
import { parseReply } from "./reply.js";
import { withRetries } from "./retry.js";
import { createWarmUp } from "./warm-up.js";

/** The model's thinking counts against this limit, as well as its reply. */
const DEFAULT_MAX_TOKENS = 16_000;
/** This is the time allowed for `DEFAULT_MAX_TOKENS`. A call that may write more gets more time in proportion. */
const DEFAULT_TIMEOUT_SECONDS = 300;
/**
 * After these failures the fallback model is asked. A refusal is not among them, because a document must not be able to
 * choose a weaker reviewer for itself. It goes only to a model that the config names for refusals.
 */
const UNAVAILABLE: FailureKind[] = ["retired", "credit", "rate-limit", "overloaded", "cut", "unreachable", "timeout"];

/** The settings that belong to the host and not to a repository. Every model that the host opens shares them. */
export interface ModelHost {
  /** Throws a `ModelError` when no provider serves the name. */
  route(name: string): { provider: Provider; model: string };
  timeoutSeconds(): number | undefined;
  priceOf(name: string): Price | undefined;
  backoffMs: number;
  queue: PQueue;
}

export function openModel(host: ModelHost, { settings, budget, signal: stop }: Parameters<Models["open"]>[0]): Model {
  const warmUp = createWarmUp();
  const notes = new Set<string>();
  const withoutTools = new Set<string>();
  let usage = NO_USAGE;

  function bill(name: string, price: Price | undefined, tokens: Tokens): number {
    const cost = costUsd(name, tokens, price);
    const inputTokens = tokens.input + tokens.cacheWrite + tokens.cacheRead;
    const billed = { calls: 1, inputTokens, cachedTokens: tokens.cacheRead, outputTokens: tokens.output };
    usage = totalUsage([usage, { ...billed, costUsd: cost }]);
    budget.spend(cost);
    if (!price) notes.add(`The price of ${name} is unknown, so it is counted at the dearest known price.`);
    return cost;
  }

  async function askModel<Reply>(name: string, prompt: Prompt<Reply>): Promise<Reply> {
    const { provider, model } = host.route(name);
    const { role, system, shared, own, schema, effort, maxTokens = DEFAULT_MAX_TOKENS } = prompt;
    const signal = AbortSignal.any([stop, prompt.signal].filter((given) => given !== undefined));
    const cap = prompt.timeoutSeconds ?? host.timeoutSeconds();
    const price = host.priceOf(name);
    let spentUsd = 0;
    const billCall = (tokens: Tokens): void => {
      spentUsd += bill(name, price, tokens);
    };
    const context = { provider, signal, warmUp, queue: host.queue, bill: billCall };

    async function run(call: Call): Promise<Step<Reply>> {
      // A conversation that has begun may overdraw the budget, so that paid look-ups end in an answer.
      if (budget.remainingUsd() <= 0 && call.turns.length === 0 && !prompt.mayOverdraw) throw new CallFailure("budget");
      const timeoutSeconds =
        cap ?? Math.round(DEFAULT_TIMEOUT_SECONDS * Math.max(1, call.maxTokens / DEFAULT_MAX_TOKENS));
      const { text, calls, message, note } = await attempt(call, { ...context, timeoutSeconds });
      if (note) notes.add(note);
      if (calls.length > 0) {
        if (call.tools.length > 0 && !call.mustAnswer) return { calls, message };
        throw new CallFailure("invalid", "it called a tool in place of answering");
      }
      prompt.onText?.(text);
      const { reply, cuts } = parseReply(text, schema);
      for (const { field, had, kept } of cuts) {
        notes.add(`The reply for ${role} listed ${had} ${field}; only the first ${kept} are kept.`);
      }
      return { reply };
    }

    const first: Call = {
      model,
      system,
      shared,
      own,
      schema,
      effort,
      maxTokens,
      tools: [],
      turns: [],
      mustAnswer: false,
    };
    const meter = { requestSeconds: cap ?? DEFAULT_TIMEOUT_SECONDS, budget, spentUsd: () => spentUsd };
    return converse(first, prompt.toolbox, meter, (call) =>
      withRetries(call, run, { signal, backoffMs: host.backoffMs }),
    ).catch((error: unknown) => {
      throw error instanceof CallFailure ? explain(error, name, provider) : error;
    });
  }

  /** Asks a model again without what it refuses, where the prompt can do without, and notes that for the reader. */
  async function askWithinAbilities<Reply>(name: string, prompt: Prompt<Reply>): Promise<Reply> {
    const instead = prompt.toolbox?.instead;
    if (instead && withoutTools.has(name)) {
      notes.add(`The model ${name} cannot use tools, so it could not look anything up in the repository.`);
      return askWithinAbilities(name, {
        ...prompt,
        toolbox: undefined,
        shared: [...(await instead()), ...prompt.shared],
      });
    }
    try {
      return await askModel(name, prompt);
    } catch (error) {
      const kind = error instanceof ModelError && error.kind;
      if (kind === "no-tools") withoutTools.add(name);
      if (kind === "no-tools" && instead) return askWithinAbilities(name, prompt);
      const isNeeded = (block: Block): boolean => block.type === "text" || !block.optional;
      if (kind !== "no-images" || [...prompt.shared, ...prompt.own].every(isNeeded)) throw error;
      notes.add(`The model ${name} refused the document's images, so it was asked again without them.`);
      return askWithinAbilities(name, {
        ...prompt,
        shared: prompt.shared.filter(isNeeded),
        own: prompt.own.filter(isNeeded),
      });
    }
  }

  async function fallBack<Reply>(
    fallback: string,
    name: string,
    prompt: Prompt<Reply>,
    first: ModelError,
  ): Promise<Reply> {
    try {
      const reply = await askWithinAbilities(fallback, prompt);
      notes.add(`The fallback model ${fallback} answered in place of ${name}. ${first.details.cause}`);
      prompt.onFallback?.(fallback);
      return reply;
    } catch (error) {
      if (!(error instanceof ModelError) || error.kind === "aborted" || error.kind === "budget") throw error;
      const cause = `${first.details.cause} The fallback model ${fallback} failed too. ${error.details.cause}`;
      // The first failure stays the reported one, because the configured model is what a person has to fix.
      throw new ModelError(first.kind, { ...first.details, cause });
    }
  }

  async function ask<Reply>(prompt: Prompt<Reply>): Promise<Reply> {
    // The lookup goes through a Map so that a role such as "constructor" cannot match an inherited property.
    const name = prompt.model ?? new Map(Object.entries(settings.roles)).get(prompt.role) ?? settings.default;
    try {
      return await askWithinAbilities(name, prompt);
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      const forUnavailable = UNAVAILABLE.includes(error.kind) ? settings.fallback : undefined;
      const fallback = error.kind === "refusal" ? settings.onRefusal : forUnavailable;
      if (fallback === undefined || fallback === name) throw error;
      return fallBack(fallback, name, prompt, error);
    }
  }

  return { ask, usage: () => usage, notes: () => [...notes] };
}
