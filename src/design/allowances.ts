// How much each step of a round may look up. Together these keep a first round on a design of 10 KB under 1 USD at the
// default model's list price, which `npm run bench -- lookups` shows.
import type { Allowance } from "../model/tools.js";

export const ALLOWANCES = {
  investigation: { turns: 10, calls: 45, bytes: 150_000, timeShare: 0.8, budgetShare: 0.25 },
  /** A later round investigates only what changed. */
  reinvestigation: { turns: 6, calls: 24, bytes: 90_000, timeShare: 0.8, budgetShare: 0.25 },
  reviewer: { turns: 4, calls: 12, bytes: 40_000, timeShare: 0.4, budgetShare: 0.08 },
  /** A repair of evidence keeps the tools, since the cache is shared only by calls that have the same ones. */
  repair: { turns: 1, calls: 3, bytes: 40_000, timeShare: 0.4, budgetShare: 0.08 },
  chair: { turns: 3, calls: 12, bytes: 40_000, timeShare: 0.4, budgetShare: 0.25 },
  /** An answer to what a person says about one finding. */
  dispute: { turns: 4, calls: 12, bytes: 40_000, timeShare: 0.4, budgetShare: 0.25 },
} satisfies Record<string, Allowance>;
