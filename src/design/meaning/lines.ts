// Follows the lines of a text through housekeeping. The words stay the same, so they show where each line went.
import { diffArrays } from "diff";
import type { LineRange } from "../quote.js";

/** Chinese and Japanese may be wrapped between any two characters, so each of those counts as a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}])+/gu;
const LIST_NUMBER = /^[\s>]*\d+[.)] /;
const BOUNDS = { maxEditLength: 2000, timeout: 3000 };

function wordsOf(text: string): { word: string; line: number }[] {
  return text
    .split("\n")
    .flatMap((line, at) => (line.replace(LIST_NUMBER, "").match(WORD) ?? []).map((word) => ({ word, line: at + 1 })));
}

/** Makes a function that says which lines of `after` hold the words of some lines of `before`. */
export function lineFollower(before: string, after: string): (range: LineRange) => LineRange {
  const [old, present] = [wordsOf(before), wordsOf(after)];
  // If the diff gives up, the words are paired in their order, which is nearly right.
  const changes = diffArrays(old, present, { ...BOUNDS, comparator: (a, b) => a.word === b.word }) ?? [
    { count: old.length, added: false, removed: false },
  ];
  const newLines: number[] = [];
  let next = 0;
  for (const { count, added, removed } of changes) {
    for (let step = 0; step < count; step++) {
      if (!added) newLines.push((present[next] ?? present.at(-1))?.line ?? 1);
      if (!removed) next++;
    }
  }
  return ({ line, endLine }) => {
    const first = newLines.at(old.findIndex((word) => word.line >= line)) ?? 1;
    const last = newLines[old.findLastIndex((word) => word.line <= endLine)] ?? 1;
    return { line: first, endLine: Math.max(first, last) };
  };
}
