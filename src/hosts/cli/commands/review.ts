// `design-gate review` reviews design documents on the disk or, with `--pr`, those of a pull request.
import { isAbsolute, relative, resolve } from "node:path";
import { type Command, Option } from "commander";
import { MAX_DOCUMENTS, tooManyDocuments } from "../../../design/subjects.js";
import { blockersOf } from "../../../findings/blockers.js";
import { fixedByDefault } from "../../../findings/fixable.js";
import { ProblemError, UsageError } from "../../../problem.js";
import { jsonReport } from "../../../report/json.js";
import { hanging, inline, usageLine } from "../../../report/terminal.js";
import { documentReport } from "../../../report/terminal-document.js";
import { openLocalRepository } from "../../../repository/local.js";
import { NO_USAGE } from "../../../usage.js";
import type { Cli } from "../cli.js";
import { followUp } from "../follow-up.js";
import { loadProject } from "../project.js";
import { coveredBy, defaultDocuments, namedDocuments } from "../review/document-files.js";
import { exitCodeOf, openSarif } from "../review/outcome.js";
import { reviewFiles, reviewSetup } from "../review/review-files.js";
import { SOURCE_FLAG, SOURCE_HELP } from "../source.js";

interface Options {
  base?: string;
  fresh?: boolean;
  pr?: string;
  sarif?: string;
  source?: string;
}

const FILES_WITH_PULL = {
  problem: "--pr takes no files.",
  cause: "It reviews the documents that the pull request changes.",
  fix: "Leave out the files, or leave out --pr.",
};

export function define(command: Command): void {
  command
    .argument("[file...]", "documents or folders (default: the design documents that this branch changes)")
    .option("--base <ref>", "review what changed since this branch, tag or commit")
    .option("--fresh", "start again from round 1, as a new pull request would; dismissals still hold")
    .addOption(
      new Option("--pr <owner/repo#n>", "print what the gate would post on a pull request").conflicts([
        "base",
        "fresh",
        "source",
      ]),
    )
    .option(SOURCE_FLAG, SOURCE_HELP)
    .option("--sarif <file>", "also write the findings as SARIF 2.1.0");
}

function checksOnlyNotice(cli: Cli): string {
  const reason = cli.flags.model
    ? "no model key is set. Set ANTHROPIC_API_KEY to add the reviewers."
    : "--no-model was given.";
  return cli.colors.yellow(`Only the measured checks ran: ${reason}`);
}

function nextSteps(fixCommand?: string): string {
  const revise = fixCommand ? `edit the document or run \`${fixCommand}\`` : "edit the document";
  return `Next: ${revise}, then review again. \`design-gate dismiss ID REASON\` closes a finding that is wrong.`;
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

  const setup = { ...reviewSetup(cli, home, options.source), model };
  const documents = await reviewFiles(cli, files, { ...setup, mode: options.fresh ? "fresh" : undefined });
  const usage = model?.usage() ?? NO_USAGE;
  if (cli.flags.json) cli.printJson(jsonReport(documents, usage));
  else if (documents.length === 0) {
    cli.print(`Nothing to review: no changed file matches ${inline(coveredBy(homeConfig))}.`);
    cli.print("To review any other document, name it: design-gate review FILE");
  } else {
    const pathOf = (path: string): string => (isAbsolute(path) ? path : relative(cli.cwd, resolve(home.root, path)));
    for (const document of documents) cli.print(`${documentReport(document, { ...cli, pathOf })}\n`);
    if (!model && documents.some(({ review }) => review?.reviewers.length === 0)) cli.print(checksOnlyNotice(cli));
    const blockers = blockersOf(documents.flatMap(({ review }) => review?.findings ?? []));
    const fixCommand = model && fixedByDefault(blockers).length > 0 ? followUp("fix", names, options) : undefined;
    if (blockers.length > 0) cli.print(hanging("", nextSteps(fixCommand), cli));
    cli.print(cli.colors.dim(usageLine(usage, (performance.now() - startedAt) / 1000)));
  }
  await writeSarif(documents);
  return exitCodeOf(documents);
}
