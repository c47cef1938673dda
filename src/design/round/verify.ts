import type { Finding } from "../../findings/finding.js";
import type { ContextPack } from "../context/pack.js";
import type { Document, Section } from "../document.js";
import { bareText, type LineRange } from "../quote.js";
import { CAPS, capped, type Raised } from "./reply.js";
import type { Round } from "./round.js";

/** What code made of a finding's evidence. */
export interface Evidence {
  range?: LineRange;
  /** The heading, for an omission. */
  section?: string;
  standard?: Finding["standard"];
  /** Why it could not be verified. */
  fault?: string;
}

function headingKey(heading: string): string {
  return bareText(heading.replace(/^[#\s*_]*(?:\d+(?:\\?\.\d+)*\\?[.)]?\s+)?/, "")).replace(/[:.]$/, "");
}

/** The section with this heading, nearest to a line. The title stands for the whole document. */
export function findSection(
  document: Document,
  heading: string,
  near = 0,
): Pick<Section, "heading" | "line"> | undefined {
  const keys = [heading, heading.split(/ [>›] /).at(-1) ?? ""].map(headingKey).filter(Boolean);
  const [nearest] = document.sections
    .filter((section) => keys.includes(headingKey(section.heading)))
    .sort((a, b) => Math.abs(a.line - near) - Math.abs(b.line - near));
  const isWhole = keys.length > 0 && (document.sections.length === 0 || keys.includes(headingKey(document.title)));
  return nearest ?? (isWhole ? { heading: document.title, line: 1 } : undefined);
}

function placeOf({ document, find }: Round, { quote, section, line }: Raised): Evidence {
  if (quote.trim()) {
    const range = find(quote, line);
    return range ? { range } : { fault: "The quote is not in the document." };
  }
  const found = findSection(document, section, line);
  if (!found) return { fault: "There is no quote, and the section is not a heading of the document." };
  return { range: { line: found.line, endLine: found.line }, section: capped(found.heading, CAPS.title) };
}

function standardOf(pack: ContextPack, { standardPath, standardQuote }: Raised): Evidence {
  const quote = bareText(standardQuote);
  if (!quote && !standardPath.trim()) return {};
  const holders = quote ? pack.standards.filter(({ text }) => bareText(text).includes(quote)) : [];
  const file = holders.find(({ path }) => path === standardPath) ?? holders[0];
  if (file) return { standard: { path: file.path, quote: capped(standardQuote, CAPS.quote) } };
  // The words are real, but those of code or of another document, which binds nobody.
  if (quote && pack.cited.some(({ text }) => bareText(text).includes(quote))) return {};
  return { fault: "The cited rule is not in the repository's standards." };
}

export function verify(round: Round, pack: ContextPack, raised: Raised): Evidence {
  return { ...standardOf(pack, raised), ...placeOf(round, raised) };
}

/** The quoted lines, whole, with the replacement in place of the quote; nothing where that would not be exact. */
export function replacementOf(round: Round, { quote, replacement }: Raised, range: LineRange): string | undefined {
  const linesOf = (lines: string[]): string => lines.slice(range.line - 1, range.endLine).join("\n");
  const written = linesOf(round.request.text.split("\n"));
  const [before, after, ...more] = written.split(quote.trim());
  const isExact = after !== undefined && more.length === 0 && written === linesOf(round.document.lines);
  if (!quote.trim() || !replacement.trim() || !isExact) return undefined;
  const lines = `${before}${replacement.trim()}${after}`;
  return lines !== written && capped(lines, CAPS.replacement) === lines.trim() ? lines : undefined;
}
