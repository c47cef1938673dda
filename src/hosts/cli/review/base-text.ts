// Finds a document's text before the branch. Findings on text that was there already do not block, so a renamed
// document must be traced to its old name.
import { isDesignPath, readDocument } from "../../../design/subjects.js";
import { repositoryAt } from "../../../repository/commit.js";
import type { DocumentFile } from "./document-files.js";

/** Whether more than half of the lines are shared, which mirrors git's own threshold for a rename. */
function isMostlyTheSame(before: string, after: string): boolean {
  const [old = [], current = []] = [before, after].map((text) => text.split("\n").filter((line) => line.trim()));
  const known = new Set(old);
  return current.filter((line) => known.has(line)).length * 2 > Math.max(old.length, current.length);
}

/** Returns the document as it was before the branch, or undefined if all of it counts as new. */
export async function baseTextOf(
  { path, head, config, branch, change: inLayout }: DocumentFile,
  text: string,
): Promise<string | undefined> {
  if (!branch?.base || !head.git) return undefined;
  const base = repositoryAt(head.git, branch.base.commit);
  const read = (at: string): Promise<string | undefined> => readDocument(base, at).catch(() => undefined);
  if (inLayout) return inLayout.basePath === undefined ? undefined : read(inLayout.basePath);
  const isDesign = isDesignPath(config);
  const change = branch.changed.find((file) => file.path === path);
  if (!change || change.previousPath === path) return read(path);
  // A file that moves in from outside `design.paths` was never reviewed, so all of it is new.
  if (change.previousPath) return isDesign(change.previousPath) ? read(change.previousPath) : undefined;
  // Git sees no rename until the new name is staged, so the deleted documents are compared here.
  for (const deleted of branch.deleted.filter(isDesign)) {
    const before = await read(deleted);
    if (before !== undefined && isMostlyTheSame(before, text)) return before;
  }
  return undefined;
}
