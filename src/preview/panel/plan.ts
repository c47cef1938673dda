import type { Config } from "../../config/schema.js";
import type { PreviewReview } from "../../findings/preview-review.js";
import type { Persona } from "../../personas/persona.js";
import { hashOf } from "../../text/hash.js";
import type { Evidence } from "../evidence.js";

export interface Plan {
  /** The routes that differ from the baseline, or all without one. */
  inScope: string[];
  /** Those of them to show now. */
  routes: string[];
  /** The personas that have not seen them as they are. */
  reviewers: Persona[];
  /** What the panel will have seen once those succeed. */
  seen: NonNullable<PreviewReview["seen"]>;
}

/** Works out the least that must be asked of a model. */
export function planPanel(
  evidence: Pick<Evidence, "routes">,
  panel: readonly Persona[],
  models: Config["model"],
  earlier: PreviewReview["seen"],
): Plan {
  const changed = evidence.routes.filter(({ change }) => change !== "unchanged");
  const seen = {
    personas: Object.fromEntries(panel.map(({ id, brief }) => [id, hashOf(brief, models.roles[id] ?? models.default)])),
    routes: Object.fromEntries(changed.map(({ route, fingerprint }) => [route, fingerprint])),
  };
  const inScope = changed.map(({ route }) => route);
  const unseen = inScope.filter((route) => earlier?.routes[route] !== seen.routes[route]);
  const newcomers = panel.filter(({ id }) => earlier?.personas[id] !== seen.personas[id]);
  const routes = newcomers.length > 0 ? inScope : unseen;
  const reviewers = routes.length === 0 ? [] : unseen.length > 0 ? [...panel] : newcomers;
  return { inScope, routes, reviewers, seen };
}
