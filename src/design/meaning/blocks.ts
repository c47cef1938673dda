// Parses Markdown into a tree that holds all that the text says and nothing of how it was typed. It also keeps what a
// rendered page leaves out, such as comments and surplus cells, because reviewers and coding agents read the source.
import { markdown, type Token } from "../../text/markdown.js";
import { markedText } from "./inline.js";

export interface Block {
  /** An HTML tag such as `p`, `h2`, `li` or `td`, or else `code`, `html`, `definition` or `surplus`. */
  kind: string;
  /** The marked text of a paragraph, a heading or a cell. */
  text?: string;
  /** What must match to the letter: code with its language, HTML, or the number at which a list starts. */
  exact?: string;
  children: Block[];
}

/** Blanks at the end of a line count only after a backslash, where they stop it from continuing the line. */
export function withoutTrailingBlanks(text: string): string {
  return text
    .split("\n")
    .map((line) => (line.trimEnd().endsWith("\\") ? line : line.trimEnd()))
    .join("\n")
    .trimEnd();
}

/** The parser's two stages are called directly, because `parse` drops definitions and forgets what was escaped. */
function tokensOf(source: string): Token[] {
  const [tokens, env]: [Token[], Record<string, unknown>] = [[], {}];
  markdown.block.parse(source, markdown, env, tokens);
  for (const token of tokens.filter(({ type }) => type === "inline")) {
    token.children = [];
    markdown.inline.parse(token.content, markdown, env, token.children);
  }
  return tokens;
}

function labelsUsed(tokens: readonly Token[]): unknown[] {
  return tokens.flatMap(({ meta, children }) => [meta?.label ?? [], labelsUsed(children ?? [])].flat());
}

/** Returns the cells of a row that its table has no column for, as they were typed. */
function surplusOf(row: string, columns: number): string {
  const cells = row.replace(/^[\s>]*\|?/, "").split(/(?<!\\)\|/);
  return cells
    .slice(columns)
    .map((cell) => cell.trim())
    .filter(Boolean)
    .join("|");
}

/** Each use of a definition repeats its target, so a short text can have links of any length in all. */
const MAX_LINK_CHARACTERS = 10_000_000;

function linkCharacters(tokens: readonly Token[]): number {
  const own = ({ attrs }: Token): number => (attrs ?? []).reduce((sum, [, value]) => sum + String(value).length, 0);
  return tokens.reduce((sum, token) => sum + own(token) + linkCharacters(token.children ?? []), 0);
}

/** Returns the blocks of a text, or undefined if it is too large or so deeply nested that the parser skips a part. */
export function blocksOf(source: string): Block[] | undefined {
  const tokens = tokensOf(source);
  if (tokens.some(({ level }) => level >= (markdown.options.maxNesting ?? 0) - 1)) return undefined;
  if (linkCharacters(tokens) > MAX_LINK_CHARACTERS) return undefined;
  const lines = source.split("\n");
  const used = new Set(labelsUsed(tokens.filter(({ type }) => type === "inline")));
  const root: Block = { kind: "", children: [] };
  const open: { block: Block; token: Token }[] = [];
  const unusedDefinitions: Block[] = [];
  const leaf = (kind: string, exact: string): Block => ({ kind, exact, children: [] });

  for (const token of tokens) {
    const parent = open.at(-1)?.block ?? root;
    if (token.nesting === 1) {
      const previous = parent.children.at(-1);
      // A change of bullet starts a new list, so a formatter that evens out the bullets joins the two.
      const continued = token.tag === "ul" && previous?.kind === "ul" ? previous : undefined;
      const block = continued ?? { kind: token.tag, exact: token.attrGet("start")?.toString(), children: [] };
      if (!continued) parent.children.push(block);
      open.push({ block, token });
    } else if (token.nesting === -1) {
      const line = open.pop()?.token.map?.[0] ?? 0;
      const isBodyRow = token.tag === "tr" && open.at(-1)?.block.kind === "tbody";
      const surplus = isBodyRow && surplusOf(lines[line] ?? "", parent.children.length);
      if (surplus) parent.children.push(leaf("surplus", surplus));
    } else if (token.type === "inline") {
      parent.text = markedText(token.children ?? []);
    } else if (token.type === "reference_definition") {
      // The first definition of a label that is in use already shows in the links that use it.
      const typed = lines.slice(...(token.map ?? [0, 0])).join(" ");
      if (!used.delete(token.meta?.label))
        unusedDefinitions.push(leaf("definition", typed.trim().split(/\s+/).join(" ")));
    } else if (token.type === "html_block") {
      parent.children.push(leaf("html", withoutTrailingBlanks(token.content).trimStart()));
    } else if (token.type === "hr") {
      parent.children.push(leaf("hr", ""));
    } else {
      parent.children.push(leaf("code", `${token.info.trim()}\n${withoutTrailingBlanks(token.content)}`));
    }
  }
  return [...root.children, ...unusedDefinitions];
}
