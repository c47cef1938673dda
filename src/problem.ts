import { z } from "zod";

/** Every error that a person sees says what went wrong, why, and what to do, each in a sentence of plain text. */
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

/** The command or the config is wrong. The CLI exits 3 for this error, and 2 for other problems. */
export class UsageError extends ProblemError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Returns the problem that an error carries. An unforeseen error is put in the same form, under `problem`. */
export function problemOf(error: unknown, problem: string): Problem {
  if (error instanceof ProblemError) return error.details;
  return {
    problem,
    cause: messageOf(error),
    fix: "Try again; if it happens again, report it as a bug in Design Gate.",
  };
}
