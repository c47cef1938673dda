// Gives the CLI the two sides that a pull request would have: the commit at which the branch left its base, and the
// files on disk, committed or not.
import { type Codebase, openCodebase, unchangedCodebase } from "../../lookup/codebase.js";
import { openSnapshot } from "../../lookup/snapshot.js";
import { UsageError } from "../../problem.js";
import { type Branch, readBranch } from "../../repository/branch.js";
import { repositoryAt } from "../../repository/commit.js";
import type { Git } from "../../repository/git.js";
import type { LocalRepository } from "../../repository/local.js";

const opened = new WeakMap<LocalRepository, Promise<Codebase>>();

/** A named document is reviewed even where no base branch can be found. The last commit is then the base. */
export function usualBranch(git: Git): Promise<Branch> {
  return readBranch(git).catch((error: unknown) => {
    if (error instanceof UsageError) return readBranch(git, "HEAD");
    throw error;
  });
}

async function open(head: LocalRepository, given?: Branch): Promise<Codebase> {
  // Without git, nothing says which files are ignored, and the folder may be someone's whole home.
  if (!head.git) return { ...unchangedCodebase(head), closedBecause: "the document is not in a git repository" };
  const { base, changed, deleted } = given ?? (await usualBranch(head.git));
  if (!base) return unchangedCodebase(head);
  const paths = new Set([...changed.flatMap(({ path, previousPath }) => [path, previousPath ?? path]), ...deleted]);
  return openCodebase(openSnapshot(repositoryAt(head.git, base.commit)), head, [...paths]);
}

/** The documents of one project share its codebase, so that its files are read once. */
export function localCodebase(head: LocalRepository, branch?: Branch): Promise<Codebase> {
  const codebase = opened.get(head) ?? open(head, branch);
  opened.set(head, codebase);
  return codebase;
}
