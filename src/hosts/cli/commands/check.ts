// `design-gate check` is for commit hooks. It runs the measured checks on the designs among some files, never calls a
// model, and prints nothing unless something stops the commit.
import { relative, resolve } from "node:path";
import type { Command } from "commander";
import { jsonReport } from "../../../report/json.js";
import { documentReport } from "../../../report/terminal-document.js";
import { openLocalRepository } from "../../../repository/local.js";
import { NO_USAGE } from "../../../usage.js";
import { type Cli, EXIT } from "../cli.js";
import { hookDocuments } from "../review/hook-files.js";
import { exitCodeOf } from "../review/outcome.js";
import { reviewFiles, reviewSetup } from "../review/review-files.js";

const NEXT = "Edit the document and stage it. `design-gate dismiss ID REASON` closes a finding that is wrong.";

export function define(command: Command): void {
  command.argument("[file...]", "any files or folders, of which only designs are checked (default: the staged files)");
}

export async function run(given: Cli, names: string[]): Promise<number> {
  const progress = { ...given.progress, update: () => {} };
  const cli: Cli = { ...given, flags: { ...given.flags, model: false }, progress };
  const home = await openLocalRepository(cli.cwd, cli.env);
  const documents = await reviewFiles(cli, await hookDocuments(cli, home, names), reviewSetup(cli, home));
  const stopped = documents.filter((document) => exitCodeOf([document]) !== EXIT.ok);
  if (cli.flags.json) cli.printJson(jsonReport(documents, NO_USAGE));
  else {
    const pathOf = (path: string): string => relative(cli.cwd, resolve(home.root, path));
    for (const document of stopped) cli.print(`${documentReport(document, { ...cli, pathOf })}\n`);
    if (stopped.some(({ review }) => review)) cli.print(NEXT);
  }
  return exitCodeOf(documents);
}
