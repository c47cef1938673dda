import { UsageError } from "../problem.js";

export const DEFAULT_PASSES = 2;
export const MAX_PASSES = 5;
const MAX_TIMEOUT_SECONDS = 3600;
const MAX_PROMPT_LENGTH = 10_000;

const EFFORTS = new Map<string, BrainstormOptions["effort"]>([
  ["fast", "low"],
  ["balanced", "medium"],
  ["deep", "high"],
]);

/** Each of these options takes words or a file, and may be repeated. */
export const PACKET_PARTS = ["reference", "current", "constraints", "stack", "unknowns"] as const;
/** These options are accepted with a warning, and have no effect. */
export const IGNORED_OPTIONS = ["variants", "preamble", "judge"] as const;
const SINGLE_OPTIONS = ["passes", "timeout", "mode"] as const;
/** These options work on the command line only, and are refused in a comment. */
const HOST_OPTIONS = ["models", "out"];

/** The options as they were typed on the command line or in a comment, before they are checked. */
export type TypedOptions = Partial<
  Record<(typeof PACKET_PARTS)[number], string[]> &
    Record<(typeof SINGLE_OPTIONS)[number], string> &
    Record<(typeof IGNORED_OPTIONS)[number], unknown>
>;

export interface BrainstormOptions {
  prompt: string;
  parts: Pick<TypedOptions, (typeof PACKET_PARTS)[number]>;
  passes: number;
  effort: "low" | "medium" | "high";
  timeoutSeconds?: number;
  warnings: string[];
}

function refuse(cause: string, fix: string): never {
  throw new UsageError({ problem: "The brainstorm was not started.", cause, fix });
}

/** Checks the typed options and fills in the defaults. A bad value throws a `UsageError`. */
export function brainstormOptions(prompt: string, typed: TypedOptions): BrainstormOptions {
  if (!prompt.trim()) refuse("It has no prompt.", 'Say what to design, such as "a better first run for our CLI".');
  if (prompt.length > MAX_PROMPT_LENGTH) {
    refuse(`The prompt is over ${MAX_PROMPT_LENGTH} characters long.`, "Move the background to a file, for --current.");
  }
  const passes = Number(typed.passes ?? DEFAULT_PASSES);
  if (!Number.isInteger(passes) || passes < 1 || passes > MAX_PASSES) {
    refuse(`--passes is "${typed.passes}".`, `Give a whole number from 1 to ${MAX_PASSES}.`);
  }
  const timeoutSeconds = typed.timeout === undefined ? undefined : Number(typed.timeout.replace(/s$/i, ""));
  if (timeoutSeconds !== undefined && !(timeoutSeconds > 0 && timeoutSeconds <= MAX_TIMEOUT_SECONDS)) {
    refuse(`--timeout is "${typed.timeout}".`, `Give a number of seconds above 0 and up to ${MAX_TIMEOUT_SECONDS}.`);
  }
  const effort =
    EFFORTS.get(typed.mode?.toLowerCase() ?? "balanced") ??
    refuse(`--mode is "${typed.mode}".`, "Give fast, balanced or deep.");
  const ignored = IGNORED_OPTIONS.filter((name) => typed[name] !== undefined).map((name) => `--${name}`);
  const warnings =
    ignored.length > 0 ? [`Ignoring ${ignored.join(", ")}: the three lenses and the peer judging are fixed.`] : [];
  const parts = Object.fromEntries(PACKET_PARTS.map((part) => [part, typed[part] ?? []]));
  return { prompt: prompt.trim(), parts, passes, effort, timeoutSeconds, warnings };
}

/**
 * Parses a brainstorm's prompt and options from a comment. A value needs no quotes, because it runs up to the next
 * option. A `--word` that is not an option, or that stands in a code span, is ordinary text.
 */
export function commentOptions(text: string): BrainstormOptions {
  const names = [...PACKET_PARTS, ...SINGLE_OPTIONS, ...IGNORED_OPTIONS, ...HOST_OPTIONS].join("|");
  const matches = text.matchAll(new RegExp(`\`[^\`\\n]*\`|(?<=^|\\s)--(${names})(?:=|(?=\\s|$))`, "gi"));
  const marks = [...matches].filter((match) => match[1]);
  const unquoted = (value: string): string => value.trim().replace(/^["'`“]([^"'`“”]*)["'`”]$/, "$1");
  const valuesOf = (name: string): string[] =>
    marks.flatMap((mark, index) =>
      mark[1]?.toLowerCase() === name
        ? [unquoted(text.slice(mark.index + mark[0].length, marks[index + 1]?.index))]
        : [],
    );
  const [misplaced] = HOST_OPTIONS.filter((name) => valuesOf(name).length > 0);
  if (misplaced)
    refuse(
      `--${misplaced} works only on the command line.`,
      "Leave it out; model.brainstorm in the config names the models.",
    );
  return brainstormOptions(unquoted(text.slice(0, marks[0]?.index)), {
    ...Object.fromEntries(PACKET_PARTS.map((name) => [name, valuesOf(name)])),
    ...Object.fromEntries([...SINGLE_OPTIONS, ...IGNORED_OPTIONS].map((name) => [name, valuesOf(name).at(-1)])),
  });
}
