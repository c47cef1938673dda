import type { Call, Tokens } from "./provider.js";

/** USD per million tokens. */
export interface Price {
  input: number;
  output: number;
  cacheRead: number;
  /** All three are multiplied once the prompt is longer than this. */
  longPrompt?: { over: number; times: number };
}

const PRICES = new Map<string, Price>([
  ["claude-fable-5-1", { input: 10, output: 50, cacheRead: 0.25 }],
  ["claude-opus-5-5", { input: 4, output: 20, cacheRead: 0.2 }],
  ["claude-sonnet-5-5", { input: 2, output: 10, cacheRead: 0.1 }],
  ["claude-haiku-5-5", { input: 0.1, output: 0.5, cacheRead: 0.01, longPrompt: { over: 100_000, times: 5 } }],
  ["claude-haiku-4-5", { input: 1, output: 5, cacheRead: 0.1 }],
]);

const CACHE_WRITE_FACTOR = 1.25;

const dearest = (part: "input" | "output" | "cacheRead"): number =>
  Math.max(...[...PRICES.values()].map((price) => price[part]));
const UNKNOWN: Price = { input: dearest("input"), output: dearest("output"), cacheRead: dearest("cacheRead") };

/** Clouds and gateways wrap the name, as in `us.anthropic.claude-haiku-4-5-20251001-v1:0`. */
export function listedPrice(model: string): Price | undefined {
  return PRICES.get(model.replace(/^.*[./](?=claude-)/, "").replace(/([-@]\d{8})?(-v\d+(:\d+)?)?$/, ""));
}

export function costUsd(model: string, tokens: Tokens, price: Price = listedPrice(model) ?? UNKNOWN): number {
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

/** For when the provider gave no count. */
export function estimateInputTokens({ system, shared, own }: Pick<Call, "system" | "shared" | "own">): number {
  return [...shared, ...own].reduce(
    (sum, block) => sum + (block.type === "text" ? estimateTextTokens(block.text) : TOKENS_PER_IMAGE),
    estimateTextTokens(system),
  );
}
