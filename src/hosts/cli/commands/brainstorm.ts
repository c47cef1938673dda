// `design-gate brainstorm` has models propose, judge and refine designs for a prompt. It changes nothing in the
// repository.
import { type Command, Option, type OptionValues } from "commander";
import { contextPacket } from "../../../authoring/brainstorm/packet.js";
import { brainstorm } from "../../../authoring/brainstorm/run.js";
import { openTranscript } from "../../../authoring/brainstorm/transcript.js";
import { brainstormOptions, DEFAULT_PASSES, IGNORED_OPTIONS, MAX_PASSES } from "../../../config/brainstorm-options.js";
import { type Config, configSchema } from "../../../config/schema.js";
import type { Proposal } from "../../../findings/brainstorm.js";
import { ProblemError, UsageError } from "../../../problem.js";
import { brainstormJson } from "../../../report/brainstorm/json.js";
import { brainstormTerminal } from "../../../report/brainstorm/terminal.js";
import { inline, usageLine } from "../../../report/terminal.js";
import { openLocalRepository } from "../../../repository/local.js";
import { filesFrom, transcriptsFolder } from "../brainstorm/files.js";
import { type Cli, EXIT } from "../cli.js";
import { loadProject } from "../project.js";
import { repeated } from "../repeated.js";

export function define(command: Command): void {
  command
    .argument("<prompt...>", "what to design")
    .option("--reference <text|file>", "something known to be good", repeated)
    .option("--current <text|file|folder>", "the current state: a file, or a preview's evidence folder", repeated)
    .option("--constraints <text|file>", "what must not change", repeated)
    .option("--stack <text|file>", "what it is built with (default: the project's manifest)", repeated)
    .option("--unknowns <text|file>", "what is still open", repeated)
    .option("--models <list>", "up to three models, in place of model.brainstorm")
    .option("--passes <number>", `rounds of judging, at most ${MAX_PASSES} (default: ${DEFAULT_PASSES})`)
    .option("--mode <mode>", "the models' effort: fast, balanced or deep (default: balanced)")
    .option("--timeout <seconds>", "the cap on each call")
    .option("--out <folder>", "where to keep the prompts and replies, outside the repository");
  for (const name of IGNORED_OPTIONS) command.addOption(new Option(`--${name} <value>`).hideHelp());
}

/** The config's model settings, with the list of `--models` in place of `model.brainstorm`. */
function settingsOf({ model }: Config, list: string | undefined): Config["model"] {
  if (list === undefined) return model;
  const brainstorm = list.split(/[,\s]+/).filter(Boolean);
  if (brainstorm.length > 0 && configSchema.shape.model.safeParse({ brainstorm }).success)
    return { ...model, brainstorm };
  throw new UsageError({
    problem: "The brainstorm was not started.",
    cause: `--models names ${brainstorm.length} models.`,
    fix: "Name one, two or three, with commas between them.",
  });
}

function noModel({ flags }: Cli): never {
  throw new ProblemError({
    problem: "The brainstorm needs a model.",
    cause: flags.model ? "No model key is set." : "--no-model was given.",
    fix: flags.model ? "Set ANTHROPIC_API_KEY, or OPENAI_API_KEY with --models openai/NAME." : "Leave out --no-model.",
  });
}

export async function run(cli: Cli, args: string[], typed: OptionValues): Promise<number> {
  const startedAt = performance.now();
  const options = brainstormOptions(args.join(" "), typed);
  const repository = await openLocalRepository(cli.cwd, cli.env);
  const { config, project } = await loadProject(cli.env, repository);
  const settings = settingsOf(config, typed.models);
  const parent = transcriptsFolder(cli, repository, typed.out);
  const model = (await cli.openModel(config)) ?? noModel(cli);
  const packet = await contextPacket({
    options,
    files: filesFrom(cli.cwd),
    head: repository,
    trusted: project,
    config,
  });
  for (const note of packet.notes) cli.warn(`Warning: ${note}`);
  const { folder, keep, warnings } = openTranscript(parent);

  async function pick(originals: Proposal[]): Promise<Proposal[]> {
    cli.progress.finish();
    if (!cli.isInteractive || cli.flags.yes) return originals;
    return (await import("../brainstorm/pick.js")).pickOriginals(originals, folder);
  }

  const onProgress = cli.progress.update;
  const result = await brainstorm({ model, settings, options, packet: packet.blocks, keep, pick, onProgress });
  cli.progress.finish();
  if (result.best) keep("result.md", `${result.best.text}\n`);
  result.warnings.push(...warnings());
  const json = brainstormJson({ ...result, warnings: [...packet.notes, ...result.warnings] }, model.usage(), folder);
  keep("result.json", JSON.stringify(json, null, 2));
  if (cli.flags.json) cli.printJson(json);
  else {
    const footer = `${usageLine(model.usage(), (performance.now() - startedAt) / 1000)}\nKept in ${inline(folder)}`;
    cli.print(`${brainstormTerminal(result, cli)}\n\n${cli.colors.dim(footer)}`);
  }
  return result.ending === "interrupted" ? EXIT.blocked : EXIT.ok;
}
