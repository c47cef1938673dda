// Verifies what a model quotes from the repository. Code finds the quote in the file, and takes the line numbers from
// where it is found, so a link in a review never rests on a model's word.
import type { Citation } from "../findings/finding.js";
import { type Codebase, SIDES } from "../lookup/codebase.js";
import { clip } from "../text/clip.js";
import { numberedLines } from "../text/lines.js";
import { quoteFinder } from "./quote.js";
import { CAPS, type Cited, capped } from "./round/reply.js";

/** The lines before and after a quote that an excerpt shows. What a line does mostly depends on what follows it. */
const CONTEXT = { before: 2, after: 6 };
const MAX_EXCERPT_LINE = 200;

function linesAround(text: string, line: number, endLine: number): string {
  const from = Math.max(1, Math.round(line) - CONTEXT.before);
  const lines = text.split("\n").slice(from - 1, endLine + CONTEXT.after);
  return numberedLines(lines, from)
    .map((each) => clip(each, MAX_EXCERPT_LINE))
    .join("\n");
}

/**
 * Finds a quote on the side that the model named, or else on the other, and says which it was. A `fault` tells the
 * model what the file really has there, so that it can repair the quote.
 */
export async function verifyCitation(codebase: Codebase, cited: Cited): Promise<Citation | { fault: string }> {
  const path = cited.path.trim().replace(/^\.?\/|:\d+(?:-\d+)?$/g, "");
  let fault: string | undefined;
  for (const side of new Set([cited.side, ...SIDES])) {
    const text = await codebase[side].textIfReadable(path);
    if (text === undefined) continue;
    const range = quoteFinder(text)(cited.quote, cited.line);
    const quote = capped(cited.quote.replace(/^ *\d+\| ?/gm, ""), CAPS.quote);
    if (range) return { path, ...range, quote, side, commit: codebase.commits?.[side] };
    fault ??= `The quote is not in ${path}, which reads:\n${linesAround(text, cited.line, cited.line)}`;
  }
  return { fault: fault ?? `There is no readable file ${clip(path, 200)}.` };
}

/** Verifies the first few citations of a list, and returns those that hold and the faults of the others. */
export async function verifyCitations(
  codebase: Codebase,
  cited: readonly Cited[],
  limit = CAPS.citations,
): Promise<{ citations: Citation[]; faults: string[] }> {
  const results = await Promise.all(cited.slice(0, limit).map((each) => verifyCitation(codebase, each)));
  return {
    citations: results.filter((result) => "path" in result),
    faults: results.flatMap((result) => ("fault" in result ? result.fault : [])),
  };
}

/** Returns a citation's lines as the file has them, with a few lines around them. */
export async function excerptOf(codebase: Codebase, { path, line, endLine, side }: Citation): Promise<string> {
  const text = (await codebase[side].textIfReadable(path)) ?? "";
  return `${path}, on the ${side}:\n${linesAround(text, line, Math.min(endLine, line + CONTEXT.after))}`;
}
