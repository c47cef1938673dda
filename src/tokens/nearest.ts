// Holds a value that a browser computed to a set of design tokens. Where the tokens do not say for certain which values
// are allowed, every value passes: a false alarm costs more here than a miss.
import { type Color, differenceCiede2000, parse } from "culori";
import { categoryOf, type Token } from "./token.js";

export type ValueKind = "colour" | "font" | "text size" | "corner radius";

/** Two colours that differ by less than this look the same, which allows for rounding between colour spaces. */
const SAME_COLOUR = 1;
const SAME_PX = 0.25;
const REM_PX = 16;
/** Any radius from this size on makes a pill. */
const PILL_PX = 100;
const COLOUR = /#[\da-f]{3,8}\b|[a-z][\w-]*\([^()]*\)/gi;
/** A browser reports the result of `color-mix()` in these forms. */
const MIXED = /^(?:color\(srgb |oklab\()/;
const LENGTH = /^([\d.]+)(px|r?em)?$/;
const FLUID = /(?:clamp|calc|min|max|var)\(|\d[sdl]?v[wh]|\{/;

/** The tokens of one kind, each with its distance from a value. A distance under 1 is a match. */
type Scale = { token: Token; distanceTo(value: string): number }[];

function coloursOf(token: Token): Color[] {
  const { value } = token;
  // Some systems store bare channels, such as "222 47% 11%", and wrap them in a function where they are used.
  const bare =
    /^[\d.]+(?:deg)?,? +[\d.]+%?,? +[\d.]+%?$/.test(value) && `${value.includes("%") ? "hsl" : "rgb"}(${value})`;
  const named = /^[a-z]+$/i.test(value) ? [value] : [];
  return (bare ? [bare] : (value.match(COLOUR) ?? named)).flatMap((text) => parse(text.toLowerCase()) ?? []);
}

function firstFamily(fonts: string): string {
  return (fonts.split(",")[0] ?? "").replace(/["']/g, "").trim();
}

/** Lists the tokens for one typographic property, from composite tokens too, where it stands as "fontSize 16px". */
function typographic(tokens: readonly Token[], property: string, isWhole: (token: Token) => boolean): Token[] {
  return tokens.flatMap((token) => {
    const part = new RegExp(`(?:^|, )${property} ([^,]+)`).exec(token.value)?.[1];
    return part ? { ...token, value: part } : isWhole(token) ? token : [];
  });
}

function lengths(tokens: readonly Token[], most = Number.POSITIVE_INFINITY): Scale {
  if (tokens.some(({ value }) => FLUID.test(value))) return [];
  return tokens.flatMap((token) => {
    const [, number, unit] = LENGTH.exec(token.value) ?? [];
    const px = Math.min(Number(number) * (unit?.endsWith("em") ? REM_PX : 1), most);
    const distanceTo = (value: string): number => Math.abs(Math.min(Number.parseFloat(value), most) - px) / SAME_PX;
    return number ? { token, distanceTo } : [];
  });
}

function scalesOf(tokens: readonly Token[]): Record<ValueKind, Scale> {
  const difference = differenceCiede2000();
  const says = ({ name, type = "" }: Token, words: RegExp): boolean => words.test(`${name} ${type}`);
  const isText = (token: Token): boolean =>
    coloursOf(token).length === 0 &&
    !says(
      token,
      /weight|height|leading|spacing|tracking|style|feature|variation|shadow|case|decoration|transform|indent/i,
    );
  const isMeasure = ({ value }: Token): boolean => /^[\d.]|^(?:clamp|calc|min|max)\(/.test(value);
  const fonts = typographic(
    tokens,
    "fontFamily",
    (each) => isText(each) && says(each, /font|family|typeface/i) && !says(each, /size/i) && !isMeasure(each),
  );
  const sizes = typographic(
    tokens,
    "fontSize",
    (each) => isText(each) && says(each, /font|text|\bfs\b|\btype\b/i) && isMeasure(each) && !/^\d00$/.test(each.value),
  );
  return {
    colour: tokens
      .filter((token) => categoryOf(token) !== "Shadow")
      .flatMap((token) =>
        coloursOf(token).map((colour) => ({
          token,
          distanceTo: (value: string): number =>
            MIXED.test(value) ? 0 : difference(colour, parse(value) ?? colour) / SAME_COLOUR,
        })),
      ),
    // A font that is named through another variable, as a framework's font loader does, could be any font.
    font: fonts.some(({ value }) => FLUID.test(value))
      ? []
      : fonts.map((token) => ({
          token,
          distanceTo: (value: string): number => Number(firstFamily(token.value).toLowerCase() !== value.toLowerCase()),
        })),
    "text size": lengths(sizes),
    "corner radius": lengths(
      tokens.filter((token) => categoryOf(token) === "Radius"),
      PILL_PX,
    ),
  };
}

/** Makes a function that returns the nearest token to a value that is no token, and otherwise undefined. */
export function nearestTokenFinder(tokens: readonly Token[]): (kind: ValueKind, value: string) => Token | undefined {
  const scales = scalesOf(tokens);
  return (kind, value) => {
    const [nearest] = scales[kind]
      .map(({ token, distanceTo }) => ({ token, distance: distanceTo(value) }))
      .sort((a, b) => a.distance - b.distance);
    return nearest && nearest.distance >= 1 ? nearest.token : undefined;
  };
}
