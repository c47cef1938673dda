// Finds the parts into which a design's work is divided. They become the sub-issues of its epic.
import type { Codebase } from "../lookup/codebase.js";
import { ProblemError } from "../problem.js";
import { planOf } from "./context/plan.js";
import { type Document, parseDocument } from "./document.js";
import { filesOf } from "./feature/files.js";
import { TASKS } from "./layouts/layout.js";
import { type Phase, phasesOf, tasksOf } from "./outline.js";
import { readDocument } from "./subjects.js";
import { visibleText } from "./visible.js";

/** The phases of a design, and the file that lists them, as a reader sees it. */
export interface Work {
  document: Document;
  phases: Phase[];
}

async function planFile(codebase: Codebase, path: string, text: string): Promise<{ path: string; text?: string }> {
  const plan = await planOf(codebase, path, text);
  const read = plan && readDocument(codebase.head.repository, plan.path);
  // A plan is not under review, so one that cannot be read is no fault of the design.
  const planText = await read?.catch((error: unknown) => {
    if (error instanceof ProblemError) return undefined;
    throw error;
  });
  return { path: plan?.path ?? path, text: planText };
}

/**
 * Takes the tasks of a feature's tasks file or of a document's plan, and otherwise the design's own phases. Without a
 * codebase no plan is looked for.
 */
export async function workOf(path: string, text: string, codebase?: Codebase): Promise<Work> {
  const files = filesOf(path, text);
  const [main] = files;
  const list = main.name
    ? files.find(({ name }) => name === TASKS)
    : codebase && (await planFile(codebase, path, text));
  if (list?.text !== undefined) {
    const document = parseDocument(list.path, visibleText(list.text));
    const phases = tasksOf(document);
    if (phases.length > 0) return { document, phases };
  }
  const document = parseDocument(main.path, visibleText(main.text));
  return { document, phases: phasesOf(document) };
}
