export interface Token {
  name: string;
  /** The value as a person would write it, with aliases resolved. */
  value: string;
  /** The format's own word for the kind of token, if the format has one. */
  type?: string;
}

/** Says what is wrong inside a token file. `parseTokens` turns it into a problem that names the file. */
export class TokenError extends Error {}

/** A chain of aliases that is longer than this is taken to be a cycle. */
export const MAX_ALIAS_DEPTH = 20;
export const MAX_NESTING = 30;
export const MAX_VALUE = 2000;
/** Tokens are limited in number, because each becomes a line that every reviewer reads. */
const MAX_TOKENS = 2000;

export function checkCount(count: number): void {
  if (count > MAX_TOKENS) throw new TokenError(`It has more than ${MAX_TOKENS} tokens, which is the limit.`);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Writes a colour in hex. The channels and `alpha` run from 0 to 1. */
export function hexColor(channels: readonly number[], alpha = 1): string {
  const bytes = [...channels, ...(alpha < 1 ? [alpha] : [])].map((channel) =>
    Math.round(Math.min(Math.max(channel, 0), 1) * 255),
  );
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

const COLOR_VALUE = /^(#[\da-f]{3,8}$|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?)\()/i;

/** The first match wins, so that `text-color` is a colour and `letter-spacing` is typography. */
const CATEGORIES: [string, RegExp][] = [
  ["Color", /colou?r|palette|gradient/],
  ["Shadow", /shadow|elevation/],
  ["Motion", /duration|easing|\bease|bezier|transition|motion|animat/],
  ["Typography", /font|typograph|\btype\b|\btext\b|line.?height|letter|leading|tracking/],
  ["Radius", /radius|radii|rounded|corner/],
  ["Border", /border|stroke/],
  ["Spacing", /spac|gap|padding|margin|gutter|inset/],
  ["Layout", /width|height|size|breakpoint|container|z.?index/],
];

/** Chooses the category of a token's decision from its value, or else its type, or else its name. */
export function categoryOf({ name, value, type = "" }: Token): string {
  if (COLOR_VALUE.test(value)) return "Color";
  const matching = (words: string): string | undefined =>
    CATEGORIES.find(([, pattern]) => pattern.test(words.toLowerCase()))?.[0];
  return matching(type) ?? matching(name) ?? "Token";
}
