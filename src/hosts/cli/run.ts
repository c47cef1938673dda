// Parses the command line, runs the chosen command, and turns whatever it throws into a message and an exit code.
import { Command, CommanderError } from "commander";
import { productVersion } from "../../assets.js";
import { problemOf, UsageError } from "../../problem.js";
import { jsonReport } from "../../report/json.js";
import { plain } from "../../text/escape.js";
import { NO_USAGE } from "../../usage.js";
import { type Cli, type CommonFlags, colorsFor, createCli, EXIT } from "./cli.js";
import { COMMANDS } from "./commands.js";

const REVIEW_EXITS = { 0: "nothing blocks", 1: "blocking findings, or a partial review", 2: "could not review" };

function exitCodesHelp(command: string): string {
  const exits = COMMANDS.find(({ name }) => name === command)?.exits ?? REVIEW_EXITS;
  const lines = Object.entries({ ...exits, 3: "wrong usage or config" }).map(([code, text]) => `  ${code}  ${text}`);
  return `\nExit codes:\n${lines.join("\n")}`;
}

/** Reads the common flags before commander parses anything, so that even a mistyped command answers in JSON. */
function commonFlags(argv: string[]): CommonFlags {
  const flags = argv.includes("--") ? argv.slice(0, argv.indexOf("--")) : argv;
  const has = (...names: string[]): boolean => names.some((name) => flags.includes(name));
  return { json: has("--json"), model: !has("--no-model"), yes: has("--yes", "-y"), quiet: has("--quiet", "-q") };
}

function createProgram(): Command {
  return new Command("design-gate")
    .description("Reviews design documents and deploy previews.")
    .option("--json", "print one JSON object")
    .option("--no-model", "call no model, even if a key is set")
    .option("-y, --yes", "ask for no confirmation")
    .option("-q, --quiet", "show no progress")
    .version(productVersion(), "-v, --version", "print the version")
    .helpOption("-h, --help", "print help")
    .helpCommand("help [command]", "Print a command's help")
    .addHelpText("afterAll", ({ command }) => exitCodesHelp(command.name()))
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => {} })
    .exitOverride();
}

/** Rewords one of commander's errors as a problem, a cause and a fix. */
function usageError(error: CommanderError, command?: string): UsageError {
  const text = error.code === "commander.help" ? "no command was given" : error.message.replace(/^error: /, "");
  const [mistake = "", suggestion] = text.split("\n");
  const help = `Run \`design-gate ${command ? `${command} ` : ""}--help\` for the usage.`;
  return new UsageError({
    problem: "The command line was not understood.",
    cause: `${mistake.charAt(0).toUpperCase()}${mistake.slice(1).replace(/\.$/, "")}.`,
    fix: suggestion ? `${suggestion.replace(/^\(|\)$/g, "")} ${help}` : help,
  });
}

async function dispatch(cli: Cli, argv: string[]): Promise<number> {
  const program = createProgram();
  const typed = argv.find((word) => !word.startsWith("-") && word !== "help");
  const chosen = COMMANDS.find(({ name }) => name === typed);
  let exitCode: number = EXIT.ok;
  for (const entry of COMMANDS) {
    const command = program.command(entry.name).description(entry.summary);
    if (entry !== chosen) continue;
    const { define, run } = await entry.load();
    define(command);
    command.action(async () => {
      // Commander's reading replaces the first guess, which cannot tell a flag from another option's value.
      const { json, model, yes, quiet } = program.opts();
      Object.assign(cli.flags, { json: json === true, model, yes: yes === true, quiet: quiet === true });
      exitCode = await run(cli, command.args, command.opts());
    });
  }
  try {
    await program.parseAsync(argv, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // Commander also throws after it has printed the help or the version, with the exit code 0.
    if (error.exitCode !== 0) throw usageError(error, chosen?.name);
  }
  return exitCode;
}

function reportFailure(cli: Cli, error: unknown): number {
  const details = problemOf(error, "Design Gate stopped on an unexpected error.");
  const { bold, red, dim } = colorsFor(process.stderr, cli.env);
  const [problem, cause, fix] = [details.problem, details.cause, details.fix].map(plain);
  process.stderr.write(`${bold(red("Error:"))} ${problem}\n${dim("Cause:")} ${cause}\n${dim("Fix:")}   ${fix}\n`);
  if (cli.env.DESIGN_GATE_DEBUG && error instanceof Error) cli.warn(error.stack ?? "");
  if (cli.flags.json) {
    cli.printJson({ ...jsonReport([], NO_USAGE, "incomplete"), error: details });
  }
  return error instanceof UsageError ? EXIT.usage : EXIT.failed;
}

export async function runCli(argv: string[]): Promise<number> {
  // A reader such as `head` may close the pipe early. The verdict's exit code still stands.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") throw error;
    });
  }
  const cli = createCli(commonFlags(argv));
  try {
    return await dispatch(cli, argv).finally(cli.progress.finish);
  } catch (error) {
    return reportFailure(cli, error);
  }
}
