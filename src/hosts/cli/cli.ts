import picocolors from "picocolors";
import type { Config } from "../../config/schema.js";
import type { Environment } from "../../environment.js";
import { createBudget } from "../../model/budget.js";
import type { Model } from "../../model/model.js";
import { plain } from "../../text/escape.js";
import { createProgress, type Progress } from "./progress.js";

/** Scripts depend on these exit codes, which docs/cli.md explains. */
export const EXIT = { ok: 0, blocked: 1, failed: 2, usage: 3 } as const;

export interface CommonFlags {
  json: boolean;
  /** This is false under `--no-model`. */
  model: boolean;
  yes: boolean;
  quiet: boolean;
}

/** What a command may know of the process that it runs in. */
export interface Cli {
  cwd: string;
  env: Environment;
  flags: CommonFlags;
  /** Whether a person is there to answer prompts, which are drawn on stderr. */
  isInteractive: boolean;
  /** The colours for text on stdout. They leave the text as it is under `NO_COLOR` or in a pipe. */
  colors: ReturnType<typeof picocolors.createColors>;
  columns: number;
  /** Prints a result on stdout. Untrusted text in it must have gone through `plain`. */
  print(text: string): void;
  /** Prints the single object that a run with `--json` may write to stdout. */
  printJson(value: object): void;
  /** Prints a line on stderr, unless `--quiet` was given. */
  note(text: string): void;
  /** Prints a line on stderr, even under `--quiet`. */
  warn(text: string): void;
  progress: Progress;
  /**
   * Opens a model with the config's budget. Returns undefined under `--no-model`, and where the environment has no key.
   */
  openModel(config: Config, signal?: AbortSignal): Promise<Model | undefined>;
}

export function colorsFor(stream: NodeJS.WriteStream, env: Environment): Cli["colors"] {
  const wanted = env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : stream.isTTY === true && env.TERM !== "dumb";
  return picocolors.createColors(wanted && !env.NO_COLOR);
}

export function createCli(flags: CommonFlags): Cli {
  const { env, stdin, stdout, stderr } = process;
  // A terminal that a script or a container made may have no size, and text would wrap after every letter.
  for (const stream of [stdout, stderr]) {
    if (stream.isTTY && !stream.columns) Object.assign(stream, { columns: 80, rows: 24 });
  }
  const isTerminal = stderr.isTTY === true && env.TERM !== "dumb";
  const progress = createProgress(
    stderr,
    flags.quiet ? "silent" : isTerminal ? "live" : "lines",
    colorsFor(stderr, env),
  );
  const warn = (text: string): void => progress.aside(() => stderr.write(`${plain(text)}\n`));
  const print = (text: string): void => progress.aside(() => stdout.write(`${text}\n`));
  return {
    cwd: process.cwd(),
    env,
    flags,
    isInteractive: stdin.isTTY === true && stderr.isTTY === true,
    colors: colorsFor(stdout, env),
    columns: stdout.isTTY ? Math.min(Math.max(stdout.columns, 40), 110) : Number.POSITIVE_INFINITY,
    print,
    printJson: (value) => print(jsonText(value)),
    note: (text) => (flags.quiet ? undefined : warn(text)),
    warn,
    progress,
    async openModel(config, signal) {
      if (!flags.model) return undefined;
      const { modelsFromEnvironment } = await import("../../model/providers.js");
      return modelsFromEnvironment(env)?.open({ settings: config.model, budget: createBudget(config.budget), signal });
    },
  };
}

/**
 * `JSON.stringify` leaves some characters that a terminal or the Actions runner obeys. They are written as escapes
 * here, which parse to the same text.
 */
function jsonText(value: object): string {
  return JSON.stringify(value, null, 2).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
