import type { Document, Prose } from "../document.js";

/** A few lines of notes may be too short to tell their language, but an English phrase in them is still English. */
export function mayBeEnglish({ language, script }: Document): boolean {
  return language === "en" || (language === "unknown" && script === "latin");
}

/** What a line says in the author's own voice: code, and words in quotation marks, are only mentioned. */
export function ownWords({ words, quoted }: Prose): string {
  return quoted
    ? ""
    : words.replace(/"[^"]{0,200}"|“[^”]{0,200}”|「[^」]{0,200}」|(?<!\w)['‘][^'’]{0,60}['’](?!\w)/g, "“”");
}

/** The lines under headings that match, subsections included. */
export function linesUnder({ sections }: Document, heading: RegExp): Set<number> {
  const lines = new Set<number>();
  for (const section of sections) {
    if (lines.has(section.line) || !heading.test(section.heading)) continue;
    for (let line = section.line; line <= section.endLine; line += 1) lines.add(line);
  }
  return lines;
}

/** Headings over what the design does not propose. */
export const SET_ASIDE = /\b(?:non.?goals?|out.of.scope|not in scope|alternatives|rejected|future work)\b/i;
