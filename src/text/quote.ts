// A finding quotes the source of a document, often from the middle of a list, a table or a bold phrase. This file turns
// such a piece into the words that a reader sees on the rendered page.
import { markdown, type Token } from "./markdown.js";

const TABLE_RULE = /^[\s|:-]+$/;

/** The HTML that only styles text. Any other tag stays, since it is more often a name, as in `List<T>`. */
const STYLE_TAG = /^<\/?(?:a|b|i|u|em|strong|code|kbd|mark|sub|sup|span)(?:\s[^>]*)?>$/;
/** What the parser leaves as text: a task's box, an alert's label, and references whose targets are not in the quote. */
const BRACKETS = /^\[(?:[ xX]|![A-Z]+)\](?: |$)|\[\^[\w-]{1,40}\]|(?<![\w\]])\[([^[\]]{2,200})\]\[[^[\]]{0,200}\]/g;

/** A name such as `__init__`, whose underscores the parser takes for bold. */
function isDunder(tokens: readonly Token[], index: number): boolean {
  const { type, markup } = tokens[index] ?? {};
  const [inner, other] = type === "strong_open" ? [index + 1, index + 2] : [index - 1, index - 2];
  return markup === "__" && tokens[other]?.markup === "__" && /^[a-z_]+$/.test(tokens[inner]?.content ?? "");
}

function inlineText({ type, content, markup, children }: Token): string {
  if (type === "inline" || type === "image")
    return (children ?? []).map((child, index, all) => (isDunder(all, index) ? "__" : inlineText(child))).join("");
  if (type === "code_inline") return `\`${content}\``;
  if (type === "softbreak" || type === "hardbreak" || /^<br\s*\/?>$/i.test(content)) return " ";
  if (type === "html_inline" && STYLE_TAG.test(content)) return "";
  // Struck-out text means the opposite, so the quote must say so.
  if (markup === "~~") return type === "s_open" ? "(struck out: " : ")";
  // A quote that starts or ends inside a bold phrase has only one of its two markers.
  return content
    .replace(BRACKETS, "$1")
    .replace(/^\*\*(?=\p{L})|(?<=\s)\*\*(?=\p{L})|(?<=[\p{L}.:])\*\*(?=[\s.,:]|$)/gu, "");
}

/** The parser reads a row as a table only below a header, so the cells are made into items of a list. */
function rowAsList(line: string): string {
  if (!line.trimStart().startsWith("|")) return line;
  const cells = TABLE_RULE.test(line) ? [] : line.split(/(?<!\\)\|/).filter((cell) => cell.trim());
  return cells.map((cell) => `- ${cell.trim().replaceAll("\\|", "|")}`).join("\n");
}

/** Returns a piece of Markdown as one line without its markup. Code keeps its backticks. The result is not escaped. */
export function asRead(source: string): string {
  const blocks = markdown.parse(source.split("\n").map(rowAsList).join("\n"), {}).map((token) => {
    const isCode = token.type === "fence" || token.type === "code_block";
    const text = (isCode ? token.content : inlineText(token)).replace(/\s+/g, " ").trim();
    return isCode && text ? `\`${text}\`` : text;
  });
  const joined = blocks
    .filter(Boolean)
    .reduce((all, block) => (all === "" ? block : `${all}${/[.:!?。：]$/.test(all) ? " " : " · "}${block}`), "");
  return joined || source;
}
