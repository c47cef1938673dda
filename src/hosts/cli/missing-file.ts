// Explains a path on the command line that leads to no file, and guesses which file was meant.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { distance } from "fastest-levenshtein";
import { UsageError } from "../../problem.js";
import { nearest } from "../../text/nearest.js";
import type { Cli } from "./cli.js";

export const DOCUMENT_ENDING = /\.(?:md|mdx|markdown|txt|rst|adoc)$/i;
const MAX_TYPOS = 4;

/** In a subfolder, people and agents often give a path from the repository's root, as the JSON output does. */
function fromAbove(folder: string, typed: string): string | undefined {
  const parent = dirname(folder);
  if (parent === folder || existsSync(join(folder, ".git"))) return undefined;
  return existsSync(resolve(parent, typed)) ? resolve(parent, typed) : fromAbove(parent, typed);
}

function withLikeName(cli: Cli, typed: string): string | undefined {
  try {
    const names = readdirSync(resolve(cli.cwd, dirname(typed))).filter((name) => DOCUMENT_ENDING.test(name));
    const name = nearest(basename(typed), names);
    return name && distance(name, basename(typed)) <= MAX_TYPOS ? join(dirname(typed), name) : undefined;
  } catch {
    return undefined;
  }
}

/** Asks whether another file was meant, if there is a likely one. */
export function didYouMean(cli: Cli, typed: string): string | undefined {
  const above = fromAbove(cli.cwd, typed);
  const meant = above ? relative(cli.cwd, above) || "." : withLikeName(cli, typed);
  return meant && `Did you mean ${meant}?`;
}

/** `fix` is the advice to give when no other file is likely. */
export function missingFile(cli: Cli, typed: string, problem: string, fix: string): UsageError {
  const cause = `There is no such file${typed.startsWith("/") ? "" : ` in ${cli.cwd}`}.`;
  return new UsageError({ problem, cause, fix: didYouMean(cli, typed) ?? fix });
}
