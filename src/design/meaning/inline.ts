// Writes the text of a paragraph, a heading or a cell in one normal form, whichever way its Markdown was typed. Markup
// becomes marks that start with NUL, which no decoded file can hold, so no text can pose as markup.
import type { Token } from "../../text/markdown.js";

const MARKS: Record<string, string> = {
  strong_open: "\0B",
  strong_close: "\0b",
  em_open: "\0I",
  em_close: "\0i",
  s_open: "\0S",
  s_close: "\0s",
  link_close: "\0l",
  softbreak: "\n",
  // Two blanks at the end of a line make a hard break, and most editors trim them.
  hardbreak: "\n",
};

/** The source of a pattern that matches any run of marks for emphasis. */
export const EMPHASIS = "(?:\\0[BbIi])*";

/** Chinese and Japanese have no spaces between words, so formatters break their lines anywhere. */
const UNSPACED = "[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\u3001-\\u303f\\u30fb\\u30fc\\uff01-\\uff60]";
const SPACE_IN_UNSPACED = new RegExp(` (?=${UNSPACED})|(?<=${UNSPACED}) `, "gu");

/** Keeps the blanks of a text from being evened out. */
function verbatim(text: string): string {
  return text.replaceAll(" ", "\0_").replaceAll("\t", "\0>").replaceAll("\n", "\0/");
}

function targetOf(token: Token, attribute: string): string {
  return `${token.attrGet(attribute)}\0"${token.attrGet("title") ?? ""}\0:`;
}

function pieceOf(token: Token): string {
  // GitHub links a bare address too, so angle brackets around one change nothing.
  if (token.markup === "autolink") return "";
  switch (token.type) {
    case "code_inline":
      return `\0C${verbatim(token.content)}\0c`;
    case "html_inline":
      return `\0H${token.content}\0h`;
    case "link_open":
      return `\0L${targetOf(token, "href")}`;
    case "image":
      return `\0P${targetOf(token, "src")}${markedText(token.children ?? [])}\0p`;
    case "text_special":
      // GitHub strikes out the text between single tildes, which this parser leaves alone. Escaping one matters there.
      return token.content === "~" ? "\0~" : token.content;
    default:
      return MARKS[token.type] ?? token.content;
  }
}

/** Returns the text with its marks. It still has its line breaks, which tell the fields of metadata apart. */
export function markedText(tokens: readonly Token[]): string {
  return (
    tokens
      .map(pieceOf)
      .join("")
      .replace(/[ \t\n]+/g, (blanks) => (blanks.includes("\n") ? "\n" : " "))
      // `***both***` and `**_both_**` nest in opposite orders.
      .replace(/(?:\0[BbIi]){2,}/g, (run) => run.split("\0").sort().join("\0"))
  );
}

/** Takes the wrapping out of a marked text. */
export function unwrapped(text: string): string {
  return text.replaceAll("\n", " ").replace(SPACE_IN_UNSPACED, "");
}

/** Returns the words of a marked text, without the marks for emphasis and code. Other marks stay. */
export function plainText(text: string): string {
  return text
    .replace(/\0[BbIiCc]/g, "")
    .replace(/\0_|\n/g, " ")
    .trim();
}
