import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { ProblemError } from "../problem.js";
import { clip } from "../text/clip.js";
import { decodeText } from "../text/decode.js";
import { lineCounter } from "../text/lines.js";
import { cssTokens } from "./css.js";
import { designMdTokens } from "./design-md.js";
import { figmaTokens } from "./figma.js";
import { checkCount, MAX_VALUE, type Token, TokenError } from "./token.js";
import { w3cTokens } from "./w3c.js";

const FIX = "Correct it, or export it again as W3C design tokens, Figma variables or CSS custom properties.";

/** Reads JSON tokens. Comments and trailing commas are allowed, because files that are kept by hand have them. */
function jsonTokens(text: string): Token[] {
  const errors: ParseError[] = [];
  const root: unknown = parse(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (first) {
    const reason = printParseErrorCode(first.error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    throw new TokenError(`It is not valid JSON. Line ${lineCounter(text)(first.offset)}: ${reason}.`);
  }
  const variables = figmaTokens(root);
  return variables.length > 0 ? variables : w3cTokens(root);
}

function tokensIn(text: string, name: string): Token[] {
  if (/\.md$/i.test(name)) return designMdTokens(text, name);
  const opening = text.slice(0, 10_000).replace(/\/\*.*?\*\/|\/\/.*?\n/gs, "");
  // CSS can start with a bracket too, as in [data-theme].
  return /^\s*(\{|\[\s*[[{\]"])/.test(opening) ? jsonTokens(text) : cssTokens(text);
}

/**
 * Reads a file of tokens, which may hold none. Markdown is read as a DESIGN.md. Any other format is recognised from the
 * content, whatever the file is called. `problem` words the error for a file that cannot be read.
 */
export function parseTokens(bytes: Uint8Array, name: string, problem: string): Token[] {
  try {
    const all = tokensIn(decodeText(bytes, name), name).filter(({ value }) => value.trim());
    const tokens = [...new Map(all.map((token) => [token.name, token])).values()];
    checkCount(tokens.length);
    const long = tokens.find((token) => Math.max(token.name.length, token.value.length) > MAX_VALUE);
    if (long) throw new TokenError(`The token ${clip(long.name, 80)} is over ${MAX_VALUE} characters.`);
    return tokens;
  } catch (error) {
    // The parsers are recursive, so very deep nesting overflows the stack with a RangeError.
    if (!(error instanceof TokenError || error instanceof RangeError)) throw error;
    const cause = error instanceof TokenError ? clip(error.message, 400) : "It is nested too deeply.";
    throw new ProblemError({ problem, cause, fix: FIX });
  }
}

/** Reads a handoff, which must hold at least one token. */
export function readTokens(bytes: Uint8Array, name: string): Token[] {
  const problem = `${name} cannot be used as a handoff, so nothing was changed.`;
  const tokens = parseTokens(bytes, name, problem);
  if (tokens.length > 0) return tokens;
  const cause = decodeText(bytes, name).trim() ? "No tokens were found in it." : "It is empty.";
  throw new ProblemError({ problem, cause, fix: FIX });
}
