// `design-gate draft` writes a new design document from a request. A draft that falls short is still saved, and the
// exit code is then 1.

import { join, relative } from "node:path";
import type { Command } from "commander";
import { type DraftedDesign, draftDesign } from "../../../authoring/draft/draft.js";
import { freePath } from "../../../authoring/draft/path.js";
import { readDecisions } from "../../../decisions/read.js";
import { SOURCE_NOT_NAMED, sourceProblem } from "../../../design/source.js";
import { UsageError } from "../../../problem.js";
import { SCHEMA_VERSION, usageJson } from "../../../report/json.js";
import { hanging, inline, usageLine } from "../../../report/terminal.js";
import { openLocalRepository } from "../../../repository/local.js";
import { type Cli, EXIT } from "../cli.js";
import { localCodebase } from "../codebase.js";
import { refuseMistypedFile } from "../file-or-words.js";
import { loadProject } from "../project.js";
import { readSource, SOURCE_FLAG, typedSource } from "../source.js";
import { standardsFolder } from "../standards-folder.js";
import { requireModel } from "../writing/model.js";
import { createFile } from "../writing/save.js";

export function define(command: Command): void {
  command
    .argument("[request...]", "what to design: your own words, an issue (#12), a file or a URL")
    .option(SOURCE_FLAG, "the same as the argument");
}

/** Returns the request as it was typed, in the arguments or after `--source`. */
function requestIn(cli: Cli, words: string[], source?: string): string {
  if (words.length === 0 && source !== undefined) return source;
  if (words.length === 0) {
    const fix =
      'Say what to design, as in `design-gate draft "Export invoices as CSV"`. An issue, a file or a URL works too.';
    throw new UsageError({ ...SOURCE_NOT_NAMED, fix });
  }
  if (source !== undefined) {
    throw new UsageError({
      problem: "The request was given twice.",
      cause: "There are words both after --source and outside it.",
      fix: 'Put it all in one pair of quotes, as in `design-gate draft "#12 and also as PDF"`.',
    });
  }
  const request = words.join(" ");
  if (!isIssueOrUrl(request)) refuseMistypedFile(cli, request, "request");
  return request;
}

function isIssueOrUrl(request: string): boolean {
  return /^(?:https?:\/\/|[\w.-]+\/[\w.-]+#\d)/i.test(request);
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

export async function run(cli: Cli, words: string[], options: { source?: string }): Promise<number> {
  const startedAt = performance.now();
  const head = await openLocalRepository(cli.cwd, cli.env);
  const { config, project } = await loadProject(cli.env, head);
  const model = await requireModel(cli, config, "draft");
  const named = typedSource(cli, head, requestIn(cli, words, options.source));
  const source = await readSource(cli, named, { head, config });
  const missing = sourceProblem(source, options.source === undefined ? "`design-gate draft`" : "--source");
  if (missing) throw new UsageError(missing);

  const drafted = await draftDesign({
    source,
    named,
    decisions: await readDecisions(head),
    config,
    codebase: await localCodebase(head),
    trusted: project,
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
