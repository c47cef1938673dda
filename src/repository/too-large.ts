import { ProblemError } from "../problem.js";

function inUnits(bytes: number): string {
  const base = bytes % 1000 === 0 ? 1000 : 1024;
  if (bytes < base) return `${bytes} bytes`;
  const [unit, size] = bytes < base * base ? ["KB", bytes / base] : ["MB", bytes / base / base];
  return `${Math.ceil(size * 10) / 10} ${unit}`;
}

/** `size` is unknown where the download was stopped at the limit. */
export function tooLarge(path: string, size: number | undefined, maxBytes: number): ProblemError {
  const has =
    size === undefined ? "It is over the limit of" : `It has ${size.toLocaleString("en")} bytes, and the limit is`;
  return new ProblemError({
    problem: `${path} is too large to read.`,
    cause: `${has} ${inUnits(maxBytes)}.`,
    fix: "Split it, or move embedded images and data to files of their own.",
  });
}
