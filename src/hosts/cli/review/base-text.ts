// Finds a document's text before the branch. Findings on text that was there already do not block, so a renamed
// document must be traced to its old name.
import { isHousekeeping } from "../../../design/meaning.js";
import { checkHousekeeping, type DesignInPlace } from "../../../design/recheck.js";
import { isDesignPath, readDocument } from "../../../design/subjects.js";
import type { DesignReview } from "../../../findings/design-review.js";
import { repositoryAt } from "../../../repository/commit.js";
import { isMostlyTheSame } from "../../../text/lines.js";
import type { DocumentFile } from "./document-files.js";

/** Returns the document as it was before the branch, or undefined if all of it counts as new. */
export async function baseOf(
  { path, head, config, branch, change: inLayout }: DocumentFile,
  text: string,
): Promise<DesignInPlace | undefined> {
  if (!branch?.base || !head.git) return undefined;
  const repository = repositoryAt(head.git, branch.base.commit);
  const read = async (at: string): Promise<DesignInPlace | undefined> => {
    const before = await readDocument(repository, at).catch(() => undefined);
    return before === undefined ? undefined : { path: at, text: before, repository };
  };
  if (inLayout) return inLayout.basePath === undefined ? undefined : read(inLayout.basePath);
  const isDesign = isDesignPath(config);
  const change = branch.changed.find((file) => file.path === path);
  if (!change || change.previousPath === path) return read(path);
  // A file that moves in from outside `design.paths` was never reviewed, so all of it is new.
  if (change.previousPath) return isDesign(change.previousPath) ? read(change.previousPath) : undefined;
  // Git sees no rename until the new name is staged, or if most lines changed, so the deleted documents are compared here.
  for (const deleted of branch.deleted.filter(isDesign)) {
    const before = await read(deleted);
    if (before && (isMostlyTheSame(before.text, text) || isHousekeeping(before, { path, text }))) return before;
  }
  return undefined;
}

/**
 * If a branch's change to a merged document is only housekeeping, this returns what the measured checks newly find. That
 * is the whole review, as it is on a pull request.
 */
export async function housekeepingOf(file: DocumentFile): Promise<DesignReview | undefined> {
  const { path, head, config, branch, change } = file;
  const isChanged = change !== undefined || branch?.changed.some((each) => each.path === path);
  if (!isChanged || !(change || isDesignPath(config)(path))) return undefined;
  // A document that cannot be read is reported by its review.
  const text = await readDocument(head, path).catch(() => undefined);
  const before = text === undefined ? undefined : await baseOf(file, text);
  if (text === undefined || !before || !isHousekeeping(before, { path, text })) return undefined;
  const review = await checkHousekeeping(before, { path, text, repository: head }, config);
  return { ...review, notes: ["The change is only housekeeping, so it needs no reviewers and no sign-off."] };
}
