// Finds and reads a design's primary source, which is the request that the design answers to.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Config } from "../../config/schema.js";
import type { PrimarySource } from "../../design/request.js";
import { namedSource, resolveSource, type SourceReader } from "../../design/source.js";
import { ProblemError } from "../../problem.js";
import { type LocalRepository, pathWithin } from "../../repository/local.js";
import type { Cli } from "./cli.js";
import { connectOrigin, type Origin, originOf } from "./origin.js";

export const SOURCE_FLAG = "--source <source>";
export const SOURCE_HELP =
  'the request that the design answers to: an issue (#12), a file, a URL, a paragraph or "none"';

function issueReader({ env }: Cli, origin: Origin | undefined): SourceReader["readIssue"] {
  return async (number) => {
    const github = await connectOrigin(env, origin);
    if (typeof github !== "string") return github.getIssue(number);
    throw new ProblemError({
      problem: `Issue #${number}, the primary source, cannot be read.`,
      cause: github,
      fix: "Set GITHUB_TOKEN (and GITHUB_API_URL for Enterprise Server), or give its text with --source.",
    });
  };
}

/**
 * Turns a path that was typed from the working folder into one from the repository's root. Any other source is returned
 * as it was typed.
 */
export function typedSource(cli: Cli, repository: LocalRepository, typed: string): string {
  const file = resolve(cli.cwd, typed);
  return (typed.trim() && existsSync(file) && pathWithin(repository.root, file)) || typed;
}

export async function readSource(
  cli: Cli,
  named: string,
  { head, config, path }: { head: LocalRepository; config: Config; path?: string },
): Promise<PrimarySource> {
  const origin = await originOf(head);
  const url = origin && `https://${origin.host}/${origin.owner}/${origin.repo}`;
  return resolveSource(named, { repository: head, config, path, url, readIssue: issueReader(cli, origin) });
}

/** Finds a document's source in `--source`, or else in a line of one of the `texts` that names it. */
export type SourceFinder = (
  place: { head: LocalRepository; config: Config; path: string },
  ...texts: string[]
) => Promise<PrimarySource | undefined>;

export function sourceFinder(cli: Cli, home: LocalRepository, typed?: string): SourceFinder {
  return async (place, ...texts) => {
    if (typed !== undefined) return readSource(cli, typedSource(cli, home, typed), { ...place, head: home });
    const named = namedSource(...texts);
    if (named === undefined) return undefined;
    return readSource(cli, named, place).catch((error: unknown) => {
      // A `UsageError` would end the run. As a plain `ProblemError`, a bad line fails only its own document.
      throw error instanceof ProblemError ? new ProblemError(error.details) : error;
    });
  };
}
