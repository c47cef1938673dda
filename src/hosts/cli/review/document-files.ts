// Works out which documents `review` and `fix` act on, and which project's config applies to each.
import { realpath, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { loadConfig } from "../../../config/load.js";
import type { Config } from "../../../config/schema.js";
import { isDesignPath } from "../../../design/subjects.js";
import { memoize } from "../../../memoize.js";
import { UsageError } from "../../../problem.js";
import { type Branch, readBranch } from "../../../repository/branch.js";
import { type LocalRepository, openLocalRepository, pathWithin } from "../../../repository/local.js";
import type { Cli } from "../cli.js";

/** A document that the command line leads to. */
export interface DocumentFile {
  /**
   * The name under which it is reported: its repository path, or its absolute path if it lies outside the working
   * folder's project.
   */
  name: string;
  /** Its path inside `head`. */
  path: string;
  head: LocalRepository;
  /**
   * The project that holds the config, personas and standards. A file outside any git repository uses those of the
   * working folder.
   */
  project: LocalRepository;
  config: Config;
  /** The branch that changes the document. Without one, the whole document is reviewed as new. */
  branch?: Branch;
}

function branchOf(repository: LocalRepository, base?: string): Promise<Branch> {
  if (repository.git) return readBranch(repository.git, base);
  throw new UsageError({
    problem: "--base needs a git repository.",
    cause: `${repository.root} is not in one.`,
    fix: "Leave out --base to review whole documents.",
  });
}

async function documentsUnder(repository: LocalRepository, folder: string, config: Config): Promise<string[]> {
  const { files, complete } = await repository.list();
  const isDesign = isDesignPath(config);
  const paths = files
    .map(({ path }) => path)
    .filter((path) => (!folder || path.startsWith(`${folder}/`)) && isDesign(path));
  if (complete && paths.length > 0) return paths;
  throw new UsageError({
    problem: `No design documents were found in ${resolve(repository.root, folder)}.`,
    cause: complete ? `Nothing there matches ${config.design.paths.join(" or ")}.` : "It has too many files to search.",
    fix: "Name the files to review, as in `design-gate review plan.md`.",
  });
}

async function locate(cli: Cli, typed: string): Promise<{ file: string; isFolder: boolean }> {
  const file = await realpath(resolve(cli.cwd, typed)).catch(() => undefined);
  const stats = file === undefined ? undefined : await stat(file);
  if (file && (stats?.isFile() || stats?.isDirectory())) return { file, isFolder: stats.isDirectory() };
  throw new UsageError({
    problem: `${typed} cannot be reviewed.`,
    cause: file
      ? "It is not a regular file."
      : `There is no such file${typed.startsWith("/") ? "" : ` in ${cli.cwd}`}.`,
    fix: "Give the path of a Markdown file, in quotes if it has spaces.",
  });
}

/**
 * The files that were named, and the design documents in the folders that were named. `home` is the working folder's
 * project.
 */
export async function namedDocuments(
  cli: Cli,
  home: LocalRepository,
  names: string[],
  base?: string,
): Promise<DocumentFile[]> {
  // These are cached, so that the files of one project share its config and its branch.
  const open = memoize((folder: string) => openLocalRepository(folder, cli.env));
  const configOf = memoize(loadConfig);
  const branchIn = memoize((repository: LocalRepository) => branchOf(repository, base));
  const documents = new Map<string, DocumentFile>();
  for (const typed of names) {
    const { file, isFolder } = await locate(cli, typed);
    const own = await open(isFolder ? file : dirname(file));
    const isHome = own.git ? own.root === home.root : pathWithin(home.root, file) !== undefined;
    const head = isHome ? home : own;
    const project = head.git ? head : home;
    const config = await configOf(project);
    const branch = base === undefined ? undefined : await branchIn(head);
    const inside = pathWithin(head.root, file) ?? "";
    for (const path of isFolder ? await documentsUnder(head, inside, config) : [inside]) {
      const name = isHome ? path : resolve(head.root, path);
      documents.set(name, { name, path, head, project, config, branch });
    }
  }
  return [...documents.values()];
}

/** The documents to use when none is named: those that the branch changes or, outside git, all that the folder has. */
export async function defaultDocuments(
  cli: Cli,
  home: LocalRepository,
  config: Config,
  base?: string,
): Promise<DocumentFile[]> {
  const branch = home.git || base !== undefined ? await branchOf(home, base) : undefined;
  if (branch?.base) cli.note(`Comparing with ${branch.base.ref} (${branch.base.commit.slice(0, 7)}).`);
  const paths =
    branch?.changed.map(({ path }) => path).filter(isDesignPath(config)) ?? (await documentsUnder(home, "", config));
  return [...new Set(paths)].sort().map((path) => ({ name: path, path, head: home, project: home, config, branch }));
}
