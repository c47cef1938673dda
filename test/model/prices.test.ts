import { expect, it } from "vitest";
import { costUsd } from "../../src/model/prices.js";

const tokens = { input: 10_000, cacheWrite: 20_000, cacheRead: 40_000, output: 1000 };

it.each([
  ["claude-sonnet-5-5", 0.02 + 0.05 + 0.004 + 0.01],
  ["claude-sonnet-5-6", 0.02 + 0.05 + 0.004 + 0.01],
  ["claude-opus-5-6", 0.04 + 0.1 + 0.008 + 0.02],
  ["vertex/claude-haiku-4-5@20251001", 0.01 + 0.025 + 0.004 + 0.005],
  ["bedrock/us.anthropic.claude-haiku-4-5-20251001-v1:0", 0.01 + 0.025 + 0.004 + 0.005],
])("prices %s from the list", (model, usd) => {
  expect(costUsd(model, tokens)).toBeCloseTo(usd, 9);
});

it("counts an unknown model as the dearest known", () => {
  expect(costUsd("openai/gpt-5", tokens)).toBeCloseTo(0.1 + 0.25 + 0.01 + 0.05, 9);
});

it("applies the surcharge on long prompts", () => {
  expect(costUsd("claude-haiku-5-5", { input: 200_000, cacheWrite: 0, cacheRead: 0, output: 0 })).toBeCloseTo(0.1, 9);
});
