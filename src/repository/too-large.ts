import { ProblemError } from "../problem.js";

function inUnits(bytes: number): string {
  const base = bytes % 1000 === 0 ? 1000 : 1024;
  if (bytes < base) return `${bytes} bytes`;
  const [unit, size] = bytes < base * base ? ["KB", bytes / base] : ["MB", bytes / base / base];
  return `${Math.ceil(size * 10) / 10} ${unit}`;
}

export function tooLarge(path: string, size: number, maxBytes: number): ProblemError {
  return new ProblemError({
    problem: `${path} is too large to read.`,
    cause: `It has ${size.toLocaleString("en")} bytes, and the limit is ${inUnits(maxBytes)}.`,
    fix: "Split it, or move embedded images and data to files of their own.",
  });
}
