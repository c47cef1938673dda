// Parses a Markdown document once into the parts that the checks and the review need, each with its line numbers.
import GithubSlugger from "github-slugger";
import { markdown } from "../text/markdown.js";
import { type Content, contentOf } from "./document/content.js";
import { type HiddenText, invisibleCharacters } from "./document/hidden.js";
import { type Language, languageOf, type Script } from "./document/language.js";
import { headingsOf, type Section, sectionsOf } from "./document/sections.js";

export type { CodeBlock, Link, Prose } from "./document/content.js";
export type { HiddenText, Language, Section };

/** A parsed Markdown file. Line numbers count from 1 and are those of the file, front matter included. */
export interface Document extends Omit<Content, "htmlIds"> {
  path: string;
  /** The whole text, with LF line ends and no BOM. */
  text: string;
  lines: string[];
  /** The text between the fences of the front matter, and the line of the closing fence. */
  frontMatter?: { text: string; endLine: number };
  /** The first top-level heading, or else the front matter's title, the first heading or the file's name. */
  title: string;
  sections: Section[];
  /** The fragments that may follow `#` in a link to this document, in lower case. */
  anchors: ReadonlySet<string>;
  script: Script;
  language: Language;
}

export function frontMatterOf(lines: string[]): Document["frontMatter"] {
  const fence = lines[0]?.trimEnd();
  if (fence !== "---" && fence !== "+++") return undefined;
  const end = lines.findIndex((line, at) => at > 0 && [fence, "..."].includes(line.trimEnd()));
  if (end === -1) return undefined;
  const inside = lines.slice(1, end);
  // A document may also open with a horizontal rule and have another further down, so the text between the two counts
  // as front matter only if it is blank or starts with a key.
  const first = inside.find((line) => line.trim() && !line.startsWith("#"));
  const isData =
    first === undefined ? !inside.some(Boolean) : /^\s*["']?[\p{L}_][\p{L}\d_ .-]{0,60}["']?\s?[:=]/u.test(first);
  return isData ? { text: inside.join("\n"), endLine: end + 1 } : undefined;
}

/** `[//]: # (text)` is a link definition that nothing uses: Markdown's own way to write a comment. */
function definitionComments(lines: string[], { codeBlocks }: Content): HiddenText[] {
  const comments = new Map<number, HiddenText>();
  for (const [at, line] of lines.entries()) {
    const text = /^ {0,3}\[[^\]]{1,40}\]: {0,3}(?:#|<>) {1,3}["'(](.*)["')]$/.exec(line.trimEnd())?.[1];
    if (text) comments.set(at + 1, { kind: "comment", line: at + 1, endLine: at + 1, text });
  }
  for (const block of codeBlocks) {
    for (let line = block.line; line <= block.endLine; line += 1) comments.delete(line);
  }
  return [...comments.values()];
}

function titleOf(path: string, sections: Section[], frontMatter = ""): string {
  const declared = /^title ?[:=](.+)$/m.exec(frontMatter)?.[1]?.trim();
  return (
    sections.find((section) => section.depth === 1)?.heading ||
    declared?.replace(/^(["'])(.*)\1$/, "$2") ||
    sections.find((section) => !section.label)?.heading ||
    path.slice(path.lastIndexOf("/") + 1)
  );
}

type Parsed = Omit<Document, "path" | "title">;

function parse(text: string): Parsed {
  const lines = text.replace(/\n$/, "").split("\n");
  const frontMatter = frontMatterOf(lines);
  // The front matter is blanked and not removed, so that the parser's line numbers stay those of the file.
  const body = lines.map((line, at) => (at < (frontMatter?.endLine ?? 0) ? "" : line));
  const tokens = markdown.parse(body.join("\n"), {});
  const content = contentOf(tokens);
  const { htmlIds, hidden, ...rest } = content;
  const sections = sectionsOf(tokens, lines.length);
  const slugger = new GithubSlugger();
  const anchors = [...headingsOf(tokens).map((heading) => slugger.slug(heading)), ...htmlIds];
  return {
    text,
    lines,
    frontMatter,
    sections,
    ...rest,
    hidden: [...hidden, ...definitionComments(body, content), ...invisibleCharacters(text)].sort(
      (a, b) => a.line - b.line,
    ),
    anchors: new Set(anchors.map((anchor) => anchor.normalize().toLowerCase())),
    ...languageOf(content.prose.map((prose) => prose.words).join("\n")),
  };
}

// The last result is cached, because a round parses one text several times: to check it, show it and outline it.
let lastParsed: WeakRef<Parsed> | undefined;

export function parseDocument(path: string, source: string): Document {
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const known = lastParsed?.deref();
  const parsed = known?.text === text ? known : parse(text);
  lastParsed = new WeakRef(parsed);
  return { ...parsed, path, title: titleOf(path, parsed.sections, parsed.frontMatter?.text) };
}
