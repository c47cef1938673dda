// A quick test that rules out most text before RE2 reads it. RE2 works out which literal words a match must hold, but it
// looks for a choice of words slowly, and for none when case is ignored. The built-in engine finds literal words about
// ten times as fast, and cannot be made to backtrack on them.
import { RE2JS } from "re2js";

/** The tree that re2js builds for a pattern: one word, all of several trees, or any of them. */
interface Words {
  type: number;
  str: string;
  subs: Words[];
}
const [ONE, ALL] = [1, 2];

type TextTest = (text: string) => boolean;

function testOf(words: Words, flags: string): TextTest {
  if (words.type === ALL) {
    const tests = words.subs.map((part) => testOf(part, flags));
    return (text) => tests.every((test) => test(text));
  }
  const choices = words.type === ONE ? [words] : words.subs;
  const literals = choices.filter(({ type }) => type === ONE).map(({ str }) => RE2JS.quote(str));
  const anyLiteral = literals.length > 0 ? new RegExp(literals.join("|"), flags) : undefined;
  const others = choices.filter(({ type }) => type !== ONE).map((choice) => testOf(choice, flags));
  return (text) => anyLiteral?.test(text) || others.some((test) => test(text));
}

/** Returns a test that every text with a match of the pattern passes. The pattern must be valid. */
export function requiredWordsOf(pattern: string): TextTest {
  const exact = pattern.replace(/^\(\?i\)/, "");
  const words: Words | null = RE2JS.compile(exact, RE2JS.MULTILINE).re2().prefilter;
  return words ? testOf(words, exact === pattern ? "" : "i") : () => true;
}
