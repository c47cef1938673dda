import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { assetPath } from "../assets.js";
import { readSettingsFile } from "../config/settings-file.js";
import { UsageError } from "../problem.js";
import type { Repository } from "../repository/repository.js";
import { parsePersona, personaIdOf } from "./parse.js";
import type { Persona, PersonaKind } from "./persona.js";

export const PERSONAS_FOLDER = ".github/design-gate/personas";

const KINDS: PersonaKind[] = ["design", "preview", "lenses"];
/** Each is a request to GitHub, and each reviewer a model call in every round. */
const MAX_FILES = 40;

function isPersonaFile(path: string): boolean {
  return /\.md$/i.test(path) && personaIdOf(path) !== "readme";
}

function builtInPaths(kind: PersonaKind): string[] {
  const folder = assetPath(`personas/${kind}`);
  const names = existsSync(folder) ? readdirSync(folder).filter(isPersonaFile).sort() : [];
  return names.map((name) => join(folder, name).replaceAll("\\", "/"));
}

function kindOfBuiltIn(id: string): PersonaKind | undefined {
  return KINDS.find((kind) => builtInPaths(kind).some((path) => personaIdOf(path) === id));
}

/** Those in the kind's own folder come last, and so win. */
async function repositoryPaths(kind: PersonaKind, trusted: Repository): Promise<string[]> {
  const folders = [PERSONAS_FOLDER, `${PERSONAS_FOLDER}/${kind}`];
  const { files, complete } = await trusted.list();
  const inFolder = (folder: string): string[] =>
    files.map(({ path }) => path).filter((path) => posix.dirname(path) === folder && isPersonaFile(path));
  const count = folders.flatMap(inFolder).length;
  if (count > MAX_FILES) {
    throw new UsageError({
      problem: `${PERSONAS_FOLDER} holds too many personas.`,
      cause: `It has ${count}, and the limit is ${MAX_FILES}.`,
      fix: "Remove the ones that are not in use.",
    });
  }
  // A list that was cut may hide an override, so those are asked for by name.
  const unlisted = complete ? [] : builtInPaths(kind).map((path) => posix.basename(path));
  return [
    ...new Set(folders.flatMap((folder) => [...inFolder(folder), ...unlisted.map((name) => `${folder}/${name}`)])),
  ];
}

async function repositoryPersonas(kind: PersonaKind, trusted: Repository): Promise<Persona[]> {
  const read = async (path: string): Promise<Persona[]> => {
    const bytes = await readSettingsFile(trusted, path);
    if (!bytes) return [];
    const { persona, kind: declared } = parsePersona(bytes, path);
    const isLoose = posix.dirname(path) === PERSONAS_FOLDER;
    return !isLoose || (declared ?? kindOfBuiltIn(persona.id) ?? "design") === kind ? [persona] : [];
  };
  return (await Promise.all((await repositoryPaths(kind, trusted)).map(read))).flat();
}

/** The built-in personas of a kind, each replaced by the repository's own of that id, then those that it adds. */
export async function loadPersonas(kind: PersonaKind, trusted?: Repository): Promise<Persona[]> {
  const builtIn = builtInPaths(kind).map((path) => parsePersona(readFileSync(path), path).persona);
  const own = trusted ? await repositoryPersonas(kind, trusted) : [];
  const personas = [...new Map([...builtIn, ...own].map((persona) => [persona.id, persona])).values()];
  return personas.map((persona, index) =>
    kind === "design" && index >= builtIn.length ? { ...persona, joinsDefaults: true } : persona,
  );
}
