import { execFile } from "node:child_process";
import type { Environment } from "../environment.js";
import { ProblemError } from "../problem.js";

/** Runs git in one folder and returns what it printed. A failure throws a `ProblemError`. */
export type Git = (...args: string[]) => Promise<Buffer>;

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

export function gitIn(folder: string, env: Environment): Git {
  const options = {
    cwd: folder,
    // These make git write in English, take paths as they are and not as globs, and leave the index unlocked.
    env: { ...env, LC_ALL: "C", GIT_LITERAL_PATHSPECS: "1", GIT_OPTIONAL_LOCKS: "0" },
    encoding: "buffer" as const,
    maxBuffer: MAX_OUTPUT_BYTES,
  };
  return (...args) =>
    new Promise((resolve, reject) => {
      execFile("git", args, options, (error, stdout, stderr) => {
        if (!error) return resolve(stdout);
        const cause = stderr.toString().trim() || error.message;
        const fix = "Check that `git status` works in this folder.";
        reject(new ProblemError({ problem: `git ${args[0]} failed.`, cause, fix }));
      });
    });
}

/** Splits the output of a command that was run with `-z`, which leaves spaces and accents in paths unquoted. */
export function fieldsOf(output: Buffer): string[] {
  return output.toString().split("\0").filter(Boolean);
}

/** Runs a query that prints one line. Returns undefined if git fails or prints nothing. */
export function ask(git: Git, ...args: string[]): Promise<string | undefined> {
  return git(...args).then(
    (output) => output.toString().replace(/\r?\n$/, "") || undefined,
    () => undefined,
  );
}

export function commitOf(git: Git, ref: string): Promise<string | undefined> {
  return ask(git, "rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
}
