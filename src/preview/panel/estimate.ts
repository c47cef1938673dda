import type { Config } from "../../config/schema.js";
import { costUsd } from "../../model/prices.js";

// These are rough sizes for a full panel on five routes. They serve only to tell a person what to expect.
const TOKENS = { evidence: 130_000, brief: 1000, findings: 3000, ballotPaper: 12_000, ballot: 3000 };
export const EXPECTED_PANEL_SECONDS = 75;

/**
 * Estimates a panel's cost. The first persona on each model writes the evidence to the cache, and the others read it.
 */
export function estimateCostUsd(personas: readonly string[], models: Config["model"]): number {
  const shared = TOKENS.evidence + TOKENS.ballotPaper;
  const names = personas.map((id) => models.roles[id] ?? models.default);
  return names.reduce((sum, name, index) => {
    const [cacheWrite, cacheRead] = names.indexOf(name) === index ? [shared, 0] : [0, shared];
    return (
      sum + costUsd(name, { input: 2 * TOKENS.brief, cacheWrite, cacheRead, output: TOKENS.findings + TOKENS.ballot })
    );
  }, 0);
}
