// Works out which lines of a document changed. A review uses this to let only changed text block a merge.
import { type StructuredPatchHunk, structuredPatch } from "diff";

export interface Changes {
  /** The lines of the new text that were added or rewritten, counted from 1. */
  lines: ReadonlySet<number>;
  /** The lines of the new text after which something was deleted. A deletion at the very top is given as 0. */
  gaps: readonly number[];
  /** Tells whether any line in this range changed, or text was deleted inside the range or right beside it. */
  touches(from: number, to?: number): boolean;
  /** The share of lines that were added or removed, from 0 for the same text to 1 for a whole rewrite. */
  share: number;
  /** The hunks of a unified diff, without file headers. It is empty if the texts are the same. */
  diff: string;
}

// Diffing takes quadratic time. Past either bound everything counts as changed, which lets nothing pass unread.
const BOUNDS = { maxEditLength: 3000, timeout: 3000 };

function linesOf(text: string): string[] {
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

function hunksBetween(before: string[], after: string[]): StructuredPatchHunk[] {
  const textOf = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");
  const patch = structuredPatch("", "", textOf(before), textOf(after), "", "", { context: 3, ...BOUNDS });
  if (patch) return patch.hunks;
  const lines = [...before.map((line) => `-${line}`), ...after.map((line) => `+${line}`)];
  return [{ oldStart: 1, oldLines: before.length, newStart: 1, newLines: after.length, lines }];
}

function hunkText({ oldStart, oldLines, newStart, newLines, lines }: StructuredPatchHunk): string {
  // In a unified diff, an empty range is named by the line before it.
  const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;
  return `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@\n${lines.join("\n")}\n`;
}

/** Compares two texts line by line. Differences in line ends, a BOM or a last line break do not count. */
export function changesBetween(before: string, after: string): Changes {
  const oldLines = linesOf(before);
  const newLines = linesOf(after);
  const hunks = hunksBetween(oldLines, newLines);
  const lines = new Set<number>();
  const gaps: number[] = [];
  let removed = 0;
  for (const hunk of hunks) {
    let next = hunk.newStart;
    for (const [at, line] of hunk.lines.entries()) {
      if (line.startsWith("+")) lines.add(next);
      if (!line.startsWith("-")) next += 1;
      else {
        removed += 1;
        // Removed lines leave a gap only if no added line takes their place.
        if (!/^[+-]/.test(hunk.lines[at + 1] ?? "")) gaps.push(next - 1);
      }
    }
  }
  const changed = [...lines];
  return {
    lines,
    gaps,
    touches: (from, to = from) =>
      changed.some((line) => line >= from && line <= to) || gaps.some((gap) => gap >= from - 1 && gap <= to),
    share: (lines.size + removed) / Math.max(1, oldLines.length + newLines.length),
    diff: hunks.map(hunkText).join(""),
  };
}
