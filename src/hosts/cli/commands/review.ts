// `design-gate review` reviews design documents on the disk or, with `--pr`, those of a pull request.
import { isAbsolute, posix, relative, resolve } from "node:path";
import { type Command, Option } from "commander";
import pLimit from "p-limit";
import { selectReviewers } from "../../../design/reviewers.js";
import { MAX_DOCUMENTS, tooManyDocuments } from "../../../design/subjects.js";
import { ProblemError, UsageError } from "../../../problem.js";
import { jsonReport } from "../../../report/json.js";
import { inline, usageLine } from "../../../report/terminal.js";
import { documentReport, type ReportedDocument } from "../../../report/terminal-document.js";
import { openLocalRepository } from "../../../repository/local.js";
import { NO_USAGE } from "../../../usage.js";
import type { Cli } from "../cli.js";
import { loadProject } from "../project.js";
import { coveredBy, type DocumentFile, defaultDocuments, namedDocuments } from "../review/document-files.js";
import { exitCodeOf, openSarif } from "../review/outcome.js";
import { type ReviewSetup, reviewFile } from "../review/review-file.js";
import { SOURCE_FLAG, SOURCE_HELP, sourceFinder } from "../source.js";
import { standardsFolder } from "../standards-folder.js";

interface Options {
  base?: string;
  pr?: string;
  sarif?: string;
  source?: string;
}

/** A document takes five model calls at once, and more documents than this would hit a new account's rate limit. */
const DOCUMENTS_AT_ONCE = 4;

const FILES_WITH_PULL = {
  problem: "--pr takes no files.",
  cause: "It reviews the documents that the pull request changes.",
  fix: "Leave out the files, or leave out --pr.",
};

export function define(command: Command): void {
  command
    .argument("[file...]", "documents or folders (default: the design documents that this branch changes)")
    .option("--base <ref>", "review what changed since this branch, tag or commit")
    .addOption(
      new Option("--pr <owner/repo#n>", "print what the gate would post on a pull request").conflicts([
        "base",
        "source",
      ]),
    )
    .option(SOURCE_FLAG, SOURCE_HELP)
    .option("--sarif <file>", "also write the findings as SARIF 2.1.0");
}

async function reviewAll(
  cli: Cli,
  files: DocumentFile[],
  shared: Omit<ReviewSetup, "reviewers" | "onProgress">,
): Promise<ReportedDocument[]> {
  const jobs: [DocumentFile, ReviewSetup][] = [];
  for (const file of files) {
    // The documents of one project share its reviewers, which are loaded once.
    const known = jobs.find(([{ project }]) => project === file.project)?.[1];
    const reviewers = known?.reviewers ?? (await selectReviewers(file.config, file.project));
    const base = posix.basename(file.path);
    const isUnique = files.filter(({ path }) => posix.basename(path) === base).length === 1;
    const prefix = files.length === 1 ? "" : `${inline(isUnique ? base : file.name)}, `;
    jobs.push([file, { ...shared, reviewers, onProgress: (id, status) => cli.progress.update(prefix + id, status) }]);
  }
  return pLimit(DOCUMENTS_AT_ONCE)
    .map(jobs, ([file, setup]) => reviewFile(file, setup))
    .finally(cli.progress.finish);
}

function checksOnlyNotice(cli: Cli): string {
  const reason = cli.flags.model
    ? "no model key is set. Set ANTHROPIC_API_KEY to add the reviewers."
    : "--no-model was given.";
  return cli.colors.yellow(`Only the measured checks ran: ${reason}`);
}

export async function run(cli: Cli, names: string[], options: Options): Promise<number> {
  const startedAt = performance.now();
  const writeSarif = await openSarif(cli, options.sarif);
  if (options.pr !== undefined) {
    if (names.length > 0) throw new UsageError(FILES_WITH_PULL);
    const { subjects, exitCode } = await (await import("../review/pull-request.js")).dryRunPull(cli, options.pr);
    return writeSarif(subjects).then(() => exitCode);
  }
  const home = await openLocalRepository(cli.cwd, cli.env);
  const { config: homeConfig } = await loadProject(cli.env, home);
  const files =
    names.length > 0
      ? await namedDocuments(cli, home, names, options.base)
      : await defaultDocuments(cli, home, homeConfig, options.base);
  const model = files[0] && (await cli.openModel(files[0].config));
  // The measured checks on named files cost nothing, so they have no limit. It applies where a model runs, and to a
  // branch, which stands for a pull request.
  if (files.length > MAX_DOCUMENTS && (model || names.length === 0))
    throw new ProblemError(tooManyDocuments(files.length));

  const findSource = sourceFinder(cli, home, options.source);
  const documents = await reviewAll(cli, files, { model, findSource, standardsCache: standardsFolder(cli.env) });
  const usage = model?.usage() ?? NO_USAGE;
  if (cli.flags.json) cli.printJson(jsonReport(documents, usage));
  else if (documents.length === 0) {
    cli.print(`Nothing to review: no changed file matches ${inline(coveredBy(homeConfig))}.`);
    cli.print("To review any other document, name it: design-gate review FILE");
  } else {
    const pathOf = (path: string): string => (isAbsolute(path) ? path : relative(cli.cwd, resolve(home.root, path)));
    for (const document of documents) cli.print(`${documentReport(document, { ...cli, pathOf })}\n`);
    if (!model && documents.some(({ review }) => review)) cli.print(checksOnlyNotice(cli));
    cli.print(cli.colors.dim(usageLine(usage, (performance.now() - startedAt) / 1000)));
  }
  await writeSarif(documents);
  return exitCodeOf(documents);
}
