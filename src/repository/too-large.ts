import { ProblemError } from "../problem.js";

/** Limits are round numbers in either decimal or binary units, so this uses the units in which the limit is round. */
function inUnits(bytes: number): string {
  const base = bytes % 1000 === 0 ? 1000 : 1024;
  if (bytes < base) return `${bytes} bytes`;
  const [unit, size] = bytes < base * base ? ["KB", bytes / base] : ["MB", bytes / base / base];
  return `${Math.ceil(size * 10) / 10} ${unit}`;
}

/** The caller passes no `size` if the download was stopped at the limit, since the full size is then unknown. */
export function tooLarge(path: string, size: number | undefined, maxBytes: number): ProblemError {
  const has =
    size === undefined ? "It is over the limit of" : `It has ${size.toLocaleString("en")} bytes, and the limit is`;
  return new ProblemError({
    problem: `${path} is too large to read.`,
    cause: `${has} ${inUnits(maxBytes)}.`,
    fix: "Split it, or move embedded images and data to files of their own.",
  });
}
