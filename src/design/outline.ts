// Finds a document's title, first diagram and implementation phases, with no model.
import type { Outline } from "../findings/design-review.js";
import { clip } from "../text/clip.js";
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

export function outlineOf(document: Document): Outline {
  const diagram = document.codeBlocks.find(
    ({ language, text }) => language === "mermaid" && text.length <= MAX_DIAGRAM,
  );
  const phases = phasesOf(document);
  return {
    title: clip(document.title, 120),
    diagram: diagram?.text.trimEnd(),
    phases: phases.slice(0, MAX_PHASES).map(({ title, line }) => ({ title, line })),
  };
}
