// Finds the implementation plan that goes with a design, so that reviewers do not ask for what it holds and can see where
// the two disagree. The plan is read with the design and is not reviewed for its own sake.
import { posix } from "node:path";
import type { Codebase } from "../../lookup/codebase.js";
import type { FileEntry } from "../../repository/repository.js";
import { citedFiles } from "./cited-files.js";
import { type ContextFiles, type Limits, readFiles } from "./read-files.js";

const PLAN: Limits = { files: 1, fileBytes: 60_000, tokens: 20_000 };
const DATE = /^\d{4}-\d\d-\d\d[-_]?/;
const DESIGN_ENDING = /[-_.](?:design|spec)$/;
const PLAN_ENDING = /[-_.](?:(?:impl|implementation)(?:[-_]plan)?|plan|tasks)$/;

function stemOf(path: string): string {
  return posix.basename(path, posix.extname(path)).toLowerCase();
}

function topicOf(path: string): string {
  return stemOf(path).replace(DATE, "").replace(DESIGN_ENDING, "").replace(PLAN_ENDING, "");
}

function isPlan({ path, isLink }: FileEntry): boolean {
  const stem = stemOf(path);
  const isNamedSo = PLAN_ENDING.test(`-${stem}`) || /(?:^|\/)plans\//i.test(path);
  return /\.md$/i.test(path) && !isLink && isNamedSo && !DESIGN_ENDING.test(stem);
}

/** A design also links to the plans of earlier work, so a link counts only on a line that calls it the plan. */
function linkedPlans(path: string, text: string, plans: readonly FileEntry[]): FileEntry[] {
  const withoutPaths = (line: string): string => line.replace(/[^\s()[\]`]*\.md\b/g, "");
  const lines = text
    .split("\n")
    .filter(
      (line) => /\bplan\b/i.test(withoutPaths(line)) && !/\b(?:earlier|previous|prior|supersede[sd]|old)\b/i.test(line),
    );
  return citedFiles(path, lines.join("\n"), plans);
}

/** Of several plans, one that the change itself touches is taken first, and then the one nearest in date. */
export async function planOf({ head, changed }: Codebase, path: string, text: string): Promise<FileEntry | undefined> {
  const plans = [...(await head.files()).values()].filter((file) => file.path !== path && isPlan(file));
  const around = `${posix.dirname(posix.dirname(path))}/`.replace(/^\.\/$/, "");
  const named = plans.filter((file) => topicOf(file.path) === topicOf(path) && file.path.startsWith(around));
  const dayOf = (name: string): number => Date.parse(DATE.exec(stemOf(name))?.[0].slice(0, 10) ?? "") || 0;
  const [best] = [...named, ...linkedPlans(path, text, plans)].sort(
    (a, b) =>
      Number(changed.includes(b.path)) - Number(changed.includes(a.path)) ||
      Math.abs(dayOf(a.path) - dayOf(path)) - Math.abs(dayOf(b.path) - dayOf(path)),
  );
  return best;
}

export async function readPlan(codebase: Codebase, path: string, text: string): Promise<ContextFiles> {
  const plan = await planOf(codebase, path, text);
  const { files, notes } = await readFiles(codebase.head.repository, plan ? [plan] : [], PLAN, "plan");
  return { files, notes: [...files.map((file) => `Read with its plan, ${file.path}.`), ...notes] };
}
