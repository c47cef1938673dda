import { z } from "zod";

/** What every error shown to a person carries: a plain-text sentence each. */
export const problemSchema = z.object({ problem: z.string(), cause: z.string(), fix: z.string() });
export type Problem = z.infer<typeof problemSchema>;

export function sentencesOf({ problem, cause, fix }: Problem): string {
  return `${problem} ${cause} ${fix}`;
}

/** Something could not be done, for a reason that a person can act on. */
export class ProblemError extends Error {
  constructor(
    readonly details: Problem,
    options?: ErrorOptions,
  ) {
    super(sentencesOf(details), options);
  }
}

/** Wrong usage or config: the CLI exits 3 for these, and 2 for other problems. */
export class UsageError extends ProblemError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The problem that an error carries, or an unforeseen error told in the same form. */
export function problemOf(error: unknown, problem: string): Problem {
  if (error instanceof ProblemError) return error.details;
  return {
    problem,
    cause: messageOf(error),
    fix: "Try again; if it happens again, report it as a bug in Design Gate.",
  };
}
