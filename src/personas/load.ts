import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { assetPath } from "../assets.js";
import { readSettingsFile } from "../config/settings-file.js";
import { readingFrom, type Trusted } from "../config/shared.js";
import { memoize } from "../memoize.js";
import { UsageError } from "../problem.js";
import type { Repository } from "../repository/repository.js";
import { parsePersona, personaIdOf } from "./parse.js";
import type { Persona, PersonaKind } from "./persona.js";

// Decides which personas exist: the built-in ones, and those that a repository adds or overrides. They are read from
// the trusted repository, so that a pull request cannot rewrite its own reviewers.

export const PERSONAS_FOLDER = ".github/design-gate/personas";

const KINDS: PersonaKind[] = ["design", "preview", "lenses"];
/** Persona files are limited, because each costs a request to GitHub and each reviewer a model call in every round. */
const MAX_FILES = 40;

function isPersonaFile(path: string): boolean {
  return /\.md$/i.test(path) && personaIdOf(path) !== "readme";
}

function builtInPaths(kind: PersonaKind): string[] {
  const folder = assetPath(`personas/${kind}`);
  const names = existsSync(folder) ? readdirSync(folder).filter(isPersonaFile).sort() : [];
  return names.map((name) => join(folder, name).replaceAll("\\", "/"));
}

const builtInPersonas = memoize((kind: PersonaKind): readonly Persona[] =>
  builtInPaths(kind).map((path) => parsePersona(readFileSync(path), path).persona),
);

function kindOfBuiltIn(id: string): PersonaKind | undefined {
  return KINDS.find((kind) => builtInPaths(kind).some((path) => personaIdOf(path) === id));
}

/** Lists the repository's persona files. Those in the kind's own folder come last, so that they override the others. */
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
  // An incomplete file listing may hide an override, so each built-in persona's file is then asked for by name.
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
    // A file outside the kinds' folders has the kind that it declares, or that of the built-in persona with its id.
    // Failing both, it is a design reviewer.
    const isLoose = posix.dirname(path) === PERSONAS_FOLDER;
    return !isLoose || (declared ?? kindOfBuiltIn(persona.id) ?? "design") === kind ? [persona] : [];
  };
  return (await Promise.all((await repositoryPaths(kind, trusted)).map(read))).flat();
}

/**
 * Loads the built-in personas of a kind, then those of the repositories that this one extends, and last its own. A later
 * persona replaces an earlier one with the same id.
 */
export async function loadPersonas(kind: PersonaKind, trusted?: Trusted): Promise<Persona[]> {
  const builtIn = builtInPersonas(kind);
  const shared = await Promise.all(
    (trusted?.shared ?? [])
      .toReversed()
      .map((source) => readingFrom(source, () => repositoryPersonas(kind, source.files))),
  );
  const own = trusted ? await repositoryPersonas(kind, trusted) : [];
  const personas = [
    ...new Map([...builtIn, ...shared.flat(), ...own].map((persona) => [persona.id, persona])).values(),
  ];
  return personas.map((persona, index) =>
    kind === "design" && index >= builtIn.length ? { ...persona, joinsDefaults: true } : persona,
  );
}
