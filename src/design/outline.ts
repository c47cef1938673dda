// Finds a document's title, opening, first diagram and implementation phases, with no model.
import type { Outline } from "../findings/design-review.js";
import { clip } from "../text/clip.js";
import { openingOf } from "./document/opening.js";
import type { Document, Section } from "./document.js";
import { linesIn } from "./quote.js";

const MAX_DIAGRAM = 4000;
/** GitHub allows an issue 100 sub-issues; a plan with more than this many phases is a list of tasks. */
export const MAX_PHASES = 30;

const MAX_PLANS = 10;

/** Matches text that starts like "Phase 1" or "Milestone B", in several languages. */
const NUMBERED_PHASE =
  /^(?:[\d.]+ +)?(?:(?:phase|stage|milestone|fase|etapa|étape|этап|фаза|阶段|階段|フェーズ|단계)(?: ?[\d一二三四五六七八九]| (?:[A-Z]|[IVX]+|one|two|three|four|five)\b)|第?[\d一二三四五六七八九]+ ?(?:阶段|階段|段階|단계))/i;
/** Matches the heading of a section that holds the plan of work. */
const PLAN =
  /\b(?:phases|phasing|milestones|roll-?out|(?:implementation|delivery|execution|work) (?:plan|order|steps|sequence|tasks)|fases|plan de implementaci)|этапы|实施(?:计划|步骤)|実装(?:計画|手順|順序)|구현 ?(?:계획|순서|단계)/i;
const ITEM = /^(?:\d+[.)]|[-*+]) +(?:\[[ xX]\] +)?(.+)/;
const NUMBERED_TASK = /^(?:task|tarea|tarefa|tâche|aufgabe|задача|任务|タスク|작업) ?\d/i;
const CHECK_BOX = /^[-*+] +\[[ xX~-]\]\*? +(.+)/;
/** Matches a task such as "2. Build the form", and not its part "2.1". */
const NUMBERED_BOX = /^[-*+] +\[[ xX~-]\]\*? +((?:\*\*)?\d+\. .+)/;

/** A phase with the lines that describe it. */
export interface Phase {
  title: string;
  line: number;
  endLine: number;
}

/** Makes a phase of each section at the highest level among those given. */
function fromSections(sections: readonly Section[]): Phase[] {
  const top = sections.reduce((least, { depth }) => Math.min(least, depth), 7);
  return sections.flatMap(({ heading, depth, line, endLine }) =>
    depth === top ? [{ title: heading, line, endLine }] : [],
  );
}

/**
 * Makes a phase of each line in the range for which `titleOf` gives a title. A phase ends where the next phase or the
 * next heading starts.
 */
function fromLines(
  document: Document,
  from: number,
  to: number,
  titleOf: (line: string) => string | undefined,
): Phase[] {
  const code = linesIn(document.codeBlocks);
  const starts = document.lines.slice(from - 1, to).flatMap((text, index) => {
    const line = from + index;
    const title = titleOf(text);
    return title && !code.has(line) ? [{ title: title.replace(/\*\*|__/g, "").trim(), line }] : [];
  });
  return starts.map((start, index) => {
    const nextHeading = document.sections.find(({ line }) => line > start.line)?.line ?? to + 1;
    return { ...start, endLine: Math.min(starts[index + 1]?.line ?? to + 1, nextHeading) - 1 };
  });
}

/** Returns the title of a table row, list item or bold label that names a numbered phase. */
function numberedPhase(line: string): string | undefined {
  const row = /^\|([^|]+)\|([^|]+)\|/.exec(line);
  const text = row ? `${row[1]?.trim()}: ${row[2]?.trim()}` : (ITEM.exec(line)?.[1] ?? /^\*\*.+/.exec(line)?.[0]);
  return text && NUMBERED_PHASE.test(text.replace(/^\*\*/, "")) ? text : undefined;
}

/**
 * Finds the implementation phases as the document names them. Headings such as "Phase 1" are tried first, then the
 * parts of each plan section, and the first way that finds phases is used.
 */
export function phasesOf(document: Document): Phase[] {
  const body = document.sections.filter(({ heading }) => heading !== document.title);
  const plans = body.filter(({ heading }) => PLAN.test(heading)).slice(0, MAX_PLANS);
  const strategies = [
    () => fromSections(body.filter(({ heading }) => NUMBERED_PHASE.test(heading))),
    ...plans.flatMap((plan) => [
      () => fromLines(document, plan.line + 1, plan.endLine, numberedPhase),
      () => fromSections(body.filter(({ line }) => line > plan.line && line <= plan.endLine)),
      () => fromLines(document, plan.line + 1, plan.endLine, (line) => (/^\d/.test(line) ? ITEM.exec(line)?.[1] : "")),
    ]),
  ];
  for (const read of strategies) {
    // Questions under "Rollout" come from a template, and a lone "Phase 2" refers to some other plan.
    const phases = read().filter(({ title }) => !/[?？]/.test(title));
    if (phases.length > 1 || /^\p{L}+ 1\b/u.test(phases[0]?.title ?? ""))
      return phases.map((phase) => ({ ...phase, title: clip(phase.title, 120) }));
  }
  return [];
}

/**
 * Finds the tasks of a plan or a tasks file, at the coarsest level that it has: numbered tasks, phases, sections of
 * check boxes, or the check boxes themselves.
 */
export function tasksOf(document: Document): Phase[] {
  const { sections, lines, title } = document;
  const boxes = (pattern: RegExp): Phase[] => fromLines(document, 1, lines.length, (line) => pattern.exec(line)?.[1]);
  const all = boxes(CHECK_BOX);
  const hasBox = ({ line, endLine }: Section): boolean => all.some((box) => box.line > line && box.line <= endLine);
  const strategies = [
    () => fromSections(sections.filter(({ heading }) => NUMBERED_TASK.test(heading))),
    () => boxes(NUMBERED_BOX),
    () => fromSections(sections.filter(({ heading }) => heading !== title && NUMBERED_PHASE.test(heading))),
    () => fromSections(sections.filter((section) => section.depth > 1 && hasBox(section))),
    () => phasesOf(document),
    () => all,
  ];
  for (const read of strategies) {
    const tasks = read();
    if (tasks.length > 1) return tasks.map((task) => ({ ...task, title: clip(task.title, 120) }));
  }
  return [];
}

/** `work` is the file that lists the phases. Its path is given with each phase, unless it is the design's own. */
export function outlineOf(
  path: string,
  { title, documents }: { title: string; documents: readonly Document[] },
  work: { document: Document; phases: readonly Phase[] },
): Outline {
  const diagram = documents
    .flatMap(({ codeBlocks }) => codeBlocks)
    .find(({ language, text }) => language === "mermaid" && text.length <= MAX_DIAGRAM);
  const elsewhere = work.document.path !== path && { path: work.document.path };
  return {
    title: clip(title, 120),
    opening: openingOf(documents[0]?.sections ?? []),
    diagram: diagram?.text.trimEnd(),
    phases: work.phases.slice(0, MAX_PHASES).map(({ title, line }) => ({ title, line, ...elsewhere })),
  };
}
