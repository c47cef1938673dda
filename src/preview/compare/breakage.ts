// Decides whether a screen as a whole is broken on the preview: it throws, is blank or has lost its styles.

import { clip } from "../../text/clip.js";
import type { Part, Reading } from "../page/screen/reading.js";
import { type Alignment, appearedIn } from "./align.js";
import type { RuleName } from "./rules.js";
import type { View } from "./view.js";

const CRASH_WORDS = /something went wrong|(unexpected|application|unhandled|rendering) error|an error (has )?occurred/i;
const EXCEPTION = /\b(Type|Reference|Range|Syntax)Error\b|\n\s+at /;
const WAITING = /^(loading|please wait)\b.{0,30}$/i;
/** A screen has lost its styles if this share of its styled elements has fallen back to the browser's defaults. */
const UNSTYLED_SHARE = 0.7;
const FEWEST_STYLED = 4;

export interface Breakage {
  rule: RuleName;
  detail: string;
  /** Nothing else on the screen is worth checking. */
  total: boolean;
  /** The error's key, if an error is all that there is to see. */
  error?: string;
}

/** A minifier renames variables in every build, so short names and numbers are no part of an error's key. */
export function errorKey(message: string): string {
  return (message.split("\n")[0] ?? "").replace(/https?:\S+|\d+|(?<![\w$])[\w$]{1,3}(?![\w$])/g, "");
}

function newErrors(now: string[], before: string[]): string[] {
  const known = new Set(before.map(errorKey));
  return now.filter((message) => !known.has(errorKey(message)));
}

const isContent = ({ kind, at, offPage }: Part): boolean =>
  kind !== "box" && kind !== "panel" && !at.chrome && !offPage;

/** A heading that opens its section is a way to the content, and so is none of these. */
function isInHeading(part: Part | undefined, reading: Reading): boolean {
  if (!part || (part.offer && part.offer.action !== "follow")) return false;
  return part.role === "heading" || isInHeading(reading.parts[part.parent], reading);
}

/** Whether a screen has kept only its headings, or a word that asks for patience, and lost all that stood under them. */
function isEmptied(after: Reading, before: Reading): boolean {
  const [oldTexts, texts] = [before, after].map(({ parts }) => new Set(parts.map(({ text }) => text)));
  const isFrame = (part: Part): boolean =>
    WAITING.test(part.text) || (isInHeading(part, after) && !!oldTexts?.has(part.text));
  if (!after.parts.filter(isContent).every(isFrame)) return false;
  const body = before.parts.filter((part) => isContent(part) && part.text && !isInHeading(part, before));
  return body.filter(({ text }) => !texts?.has(text)).length >= Math.max(2, 0.8 * body.length);
}

function lostStyles(preview: View, baseline: View, { before, after, oldOf }: Alignment): string | undefined {
  const pairs = [...oldOf];
  const [failed] = preview.failedStyles.filter((name) => !baseline.failedStyles.includes(name));
  if (
    failed &&
    pairs.some(([now, old]) => (old.styled && !now.styled) || after.looks[now.look] !== before.looks[old.look])
  )
    return `The style sheet ${failed} fails to load.`;
  // A page, or a dialog, may have a style sheet of its own, so its elements are also counted apart from the rest.
  const appeared = preview.last && appearedIn(after, preview.last.prior);
  for (const group of [pairs, pairs.filter(([now]) => (appeared ? appeared.has(now) : !now.at.chrome))]) {
    const styled = group.filter(([, old]) => old.styled);
    const lost = styled.filter(([now]) => !now.styled).length;
    if (lost >= FEWEST_STYLED && lost >= UNSTYLED_SHARE * styled.length)
      return `${lost} of its ${styled.length} styled elements have lost their layout and decoration.`;
  }
  const texts = pairs.filter(([now]) => now.kind === "text");
  const isDefault = (look = ""): boolean => look.startsWith('"Times New Roman"\n');
  const plain = texts.filter(([now, old]) => isDefault(after.looks[now.look]) && !isDefault(before.looks[old.look]));
  return plain.length > UNSTYLED_SHARE * texts.length
    ? "Its text has fallen back to the browser's default font."
    : undefined;
}

/** Without a baseline's view, the screen is one that only the preview has. */
export function breakageOf(
  preview: View,
  baseline: View | undefined,
  alignment: Alignment | undefined,
): Breakage | undefined {
  const { reading, failure } = preview;
  if (baseline?.failure || baseline?.reading.storyError !== undefined) return undefined;
  const known = [...(baseline?.uncaught ?? []), ...(baseline?.logged ?? [])];
  const [thrown] = newErrors(preview.uncaught, known);
  const [logged] = newErrors(preview.logged, known);
  const error = clip((thrown ?? logged ?? reading.storyError ?? "").split("\n")[0] ?? "", 200);
  const oldContent = baseline?.reading.parts.filter(isContent) ?? [];
  const content = reading.parts.filter(isContent);
  const oldTexts = new Set((baseline?.reading ?? preview.last?.prior)?.parts.map(({ text }) => text));
  const notice = reading.parts.find(({ text }) => CRASH_WORDS.test(text) && text.length < 200 && !oldTexts.has(text));
  const texts = new Set(reading.parts.map(({ text }) => text));
  const lost = oldContent.filter(({ text }) => !texts.has(text)).length;
  const wasFull = baseline ? lost >= Math.max(2, 0.8 * oldContent.length) : !!preview.last?.prior.parts.some(isContent);
  const isBlank = (content.length === 0 && wasFull) || (!!baseline && isEmptied(reading, baseline.reading));
  // A page may log a failure that it has dealt with, so only an exception explains the loss of a few elements.
  const isException = thrown !== undefined || EXCEPTION.test(logged ?? "");
  const hasShrunk = lost >= 2 && content.length <= oldContent.length;
  const lostMost = lost >= 2 && lost > 0.8 * oldContent.length && content.length < 0.5 * oldContent.length;

  if (reading.storyError !== undefined)
    return { rule: "crash", detail: `The story fails to render. ${error}`, total: true };
  if ((error && (failure || isBlank || notice || lostMost || (isException && hasShrunk))) || (notice && lostMost)) {
    const shows = notice
      ? `It shows "${clip(notice.text, 80)}".`
      : isBlank
        ? "It is blank."
        : (failure ?? `It has lost ${lost} of its elements.`);
    return { rule: "crash", detail: `${shows} ${error}`.trim(), total: true };
  }
  if (isBlank)
    return {
      rule: "blank",
      detail: content[0]
        ? `It shows "${clip(content[0].text, 80)}" with no content, and has lost ${lost} elements of the baseline.`
        : `It shows none of the ${oldContent.length} elements of the baseline.`,
      total: true,
    };
  if (failure) return { rule: content.length === 0 ? "blank" : "crash", detail: failure, total: true };
  const styles = baseline && alignment && lostStyles(preview, baseline, alignment);
  if (styles) return { rule: "unstyled", detail: styles, total: true };
  return thrown ? { rule: "crash", detail: error, total: false, error: errorKey(thrown) } : undefined;
}
