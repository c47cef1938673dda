// The one measure of how alike two texts are. Code uses it to recognise a finding or a question in other words, and
// each caller names its own thresholds.

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const STEM_LENGTH = 6;
/** These words are so common in findings that sharing them says nothing. */
const FILLER = new Set(
  (
    "the and for not are but has its can any all was who how that this with from what when which will would should " +
    "does have into than then they their there been each only also design document missing"
  ).split(" "),
);

/** Returns the stems of a text's words. Scripts that do not divide words by spaces give pairs of characters. */
function termsOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return new Set(
    words.flatMap((word) => {
      if (UNSPACED.test(word)) return Array.from({ length: word.length - 1 }, (_, at) => word.slice(at, at + 2));
      const isFiller = (word.length < 3 && !/\d/.test(word)) || FILLER.has(word);
      return isFiller ? [] : [word.replace(/(?<=.{3})(?:ing|i?ed|i?es|e|s|y)$/, "").slice(0, STEM_LENGTH)];
    }),
  );
}

/** Returns how much wording two texts share, from 0 to 1. This is the Dice coefficient of their terms. */
export function similarity(a: string, b: string): number {
  if (a === b) return 1;
  const [first, second] = [termsOf(a), termsOf(b)];
  const shared = [...first].filter((term) => second.has(term)).length;
  return shared === 0 ? 0 : (2 * shared) / (first.size + second.size);
}
