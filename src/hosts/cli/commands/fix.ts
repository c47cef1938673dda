import type { Command } from "commander";
import { loadConfig } from "../../../config/load.js";
import { MAX_DOCUMENTS, tooManyDocuments } from "../../../design/subjects.js";
import { ProblemError, UsageError } from "../../../problem.js";
import { SCHEMA_VERSION, usageJson } from "../../../report/json.js";
import { usageLine } from "../../../report/terminal.js";
import { openLocalRepository } from "../../../repository/local.js";
import { type Cli, EXIT } from "../cli.js";
import { namedTargets, unnamedTargets } from "../review/targets.js";
import { SOURCE_FLAG, SOURCE_HELP, sourceFinder } from "../source.js";
import { standardsFolder } from "../standards-folder.js";
import { confirmer } from "../writing/confirm.js";
import { type Fixed, fixTarget } from "../writing/fix-target.js";
import { neededModel } from "../writing/model.js";

export function define(command: Command): void {
  command
    .argument("[file...]", "documents or folders (default: the design documents that this branch changes)")
    .option("--base <ref>", "fix only what changed since this branch, tag or commit")
    .option(SOURCE_FLAG, SOURCE_HELP);
}

export async function run(cli: Cli, files: string[], options: { base?: string; source?: string }): Promise<number> {
  const startedAt = performance.now();
  const home = await openLocalRepository(cli.cwd, cli.env);
  const config = await loadConfig(home);
  const model = await neededModel(cli, config, "fix");
  const targets =
    files.length > 0
      ? await namedTargets(cli, home, files, options.base)
      : await unnamedTargets(cli, home, config, options.base);
  if (targets.length > MAX_DOCUMENTS) throw new ProblemError(tooManyDocuments(targets.length));
  if (targets.length === 0) {
    throw new UsageError({
      problem: "There is nothing to fix.",
      cause: `No changed file matches ${config.design.paths.join(" or ")}.`,
      fix: "Name a document: design-gate fix FILE.",
    });
  }

  const { confirm, close } = confirmer(cli);
  const findSource = sourceFinder(cli, home, options.source);
  const setup = { model, confirm, findSource, standardsCache: standardsFolder(cli.env) };
  const documents: Fixed[] = [];
  try {
    for (const target of targets) documents.push(await fixTarget(cli, target, setup));
  } finally {
    close();
  }
  for (const note of model.notes()) cli.warn(note);
  if (cli.flags.json) cli.printJson({ schema_version: SCHEMA_VERSION, documents, usage: usageJson(model.usage()) });
  else cli.print(cli.colors.dim(usageLine(model.usage(), (performance.now() - startedAt) / 1000)));
  if (documents.some(({ error }) => error)) return EXIT.failed;
  return documents.some(({ blockers }) => blockers.length > 0) ? EXIT.blocked : EXIT.ok;
}
