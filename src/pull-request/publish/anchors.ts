import type { LineLocation } from "../../findings/finding.js";
import type { ChangedFile } from "../../github/github.js";

/** Whether GitHub would take a comment there. One line outside a hunk, or a range across two, fails the whole review. */
export function anchorsOf(files: readonly ChangedFile[]): (location: LineLocation) => boolean {
  return ({ path, line, endLine = line }) => {
    const patch = files.find((file) => file.path === path)?.patch ?? "";
    return [...patch.matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)].some(
      ([, start, length = "1"]) => line >= Number(start) && endLine < Number(start) + Number(length),
    );
  };
}
