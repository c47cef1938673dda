import { posix } from "node:path";

const MAX_CHARACTERS = 16_000;
const MAX_DEPTH = 6;

/** Writes a line for each folder. From `depth` down, a folder gives only its count of files, unless it is in `open`. */
function listing(paths: readonly string[], depth: number, open: ReadonlySet<string>): string {
  const names = new Map<string, string[]>();
  const counts = new Map<string, number>();
  for (const path of paths) {
    const folder = posix.dirname(path);
    const parts = folder === "." ? [] : folder.split("/");
    if (parts.length < depth || open.has(folder)) {
      names.set(folder, names.get(folder) ?? []);
      names.get(folder)?.push(posix.basename(path));
    } else {
      const top = parts.slice(0, depth).join("/");
      counts.set(top, (counts.get(top) ?? 0) + 1);
    }
  }
  return [
    ...[...names].map(([folder, files]) => `${folder}/: ${files.sort().join(", ")}`),
    ...[...counts].map(([folder, count]) => `${folder}/ (${count} files not listed)`),
  ]
    .sort()
    .join("\n");
}

/** Lists as much of the tree as fits. Deep folders are collapsed first, and the folders of cited files last. */
export function fileTree(paths: readonly string[], cited: readonly string[]): { text: string; whole: boolean } {
  const whole = listing(paths, Number.POSITIVE_INFINITY, new Set());
  if (whole.length <= MAX_CHARACTERS) return { text: whole, whole: true };
  for (const open of [new Set(cited.map((path) => posix.dirname(path))), new Set<string>()]) {
    for (let depth = MAX_DEPTH; depth >= 1; depth--) {
      const text = listing(paths, depth, open);
      if (text.length <= MAX_CHARACTERS) return { text, whole: false };
    }
  }
  return { text: `${listing(paths, 1, new Set()).slice(0, MAX_CHARACTERS)}…`, whole: false };
}
