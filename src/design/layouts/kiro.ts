// Kiro keeps a feature in `.kiro/specs/NAME/`. A task cites criterion 2 of requirement 1 as `_Requirements: 1.2_`.
import type { Document } from "../document.js";
import { type Layout, MAYBE_ARCHIVED, type Mention, TASKS } from "./layout.js";

const REQUIREMENT = /^(?:Requirement|需求|要件|Requisito)\s?(\d+)(?![.\d]*\d)/i;
const CITATION = /^[\W_]*(?:Validates: Requirements? |(?:Requirements?|需求|要件|Requisitos?) ?[:：])(.*)/i;
/** Matches an id or a range of ids that stands alone in a list, so that "NFR-2" and "within 2 seconds" do not count. */
const LISTED = /^(?:Requirement |Req )?(\d{1,3}(?:\.\d{1,3})?)(?: ?[-–~] ?(\d{1,3}(?:\.\d{1,3})?))?(?: ?[(（].*)?$/i;

function defined({ sections, lines }: Document): Mention[] {
  return sections.flatMap(({ heading, line, endLine }) => {
    const id = REQUIREMENT.exec(heading)?.[1];
    if (!id) return [];
    const criteria = lines.slice(line, endLine).filter((text) => /^\d+\.\s/.test(text));
    // Markdown numbers a list by itself, so a criterion goes both by its place and by the number that it was given.
    const numbers = criteria.flatMap((text, at) => [at + 1, Number.parseInt(text, 10)]);
    return [id, ...numbers.map((number) => `${id}.${number}`)].map((each) => ({ id: each, line }));
  });
}

function idsIn(item: string): string[] {
  const [, from, to] = LISTED.exec(item.trim()) ?? [];
  if (!from || !to) return from ? [from] : [];
  // In "1.1-4" the end is a criterion of the same requirement.
  if (from.includes(".") && !to.includes(".")) return [from];
  const [first, last] = [Number.parseInt(from, 10), Number.parseInt(to, 10)];
  return [from, to, ...Array.from({ length: Math.max(0, last - first - 1) }, (_, at) => `${first + at + 1}`)];
}

export const kiro: Layout = {
  id: "kiro",
  subject: new RegExp(`^(?:.*/)?\\.kiro/specs/${MAYBE_ARCHIVED}[^/]+(?=/)`),
  files: ["design.md", "requirements.md", "bugfix.md", TASKS],
  recognises: (names) =>
    (names.has("requirements.md") || names.has("bugfix.md")) && (names.has("design.md") || names.has(TASKS)),
  brief:
    "It follows Kiro: requirements.md (or bugfix.md) says what is wanted, design.md says how, and tasks.md divides the " +
    "work. They are written in that order.",
  standards: /(?:^|\/)\.kiro\/steering\/.+\.md$/,
  binds: (_, text) => !/^---\n(?:.*\n){0,5}?inclusion: *["']?manual/.test(text),
  templateText: /\{\{[A-Z][A-Z\d_]{3,}\}\}/,
  links: {
    noun: "Requirement",
    file: "requirements.md",
    defined,
    cited: ({ prose }) =>
      prose.flatMap(({ text, line }) =>
        (CITATION.exec(text)?.[1]?.replace(/[_*.]+$/, "") ?? "")
          .split(/[,，、;]| and /)
          .flatMap(idsIn)
          .map((id) => ({ id, line })),
      ),
  },
};
