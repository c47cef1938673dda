import { z } from "zod";
import { ProblemError } from "../src/problem.js";

export const editSchema = z.strictObject({ old: z.string().min(1), new: z.string() });
export type Edit = z.infer<typeof editSchema>;

export interface Lines {
  line: number;
  endLine: number;
}

function onlyIndex(text: string, passage: string): number {
  const count = text.split(passage).length - 1;
  if (count === 1) return text.indexOf(passage);
  throw new ProblemError({
    problem: "A label does not fit its text.",
    cause: `${JSON.stringify(passage)} occurs ${count} times.`,
    fix: "Quote a passage that occurs exactly once.",
  });
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  return edits.reduce((edited, edit) => {
    const at = onlyIndex(edited, edit.old);
    return edited.slice(0, at) + edit.new + edited.slice(at + edit.old.length);
  }, text);
}

export function linesOf(text: string, passage: string): Lines {
  const line = text.slice(0, onlyIndex(text, passage.trim())).split("\n").length;
  return { line, endLine: line + passage.trim().split("\n").length - 1 };
}
