// Checks a finding's evidence: its quote or heading must be in the document, any rule that it cites in the standards,
// and any code that it cites in that file. A model can invent them all, so a finding that fails here cannot block by
// itself.
import type { Finding } from "../../findings/finding.js";
import { verifyCitation, verifyCitations } from "../citations.js";
import type { ContextFile } from "../context/read-files.js";
import type { Document, Section } from "../document.js";
import { bareText, type LineRange } from "../quote.js";
import { CAPS, capped, type Raised } from "./reply.js";
import type { Round } from "./round.js";

/** The result of checking a finding's evidence. */
export interface Evidence {
  range?: LineRange;
  /** The heading under which something is missing. Only a finding about an omission has one. */
  section?: string;
  standard?: Finding["standard"];
  citations?: Finding["citations"];
  /** Says why the evidence could not be verified. The reviewer is shown this when asked for a repair. */
  fault?: string;
}

/** Reduces a heading to its words, so that it matches with or without its number and markup. */
function headingKey(heading: string): string {
  return bareText(heading.replace(/^[#\s*_]*(?:\d+(?:\\?\.\d+)*\\?[.)]?\s+)?/, "")).replace(/[:.]$/, "");
}

/** Finds the section with this heading that is nearest to a line. The title stands for the whole document. */
export function findSection(
  document: Pick<Document, "sections" | "title">,
  heading: string,
  near = 0,
): Pick<Section, "heading" | "line"> | undefined {
  // A model may name a section by its path, as in "Design > Storage".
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

async function standardOf(
  { request }: Round,
  standards: readonly ContextFile[],
  { standardPath, standardQuote }: Raised,
): Promise<Evidence> {
  const quote = bareText(standardQuote);
  if (!quote && !standardPath.trim()) return {};
  const holders = quote ? standards.filter(({ text }) => bareText(text).includes(quote)) : [];
  const file = holders.find(({ path }) => path === standardPath) ?? holders[0];
  if (file) return { standard: { path: file.path, quote: capped(standardQuote, CAPS.quote) } };
  // The words may be real but come from code or from another document. They bind nobody, so the finding stands without
  // a standard.
  const cited = { path: standardPath, line: 1, quote: standardQuote, side: "base" as const };
  const isReal = "path" in (await verifyCitation(request.codebase, cited));
  return isReal ? {} : { fault: "The cited rule is not in the repository's standards." };
}

export async function verify(round: Round, standards: readonly ContextFile[], raised: Raised): Promise<Evidence> {
  const { citations, faults } = await verifyCitations(round.request.codebase, raised.code);
  const [standard, place] = [await standardOf(round, standards, raised), placeOf(round, raised)];
  const fault = [place.fault, standard.fault, ...faults].filter(Boolean).join("\n") || undefined;
  return { ...standard, ...place, citations: citations.length > 0 ? citations : undefined, fault };
}

/**
 * Returns the quoted lines in full, with the reviewer's replacement in place of the quote. Returns undefined if the
 * edit would not be exact: the quote must occur once, the lines must hold nothing that the reviewer did not see, and
 * the result must need no masking or cutting.
 */
export function replacementOf(round: Round, { quote, replacement }: Raised, range: LineRange): string | undefined {
  const linesOf = (lines: string[]): string => lines.slice(range.line - 1, range.endLine).join("\n");
  const written = linesOf(round.request.text.split("\n"));
  const [before, after, ...more] = written.split(quote.trim());
  const isExact = after !== undefined && more.length === 0 && written === linesOf(round.document.lines);
  if (!quote.trim() || !replacement.trim() || !isExact) return undefined;
  const lines = `${before}${replacement.trim()}${after}`;
  return lines !== written && capped(lines, CAPS.replacement) === lines.trim() ? lines : undefined;
}
