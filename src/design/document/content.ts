// Collects a document's prose, links, code and hidden text from the tokens of the Markdown parser.
import { lineCounter } from "../../text/lines.js";
import { markdown, offsetOf, type Token } from "../../text/markdown.js";
import { type HiddenText, splitHtml } from "./hidden.js";

/** One line of running text, or one table cell, without its markup. */
export interface Prose {
  line: number;
  /** The text of the line. Code spans keep their backticks, and struck-out text is left out. */
  text: string;
  /** The same text with one `CODE` character in place of each code span, so that checks of wording skip code. */
  words: string;
  kind: "heading" | "paragraph" | "cell" | "html";
  /** Whether the line is inside a block quote. */
  quoted: boolean;
}

/** This is Unicode's object replacement character. It stands for a code span in `Prose.words`. */
export const CODE = "\ufffc";

export interface Link {
  line: number;
  /** The target is percent-encoded, as a browser would get it. */
  target: string;
  image: boolean;
}

export interface CodeBlock {
  /** The range from `line` to `endLine` includes the fences. */
  line: number;
  endLine: number;
  /** The language that the fence names, in lower case. It is empty if the fence names none. */
  language: string;
  text: string;
}

/** The parts of a document. Each list is in the order of the text. */
export interface Content {
  prose: Prose[];
  links: Link[];
  codeBlocks: CodeBlock[];
  codeSpans: { line: number; text: string }[];
  hidden: HiddenText[];
  /** The values of the `id` and `name` attributes in the document's HTML, which links can use as anchors. */
  htmlIds: string[];
}

const TAG = /<\/?[a-z][^<>]*>/gi;
const ATTRIBUTE = /\s(href|src|id|name)\s?=\s?(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))/gi;

/** Adds the HTML's links, ids and hidden text to `content`, and returns the text that the HTML shows. */
function readHtml(html: string, firstLine: number, content: Content): string {
  const { hidden, shown } = splitHtml(html, firstLine);
  for (const each of hidden) content.hidden.push(each);
  const lineAt = lineCounter(shown, firstLine);
  return shown.replace(TAG, (tag, offset: number) => {
    for (const [, name = "", double, single, bare] of tag.matchAll(ATTRIBUTE)) {
      const value = markdown.utils.unescapeAll(double ?? single ?? bare ?? "");
      if (/id|name/i.test(name)) content.htmlIds.push(value);
      else content.links.push({ line: lineAt(offset), target: value, image: /src/i.test(name) });
    }
    return tag.replace(/[^\n]+/g, " ");
  });
}

function readInline(inline: Token, place: Omit<Prose, "text" | "words">, content: Content): void {
  const lineAt = lineCounter(inline.content, place.line);
  const blank = (line: number): Prose => ({ line, text: "", words: "", kind: place.kind, quoted: place.quoted });
  let current = blank(place.line);
  let struck = false;
  // An inline element arrives as separate tokens. While a hidden one is open, text goes to it and not to the prose.
  let hiding: { text: HiddenText; close: string } | undefined;
  const add = (text: string, words = text): void => {
    if (hiding) hiding.text.text += text;
    else if (!struck) {
      current.text += text;
      current.words += words;
    }
  };
  const startLine = (line: number): void => {
    if (current.text.trim()) content.prose.push(current);
    if (hiding) Object.assign(hiding.text, { text: `${hiding.text.text} `, endLine: line });
    current = blank(line);
  };
  for (const token of inline.children ?? []) {
    const line = lineAt(offsetOf(token) ?? 0);
    if (token.type === "text") add(token.content.replaceAll("\u00a0", " "));
    else if (token.type === "softbreak" || token.type === "hardbreak") startLine(line + 1);
    else if (token.tag === "s") struck = token.nesting === 1;
    else if (token.type === "code_inline") {
      add(`\`${token.content}\``, CODE);
      content.codeSpans.push({ line, text: token.content });
    } else if (token.type === "link_open" || token.type === "image") {
      const image = token.type === "image";
      // GitHub's footnotes, `[^1]`, are reference links to this parser.
      const isFootnote = !image && inline.content[offsetOf(token) ?? 0] === "^";
      if (!isFootnote) content.links.push({ line, target: String(token.attrGet(image ? "src" : "href")), image });
    } else if (token.type === "html_inline") {
      if (token.content === hiding?.close) hiding = undefined;
      const known = content.hidden.length;
      add(readHtml(token.content, line, content));
      const opened = content.hidden[known];
      if (opened?.kind === "element") hiding = { text: opened, close: `</${/\w+/.exec(token.content)?.[0]}>` };
    }
  }
  startLine(current.line);
}

export function contentOf(tokens: Token[]): Content {
  const content: Content = { prose: [], links: [], codeBlocks: [], codeSpans: [], hidden: [], htmlIds: [] };
  let line = 1;
  let quotes = 0;
  for (const [at, token] of tokens.entries()) {
    // The parser gives a table cell no line number, so a cell keeps the line of its row.
    if (token.map) line = token.map[0] + 1;
    if (token.tag === "blockquote") quotes += token.nesting;
    const quoted = quotes > 0;
    if (token.type === "inline" && token.content) {
      const parent = tokens[at - 1]?.type;
      const kind = parent === "heading_open" ? "heading" : parent === "paragraph_open" ? "paragraph" : "cell";
      readInline(token, { line, kind, quoted }, content);
    } else if (token.type === "fence" || token.type === "code_block") {
      const language = /[^\s{,]*/.exec(token.info.trim().toLowerCase())?.[0] ?? "";
      content.codeBlocks.push({ line, endLine: token.map?.[1] ?? line, language, text: token.content });
    } else if (token.type === "html_block") {
      for (const [offset, shown] of readHtml(token.content, line, content).split("\n").entries()) {
        const text = shown.trim();
        if (text) content.prose.push({ line: line + offset, text, words: text, kind: "html", quoted });
      }
    }
  }
  return content;
}
