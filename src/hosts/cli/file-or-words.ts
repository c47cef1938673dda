// `draft` and `discuss` take either a file or words. This file keeps a mistyped file name from being taken for words,
// which would spend money and a person's time on nonsense.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { UsageError } from "../../problem.js";
import { clip } from "../../text/clip.js";
import type { Cli } from "./cli.js";
import { DOCUMENT_ENDING, didYouMean } from "./missing-file.js";

/** A file's name may hold spaces, but a longer text that ends in one is a sentence about that file. */
const MAX_WORDS_IN_A_NAME = 3;

export function isOnDisk(cli: Cli, typed: string): boolean {
  return typed.trim() !== "" && existsSync(resolve(cli.cwd, typed));
}

function looksLikeFile(cli: Cli, typed: string): boolean {
  const words = typed.trim().split(/\s+/);
  const hasFolder = /[/\\]/.test(words[0] ?? "");
  if (words.length > 1) return DOCUMENT_ENDING.test(typed) && (hasFolder || words.length <= MAX_WORDS_IN_A_NAME);
  return /^[^。]*(?:[/\\][^。]*|\.[a-z]{1,8})$/i.test(typed) || isOnDisk(cli, `${typed}.md`);
}

/** Throws if the text looks like the name of a file and there is none. `meant` is what words would have been. */
export function refuseMistypedFile(cli: Cli, typed: string, meant: "topic" | "request"): void {
  if (isOnDisk(cli, typed) || !looksLikeFile(cli, typed)) return;
  throw new UsageError({
    problem: `${clip(typed, 200)} could not be read.`,
    cause: `It looks like the name of a file, and there is no such file in ${cli.cwd}.`,
    fix: `${didYouMean(cli, typed) ?? "Check the path."} If it is the ${meant} itself, say it in a few more words.`,
  });
}
