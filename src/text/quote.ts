// A finding quotes the source of a document, often from the middle of a list, a table or a bold phrase. This file turns
// such a piece into the words that a reader sees on the rendered page.
import { markdown, type Token } from "./markdown.js";

const TABLE_RULE = /^[\s|:-]+$/;

function inlineText({ type, content, markup, children }: Token): string {
  if (type === "inline" || type === "image") return (children ?? []).map(inlineText).join("");
  if (type === "code_inline") return `\`${content}\``;
  if (type === "softbreak" || type === "hardbreak" || /^<br\s*\/?>$/i.test(content)) return " ";
  // Underscores stay because they are more often part of a name, and tildes because struck-out text means the opposite.
  if (/^[_~]/.test(markup) && type !== "text") return markup;
  // A quote that starts or ends inside a bold phrase has only one of its two markers.
  return content.replace(/^\*\*(?=\p{L})|(?<=\s)\*\*(?=\p{L})|(?<=[\p{L}.:])\*\*(?=[\s.,:]|$)/gu, "");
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
