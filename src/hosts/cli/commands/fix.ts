// `design-gate fix` offers a revision of each document for the findings of its review, which it runs only if no kept
// round stands. It exits with 1 while a blocker is left unaddressed.
import { relative, resolve } from "node:path";
import type { Command } from "commander";
import type { Config } from "../../../config/schema.js";
import { MAX_DOCUMENTS, tooManyDocuments } from "../../../design/subjects.js";
import { ProblemError, UsageError } from "../../../problem.js";
import { SCHEMA_VERSION, usageJson } from "../../../report/json.js";
import { usageLine } from "../../../report/terminal.js";
import { type LocalRepository, openLocalRepository } from "../../../repository/local.js";
import { type Cli, EXIT } from "../cli.js";
import { followUp } from "../follow-up.js";
import { loadProject } from "../project.js";
import { coveredBy, type DocumentFile, defaultDocuments, namedDocuments } from "../review/document-files.js";
import { reviewSetup } from "../review/review-files.js";
import { SOURCE_FLAG, SOURCE_HELP } from "../source.js";
import { confirmer } from "../writing/confirm.js";
import { type FixResult, fixFile } from "../writing/fix-file.js";
import { requireModel } from "../writing/model.js";
import { chooseFindings, filesAndIds, idList, withHolders } from "../writing/only.js";

interface Options {
  base?: string;
  only?: string[];
  source?: string;
}

export function define(command: Command): void {
  command
    .argument("[file...]", "documents or folders (default: the design documents that this branch changes)")
    .option("--base <ref>", "fix only what changed since this branch, tag or commit")
    .option(
      "--only <ids>",
      "fix just these findings of the last review; separate ids with commas, or repeat it",
      idList,
    )
    .option(SOURCE_FLAG, SOURCE_HELP);
}

function documentsToFix(
  cli: Cli,
  home: LocalRepository,
  config: Config,
  names: string[],
  { base, only }: Options,
): Promise<DocumentFile[]> {
  if (names.length > 0) return namedDocuments(cli, home, names, base);
  const usual = defaultDocuments(cli, home, config, base);
  return only ? withHolders(cli, home, only, { usual, base }) : usual;
}

export async function run(cli: Cli, words: string[], given: Options): Promise<number> {
  const { names, only } = filesAndIds(cli, words, given.only);
  const options = { ...given, only };
  const startedAt = performance.now();
  const home = await openLocalRepository(cli.cwd, cli.env);
  const { config } = await loadProject(cli.env, home);
  const model = await requireModel(cli, config, "fix");
  const files = await documentsToFix(cli, home, config, names, options);
  if (files.length > MAX_DOCUMENTS) throw new ProblemError(tooManyDocuments(files.length));
  if (files.length === 0 && !options.only) {
    throw new UsageError({
      problem: "There is nothing to fix.",
      cause: `No changed file matches ${coveredBy(config)}.`,
      fix: "Name a document: design-gate fix FILE.",
    });
  }

  const reviewing = reviewSetup(cli, home, options.source);
  const chosen = options.only && (await chooseFindings(cli, files, options.only, reviewing));
  const { confirm, close } = confirmer(cli);
  // `--only` may have found a document that is not the branch's, and `review` takes that only by its name.
  const isNamed = names.length > 0 || files.some(({ branch }) => !branch);
  const recheck = ({ head, path }: DocumentFile): string =>
    followUp("review", isNamed ? [relative(cli.cwd, resolve(head.root, path)) || "."] : [], options);
  const setup = { ...reviewing, model, confirm, recheck };
  const documents: FixResult[] = [];
  try {
    for (const file of chosen?.keys() ?? files) documents.push(await fixFile(cli, file, setup, chosen?.get(file)));
  } finally {
    close();
  }
  for (const note of model.notes()) cli.warn(note);
  if (cli.flags.json) cli.printJson({ schema_version: SCHEMA_VERSION, documents, usage: usageJson(model.usage()) });
  else cli.print(cli.colors.dim(usageLine(model.usage(), (performance.now() - startedAt) / 1000)));
  if (documents.some(({ error }) => error)) return EXIT.failed;
  return documents.some(({ blockers }) => blockers.length > 0) ? EXIT.blocked : EXIT.ok;
}
