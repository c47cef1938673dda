// `design-gate draft` writes a new design document from a request. A draft that falls short is still saved, and the
// exit code is then 1.

import { join, relative } from "node:path";
import type { Command } from "commander";
import { type DraftedDesign, draftDesign } from "../../../authoring/draft/draft.js";
import { freePath } from "../../../authoring/draft/path.js";
import { loadConfig } from "../../../config/load.js";
import { readDecisions } from "../../../decisions/read.js";
import { SOURCE_NOT_NAMED, sourceProblem } from "../../../design/source.js";
import { UsageError } from "../../../problem.js";
import { SCHEMA_VERSION, usageJson } from "../../../report/json.js";
import { hanging, inline, usageLine } from "../../../report/terminal.js";
import { openLocalRepository } from "../../../repository/local.js";
import { type Cli, EXIT } from "../cli.js";
import { localCodebase } from "../codebase.js";
import { readSource, SOURCE_FLAG, SOURCE_HELP, typedSource } from "../source.js";
import { standardsFolder } from "../standards-folder.js";
import { requireModel } from "../writing/model.js";
import { createFile } from "../writing/save.js";

export function define(command: Command): void {
  command.option(SOURCE_FLAG, SOURCE_HELP);
}

function report(cli: Cli, shown: string, { scores, revised, passed, faults, notes }: DraftedDesign): string {
  const { bold, dim, yellow } = cli.colors;
  const scored = Object.entries(scores).map(([name, score]) => `${name} ${score}/5`);
  return [
    `Wrote ${bold(shown)}`,
    `Scores${revised ? ", after one revision" : ""}: ${scored.join(", ")}`,
    ...(passed ? [] : [yellow("It still falls short, and is handed over as it is.")]),
    ...faults.map((fault) => hanging("  - ", inline(fault), cli)),
    ...notes.map((note) => dim(inline(note))),
    `Next: design-gate review ${shown}`,
  ].join("\n");
}

export async function run(cli: Cli, _: string[], options: { source?: string }): Promise<number> {
  const startedAt = performance.now();
  const head = await openLocalRepository(cli.cwd, cli.env);
  const config = await loadConfig(head);
  const model = await requireModel(cli, config, "draft");
  if (options.source === undefined) {
    throw new UsageError({ ...SOURCE_NOT_NAMED, fix: `Give --source, with ${SOURCE_HELP}.` });
  }
  const named = typedSource(cli, head, options.source);
  const source = await readSource(cli, named, { head, config });
  const missing = sourceProblem(source, "--source");
  if (missing) throw new UsageError(missing);

  const drafted = await draftDesign({
    source,
    named,
    decisions: await readDecisions(head),
    config,
    codebase: await localCodebase(head),
    trusted: head,
    model,
    standardsCache: standardsFolder(cli.env),
    onProgress: cli.progress.update,
  }).finally(cli.progress.finish);
  const path = await freePath([head], new Date(), drafted.slug);
  await createFile(join(head.root, path), Buffer.from(drafted.text));

  for (const note of model.notes()) cli.warn(note);
  const { scores, passed, revised, faults, objections, notes } = drafted;
  if (cli.flags.json) {
    const result = { path, scores, passed, revised, faults, objections, notes };
    cli.printJson({ schema_version: SCHEMA_VERSION, ...result, usage: usageJson(model.usage()) });
  } else {
    cli.print(report(cli, relative(cli.cwd, join(head.root, path)), drafted));
    cli.print(cli.colors.dim(usageLine(model.usage(), (performance.now() - startedAt) / 1000)));
  }
  return passed ? EXIT.ok : EXIT.blocked;
}
