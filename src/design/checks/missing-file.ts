// Reports files that a document says exist and that the repository does not have. A design also names files that it
// will create, so a path counts only if the English words around it say that it is already there.
import { posix } from "node:path";
import type { Document } from "../document.js";
import type { Files } from "./files.js";
import { mayBeEnglish } from "./phrases.js";
import type { Hit, Rule } from "./rule.js";

/** Matches a path with a folder, a name and an extension, and perhaps with line numbers. */
const FILE = /^(?:\.\/)?((?:[\p{L}\p{M}\d_.-][\p{L}\p{M}\d_. -]*\/)+[\p{L}\p{M}\d_.-]+\.[a-z]{1,6})(?:[:#][\w:,-]*)?$/u;
/** Matches paths that git would not list, such as build output, local state, web addresses and made-up examples. */
const NOT_TRACKED =
  /(?:^|\/)(?:node_modules|dist|build|target|out|tmp|coverage|vendor|\.git|path\/to|foo|\.\.\.)\/|^[\w.-]+\.(?:com|org|io|dev|net)\/|\.(?:db|sqlite|log|lock|pid|sock|env|local\.\w+)$|YYYY|NNN|XXX|\s[^/]*\s/;
/** This pattern and the next match the words before or after a path that say that the file exists. */
const EXISTS_BEFORE =
  /(?:\b(?:existing|current)(?: [\w-]+){0,3}|\b(?:already|currently|today)(?: [\w-]+){0,4} (?:in|at|by)|\bas (?:defined|described|implemented|documented) in|(?:^|[.(] ?)(?:see(?: also)?|modify):?) \(?$/i;
const EXISTS_AFTER = /^\)?,? \(?(?:which )?(?:already|currently|exists\b|existing\))/i;
/** Matches words that say that a file is planned, gone or only an example. */
const NOT_YET =
  /\b(?:new|creat(?:e|es|ed|ing)|will (?:be|live)|renamed?|moved?|delete[ds]?|removed?|generated|no|not|if|upstream|e\.g)\b/i;
/** This many characters on each side of a path are searched for those words. */
const CONTEXT_LENGTH = 80;

interface Citation {
  line: number;
  path: string;
  saidToExist: boolean;
  saidToBeNew: boolean;
}

function* citations({ prose }: Document): Generator<Citation> {
  for (const { line, text } of prose) {
    for (const { 0: span, 1: code = "", index } of text.matchAll(/`([^`]+)`/g)) {
      const path = code.length <= 200 && FILE.exec(code)?.[1];
      if (!path || NOT_TRACKED.test(path)) continue;
      const before = text.slice(Math.max(0, index - CONTEXT_LENGTH), index);
      const after = text.slice(index + span.length, index + span.length + CONTEXT_LENGTH);
      const sentence = before.split(/[.;] (?=[A-Z])/).at(-1) ?? "";
      const saidToBeNew = NOT_YET.test(sentence.replace(/`[^`]*`/g, "")) || /^ \(new\b/i.test(after);
      const saidToExist = EXISTS_BEFORE.test(before) || EXISTS_AFTER.test(after);
      yield { line, path: path.normalize(), saidToExist, saidToBeNew };
    }
  }
}

async function isMissing(path: string, folder: string, files: Files): Promise<boolean> {
  if (path.startsWith("..")) return false;
  // A document at the top level that cites a folder which is not here is probably about another project.
  if (folder === "." && !(await files.has(path.split("/")[0] ?? ""))) return false;
  if ((await files.has(path)) !== false) return false;
  // Paths are often given from a package's folder, or from the document's own.
  if ((await files.named(posix.basename(path))).some((other) => other.normalize().endsWith(`/${path}`))) return false;
  // A design rightly speaks of a file as existing when its own pull request deletes or moves it.
  return !(await files.existedBefore(path));
}

export const missingFile: Rule = {
  id: "missing-file",
  severity: "medium",
  grouped: true,
  title: (names, count) => `${count === 1 ? "A file" : `${count} files`} said to exist cannot be found: ${names}`,
  why: "The design builds on code that is not in the repository, so what it assumes about that code may be wrong too.",
  fix: "Correct the path, or say that the file is new.",
  async find(document, files) {
    if (!mayBeEnglish(document)) return [];
    const cited = [...citations(document)];
    const planned = new Set(cited.filter(({ saidToBeNew }) => saidToBeNew).map(({ path }) => path));
    const hits: Hit[] = [];
    for (const { line, path, saidToExist } of cited) {
      if (!saidToExist || planned.has(path)) continue;
      if (await isMissing(path, posix.dirname(document.path), files))
        hits.push({ line, key: path, name: `\`${path}\`` });
    }
    return hits;
  },
};
