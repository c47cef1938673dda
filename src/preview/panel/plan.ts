import type { Config } from "../../config/schema.js";
import type { PreviewReview } from "../../findings/preview-review.js";
import type { Persona } from "../../personas/persona.js";
import { type TeamRule, versionOf } from "../../rulings/rule.js";
import { rulesInWords } from "../../rulings/silence.js";
import { hashOf } from "../../text/hash.js";
import type { Evidence, RouteEvidence } from "../evidence.js";

// Decides which personas must look at which routes. Model calls cost money, so a persona is asked again only when a
// route, its own brief, its model or the team's rules have changed.

export interface Plan {
  /** The routes that differ from the baseline. Without a baseline, this is every route. */
  inScope: string[];
  /** The routes in scope that must be shown in this round. */
  routes: string[];
  /** The personas that have not seen those routes in their current state. */
  reviewers: Persona[];
  /** What the panel will have seen once these reviewers have succeeded. */
  seen: NonNullable<PreviewReview["seen"]>;
}

/** Lists the routes that differ, each with a hash that also covers its changed states and its removed screens. */
function changedRoutes({ routes, baseline }: Pick<Evidence, "routes" | "baseline">): RouteEvidence[] {
  const differing = routes.filter(({ change }) => change !== "unchanged");
  const hashes = new Map(differing.map(({ route, fingerprint }) => [route, fingerprint]));
  for (const { id, route, state, kind } of baseline?.changes ?? []) {
    if (state || kind === "removed") hashes.set(route, hashOf(hashes.get(route) ?? "", id));
  }
  return [...hashes].map(([route, fingerprint]) => ({ route, fingerprint }));
}

/** Works out the least that must be asked of a model. */
export function planPanel(
  evidence: Pick<Evidence, "routes" | "baseline">,
  panel: readonly Persona[],
  models: Config["model"],
  earlier: PreviewReview["seen"],
  teamRules?: readonly TeamRule[],
): Plan {
  const changed = changedRoutes(evidence);
  const rules = rulesInWords(teamRules).map(versionOf);
  const setupOf = ({ id, brief }: Persona): string => hashOf(brief, models.roles[id] ?? models.default, ...rules);
  const seen = {
    personas: Object.fromEntries(panel.map((persona) => [persona.id, setupOf(persona)])),
    routes: Object.fromEntries(changed.map(({ route, fingerprint }) => [route, fingerprint])),
  };
  const inScope = changed.map(({ route }) => route);
  const unseen = inScope.filter((route) => earlier?.routes[route] !== seen.routes[route]);
  const newcomers = panel.filter(({ id }) => earlier?.personas[id] !== seen.personas[id]);
  // A new or changed persona has seen nothing, and the evidence is shared, so every route in scope is shown.
  const routes = newcomers.length > 0 ? inScope : unseen;
  const reviewers = routes.length === 0 ? [] : unseen.length > 0 ? [...panel] : newcomers;
  return { inScope, routes, reviewers, seen };
}
