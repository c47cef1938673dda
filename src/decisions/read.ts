import { readText } from "../repository/read-text.js";
import type { Repository } from "../repository/repository.js";
import { maskSecrets } from "../text/secrets.js";
import { type Decision, formatDecision, STATE_PATH } from "./decision.js";
import { parseState } from "./parse.js";

export const MAX_STATE_BYTES = 1024 * 1024;

/** The decisions in force, a line each for a prompt: the settled ones, then the tentative, and none that was rejected. */
export function decisionLines(decisions: readonly Decision[]): string[] {
  const settled = decisions.filter(({ status }) => status === undefined || status === "locked");
  return [...settled, ...decisions.filter(({ status }) => status === "tentative")].map((decision) =>
    maskSecrets(`${formatDecision(decision)}${decision.cycle ? ` (cycle: ${decision.cycle})` : ""}`),
  );
}

/** Empty where there is no STATE.md. A damaged one throws a `ProblemError`. */
export async function readDecisions(repository: Repository): Promise<string[]> {
  return decisionLines(parseState((await readText(repository, STATE_PATH, MAX_STATE_BYTES)) ?? "").decisions);
}
