// `design-gate doctor` runs every check of the set-up, even after one fails, and exits with the worst of their codes.

import { DEFAULT_CONFIG } from "../../../config/schema.js";
import { problemOf, UsageError } from "../../../problem.js";
import { SCHEMA_VERSION } from "../../../report/json.js";
import { openLocalRepository } from "../../../repository/local.js";
import { plain } from "../../../text/escape.js";
import { type Cli, EXIT } from "../cli.js";
import { type CheckContext, DOCTOR_CHECKS, type DoctorCheck } from "../doctor/checks.js";
import { loadProject } from "../project.js";

interface Result {
  name: string;
  status: "ok" | "warning" | "failed";
  detail: string;
  fix?: string;
  exitCode: number;
}

export function define(): void {}

async function runCheck(name: string, check: DoctorCheck, context: CheckContext): Promise<Result> {
  try {
    const { detail, fix } = await check(context);
    return { name, status: fix ? "warning" : "ok", detail, fix, exitCode: EXIT.ok };
  } catch (error) {
    const { problem, cause, fix } = problemOf(error, `The ${name} could not be checked.`);
    return {
      name,
      status: "failed",
      detail: `${problem} ${cause}`,
      fix,
      exitCode: error instanceof UsageError ? EXIT.usage : EXIT.failed,
    };
  }
}

export async function run(cli: Cli): Promise<number> {
  const home = await openLocalRepository(cli.cwd, cli.env);
  const settings = loadProject(cli.env, home);
  const { project, config } = await settings.catch(() => ({ project: home, config: DEFAULT_CONFIG }));
  const context = { cli, project, config, settings };
  const results = await Promise.all(
    Object.entries(DOCTOR_CHECKS).map(([name, check]) => runCheck(name, check, context)),
  );

  if (cli.flags.json)
    cli.printJson({ schema_version: SCHEMA_VERSION, checks: results.map(({ exitCode: _, ...result }) => result) });
  else {
    const marks = { ok: cli.colors.green("✓"), warning: cli.colors.yellow("!"), failed: cli.colors.red("✗") };
    for (const { name, status, detail, fix } of results) {
      cli.print(`${marks[status]} ${name.padEnd(9)} ${plain(detail)}`);
      if (fix) cli.print(`${" ".repeat(12)}Fix: ${plain(fix)}`);
    }
  }
  return Math.max(...results.map(({ exitCode }) => exitCode));
}
