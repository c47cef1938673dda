// Reads what an answer means from its words alone, so that the interview works without a model. The word lists are
// English, with the commonest words of some other languages.

/** These scripts put no spaces between words. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/u;
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

export function wordsOf(text: string): string[] {
  // Text is split at spaces first, since the segmenter slows down on long strings and counts "mobile-first" as two
  // words.
  return (text.match(/\S{1,500}/gu) ?? []).flatMap((chunk) => {
    if (!UNSPACED.test(chunk)) return /[\p{L}\p{N}]/u.test(chunk) ? [chunk] : [];
    return [...segmenter.segment(chunk)].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
  });
}

/** Reduces text to lower case, with single spaces and no punctuation, so that two wordings can be compared. */
export function comparable(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();
}

const SKIP =
  /^(|skip( it| this( one| question)?)?|skipped|n ?a|not applicable|(i |ill )?pass|(it |that |this )?(really )?(doesnt|does not) (really )?matter( to me)?|(i )?(dont|do not) care|egal|peu importe|da igual|スキップ|どうでもいい|跳过|无所谓)$/;

export function isSkip(answer: string): boolean {
  return SKIP.test(comparable(answer));
}

const HEDGE =
  /\b(maybe|perhaps|probably|possibly|might|i (think|guess|suppose|believe)|not (really |quite )?(sure|certain)|unsure|(?<!\b(this|that|what|which|any|the|a|one|some|every) )(kind|sort) of|kinda|somewhat|something like|or something|more or less|it depends|(dont|do not) know|tbd|vielleicht|wahrscheinlich|peut être|tal vez|talvez)\b|quizá|たぶん|多分|かもしれ|と思う|と思います|おそらく|也许|大概|或许|可能(?![なにで性])|不确定/;

/** Returns the first words of doubt in an answer, such as "maybe" or "I think". */
export function hedgeIn(answer: string): string | undefined {
  return HEDGE.exec(comparable(answer))?.[0];
}

const VALUE =
  /#[\da-f]{3,8}\b|https?:\/\/\S{1,100}|\p{Nd}[\p{Nd}.,:]{0,20}[a-z%]{0,4}|`[^`]{1,100}`|["“「][^"”」]{1,100}["”」]/giu;
const NOT_A_NAME = /^(I|I['’]\w+|OK|TBD|UI|UX)$/;

/** Finds names by a capital letter in the middle of a sentence or of a word, as in Inter, iOS and WCAG. */
function namesIn(answer: string): string[] {
  // In an answer that is written all in capitals, a capital says nothing.
  if (answer.length > 8 && answer === answer.toUpperCase()) return [];
  return answer
    .split(/[.!?:]\s+/)
    .flatMap((sentence) =>
      (sentence.match(/[\p{L}'’]+/gu) ?? []).filter(
        (word, index) =>
          (index === 0 ? /.\p{Lu}/u : /\p{Lu}/u).test(word) && !NOT_A_NAME.test(word) && !GENERIC.has(comparable(word)),
      ),
    );
}

/** Finds the numbers, colours, addresses, quoted words and names in an answer. */
export function specificValuesIn(answer: string): string[] {
  return [...(answer.match(VALUE) ?? []), ...namesIn(answer.replace(VALUE, "x"))];
}

const GENERIC = new Set(
  `modern clean simple minimal minimalist minimalistic sleek nice good great better beautiful pretty elegant professional
  intuitive friendly easy fresh cool premium polished slick seamless fast standard normal usual everyone everybody anyone
  everything moderne moderno moderna limpio sauber schlicht épuré モダン シンプル おしゃれ 现代 简洁 简约`.split(/\s+/),
);
const FILLER = new Set(
  `a an the and or but it its is be should must to of for very really just quite more make keep i we want something look
  looks looking feel feeling design style ui ux user users use please overall also`.split(/\s+/),
);

export function contentWordsOf(text: string): string[] {
  return wordsOf(comparable(text)).filter((word) => !FILLER.has(word));
}

/** Returns the word, such as "modern", that makes an answer fit any product, provided that little else is said. */
export function genericWordIn(answer: string): string | undefined {
  const words = contentWordsOf(answer);
  const said = words.filter((word) => !GENERIC.has(word));
  return said.length > 2 || specificValuesIn(answer).length > 0 ? undefined : words.find((word) => GENERIC.has(word));
}

export function isOnlyGeneric(answer: string): boolean {
  return contentWordsOf(answer).every((word) => GENERIC.has(word));
}

const YES =
  /^(y|yes|yeah|yep|yup|ok|okay|sure|right|correct|confirm|confirmed|keep|lock|approved?|agreed?|lgtm|(looks|sounds|all) (good|right)|thats (right|correct|fine)|fine|good|ja|oui|sí|si|sim|はい|是|对)( (yes|please|thanks|it|that|this|them|all|in|as|is|keep|lock|confirm|confirmed|correct|right|good|fine|looks|thats|exactly))*$/;
const NO =
  /^(n|no|nope|reject|rejected|wrong|drop|remove|nein|non|não|いいえ|不)( (no|thanks|it|that|this|them|all|drop|remove|reject))*$/;

/** Classifies an answer to "is this right?". `instead` means that the answer says what should hold in its place. */
export function assentOf(answer: string): "yes" | "no" | "unsure" | "instead" {
  const words = comparable(answer);
  if (YES.test(words)) return "yes";
  if (NO.test(words)) return "no";
  if (isSkip(answer) || (hedgeIn(answer) && specificValuesIn(answer).length === 0)) return "unsure";
  const agreesAndExplains =
    /^(yes|confirm|confirmed)\b/.test(words) && !/\b(but|except|instead|only|though|however|change)\b/.test(words);
  return agreesAndExplains ? "yes" : "instead";
}
