import { isDesignPath, readDocument } from "../../../design/subjects.js";
import { repositoryAt } from "../../../repository/local.js";
import type { DocumentFile } from "./document-files.js";

/** Git's own threshold for a rename, applied to lines. */
function isMostlyTheSame(before: string, after: string): boolean {
  const [old = [], current = []] = [before, after].map((text) => text.split("\n").filter((line) => line.trim()));
  const known = new Set(old);
  return current.filter((line) => known.has(line)).length * 2 > Math.max(old.length, current.length);
}

/** The document as it was before the branch. Undefined makes all of it new. */
export async function baseTextOf(
  { path, head, config, branch }: DocumentFile,
  text: string,
): Promise<string | undefined> {
  if (!branch?.base || !head.git) return undefined;
  const base = repositoryAt(head.git, branch.base.commit);
  const read = (at: string): Promise<string | undefined> => readDocument(base, at).catch(() => undefined);
  const isDesign = isDesignPath(config);
  const change = branch.changed.find((file) => file.path === path);
  if (!change || change.previousPath === path) return read(path);
  // A file that moves in from outside the globs was never reviewed.
  if (change.previousPath) return isDesign(change.previousPath) ? read(change.previousPath) : undefined;
  // Git sees no rename until the new name is added.
  for (const deleted of branch.deleted.filter(isDesign)) {
    const before = await read(deleted);
    if (before !== undefined && isMostlyTheSame(before, text)) return before;
  }
  return undefined;
}
