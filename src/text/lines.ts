/** Turns offsets into line numbers, counted from `first`. Ask in rising order: the text is then read only once. */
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
