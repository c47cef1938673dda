// Works out which designs a commit hook checks. As on a pull request, only the text that the branch changes can block.
import { realpath } from "node:fs/promises";
import { resolve } from "node:path";
import { readConfigFile } from "../../../config/load.js";
import { featureAround } from "../../../design/layouts/layouts.js";
import { designOf, isDesignPath } from "../../../design/subjects.js";
import { UsageError } from "../../../problem.js";
import { repositoryAt } from "../../../repository/commit.js";
import { fieldsOf } from "../../../repository/git.js";
import { type LocalRepository, pathWithin } from "../../../repository/local.js";
import type { Cli } from "../cli.js";
import { usualBranch } from "../codebase.js";
import { loadProject } from "../project.js";
import { changedOn, type DocumentFile } from "./document-files.js";

const DOCUMENT = /\.(?:md|markdown|mdx|rst|adoc|txt)$/i;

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

async function named(cli: Cli, home: LocalRepository, names: readonly string[]): Promise<Selection> {
  const cwd = await realpath(cli.cwd);
  return { head: home, paths: names.flatMap((name) => pathWithin(home.root, resolve(cwd, name)) ?? []) };
}

/** A commit of code alone must not wait for GitHub, or fail offline, to learn that a shared config covers none of it. */
async function isPlainlyCode({ head, paths }: Selection): Promise<boolean> {
  if (paths.some((path) => DOCUMENT.test(path) || featureAround(path))) return false;
  const own = await readConfigFile(head).catch(() => undefined);
  return !own || !paths.some(isDesignPath(own.config));
}

/** Finds the designs that the named files belong to or, with no names, the staged ones. Other files are passed over. */
export async function hookDocuments(cli: Cli, home: LocalRepository, names: string[]): Promise<DocumentFile[]> {
  const selection = await (names.length > 0 ? named(cli, home, names) : staged(home));
  if (await isPlainlyCode(selection)) return [];
  const { head, paths } = selection;
  const { config, project } = await loadProject(cli.env, head);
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
