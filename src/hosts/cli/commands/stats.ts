// `design-gate stats` reads the gate's records on a repository's pull requests, and prints what became of its findings.
import type { Command } from "commander";
import { statsOf } from "../../../gate/stats/stats.js";
import { GitHubError } from "../../../github/errors.js";
import { ProblemError, UsageError } from "../../../problem.js";
import { statsJson } from "../../../report/stats/json.js";
import { statsPage } from "../../../report/stats/markdown.js";
import { statsReport } from "../../../report/stats/terminal.js";
import { type Cli, EXIT } from "../cli.js";
import { connectRepository } from "../github.js";
import { repeated } from "../repeated.js";
import { readRecords } from "../stats/read.js";
import { parseSince } from "../stats/since.js";

const REPOSITORY = /^(?:(?:https:\/\/)?github\.com\/)?(\w[\w-]*)\/(\.?[\w-][\w.-]*?)(?:\.git)?\/?$/i;
const PULLS_PER_NOTE = 200;

export function define(command: Command): void {
  command
    .argument("<repository>", "OWNER/REPO, or its address on github.com")
    .option("--since <date>", "count the pull requests opened since a date (2026-01-31) or a while ago (30d, 12w)")
    .option("--markdown", "print a page with a chart of the weeks, for a job summary")
    .option(
      "--login <login>",
      "the login that the gate posts as, if its checks do not show that; may be repeated",
      repeated,
    );
}

/** GitHub answers alike for a repository that does not exist and for one that the token may not see. */
function explained(error: unknown, repository: string): unknown {
  if (!(error instanceof GitHubError) || ![403, 404].includes(error.status)) return error;
  return new ProblemError({
    problem: `The pull requests of ${repository} cannot be read.`,
    cause: error.status === 404 ? "There is no such repository, or the token cannot see it." : error.details.cause,
    fix: "Check the name, and give the token read access to the repository's contents and pull requests.",
  });
}

export async function run(
  cli: Cli,
  [typed = ""]: string[],
  options: { since?: string; markdown?: boolean; login?: string[] },
): Promise<number> {
  const [, owner, repo] = REPOSITORY.exec(typed.trim()) ?? [];
  if (!owner || !repo) {
    throw new UsageError({
      problem: `"${typed}" names no repository.`,
      cause: "A repository is named as OWNER/REPO, or by its address on github.com.",
      fix: "Write it as `design-gate stats octo-org/shop`.",
    });
  }
  if (options.markdown && cli.flags.json) {
    throw new UsageError({
      problem: "The figures cannot be printed in two formats at once.",
      cause: "Both --json and --markdown were given.",
      fix: "Leave one of them out.",
    });
  }
  const repository = `${owner}/${repo}`;
  const since = options.since === undefined ? undefined : parseSince(options.since);
  const github = connectRepository(cli.env, owner, repo, `The pull requests of ${repository} cannot be read.`);
  const { recorded, rules, reading } = await readRecords(github, {
    since,
    logins: options.login?.map((login) => login.replace(/^@/, "")),
    secret: cli.env.DESIGN_GATE_STATE_SECRET || undefined,
    onProgress: (count) => count % PULLS_PER_NOTE === 0 && cli.note(`Read ${count} pull requests.`),
  }).catch((error: unknown) => Promise.reject(explained(error, repository)));

  const view = { repository, since, stats: statsOf(recorded, rules), reading };
  if (cli.flags.json) cli.printJson(statsJson(view));
  else cli.print(options.markdown ? statsPage(view) : statsReport(view, cli));
  return EXIT.ok;
}
