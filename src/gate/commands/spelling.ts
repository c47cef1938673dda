export const PREFIX = "design-gate";

/** Splits a leading id from the words after it. The id may be in backticks, and a colon or comma may follow it. */
export function idAndRest(text: string): [id: string, rest: string] {
  const [, id = "", rest = ""] = /^`?([^\s`:,]+)`?[\s:,]*(.*)$/s.exec(text) ?? [];
  return [id, rest];
}
