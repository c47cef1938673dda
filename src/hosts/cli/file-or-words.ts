// `draft` and `discuss` take either a file or words. This file keeps a mistyped file name from being taken for words,
// which would spend money and a person's time on nonsense.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { distance } from "fastest-levenshtein";
import { UsageError } from "../../problem.js";
import { clip } from "../../text/clip.js";
import { nearest } from "../../text/nearest.js";
import type { Cli } from "./cli.js";

const DOCUMENT_ENDING = /\.(?:md|mdx|markdown|txt|rst|adoc)$/i;
/** A file's name may hold spaces, but a longer text that ends in one is a sentence about that file. */
const MAX_WORDS_IN_A_NAME = 3;
const MAX_TYPOS = 4;

export function isOnDisk(cli: Cli, typed: string): boolean {
  return typed.trim() !== "" && existsSync(resolve(cli.cwd, typed));
}

function looksLikeFile(cli: Cli, typed: string): boolean {
  const words = typed.trim().split(/\s+/);
  const hasFolder = /[/\\]/.test(words[0] ?? "");
  if (words.length > 1) return DOCUMENT_ENDING.test(typed) && (hasFolder || words.length <= MAX_WORDS_IN_A_NAME);
  return /^[^。]*(?:[/\\][^。]*|\.[a-z]{1,8})$/i.test(typed) || isOnDisk(cli, `${typed}.md`);
}

function nearestDocument(cli: Cli, typed: string): string | undefined {
  try {
    const names = readdirSync(resolve(cli.cwd, dirname(typed))).filter((name) => DOCUMENT_ENDING.test(name));
    const name = nearest(basename(typed), names);
    return name && distance(name, basename(typed)) <= MAX_TYPOS ? join(dirname(typed), name) : undefined;
  } catch {
    return undefined;
  }
}

/** Throws if the text looks like the name of a file and there is none. `meant` is what words would have been. */
export function refuseMistypedFile(cli: Cli, typed: string, meant: "topic" | "request"): void {
  if (isOnDisk(cli, typed) || !looksLikeFile(cli, typed)) return;
  const suggestion = nearestDocument(cli, typed);
  throw new UsageError({
    problem: `${clip(typed, 200)} could not be read.`,
    cause: `It looks like the name of a file, and there is no such file in ${cli.cwd}.`,
    fix: `${suggestion ? `Did you mean ${suggestion}?` : "Check the path."} If it is the ${meant} itself, say it in a few more words.`,
  });
}
