// Finds a model's quote in a document, which is how code verifies the evidence of a finding. The words must be the
// same, but spacing, letter case and markup may differ.

export interface LineRange {
  line: number;
  endLine: number;
}

export function linesIn(ranges: readonly LineRange[]): Set<number> {
  return new Set(ranges.flatMap(({ line, endLine }) => Array.from({ length: endLine - line + 1 }, (_, n) => line + n)));
}

/** Finds a quote in one text. If it occurs several times, the occurrence nearest to the line `near` is returned. */
export type QuoteFinder = (quote: string, near?: number) => LineRange | undefined;

/** A quote shorter than this is evidence only if it occurs once, or on the very line that the model named. */
const MIN_DISTINCTIVE_LENGTH = 8;
/** An ellipsis inside a quote may stand for at most this many characters. */
const MAX_ELISION = 1500;
/** Only this many occurrences of a passage are considered, counted from the top of the text. */
const MAX_OCCURRENCES = 2000;

/** Removes what a faithful quote may still change: spacing, letter case, emphasis and typographic variants. */
export function bareText(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^[ \t>]+/gm, "")
    .replace(/[\s*_`~\\\p{Cf}]+/gu, "")
    .replace(/[‘’“”«»„"]/g, "'")
    .replace(/[‐-―−]/g, "-");
}

function occurrences(text: string, part: string): number[] {
  const starts: number[] = [];
  for (
    let at = text.indexOf(part);
    at >= 0 && starts.length < MAX_OCCURRENCES;
    at = text.indexOf(part, at + part.length)
  )
    starts.push(at);
  return starts;
}

/** Returns the start and end of each place where the parts follow one another within `MAX_ELISION` characters. */
function spansOf(text: string, [first, ...rest]: string[]): [number, number][] {
  if (!first) return [];
  return occurrences(text, first).flatMap((start): [number, number][] => {
    let end = start + first.length;
    for (const part of rest) {
      const gap = text.slice(end, end + MAX_ELISION + part.length).indexOf(part);
      if (gap < 0) return [];
      end += gap + part.length;
    }
    return [[start, end]];
  });
}

export function quoteFinder(text: string): QuoteFinder {
  const lines = text.split("\n").map(bareText);
  const bare = lines.join("");
  const lineAt = new Uint32Array(bare.length);
  let offset = 0;
  for (const [index, line] of lines.entries()) {
    lineAt.fill(index + 1, offset, offset + line.length);
    offset += line.length;
  }

  return (quote, near = 0) => {
    const whole = bareText(quote);
    const unnumbered = bareText(quote.replace(/^ *\d+\|/gm, ""));
    const parts = unnumbered.split("...").filter(Boolean);
    // The quote is tried as it was given, then without the prompt's line numbers, then as parts around an ellipsis.
    const variants = [[whole], [unnumbered], parts.every((part) => part.length >= MIN_DISTINCTIVE_LENGTH) ? parts : []];
    const spans = variants.map((variant) => spansOf(bare, variant)).find((found) => found.length > 0) ?? [];
    const distance = ({ line, endLine }: LineRange): number => Math.max(line - near, near - endLine, 0);
    const [nearest] = spans
      .map(([start, end]) => ({ line: lineAt[start] ?? 1, endLine: lineAt[end - 1] ?? 1 }))
      .sort((a, b) => distance(a) - distance(b));
    if (!nearest) return undefined;
    return unnumbered.length >= MIN_DISTINCTIVE_LENGTH || spans.length === 1 || distance(nearest) === 0
      ? nearest
      : undefined;
  };
}
