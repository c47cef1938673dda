// `design-gate fix` reviews documents and offers a revision of each. It exits with 1 while a blocker is left
// unaddressed.
import type { Command } from "commander";
import { MAX_DOCUMENTS, tooManyDocuments } from "../../../design/subjects.js";
import { ProblemError, UsageError } from "../../../problem.js";
import { SCHEMA_VERSION, usageJson } from "../../../report/json.js";
import { usageLine } from "../../../report/terminal.js";
import { openLocalRepository } from "../../../repository/local.js";
import { type Cli, EXIT } from "../cli.js";
import { loadProject } from "../project.js";
import { coveredBy, defaultDocuments, namedDocuments } from "../review/document-files.js";
import { SOURCE_FLAG, SOURCE_HELP, sourceFinder } from "../source.js";
import { standardsFolder } from "../standards-folder.js";
import { confirmer } from "../writing/confirm.js";
import { type FixResult, fixFile } from "../writing/fix-file.js";
import { requireModel } from "../writing/model.js";

export function define(command: Command): void {
  command
    .argument("[file...]", "documents or folders (default: the design documents that this branch changes)")
    .option("--base <ref>", "fix only what changed since this branch, tag or commit")
    .option(SOURCE_FLAG, SOURCE_HELP);
}

export async function run(cli: Cli, names: string[], options: { base?: string; source?: string }): Promise<number> {
  const startedAt = performance.now();
  const home = await openLocalRepository(cli.cwd, cli.env);
  const { config } = await loadProject(cli.env, home);
  const model = await requireModel(cli, config, "fix");
  const files =
    names.length > 0
      ? await namedDocuments(cli, home, names, options.base)
      : await defaultDocuments(cli, home, config, options.base);
  if (files.length > MAX_DOCUMENTS) throw new ProblemError(tooManyDocuments(files.length));
  if (files.length === 0) {
    throw new UsageError({
      problem: "There is nothing to fix.",
      cause: `No changed file matches ${coveredBy(config)}.`,
      fix: "Name a document: design-gate fix FILE.",
    });
  }

  const { confirm, close } = confirmer(cli);
  const findSource = sourceFinder(cli, home, options.source);
  const setup = { model, confirm, findSource, standardsCache: standardsFolder(cli.env) };
  const documents: FixResult[] = [];
  try {
    for (const file of files) documents.push(await fixFile(cli, file, setup));
  } finally {
    close();
  }
  for (const note of model.notes()) cli.warn(note);
  if (cli.flags.json) cli.printJson({ schema_version: SCHEMA_VERSION, documents, usage: usageJson(model.usage()) });
  else cli.print(cli.colors.dim(usageLine(model.usage(), (performance.now() - startedAt) / 1000)));
  if (documents.some(({ error }) => error)) return EXIT.failed;
  return documents.some(({ blockers }) => blockers.length > 0) ? EXIT.blocked : EXIT.ok;
}
