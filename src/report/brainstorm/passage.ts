// Rebuilds Markdown that a model wrote from its parsed tokens, so that it keeps its structure and can be posted safely.
import { codeBlock, prose } from "../../text/escape.js";
import { markdown, type Token } from "../../text/markdown.js";

/**
 * A longer result is replaced by one code block, because escaping can multiply a text's length and a code block does
 * not.
 */
const MAX_BYTES = 25_000;

/** The escaped text of a paragraph or heading. Emphasis is dropped, and a link keeps its address as text. */
function wordsOf(inline: Token): string {
  let address = "";
  const parts = (inline.children ?? []).map((token) => {
    if (token.type === "link_open") address = String(token.attrGet("href"));
    if (token.type === "link_close") return ` (${address})`;
    if (token.type === "code_inline") return `\`${token.content}\``;
    return token.type.endsWith("break") ? " " : token.content;
  });
  return prose(parts.join(""));
}

/**
 * Renders a block of headings, paragraphs and lists. Returns undefined if it holds anything else, such as a quote or a
 * table.
 */
function simpleBlock(tokens: Token[]): string | undefined {
  if (!tokens.every(({ type }) => /^(inline|heading|paragraph|bullet_list|ordered_list|list_item)/.test(type)))
    return undefined;
  let marker = tokens[0]?.type === "heading_open" ? "#### " : "";
  let indent = "";
  const lines = tokens.flatMap((token) => {
    if (token.type === "list_item_open") {
      indent = "    ".repeat((token.level - 1) / 2);
      marker = /[.)]/.test(token.markup) ? `${token.info}. ` : "- ";
    }
    if (token.type !== "inline") return [];
    const line = indent + marker + wordsOf(token);
    marker = " ".repeat(marker.length);
    return [line];
  });
  return lines.join("\n");
}

/**
 * Keeps the headings, lists and code blocks of a model's Markdown. No link, image, mention or HTML in it stays active.
 */
export function passage(text: string): string {
  const lines = text.split(/\r\n?|\n/);
  const blocks: Token[][] = [];
  for (const token of markdown.parse(text, {})) {
    if (token.level === 0 && token.nesting >= 0) blocks.push([]);
    blocks.at(-1)?.push(token);
  }
  const rendered = blocks.map((tokens) => {
    const [first] = tokens;
    if (first?.type === "fence") return codeBlock(first.content.trimEnd());
    if (first?.type === "hr") return "---";
    return simpleBlock(tokens) ?? codeBlock(lines.slice(...(first?.map ?? [0, 0])).join("\n"));
  });
  const whole = rendered.join("\n\n");
  return Buffer.byteLength(whole) > MAX_BYTES ? codeBlock(text) : whole;
}
