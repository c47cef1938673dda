// `design-gate serve` runs the GitHub App or, with `--register`, creates one.
import type { Command, OptionValues } from "commander";
import { variablesOf } from "../../app/environment.js";
import { type Cli, EXIT } from "../cli.js";

export function define(command: Command): void {
  command
    .option(
      "--register <url>",
      "make a new GitHub App whose webhooks go to this public address, and save its credentials in .env",
    )
    .option("--org <name>", "with --register: the organisation that owns the App, in place of your own account")
    .addHelpText(
      "after",
      "\nSettings come from the environment and .env: APP_ID, PRIVATE_KEY, WEBHOOK_SECRET and others.\nSee docs/app.md.",
    );
}

export async function run(cli: Cli, _args: string[], options: OptionValues): Promise<number> {
  const variables = variablesOf(cli.env, cli.cwd);
  if (options.register) {
    const { register } = await import("../../app/register.js");
    await register(variables, cli.cwd, { publicUrl: options.register, organisation: options.org }, cli.print);
  } else {
    const { serve } = await import("../../app/serve.js");
    await serve(variables, cli.cwd, cli.flags.model);
  }
  return EXIT.ok;
}
