import { UsageError } from "../problem.js";
import { clip } from "../text/clip.js";
import { nearest } from "../text/nearest.js";
import type { Persona } from "./persona.js";

/**
 * Decides who reviews. In `selection`, plain ids replace the defaults, `+id` adds a persona and `-id` drops one. An
 * unknown id or an empty result throws, so that a typing mistake cannot skip a review.
 */
export function selectPersonas(
  available: readonly Persona[],
  defaultIds: readonly string[],
  selection: readonly string[],
): Persona[] {
  const validIds = available.map(({ id }) => id);
  const valid = `The valid ids are ${validIds.join(", ")}.`;
  const entries = selection.map((entry) => entry.trim().toLowerCase()).filter(Boolean);
  const withSign = (sign: string): string[] =>
    entries.filter((entry) => /^[+-]?/.exec(entry)?.[0] === sign).map((entry) => entry.slice(sign.length).trim());
  const [replacing, added, dropped] = [withSign(""), withSign("+"), withSign("-")];

  const unknown = [...replacing, ...added, ...dropped].find((id) => !validIds.includes(id));
  if (unknown !== undefined) {
    throw new UsageError({
      problem: `There is no reviewer or persona called "${clip(unknown, 80)}".`,
      cause: "It is neither built in nor a file under .github/design-gate/personas/.",
      fix: `Did you mean "${nearest(unknown, validIds)}"? ${valid}`,
    });
  }
  const defaults = [...defaultIds, ...available.filter((persona) => persona.joinsDefaults).map(({ id }) => id)];
  const ids = new Set([...(replacing.length > 0 ? replacing : defaults), ...added]);
  const chosen = [...ids].flatMap((id) => available.filter((persona) => persona.id === id && !dropped.includes(id)));
  if (chosen.length === 0) {
    throw new UsageError({
      problem: "Nobody is left to review.",
      cause: `The selection "${clip(entries.join(", "), 200)}" drops everyone.`,
      fix: `Keep at least one. ${valid}`,
    });
  }
  return chosen;
}
