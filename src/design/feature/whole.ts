import { posix } from "node:path";
import { type Document, parseDocument, type Section } from "../document.js";
import { joinedText, visibleFiles } from "../visible.js";
import { type DesignFile, isProse } from "./files.js";

/** A design as reviewers see it. The lines and sections of a feature run on through all of its files. */
export interface WholeDesign extends Pick<Document, "text" | "lines" | "sections" | "title"> {
  /** The Markdown files, each with its own line numbers. */
  documents: Document[];
}

/** Kiro's templates give every feature these titles. */
const GENERIC_TITLE = /^(?:design|requirements|bugfix requirements)(?: document)?$/i;

/** The file's name serves as a heading too, so that a reviewer can say which file lacks something. */
function sectionsOf({ name, offset }: DesignFile, { sections, lines }: Document): Section[] {
  const file = {
    heading: name,
    depth: 0,
    label: false,
    line: 0,
    endLine: lines.length,
    firstParagraph: "",
    empty: false,
  };
  // A title spans its whole file, but only the text before the next heading is its own.
  const ownEnd = ({ endLine }: Section, at: number): number =>
    at === 0 && endLine === lines.length ? (sections[1]?.line ?? endLine + 1) - 1 : endLine;
  return [file, ...sections.map((section, at) => ({ ...section, endLine: ownEnd(section, at) }))].map((section) => ({
    ...section,
    line: section.line + offset,
    endLine: section.endLine + offset,
  }));
}

/** Each file is parsed alone, so that a code block which one leaves open does not swallow the next. */
export function wholeDesign(path: string, written: string): WholeDesign {
  const files = visibleFiles(path, written);
  if (!files[0].name) {
    const document = parseDocument(path, files[0].text);
    return { ...document, documents: [document] };
  }
  const parsed = files.filter(isProse).map((file) => ({ file, document: parseDocument(file.path, file.text) }));
  const title = parsed[0]?.document.sections.find(({ depth, label }) => depth === 1 && !label)?.heading;
  const text = joinedText(files);
  return {
    text,
    lines: text.replace(/\n$/, "").split("\n"),
    sections: parsed.flatMap(({ file, document }) => sectionsOf(file, document)),
    title: title && !GENERIC_TITLE.test(title) ? title : posix.basename(path),
    documents: parsed.map(({ document }) => document),
  };
}
