import { type Problem, ProblemError } from "../problem.js";

/** GitHub refused a request or failed. A failure of the network counts as status 500. */
export class GitHubError extends ProblemError {
  constructor(
    details: Problem,
    readonly status: number,
    /** GitHub's own words. */
    readonly answer: string,
  ) {
    super(details);
  }
}

/** The token may not make this write: a fork's or Dependabot's run, or a missing permission. */
export class ReadOnlyError extends GitHubError {}

/** A rate limit that lasted longer than is worth waiting for. */
export class RateLimitError extends ProblemError {
  constructor(
    details: Problem,
    readonly retryAt: Date,
  ) {
    super(details);
  }
}

/** A problem with what was read, as against a failure to read it. */
export function isAboutContent(error: unknown): error is ProblemError {
  return error instanceof ProblemError && !(error instanceof GitHubError || error instanceof RateLimitError);
}

export function isTransient(error: unknown): boolean {
  return error instanceof GitHubError && error.status >= 500;
}

/** The result, or undefined when GitHub answers with one of these statuses. */
export async function unless<T>(statuses: number[], work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof GitHubError && statuses.includes(error.status)) return undefined;
    throw error;
  }
}
