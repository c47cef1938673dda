import type { Config } from "../config/schema.js";
import type { Trusted } from "../config/shared.js";
import { loadPersonas } from "../personas/load.js";
import type { Persona } from "../personas/persona.js";
import { selectPersonas } from "../personas/select.js";

export const DEFAULT_REVIEWERS = ["product-manager", "architect", "designer", "security-design", "cto"];

/** Returns the default reviewers, after the repository's config and personas have replaced, dropped or added any. */
export async function selectReviewers(config: Config, trusted: Trusted): Promise<Persona[]> {
  return selectPersonas(await loadPersonas("design", trusted), DEFAULT_REVIEWERS, config.design.reviewers);
}
