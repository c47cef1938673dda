// Guesses a document's script and language, so that the checks of English wording stay off other languages.

export type Script = "latin" | "cjk" | "cyrillic" | "other";
export type Language = "en" | "es" | "pt" | "fr" | "de" | "zh" | "ja" | "ko" | "unknown";

/** Each language is recognised by frequent words that the other languages in this list do not share. */
const COMMON_WORDS: [Language, Set<string>][] = (
  [
    ["en", "the and of to with that this for are be from when it not by on each should must can we which"],
    ["es", "el los las del y con una al pero cuando sin también debe puede hay"],
    ["pt", "não uma com os ao dos em são pelo pela também deve pode é"],
    ["fr", "le les et est une pour dans avec qui sur pas sont au aux doit"],
    ["de", "der das und ist nicht mit für eine ein wird werden auf von zu im"],
  ] as const
).map(([language, words]) => [language, new Set(words.split(" "))]);

function count(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, "").length;
}

/** Picks the language whose common words occur most often, provided that they make up over 4% of the text. */
function latinLanguage(text: string): Language {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  let best: Language = "unknown";
  let most = words.length * 0.04;
  for (const [language, common] of COMMON_WORDS) {
    const found = words.filter((word) => common.has(word));
    // Several different words must match, because Dutch also has "of" and Polish also has "to".
    if (found.length > most && new Set(found).size >= Math.min(6, 2 + words.length / 100)) {
      best = language;
      most = found.length;
    }
  }
  return best;
}

/** Technical prose in any script is full of Latin names, so a modest share of another script decides. */
export function languageOf(prose: string): { script: Script; language: Language } {
  const latin = count(prose, /\p{sc=Latin}+/gu);
  const kana = count(prose, /[\p{sc=Hiragana}\p{sc=Katakana}]+/gu);
  const hangul = count(prose, /\p{sc=Hangul}+/gu);
  const cjk = kana + hangul + count(prose, /\p{sc=Han}+/gu);
  if (cjk > latin / 10) {
    return { script: "cjk", language: hangul > cjk / 2 ? "ko" : kana > cjk / 10 ? "ja" : "zh" };
  }
  const other = count(prose, /\p{L}+/gu) - latin - cjk;
  if (other > latin / 3) {
    return { script: count(prose, /\p{sc=Cyrillic}+/gu) > other / 2 ? "cyrillic" : "other", language: "unknown" };
  }
  return { script: "latin", language: latinLanguage(prose) };
}
