// Splits the rulings file into the blocks that a reader sees. Comments and struck-out text are left out, so that nothing
// counts as a rule unless it shows as one.
import { markdown, type Token } from "../text/markdown.js";

export interface Block {
  /** An `item` is a list's item with all that is nested in it, or a table's row. */
  kind: "heading" | "paragraph" | "item" | "code";
  /** A heading's level. */
  depth: number;
  /** The text as it reads, in which only code spans and bold keep their marks. */
  lines: string[];
}

const FRONT_MATTER = /^---[ \t]*\n[\w-]+:[\s\S]*?\n---[ \t]*$/m;
const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;

function inlineText({ children }: Token): string {
  let isStruck = false;
  const parts = (children ?? []).map(({ type, content }) => {
    if (type === "s_open" || type === "s_close") isStruck = type === "s_open";
    if (isStruck) return "";
    if (type === "code_inline") return `\`${content}\``;
    if (type.startsWith("strong_")) return "**";
    if (type.endsWith("break")) return "\n";
    return type === "html_inline" ? content.replace(COMMENT, "") : type === "text" ? content : "";
  });
  return parts.join("");
}

function linesOf(token: Token): string[] {
  const isHtml = token.type === "html_block";
  const written = isHtml ? token.content.replace(COMMENT, "").replace(/<[^<>]*>/g, " ") : token.content;
  const text = token.type === "inline" ? inlineText(token) : written;
  return text.split("\n").flatMap((line) => line.replace(/\s+/g, " ").trim() || []);
}

const OPENS: Record<string, Block["kind"]> = {
  heading_open: "heading",
  paragraph_open: "paragraph",
  html_block: "paragraph",
  list_item_open: "item",
  tr_open: "item",
  fence: "code",
  code_block: "code",
};

export function blocksOf(text: string): Block[] {
  // Pasted text often has no-break spaces, and one after a bullet would join its rule to the rule above.
  const body = text.replace(/\p{Zs}/gu, " ").replace(FRONT_MATTER, (found, at: number) => (at === 0 ? "" : found));
  const blocks: Block[] = [];
  let open: { block: Block; level: number } | undefined;
  for (const token of markdown.parse(body, {})) {
    const kind = OPENS[token.type];
    if (!open && kind) {
      open = { block: { kind, depth: kind === "heading" ? Number(token.tag[1]) : 0, lines: [] }, level: token.level };
      blocks.push(open.block);
    }
    open?.block.lines.push(...linesOf(token));
    // A table's first row only labels its columns. In the other rows, the first cell names the rule.
    if (token.type === "thead_close") blocks.pop();
    if (token.type === "tr_close" && open?.level === token.level && open.block.lines.length > 1)
      open.block.lines[0] = `**${open.block.lines[0]?.replace(/[*`]/g, "")}**:`;
    if (token.level === open?.level && token.nesting < 1) open = undefined;
  }
  return blocks.filter(({ lines }) => lines.length > 0);
}
