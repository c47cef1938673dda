// Works out what a call costs, so that budgets can be enforced. A model whose price is unknown is counted at the
// highest listed prices, so that it cannot be used free of the budget.
import type { Call, Tokens } from "./provider.js";

/** Prices are in US dollars per million tokens. */
export interface Price {
  input: number;
  output: number;
  cacheRead: number;
  /** When a prompt has more than `over` tokens, all three prices are multiplied by `times`. */
  longPrompt?: { over: number; times: number };
}

const PRICES = new Map<string, Price>([
  ["claude-fable-5-1", { input: 10, output: 50, cacheRead: 0.25 }],
  ["claude-opus-5-6", { input: 4, output: 20, cacheRead: 0.2 }],
  ["claude-opus-5-5", { input: 4, output: 20, cacheRead: 0.2 }],
  ["claude-sonnet-5-6", { input: 2, output: 10, cacheRead: 0.1 }],
  ["claude-sonnet-5-5", { input: 2, output: 10, cacheRead: 0.1 }],
  ["claude-haiku-5-5", { input: 0.1, output: 0.5, cacheRead: 0.01, longPrompt: { over: 100_000, times: 5 } }],
  ["claude-haiku-4-5", { input: 1, output: 5, cacheRead: 0.1 }],
]);

/** Writing a token to the prompt cache costs this many times the price of plain input. */
const CACHE_WRITE_FACTOR = 1.25;

const highestPrice = (part: "input" | "output" | "cacheRead"): number =>
  Math.max(...[...PRICES.values()].map((price) => price[part]));
const UNKNOWN_PRICE: Price = {
  input: highestPrice("input"),
  output: highestPrice("output"),
  cacheRead: highestPrice("cacheRead"),
};

/**
 * Looks up a model's price. Clouds and gateways wrap the name, as in `us.anthropic.claude-haiku-4-5-20251001-v1:0`, so
 * the wrapping is removed first.
 */
export function listedPrice(model: string): Price | undefined {
  return PRICES.get(model.replace(/^.*[./](?=claude-)/, "").replace(/([-@]\d{8})?(-v\d+(:\d+)?)?$/, ""));
}

export function costUsd(model: string, tokens: Tokens, price: Price = listedPrice(model) ?? UNKNOWN_PRICE): number {
  const prompt = tokens.input + tokens.cacheWrite + tokens.cacheRead;
  const times = price.longPrompt && prompt > price.longPrompt.over ? price.longPrompt.times : 1;
  const input = (tokens.input + tokens.cacheWrite * CACHE_WRITE_FACTOR) * price.input;
  return ((input + tokens.cacheRead * price.cacheRead + tokens.output * price.output) * times) / 1e6;
}

const BYTES_PER_TOKEN = 4;
const TOKENS_PER_IMAGE = 1600;

export function estimateTextTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

/** Estimates the size of a prompt, for use before it is sent or when the provider gave no count. */
export function estimateInputTokens(call: Pick<Call, "system" | "shared" | "own"> & Partial<Call>): number {
  const results = (call.turns ?? []).flatMap((turn) => turn.results.map(({ text }) => text));
  return [...call.shared, ...call.own].reduce(
    (sum, block) => sum + (block.type === "text" ? estimateTextTokens(block.text) : TOKENS_PER_IMAGE),
    estimateTextTokens(call.system + results.join("")),
  );
}
