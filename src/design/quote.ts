export interface LineRange {
  line: number;
  endLine: number;
}

export function linesIn(ranges: readonly LineRange[]): Set<number> {
  return new Set(ranges.flatMap(({ line, endLine }) => Array.from({ length: endLine - line + 1 }, (_, n) => line + n)));
}

/** Finds a quote in one text. Of several matches it takes the nearest to the line `near`. */
export type QuoteFinder = (quote: string, near?: number) => LineRange | undefined;

/** A shorter quote is evidence only if it occurs once, or on the very line that was named. */
const TELLING_LENGTH = 8;
/** How much text an ellipsis inside a quote may stand for. */
const MAX_ELISION = 1500;
/** A passage that occurs more often than this is found among its first occurrences. */
const MAX_OCCURRENCES = 2000;

/** Without what a faithful quote may still change: spacing, letter case, emphasis and typographic variants. */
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

/** Where the parts follow each other closely, as pairs of start and end. */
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
    const readings = [[whole], [unnumbered], parts.every((part) => part.length >= TELLING_LENGTH) ? parts : []];
    const spans = readings.map((reading) => spansOf(bare, reading)).find((found) => found.length > 0) ?? [];
    const distance = ({ line, endLine }: LineRange): number => Math.max(line - near, near - endLine, 0);
    const [nearest] = spans
      .map(([start, end]) => ({ line: lineAt[start] ?? 1, endLine: lineAt[end - 1] ?? 1 }))
      .sort((a, b) => distance(a) - distance(b));
    if (!nearest) return undefined;
    return unnumbered.length >= TELLING_LENGTH || spans.length === 1 || distance(nearest) === 0 ? nearest : undefined;
  };
}
