// Finds the text that a rendered page does not show: comments, hidden elements and invisible characters.
import { lineCounter } from "../../text/lines.js";

/** Text that a model reads and a person looking at the rendered page does not. */
export interface HiddenText {
  kind: "comment" | "element" | "characters";
  line: number;
  endLine: number;
  /** The hidden words. For invisible characters that spell nothing, this lists their code points. */
  text: string;
}

const HIDING_ATTRIBUTE = /\shidden(?=[\s=>])|display\s?:\s?none|visibility\s?:\s?hidden|font-size\s?:\s?0(?![.\d])/i;

/** Splits HTML into what is hidden and what is shown. The shown part keeps every line break, so no line moves. */
export function splitHtml(html: string, firstLine: number): { hidden: HiddenText[]; shown: string } {
  const lineAt = lineCounter(html, firstLine);
  const hidden: HiddenText[] = [];
  const opening = /<!--|<([a-z][a-z0-9]{0,20})\s[^<>]{0,1000}>/gi;
  let shown = "";
  let from = 0;
  for (let match = opening.exec(html); match; match = opening.exec(html)) {
    const [open, tag] = match;
    if (tag && (!HIDING_ATTRIBUTE.test(open) || /^(?:img|input|br|hr)$/i.test(tag))) continue;
    const close = tag ? `</${tag}>` : "-->";
    const closedAt = html.indexOf(close, match.index + 2);
    const end = closedAt === -1 ? html.length : closedAt + close.length;
    const text = html.slice(match.index + open.length, closedAt === -1 ? end : closedAt).trim();
    const [line, endLine] = [lineAt(match.index), lineAt(end - 1)];
    hidden.push({ kind: tag ? "element" : "comment", line, endLine, text });
    shown += html.slice(from, match.index) + "\n".repeat(endLine - line);
    from = opening.lastIndex = end;
  }
  return { hidden, shown: shown + html.slice(from) };
}

/** Unicode's tag characters are invisible copies of ASCII at this offset, so they can spell out a message. */
const TAG_OFFSET = 0xe0000;
// The flags of England, Scotland and Wales are spelt in tag characters, so the pattern matches them first and captures
// nothing. Joiners, zero-width spaces and variation selectors have honest uses in emoji and in many scripts, so they
// count only in a long run. Of the direction controls, only the two overrides count.
const INVISIBLE =
  /\u{1f3f4}[\u{e0061}-\u{e007a}]{4,6}\u{e007f}|([\u{e0000}-\u{e007f}]{1,2000})|([\u202d\u202e]|(?:[\u200b\u200c\u2060-\u2064\ufeff]|\u200d|\p{Variation_Selector}){8,2000})/gu;

export function invisibleCharacters(text: string): HiddenText[] {
  const lineAt = lineCounter(text);
  return [...text.matchAll(INVISIBLE)].flatMap(({ 1: tags, 2: others, index }) => {
    const points = [...(tags ?? others ?? "")].map((sign) => sign.codePointAt(0) ?? 0);
    if (points.length === 0) return [];
    const spelt = tags
      ? String.fromCodePoint(...points.map((point) => point - TAG_OFFSET))
      : [...new Set(points)].map((point) => `U+${point.toString(16).toUpperCase()}`).join(" ");
    const line = lineAt(index);
    return [{ kind: "characters" as const, line, endLine: line, text: spelt }];
  });
}
