// Works out which designs a commit hook checks. As on a pull request, only the text that the branch changes can block.
import { lstat, realpath } from "node:fs/promises";
import { resolve } from "node:path";
import { readConfigFile } from "../../../config/load.js";
import { featureAround } from "../../../design/layouts/layouts.js";
import { designOf, isDesignPath } from "../../../design/subjects.js";
import { ProblemError, UsageError } from "../../../problem.js";
import { repositoryAt } from "../../../repository/commit.js";
import { ask, fieldsOf } from "../../../repository/git.js";
import { type LocalRepository, pathWithin } from "../../../repository/local.js";
import type { Cli } from "../cli.js";
import { usualBranch } from "../codebase.js";
import { DOCUMENT_ENDING, missingFile } from "../missing-file.js";
import { loadProject } from "../project.js";
import { changedOn, type DocumentFile } from "./document-files.js";

interface Selection {
  /** The files as they are to be checked. */
  head: LocalRepository;
  paths: string[];
}

/** The staged files are read from git's index, because the working folder may hold edits that the commit leaves out. */
async function staged(home: LocalRepository): Promise<Selection> {
  const { git } = home;
  if (!git) {
    throw new UsageError({
      problem: "There are no staged files to check.",
      cause: `${home.root} is not in a git repository.`,
      fix: "Name the files, as in `design-gate check plan.md`.",
    });
  }
  const paths = fieldsOf(await git("diff", "--cached", "-z", "--name-only", "--no-renames", "--diff-filter=d"));
  const tree = (await git("write-tree")).toString().trim();
  return { head: { ...home, ...repositoryAt(git, tree) }, paths };
}

/** A folder stands for its files. A path that leads nowhere is an error, since a silent pass would look like a check. */
async function pathsAt(cli: Cli, home: LocalRepository, typed: string): Promise<string[]> {
  const file = resolve(await realpath(cli.cwd), typed);
  const path = pathWithin(home.root, file);
  const stats = await lstat(file).catch(() => undefined);
  if (!stats) {
    // A hand-written hook may pass on the files that the commit deletes.
    if (path && home.git && (await ask(home.git, "ls-tree", "HEAD", "--", path))) return [];
    throw missingFile(
      cli,
      typed,
      `${typed} cannot be checked.`,
      "Check the path, or leave it out to check the staged files.",
    );
  }
  if (path === undefined) return [];
  if (!stats.isDirectory()) return [path];
  return (await home.list()).files.map((each) => each.path).filter((each) => !path || each.startsWith(`${path}/`));
}

async function named(cli: Cli, home: LocalRepository, names: readonly string[]): Promise<Selection> {
  return { head: home, paths: (await Promise.all(names.map((name) => pathsAt(cli, home, name)))).flat() };
}

/** A commit of code alone must not wait for GitHub, or fail offline, to learn that a shared config covers none of it. */
async function isPlainlyCode({ head, paths }: Selection): Promise<boolean> {
  if (paths.some((path) => DOCUMENT_ENDING.test(path) || featureAround(path))) return false;
  const own = await readConfigFile(head).catch(() => undefined);
  return !own || !paths.some(isDesignPath(own.config));
}

/** Settings that GitHub did not deliver stop the commit, and someone who is offline needs a way past that. */
function withWayPast(error: unknown): never {
  if (!(error instanceof ProblemError) || error instanceof UsageError) throw error;
  const fix = `${error.details.fix} To commit without this check, use \`git commit --no-verify\`. The pull request is still checked.`;
  throw new ProblemError({ ...error.details, fix });
}

/** Finds the designs that the named files belong to or, with no names, the staged ones. Other files are passed over. */
export async function hookDocuments(cli: Cli, home: LocalRepository, names: string[]): Promise<DocumentFile[]> {
  const selection = await (names.length > 0 ? named(cli, home, names) : staged(home));
  if (await isPlainlyCode(selection)) return [];
  const { head, paths } = selection;
  const { config, project } = await loadProject(cli.env, head).catch(withWayPast);
  const design = designOf(config);
  const designs = [...new Set(paths.flatMap((path) => design(path) ?? []))].sort();
  if (designs.length === 0) return [];
  const branch = head.git && (await usualBranch(head.git));
  const changed = await changedOn(head, config, branch);
  return designs.map((path) => {
    const change = changed.get(path);
    // A named design that the branch leaves alone is checked whole, as `pre-commit run --all-files` expects.
    const isChange = names.length === 0 || change || branch?.changed.some((file) => file.path === path);
    return { name: path, path, head, project, config, branch: isChange ? branch : undefined, change };
  });
}
