/**
 * Makes a function that turns offsets into line numbers, counted from `first`. Offsets must be asked for in rising
 * order, because the text is read only once.
 */
export function lineCounter(text: string, first = 1): (offset: number) => number {
  let line = first;
  let nextBreak = text.indexOf("\n");
  return (offset) => {
    while (nextBreak !== -1 && nextBreak < offset) {
      line += 1;
      nextBreak = text.indexOf("\n", nextBreak + 1);
    }
    return line;
  };
}

/** Numbers lines in the form that every prompt uses. `from` is the number of the first. */
export function numberedLines(lines: readonly string[], from = 1): string[] {
  return lines.map((line, at) => `${from + at}| ${line}`);
}

/** Whether more than half of the lines are shared, which mirrors git's own threshold for a rename. */
export function isMostlyTheSame(before: string, after: string): boolean {
  const [old = [], current = []] = [before, after].map((text) => text.split("\n").filter((line) => line.trim()));
  const known = new Set(old);
  return current.filter((line) => known.has(line)).length * 2 > Math.max(old.length, current.length);
}
