// Divides a document into sections, by its headings or, where it has hardly any, by its bold labels.
import type { Token } from "../../text/markdown.js";
import { splitHtml } from "./hidden.js";

export interface Section {
  heading: string;
  /** The level of the heading, from 1 to 6. A bold label counts as one level below the heading above it. */
  depth: number;
  /** Whether the heading is really a bold label that stands in for one. */
  label: boolean;
  /** The line of the heading. */
  line: number;
  /** The last line before the next section of the same or a higher level, so subsections are inside. */
  endLine: number;
  /** The Markdown of the first paragraph before the next heading of any level. It is empty if there is none. */
  firstParagraph: string;
  /** Whether nothing shows under the heading: no text, code, table or subsection. */
  empty: boolean;
}

/** With fewer headings than this below the title, a document's bold labels are its structure. */
const MIN_HEADINGS = 2;

function textOf(tokens: Token[]): string {
  return tokens
    .map((token) => (token.type === "text" || token.type === "code_inline" ? token.content : ""))
    .join("")
    .trim();
}

function isComment(token: Token): boolean {
  return token.type === "html_block" && splitHtml(token.content, 1).shown.trim() === "";
}

/** Reads a bold label, which is either `**Goal**` on a line of its own or `**Goal:** text`. */
function labelOf(inline: Token): { heading: string; rest: string } | undefined {
  const match = /^(\*\*|__)([^*\n]{1,60}?)\1([:：]?)[ \t]*/.exec(inline.content);
  if (!match) return undefined;
  const [whole, , name = "", colon] = match;
  const rest = inline.content.slice(whole.length);
  const isLabel = colon || /[:：]$/.test(name) || rest === "" || rest.startsWith("\n");
  if (!isLabel) return undefined;
  return { heading: name.replace(/[:：]$/, "").trim(), rest: rest.trim() };
}

/** Returns the text of every heading, even one inside a list or a quote, as GitHub reads it to make anchors. */
export function headingsOf(tokens: Token[]): string[] {
  return tokens.flatMap((token, at) => (token.type === "heading_open" ? [textOf(tokens[at + 1]?.children ?? [])] : []));
}

export function sectionsOf(tokens: Token[], lineCount: number): Section[] {
  const headings = tokens.filter((token) => token.type === "heading_open" && token.level === 0);
  const usesLabels = headings.length - (headings[0]?.tag === "h1" ? 1 : 0) < MIN_HEADINGS;
  const sections: Section[] = [];
  // This is the stack of sections that have not ended yet, with the innermost last.
  const open: Section[] = [];
  const start = (heading: string, depth: number, line: number, rest?: string): void => {
    while ((open.at(-1)?.depth ?? 0) >= depth) Object.assign(open.pop() ?? {}, { endLine: line - 1 });
    for (const parent of open) parent.empty = false;
    const label = rest !== undefined;
    const section = { heading, depth, label, line, endLine: lineCount, firstParagraph: rest ?? "", empty: !rest };
    sections.push(section);
    open.push(section);
  };
  for (const [at, token] of tokens.entries()) {
    if (!token.map || token.type === "inline" || token.type === "hr" || isComment(token)) continue;
    const inline = tokens[at + 1];
    const line = token.map[0] + 1;
    const isParagraph = token.type === "paragraph_open";
    const label = usesLabels && isParagraph && token.level === 0 && inline ? labelOf(inline) : undefined;
    const current = open.at(-1);
    if (token.type === "heading_open" && token.level === 0) {
      start(textOf(inline?.children ?? []), Number(token.tag.slice(1)), line);
    } else if (label) {
      start(label.heading, current?.label ? current.depth : (current?.depth ?? 1) + 1, line, label.rest);
    } else if (current) {
      current.empty = false;
      if (isParagraph) current.firstParagraph ||= inline?.content ?? "";
    }
  }
  return sections;
}
