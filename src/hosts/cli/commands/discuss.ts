// `design-gate discuss` interviews a person about a design and records the decisions.

import { type Command, InvalidArgumentError, Option } from "commander";
import { type InterviewResult, runInterview } from "../../../authoring/interview/interview.js";
import { lookupsFor } from "../../../authoring/lookups.js";
import { idOf, isCycleName, STATE_PATH, storable } from "../../../decisions/decision.js";
import { UsageError } from "../../../problem.js";
import { SCHEMA_VERSION, usageJson } from "../../../report/json.js";
import { inline, usageLine } from "../../../report/terminal.js";
import { openLocalRepository } from "../../../repository/local.js";
import { counted } from "../../../text/counted.js";
import { NO_USAGE, type Usage } from "../../../usage.js";
import { type Cli, EXIT } from "../cli.js";
import { localCodebase } from "../codebase.js";
import { readHandoff, readReviewerQuestions } from "../discuss/inputs.js";
import { openRespondent } from "../discuss/respondent.js";
import { printStats } from "../discuss/stats.js";
import { readSubject } from "../discuss/subject.js";
import { loadProject } from "../project.js";

interface Options {
  all?: boolean;
  spec?: boolean;
  cycle?: string;
  fromHandoff?: string;
  fromReview?: string;
  stats?: boolean;
}

/** The exit code that a shell reports for Ctrl-C. */
const INTERRUPTED = 130;

function cycleName(typed: string): string {
  const name = storable(typed);
  if (isCycleName(name)) return name;
  throw new InvalidArgumentError("Use up to 80 characters, starting with a letter or a digit.");
}

export function define(command: Command): void {
  command
    .argument("[topic or file...]", "what to discuss (default: the design documents that this branch changes)")
    .option("--all", "go through everything undecided in one pass")
    .option("--spec", "then probe the three least specified decisions, and rate each from 1 to 5")
    .option("--cycle <name>", "record decisions under this cycle's heading", cycleName)
    .addOption(
      new Option("--from-handoff <file>", "confirm design tokens (W3C, Figma variables or CSS)").conflicts([
        "all",
        "fromReview",
      ]),
    )
    .option("--from-review <file>", "also ask the reviewers' questions in the output of review --json")
    .addOption(
      new Option("--stats", "list the questions that get poor answers, and ask nothing").conflicts([
        "all",
        "spec",
        "fromHandoff",
        "fromReview",
      ]),
    );
}

function report(cli: Cli, result: InterviewResult, usage: Usage, seconds: number): void {
  const { finished, exchanges, saved, undecided, summary } = result;
  if (cli.flags.json) {
    const decisions = saved.map(({ number = 0, category, text, status, confidence, cycle }) => ({
      id: idOf(number),
      category,
      text,
      status,
      confidence,
      cycle,
    }));
    cli.printJson({
      schema_version: SCHEMA_VERSION,
      finished,
      asked: exchanges.length,
      undecided,
      decisions,
      usage: usageJson(usage),
    });
    return;
  }
  cli.print(`${cli.isInteractive ? "\n" : ""}${inline(summary)}${saved.length > 0 ? ` See ${STATE_PATH}.` : ""}`);
  if (!finished) cli.print("Run the same command again to go on from here.");
  else if (undecided > 0)
    cli.print(
      `${counted(undecided, "item is", "items are")} still undecided: \`design-gate discuss --all\` goes through them.`,
    );
  if (usage.calls > 0) cli.print(cli.colors.dim(usageLine(usage, seconds)));
}

export async function run(cli: Cli, words: string[], options: Options): Promise<number> {
  const startedAt = performance.now();
  const { all, spec, fromHandoff, fromReview } = options;
  const project = await openLocalRepository(cli.cwd, cli.env);
  if (words.length > 0 && (options.stats || fromHandoff !== undefined)) {
    throw new UsageError({
      problem: `${options.stats ? "--stats" : "--from-handoff"} takes no topic or document.`,
      cause: "It is about the whole project.",
      fix: "Leave out one or the other.",
    });
  }
  if (options.stats) return printStats(cli, project.root, options.cycle).then(() => EXIT.ok);
  const tokens = fromHandoff === undefined ? undefined : await readHandoff(cli, fromHandoff);
  const reviewerQuestions = fromReview === undefined ? [] : await readReviewerQuestions(cli, fromReview);

  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  const { config } = await loadProject(cli.env, project);
  const subject = tokens ? undefined : await readSubject(cli, project, config, words);
  const cycle = options.cycle ?? subject?.cycle;
  if (subject) cli.note(`Discussing ${inline(subject.name)}.`);
  const model = await cli.openModel(config, stop.signal);
  const lookups = model && (await lookupsFor({ config, codebase: await localCodebase(project) }, "question"));
  if (!model && !tokens) cli.note("No model is in use, so the questions come from the built-in bank.");
  process.once("SIGINT", interrupt);
  try {
    const respondent = await openRespondent(cli, stop);
    const confirmAll = cli.flags.yes && tokens !== undefined;
    const result = await runInterview({
      project,
      respondent,
      model,
      lookups,
      signal: stop.signal,
      all,
      spec,
      cycle,
      designs: subject?.designs,
      tokens,
      confirmAll,
      reviewerQuestions: fromReview === undefined ? (subject?.questions ?? []) : reviewerQuestions,
    });
    for (const note of model?.notes() ?? []) cli.warn(note);
    report(cli, result, model?.usage() ?? NO_USAGE, (performance.now() - startedAt) / 1000);
    return stop.signal.aborted ? INTERRUPTED : EXIT.ok;
  } finally {
    process.off("SIGINT", interrupt);
    // An open pipe would keep the process waiting for answers that it no longer wants.
    process.stdin.destroy();
  }
}
