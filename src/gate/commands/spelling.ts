export const PREFIX = "design-gate";

/** Splits a leading id from the words after it. The id may be in backticks, and a colon or comma may follow it. */
export function idAndRest(text: string): [id: string, rest: string] {
  const [, id = "", rest = ""] = /^`?([^\s`:,]+)`?[\s:,]*(.*)$/s.exec(text) ?? [];
  return [id, rest];
}

/** Whether a word is shaped like a finding's id, such as `architect-c77e` or `guidance-4`, even a mistyped one. */
export function isIdShaped(word: string): boolean {
  return /^[a-z][a-z0-9/-]*-(?:[0-9a-f]{4}|\w*\d\w*)$/i.test(word);
}
