// Works out what the current branch changes, so that the CLI reviews the same files as a pull request would.
import { memoizeWeakly } from "../memoize.js";
import { UsageError } from "../problem.js";
import { clip } from "../text/clip.js";
import { ask, commitOf, fieldsOf, type Git } from "./git.js";

/** Describes what a pull request from the current branch would hold, together with work that is not committed yet. */
export interface Branch {
  /** The base and the commit at which the branch left it. A repository with no commit has no base. */
  base?: { ref: string; commit: string };
  /** `previousPath` is the file's path in the base, which differs after a rename. A new file has none. */
  changed: { path: string; previousPath?: string }[];
  deleted: string[];
  /** The branch's commit messages, oldest first. They stand in for the description of a pull request. */
  description: string;
}

const USUAL_BASES = ["origin/HEAD", "origin/main", "origin/master", "main", "master", "trunk", "develop"];
const MAX_DESCRIPTION = 8000;

const usualBase = memoizeWeakly(async (git: Git): Promise<string | undefined> => {
  for (const ref of USUAL_BASES) if (await commitOf(git, ref)) return ref;
  return undefined;
});

/** Finds the newest commit of the default branch. Returns undefined if there is none, or if that branch is checked out. */
export async function defaultBranchElsewhere(git: Git): Promise<string | undefined> {
  const ref = await usualBase(git);
  if (!ref) return undefined;
  const [base, current] = await Promise.all([ref, "HEAD"].map((each) => ask(git, "rev-parse", "--abbrev-ref", each)));
  return base?.replace(/^origin\//, "") === current ? undefined : commitOf(git, ref);
}

async function defaultBase(git: Git): Promise<string> {
  const ref = await usualBase(git);
  if (ref) return ref;
  throw new UsageError({
    problem: "There is no branch to compare with.",
    cause: `None of ${USUAL_BASES.join(", ")} exists.`,
    fix: "Name one with --base REF, or name the files to review.",
  });
}

async function mergeBase(git: Git, ref: string): Promise<string> {
  const problem = `The branch cannot be compared with "${ref}".`;
  const tip = await commitOf(git, ref);
  if (!tip) {
    const fix = "Check the spelling, or get it with `git fetch`.";
    throw new UsageError({ problem, cause: "This repository has no such branch, tag or commit.", fix });
  }
  const commit = await ask(git, "merge-base", tip, "HEAD");
  if (commit) return commit;
  const fix = "In a shallow clone run `git fetch --unshallow`; otherwise name another --base.";
  throw new UsageError({ problem, cause: "They have no commit in common.", fix });
}

/** Compares the working folder with `baseRef`, or with the first of the usual bases that exists. */
export async function readBranch(git: Git, baseRef?: string): Promise<Branch> {
  const untracked = fieldsOf(await git("ls-files", "-z", "--others", "--exclude-standard"));
  // Before the first commit there is nothing to compare with, so every file is new.
  if (baseRef === undefined && !(await commitOf(git, "HEAD"))) {
    const paths = [...fieldsOf(await git("ls-files", "-z")), ...untracked];
    return { changed: paths.map((path) => ({ path })), deleted: [], description: "" };
  }
  const ref = baseRef ?? (await defaultBase(git));
  const commit = await mergeBase(git, ref);
  const messages = (await git("log", "--reverse", "--no-merges", "--format=%B", `${commit}..HEAD`, "--")).toString();
  const branch: Branch = {
    base: { ref, commit },
    changed: untracked.map((path) => ({ path })),
    deleted: [],
    description: clip(messages.trim(), MAX_DESCRIPTION),
  };
  // Git prints a status and then a path for each file, or two paths for a rename.
  const fields = fieldsOf(await git("diff", "-z", "--name-status", "--find-renames", commit, "--")).values();
  for (const status of fields) {
    const first = fields.next().value ?? "";
    if (status === "D") branch.deleted.push(first);
    else if (status.startsWith("R")) branch.changed.push({ path: fields.next().value ?? "", previousPath: first });
    else branch.changed.push({ path: first, previousPath: status === "A" ? undefined : first });
  }
  return branch;
}
