import { Command } from "commander";
import picocolors from "picocolors";
import type { Cli } from "../../src/hosts/cli/cli.js";
import { COMMANDS } from "../../src/hosts/cli/commands.js";
import { createBudget } from "../../src/model/budget.js";
import { modelsFromEnvironment } from "../../src/model/providers.js";
import { CLEAN_ENV } from "./cli.js";

/** Runs a command of the CLI in this process, which is quicker than `runCli`. An error is thrown, not printed. */
export async function runCommand([name, ...argv]: string[], options: { cwd: string; env?: Record<string, string> }) {
  const { define, run } = await COMMANDS.find((command) => command.name === name).load();
  const command = new Command().option("--json").option("--no-model").option("--yes").exitOverride();
  define(command);
  const { json = false, model, yes = false, ...own } = command.parse(argv, { from: "user" }).opts();
  const env = { ...CLEAN_ENV, ...options.env };
  const [stdout, stderr] = [[], []];
  const warn = (text: string) => stderr.push(text);
  const cli: Cli = {
    cwd: options.cwd,
    env,
    flags: { json, model, yes, quiet: false },
    isInteractive: false,
    colors: picocolors.createColors(false),
    columns: Number.POSITIVE_INFINITY,
    print: (text) => stdout.push(text),
    printJson: (value) => stdout.push(JSON.stringify(value)),
    note: warn,
    warn,
    progress: { update: () => {}, finish: () => {}, aside: (write) => write() },
    openModel: async (config) =>
      model
        ? modelsFromEnvironment(env)?.open({ settings: config.model, budget: createBudget(config.budget) })
        : undefined,
  };
  const code = await run(cli, command.args, own);
  return { code, stdout: stdout.join("\n"), stderr: stderr.join("\n"), json: json && JSON.parse(stdout.join("")) };
}
