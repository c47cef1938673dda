// Shows a model what a change does. The diff is made from the same masked text as the look-ups, with the head's line
// numbers, so that a line can be cited from it. What does not fit is named, and the model reads it with the tools.
import { structuredPatch } from "diff";
import pLimit from "p-limit";
import { type Codebase, SIDES } from "../lookup/codebase.js";
import { isSearchable } from "../lookup/snapshot.js";
import { ProblemError } from "../problem.js";
import { isCode, isTest } from "../repository/code-files.js";
import { clip } from "../text/clip.js";

const MAX_FILES = 150;
const MAX_CHANGED_LINES = 20_000;
const MAX_SHOWN_CHARACTERS = 120_000;
const MAX_LINE = 300;
const GENERATED = /(?:\.lock|\.sum|\.snap|\.map|\.min\.\w+|-lock\.\w+)$|(?:^|\/)(?:dist|vendor|node_modules)\//i;

export interface Diff {
  diff: string;
  /** The changed paths, one a line, each marked if the diff leaves it out. */
  files: string;
}

interface FileDiff {
  path: string;
  changedLines: number;
  text: string;
}

function tooLarge(cause: string): ProblemError {
  return new ProblemError({
    problem: "This change is too large to check against its design.",
    cause,
    fix: "Split it into smaller changes, each of which says which phase of the design it builds.",
  });
}

async function diffOfFile(codebase: Codebase, path: string): Promise<FileDiff> {
  const [before = "", after = ""] = await Promise.all(SIDES.map((side) => codebase[side].textIfReadable(path)));
  // Diffing takes quadratic time, so a file that was all but rewritten is shown as new.
  const patch =
    structuredPatch("", "", before, after, "", "", { context: 3, maxEditLength: 3000 }) ??
    structuredPatch("", "", "", after);
  const lines = patch.hunks.flatMap(({ newStart, lines: hunk }) => {
    let next = newStart;
    const shown = hunk.filter((line) => !line.startsWith("\\"));
    return [
      "…",
      ...shown.map((line) => clip(`${line[0]}${line[0] === "-" ? "" : next++}| ${line.slice(1)}`, MAX_LINE)),
    ];
  });
  return {
    path,
    changedLines: lines.filter((line) => /^[+-]/.test(line)).length,
    text: [`=== ${path}`, ...lines].join("\n"),
  };
}

/** Lists the changed files that can hold a part of the implementation. */
export function changedCode({ changed }: Pick<Codebase, "changed">): string[] {
  return changed.filter(isCode).sort();
}

/** Throws a `ProblemError` if the change is over the limits. */
export async function diffOf(codebase: Codebase, mayLookUp: boolean): Promise<Diff> {
  const paths = changedCode(codebase).filter((path) => !GENERATED.test(path) && isSearchable({ path, size: 0 }));
  if (paths.length > MAX_FILES)
    throw tooLarge(`It changes ${paths.length} files of code, and the limit is ${MAX_FILES}.`);
  // The look-ups will need the whole base, and with it at hand the old versions cost no request each.
  if (mayLookUp) await codebase.base.load();
  const diffs = await pLimit(8).map(paths, (path) => diffOfFile(codebase, path));
  const total = diffs.reduce((sum, { changedLines }) => sum + changedLines, 0);
  const count = (lines: number): string => lines.toLocaleString("en");
  if (total > MAX_CHANGED_LINES)
    throw tooLarge(`It changes ${count(total)} lines of code, and the limit is ${count(MAX_CHANGED_LINES)}.`);

  let room = MAX_SHOWN_CHARACTERS;
  const shown = diffs
    .toSorted((a, b) => Number(isTest(a.path)) - Number(isTest(b.path)) || a.text.length - b.text.length)
    .filter(({ text }) => {
      const fits = text.length <= room;
      if (fits) room -= text.length;
      return fits;
    });
  const isShown = (path: string): boolean => shown.some((file) => file.path === path);
  return {
    diff: diffs.flatMap((file) => (shown.includes(file) ? file.text : [])).join("\n"),
    files: codebase.changed
      .slice(0, 2 * MAX_FILES)
      .map((path) => (isShown(path) ? path : `${path} (not in the diff)`))
      .join("\n"),
  };
}
