// Works out which documents `review` and `fix` act on, and which project's config applies to each.
import { realpath, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Config, LayoutId } from "../../../config/schema.js";
import { type ChangedSubject, changedSubjects } from "../../../design/feature/changed.js";
import { layoutOfFolder } from "../../../design/feature/read.js";
import { featureAround, isArchived, layoutsIn } from "../../../design/layouts/layouts.js";
import { configuredPlaceOf, designOf, readDocument, unsetLayouts } from "../../../design/subjects.js";
import { memoize } from "../../../memoize.js";
import { ProblemError, UsageError } from "../../../problem.js";
import { inline } from "../../../report/terminal.js";
import { type Branch, readBranch } from "../../../repository/branch.js";
import { repositoryAt } from "../../../repository/commit.js";
import { type LocalRepository, openLocalRepository, pathWithin } from "../../../repository/local.js";
import type { Cli } from "../cli.js";
import { missingFile } from "../missing-file.js";
import { loadProject, type Project } from "../project.js";
import { housekeepingOf } from "./base-text.js";

/** A document, or a feature's folder, that the command line leads to. */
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
  project: Project;
  config: Config;
  /** The branch that changes the document. Without one, the whole document is reviewed as new. */
  branch?: Branch;
  /** What the branch does to a subject of a layout. */
  change?: ChangedSubject;
}

export async function textOf({ head, path }: DocumentFile): Promise<string> {
  const text = await readDocument(head, path);
  if (text !== undefined) return text;
  throw new ProblemError({
    problem: `${path} could not be read.`,
    cause: "It is gone, or it is a link that leads out of the project.",
    fix: "Put the document itself at that path.",
  });
}

function branchOf(repository: LocalRepository, base?: string): Promise<Branch> {
  if (repository.git) return readBranch(repository.git, base);
  throw new UsageError({
    problem: "--base needs a git repository.",
    cause: `${repository.root} is not in one.`,
    fix: "Leave out --base to review whole documents.",
  });
}

function withLayouts(config: Config, more: readonly LayoutId[]): Config {
  return { ...config, design: { ...config.design, layouts: [...new Set([...config.design.layouts, ...more])] } };
}

/** Says which files count as designs, as words that can follow "matches". */
export function coveredBy({ design: { paths, layouts } }: Config): string {
  return [...paths, ...layouts.map((id) => `the ${id} layout`)].join(" or ");
}

/**
 * Finds the designs in a folder, and the config to review them by. A layout needs no setting if the folder is one of its
 * features, or holds nothing that the config covers.
 */
async function designsUnder(
  repository: LocalRepository,
  folder: string,
  config: Config,
): Promise<{ paths: string[]; config: Config }> {
  const { files, complete } = await repository.list();
  const inside = files.map(({ path }) => path).filter((path) => !folder || path.startsWith(`${folder}/`));
  const own = layoutOfFolder(files, folder);
  const asFeature = own && { paths: [folder], config: withLayouts(config, [own.id]) };
  if (asFeature && featureAround(folder)?.path === folder) return asFeature;
  for (const each of complete ? [config, withLayouts(config, layoutsIn(inside))] : []) {
    const design = designOf(each);
    const paths = [...new Set(inside.flatMap((path) => design(path) ?? []))];
    const open = paths.filter((path) => !isArchived(path));
    if (paths.length > 0) return { paths: open.length > 0 ? open : paths, config: each };
  }
  if (asFeature) return asFeature;
  throw new UsageError({
    problem: `No design documents were found in ${resolve(repository.root, folder)}.`,
    cause: complete ? `Nothing there matches ${coveredBy(config)}.` : "It has too many files to search.",
    fix: "Name the files to review, as in `design-gate review plan.md`.",
  });
}

/** Lists the subjects of layouts that a branch changes, by their paths. */
export async function changedOn(
  head: LocalRepository,
  config: Config,
  branch?: Branch,
): Promise<Map<string, ChangedSubject>> {
  const base = head.git && branch?.base && repositoryAt(head.git, branch.base.commit);
  const changes = [...(branch?.changed ?? []), ...(branch?.deleted ?? []).map((path) => ({ path }))];
  return new Map((await changedSubjects(config, changes, { head, base })).map((subject) => [subject.path, subject]));
}

async function locate(cli: Cli, typed: string): Promise<{ file: string; isFolder: boolean }> {
  const file = await realpath(resolve(cli.cwd, typed)).catch(() => undefined);
  const stats = file === undefined ? undefined : await stat(file);
  if (file && (stats?.isFile() || stats?.isDirectory())) return { file, isFolder: stats.isDirectory() };
  const problem = `${typed} cannot be reviewed.`;
  const fix = "Give the path of a Markdown file, in quotes if it has spaces.";
  throw file
    ? new UsageError({ problem, cause: "It is not a regular file.", fix })
    : missingFile(cli, typed, problem, fix);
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
  const branchIn = memoize((repository: LocalRepository) => branchOf(repository, base));
  const documents = new Map<string, DocumentFile>();
  for (const typed of names) {
    const { file, isFolder } = await locate(cli, typed);
    const own = await open(isFolder ? file : dirname(file));
    const isHome = own.git ? own.root === home.root : pathWithin(home.root, file) !== undefined;
    const head = isHome ? home : own;
    const { project, config: written } = await loadProject(cli.env, head.git ? head : home);
    const branch = base === undefined ? undefined : await branchIn(head);
    const inside = pathWithin(head.root, file) ?? "";
    const { paths, config } = isFolder
      ? await designsUnder(head, inside, written)
      : { paths: [designOf(written)(inside) ?? inside], config: written };
    const changed = await changedOn(head, config, branch);
    for (const path of paths) {
      const name = isHome ? path || "." : resolve(head.root, path);
      documents.set(name, { name, path, head, project, config, branch, change: changed.get(path) });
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
  const { project } = await loadProject(cli.env, home);
  const fileAt = (path: string): DocumentFile => ({
    name: path || ".",
    path,
    head: home,
    project,
    config,
    branch,
  });
  if (!branch) {
    const found = await designsUnder(home, "", config);
    return found.paths.sort().map((path) => ({ ...fileAt(path), config: found.config }));
  }
  const [design, place] = [designOf(config), configuredPlaceOf(config)];
  const touched = branch.changed.map(({ path }) => path);
  const changed = await changedOn(home, config, branch);
  const paths = [...touched.filter((path) => design(path) && !place(path)), ...changed.keys()];
  for (const id of unsetLayouts(config, touched))
    cli.note(`The branch changes files of ${id}. Name their folder, or add ${id} to design.layouts, to review them.`);
  const files: DocumentFile[] = [];
  for (const path of [...new Set(paths)].sort()) {
    const file = { ...fileAt(path), change: changed.get(path) };
    if ((await housekeepingOf(file))?.findings.length === 0)
      cli.note(`The change to ${inline(path)} is only housekeeping.`);
    else files.push(file);
  }
  return files;
}
