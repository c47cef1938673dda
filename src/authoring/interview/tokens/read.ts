import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { ProblemError } from "../../../problem.js";
import { clip } from "../../../text/clip.js";
import { decodeText } from "../../../text/decode.js";
import { lineCounter } from "../../../text/lines.js";
import { cssTokens } from "./css.js";
import { figmaTokens } from "./figma.js";
import { checkCount, MAX_VALUE, type Token, TokenError } from "./token.js";
import { w3cTokens } from "./w3c.js";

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

function tokensIn(text: string): Token[] {
  const opening = text.slice(0, 10_000).replace(/\/\*.*?\*\/|\/\/.*?\n/gs, "");
  // CSS can start with a bracket too, as in [data-theme].
  const all = /^\s*(\{|\[\s*[[{\]"])/.test(opening) ? jsonTokens(text) : cssTokens(text);
  const tokens = [...new Map(all.filter(({ value }) => value.trim()).map((token) => [token.name, token])).values()];
  if (tokens.length === 0) throw new TokenError(text.trim() ? "No tokens were found in it." : "It is empty.");
  checkCount(tokens.length);
  const long = tokens.find(({ name, value }) => Math.max(name.length, value.length) > MAX_VALUE);
  if (long) throw new TokenError(`The token ${clip(long.name, 80)} is over ${MAX_VALUE} characters.`);
  return tokens;
}

/** Reads a handoff's tokens. The format is recognised from the content, whatever the file is called. */
export function readTokens(bytes: Uint8Array, name: string): Token[] {
  try {
    return tokensIn(decodeText(bytes, name));
  } catch (error) {
    // The parsers are recursive, so very deep nesting overflows the stack with a RangeError.
    if (!(error instanceof TokenError || error instanceof RangeError)) throw error;
    throw new ProblemError({
      problem: `${name} cannot be used as a handoff, so nothing was changed.`,
      cause: error instanceof TokenError ? clip(error.message, 400) : "It is nested too deeply.",
      fix: "Correct it, or export it again as W3C design tokens, Figma variables or CSS custom properties.",
    });
  }
}
