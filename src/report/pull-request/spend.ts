import type { PullView } from "./view.js";

/** Formats a cost so that a small one never reads as 0.00. */
export function dollars(usd: number): string {
  return usd > 0 && usd < 0.005 ? "under 0.01 USD" : `${usd.toFixed(2)} USD`;
}

/** The tokens, money and time that the pull request has used so far, for the summary's footer. */
export function spendLine({ gate, facts }: PullView): string {
  const { calls, inputTokens, cachedTokens, outputTokens, costUsd } = gate.usage;
  const time = `${Math.round(gate.seconds)} s`;
  if (calls === 0) return `No model calls · ${time}`;
  const number = (count: number): string => count.toLocaleString("en-US");
  const tokens = `${number(inputTokens)} tokens in (${number(cachedTokens)} cached), ${number(outputTokens)} out`;
  const left = `${dollars(Math.max(gate.budgetLeft, 0))} of the ${facts.config.budget} USD budget left`;
  return `${tokens} · ${dollars(costUsd)} spent, ${left} · ${time}`;
}
