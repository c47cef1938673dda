import type { Decision, Status } from "./decision.js";

// People edit STATE.md by hand, so a line may be a list item, bold, a table row or a heading, with any kind of dash.

const BULLET = /^(?:(?:[-*+•>|]|\d{1,6}[.)]|#{1,6})\s+){0,3}(?:\[[ x]\]\s+)?/i;
const ID =
  /^[*_`[]{0,3}D[\s_–—‑-]?(\d{1,9})(?![\p{L}\d])[*_`\]]{0,3}\s*(?:[:：.)|–—]|--?(?=\s))?[*_`]{0,3}(?:\s+|(?=\[)|(?<=[:：])|$)/iu;
const CATEGORY = /^[*_`]{0,3}\[([^[\]]{1,60})\](?!\()[*_`]{0,3}(?:\s*[:|])?\s*/;
const STATUS = /[*_]{0,2}\((tentative|locked|rejected)(?:\s?[:,–—-][^()]{0,60})?\)[*_]{0,2}$/i;
const CONFIDENCE = /(?:[–—,(]|--?)?\s?confidence\s?[:=]?\s?([1-5])\s?\/\s?5\)?$/i;
/** Marks are looked for only this far from the end, so that a long line is parsed in linear time. */
const TAIL = 120;

export interface LineParts extends Omit<Decision, "cycle"> {
  /** `from` is the offset in the line at which the text starts, and `to` is where the marks after the text end. */
  from: number;
  to: number;
}

export function isListItem(line: string): boolean {
  return /^(?:[-*+•]|\d{1,6}[.)])\s/.test(line.trimStart());
}

function withoutMarks(written: string): Pick<Decision, "text" | "status" | "confidence"> {
  let text = written;
  const take = (pattern: RegExp): string | undefined => {
    const match = pattern.exec(text.slice(-TAIL));
    if (match) text = text.slice(0, -match[0].length).trimEnd();
    return match?.[1];
  };
  // The confidence may stand before or after the status.
  const trailing = take(CONFIDENCE);
  const status = take(STATUS)?.toLowerCase() as Status | undefined;
  const confidence = trailing ?? take(CONFIDENCE);
  return { text, status, confidence: confidence === undefined ? undefined : Number(confidence) };
}

export function parseLine(line: string): LineParts {
  let rest = line.trim();
  if (rest.startsWith("|") && rest.endsWith("|")) rest = rest.slice(0, -1).trimEnd();
  const to = line.length - line.trimStart().length + rest.length;
  const take = (pattern: RegExp): string | undefined => {
    const match = pattern.exec(rest);
    rest = rest.slice(match?.[0].length ?? 0);
    return match?.[1];
  };
  take(BULLET);
  const number = take(ID);
  const category = take(CATEGORY)?.trim();
  return {
    number: number === undefined ? undefined : Number(number),
    category,
    ...withoutMarks(rest),
    from: to - rest.length,
    to,
  };
}
