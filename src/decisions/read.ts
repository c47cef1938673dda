import { readText } from "../repository/read-text.js";
import type { Repository } from "../repository/repository.js";
import { maskSecrets } from "../text/secrets.js";
import { type Decision, formatDecision, STATE_PATH } from "./decision.js";
import { parseState } from "./parse.js";

export const MAX_STATE_BYTES = 1024 * 1024;

/**
 * Words the decisions in force for a prompt, one to a line. Tentative ones come last, and rejected ones are left out.
 */
export function decisionLines(decisions: readonly Decision[]): string[] {
  const settled = decisions.filter(({ status }) => status === undefined || status === "locked");
  return [...settled, ...decisions.filter(({ status }) => status === "tentative")].map((decision) =>
    maskSecrets(`${formatDecision(decision)}${decision.cycle ? ` (cycle: ${decision.cycle})` : ""}`),
  );
}

/** Reads a repository's decisions as lines for a prompt. A missing STATE.md gives none, and a damaged one throws. */
export async function readDecisions(repository: Repository): Promise<string[]> {
  return decisionLines(parseState((await readText(repository, STATE_PATH, MAX_STATE_BYTES)) ?? "").decisions);
}
