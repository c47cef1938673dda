import type { Document, Prose } from "../document.js";

/** A few lines of notes may be too short to tell their language, but an English phrase in them is still English. */
export function mayBeEnglish({ language, script }: Document): boolean {
  return language === "en" || (language === "unknown" && script === "latin");
}

/**
 * Returns what a line says in the author's own voice. Block quotes, code and words in quotation marks are left out,
 * because the author only mentions them.
 */
export function ownWords({ words, quoted }: Prose): string {
  return quoted
    ? ""
    : words.replace(/"[^"]{0,200}"|“[^”]{0,200}”|「[^」]{0,200}」|(?<!\w)['‘][^'’]{0,60}['’](?!\w)/g, "“”");
}

/** Returns the lines of the sections whose heading matches, including their subsections. */
export function linesUnder({ sections }: Document, heading: RegExp): Set<number> {
  const lines = new Set<number>();
  for (const section of sections) {
    if (lines.has(section.line) || !heading.test(section.heading)) continue;
    for (let line = section.line; line <= section.endLine; line += 1) lines.add(line);
  }
  return lines;
}

/** Matches the headings of sections that describe what the design does not propose. */
export const SET_ASIDE = /\b(?:non.?goals?|out.of.scope|not in scope|alternatives|rejected|future work)\b/i;
