import type { Config } from "../config/schema.js";
import type { Trusted } from "../config/shared.js";
import { loadPersonas } from "../personas/load.js";
import type { Persona } from "../personas/persona.js";
import { selectPersonas } from "../personas/select.js";
import { hashOf } from "../text/hash.js";

export const DEFAULT_REVIEWERS = ["product-manager", "architect", "designer", "security-design", "cto"];

/**
 * The hashes of the built-in briefs of earlier releases. A repository's unchanged copy of one counted as built in, and
 * must go on doing so, or an upgrade would void the verdicts of its open pull requests.
 */
const RELEASED_BRIEFS = [
  "f155bee3ea4ecd4b33b65990",
  "58e8f3a9f3a2810be5adef3e",
  "1b47d1b93cc81c651e8c62ef",
  "d0916afb8c83942917b400fc",
  "48106b00105078e06c2f7f74",
];

/** Returns the default reviewers, after the repository's config and personas have replaced, dropped or added any. */
export async function selectReviewers(config: Config, trusted: Trusted): Promise<Persona[]> {
  return selectPersonas(await loadPersonas("design", trusted), DEFAULT_REVIEWERS, config.design.reviewers);
}

/**
 * Reads the design reviewers, and hashes them with the strictness into `setup`. The hash leaves out the text of
 * built-in personas, so that upgrading Design Gate voids no verdict.
 */
export async function loadReviewers(
  config: Config,
  trusted: Trusted,
): Promise<{ reviewers: Persona[]; setup: string }> {
  const [reviewers, builtIn] = await Promise.all([selectReviewers(config, trusted), loadPersonas("design")]);
  const names = reviewers.map(({ id, brief }) =>
    builtIn.some((own) => own.brief === brief) || RELEASED_BRIEFS.includes(hashOf(brief))
      ? id
      : `${id} ${hashOf(brief)}`,
  );
  return { reviewers, setup: hashOf(names.sort(), config.design.strictness) };
}
