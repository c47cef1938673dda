import { type Problem, ProblemError } from "../problem.js";

/** GitHub refused a request or failed. A failure of the network counts as status 500. */
export class GitHubError extends ProblemError {
  constructor(
    details: Problem,
    readonly status: number,
    /** The message that GitHub sent. */
    readonly answer: string,
  ) {
    super(details);
  }
}

/** The token may not make this write, because the run is for a fork or Dependabot, or because it lacks a permission. */
export class ReadOnlyError extends GitHubError {}

/** The pull request's conversation is locked, so GitHub takes no comment or review from this token. */
export class LockedError extends GitHubError {}

export const LOCKED: Problem = {
  problem: "The gate cannot post on this pull request, so it reviews nothing and carries out no command.",
  cause: "The conversation is locked.",
  fix: "Unlock the conversation. The gate then goes on by itself, at the latest with the next sweep.",
};

/** A rate limit stopped the request and lasts too long to wait for. */
export class RateLimitError extends ProblemError {
  constructor(
    details: Problem,
    readonly retryAt: Date,
  ) {
    super(details);
  }
}

/** Whether an error is about the content that was read, such as an oversized file, and not a failure to reach it. */
export function isAboutContent(error: unknown): error is ProblemError {
  return error instanceof ProblemError && !(error instanceof GitHubError || error instanceof RateLimitError);
}

export function isTransient(error: unknown): boolean {
  return error instanceof GitHubError && error.status >= 500;
}

/** Returns the result of `work`, or undefined when GitHub answers with one of these statuses. */
export async function ignoreStatus<T>(statuses: number[], work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof GitHubError && statuses.includes(error.status)) return undefined;
    throw error;
  }
}
