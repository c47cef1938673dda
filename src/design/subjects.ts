// Decides which files are design documents, how large and how many they may be, and what counts as a new version.
import { matcherOf } from "../config/globs.js";
import type { Config } from "../config/schema.js";
import { type Problem, ProblemError } from "../problem.js";
import { readText } from "../repository/read-text.js";
import type { Repository } from "../repository/repository.js";
import { hashOf } from "../text/hash.js";

export const MAX_DOCUMENT_BYTES = 1024 * 1024;
/** This is twice as many lines as a megabyte of real text has. Each line costs time and memory, however short. */
const MAX_DOCUMENT_LINES = 50_000;
export const MAX_DOCUMENTS = 20;

export function isDesignPath(config: Config): (path: string) => boolean {
  return matcherOf(config.design.paths);
}

/** Returns the text, or undefined if there is no such file. A binary or oversized file throws a `ProblemError`. */
export async function readDocument(repository: Repository, path: string): Promise<string | undefined> {
  const text = await readText(repository, path, MAX_DOCUMENT_BYTES);
  const lines = text?.replace(/\n$/, "").split("\n").length ?? 0;
  if (lines <= MAX_DOCUMENT_LINES) return text;
  throw new ProblemError({
    problem: `${path} is too long to review.`,
    cause: `It has ${lines.toLocaleString("en")} lines, and the limit is ${MAX_DOCUMENT_LINES.toLocaleString("en")}.`,
    fix: "Split it, or move listings and data to files of their own.",
  });
}

/** Decoding has already dropped the BOM and evened out line ends, so neither changes the version. */
export function versionOf(text: string): string {
  return hashOf(text);
}

export function tooManyDocuments(count: number): Problem {
  return {
    problem: `${count} design documents are too many for one review.`,
    cause: `The limit is ${MAX_DOCUMENTS}, to bound the time and the cost.`,
    fix: "Split the change, or narrow `design.paths` in the config.",
  };
}
