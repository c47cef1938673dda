import type { LineLocation } from "../../findings/finding.js";
import type { ChangedFile } from "../../github/github.js";

/**
 * Returns a test of whether GitHub would accept an inline comment at a location. A single line outside the diff's
 * hunks, or a range that spans two hunks, makes it reject the whole review.
 */
export function anchorsOf(files: readonly ChangedFile[]): (location: LineLocation) => boolean {
  return ({ path, line, endLine = line }) => {
    const patch = files.find((file) => file.path === path)?.patch ?? "";
    return [...patch.matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)].some(
      ([, start, length = "1"]) => line >= Number(start) && endLine < Number(start) + Number(length),
    );
  };
}
