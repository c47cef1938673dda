import { posix } from "node:path";
import { z } from "zod";
import { readSettings } from "../config/normalise.js";
import { decodeSettingsFile } from "../config/settings-file.js";
import { parseYaml } from "../config/yaml.js";
import { CHECKS } from "../findings/finding.js";
import { UsageError } from "../problem.js";
import type { Persona, PersonaKind } from "./persona.js";

const frontMatterSchema = z.strictObject({
  id: z.string().optional(),
  name: z.string().max(60),
  focus: z.string().max(400),
  kind: z.enum(["design", "preview", "lenses"]).optional(),
});

export function personaIdOf(path: string): string {
  return posix.basename(path).replace(/\.md$/i, "").toLowerCase().replace(/[_ ]/g, "-");
}

/** Parses a persona's Markdown file, whose name gives the id. Every mistake in it throws a `UsageError`. */
export function parsePersona(bytes: Uint8Array, path: string): { persona: Persona; kind?: PersonaKind } {
  const invalid = (cause: string, fix: string): UsageError =>
    new UsageError({ problem: `${path} is not a valid persona.`, cause, fix });
  const id = personaIdOf(path);
  if (id === CHECKS) throw invalid(`The id "${CHECKS}" is reserved for the measured checks.`, "Rename the file.");
  if (!/^[a-z][a-z0-9-]{0,39}$/.test(id)) {
    throw invalid("The file's name is its id.", "Name it with up to 40 letters, digits and hyphens, a letter first.");
  }

  const lines = decodeSettingsFile(bytes, path).split("\n");
  const start = lines.findIndex((line) => line.trim() !== "");
  const end = lines.findIndex((line, index) => index > start && line.trim() === "---");
  if (lines[start]?.trim() !== "---" || end < 0) {
    throw invalid("It has no front matter.", "Start it with id, name and focus between two --- lines.");
  }
  const front = readSettings(parseYaml(lines.slice(0, end).join("\n"), path), frontMatterSchema);
  if (front.id !== undefined && personaIdOf(front.id) !== id) {
    throw invalid(`Its id is "${front.id}", but its name says "${id}".`, "Make the two the same.");
  }
  const brief = lines
    .slice(end + 1)
    .join("\n")
    .trim();
  if (!brief) throw invalid("It has no text after the front matter.", "Say what this persona should look for.");
  return { persona: { id, name: front.name, focus: front.focus, brief }, kind: front.kind };
}
