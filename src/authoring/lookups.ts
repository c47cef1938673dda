// Gives the models that write a design the same tools as those that review it, so that they check what they say about
// the code.
import { type RepositoryRequest, whyNoLookups } from "../design/context/pack.js";
import { LOOKUP_RULE, openLookups } from "../lookup/tools.js";
import type { Prompt } from "../model/model.js";
import type { Allowance } from "../model/tools.js";

const ALLOWANCES = {
  document: { turns: 6, calls: 24, bytes: 100_000, timeShare: 0.6, budgetShare: 0.15 },
  // A person is waiting for the next question.
  question: { turns: 2, calls: 5, bytes: 20_000, timeShare: 0.1, budgetShare: 0.02 },
} satisfies Record<string, Allowance>;

/** Takes a step's instructions, and returns the fields of its prompt with the tools and their rule added. */
export type WithLookups = (system: string) => Pick<Prompt<unknown>, "system" | "toolbox">;

export const WITHOUT_LOOKUPS: WithLookups = (system) => ({
  system: `${system}\n\nYou cannot look into the repository, so say nothing of code that you were not shown.`,
});

export async function lookupsFor(
  request: Omit<RepositoryRequest, "trusted">,
  work: keyof typeof ALLOWANCES,
): Promise<WithLookups> {
  if (await whyNoLookups(request)) return WITHOUT_LOOKUPS;
  const { tools } = openLookups(request.codebase);
  // A model without tools needs nothing in their place, since a writer always has the files that its text cites.
  const toolbox = { tools, allowance: ALLOWANCES[work], instead: async () => [] };
  return (system) => ({ system: `${system}\n\n${LOOKUP_RULE}`, toolbox });
}
