import type { Config } from "../../config/schema.js";
import type { AppType } from "../../findings/preview-review.js";
import type { Persona } from "../../personas/persona.js";
import { selectPersonas } from "../../personas/select.js";

const DEFAULT_PANELS: Record<AppType, string[]> = {
  LANDING: ["brand", "conversion", "trust", "mobile"],
  APP_UI: ["ia", "a11y", "power", "mobile"],
  DOCS: ["reader", "ia", "a11y", "mobile"],
  HYBRID: ["brand", "conversion", "a11y", "ia"],
};

/**
 * Chooses the personas. It starts from the default panel for the type of site, applies the config's choice, and then
 * applies this run's. A deep review starts from every persona, and takes only removals from the config.
 */
export function choosePanel(
  available: Persona[],
  type: AppType,
  config: Pick<Config["preview"], "personas" | "deep">,
  selection: string[],
): Persona[] {
  const ids = (personas: Persona[]): string[] => personas.map((persona) => persona.id);
  const configured = config.deep
    ? selectPersonas(
        available,
        ids(available),
        config.personas.filter((id) => id.startsWith("-")),
      )
    : selectPersonas(available, DEFAULT_PANELS[type], config.personas);
  return selectPersonas(available, ids(configured), selection);
}
