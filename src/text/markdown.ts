import MarkdownIt, { type Token } from "markdown-it";

export type { Token };

/** The project's one Markdown parser: CommonMark with tables and HTML, as GitHub reads it. */
export const markdown = new MarkdownIt({ html: true, linkify: false, maxNesting: 40 });

/** This limit is several times the number of tokens in a megabyte of real text. */
const MAX_BLOCK_TOKENS = 300_000;
const [table] = markdown.block.ruler.getRules("");

// Short rows are padded, so each 1.5 KB of table can make 65,000 cells. Past the limit, tables are read as paragraphs.
markdown.block.ruler.at(
  "table",
  (state, ...lines) => state.tokens.length < MAX_BLOCK_TOKENS && table?.(state, ...lines) === true,
  { alt: ["paragraph", "reference"] },
);

// markdown-it places blocks but not what is inside them, and drops the line breaks in code spans and link titles.
const offsets = new WeakMap<Token, number>();

markdown.inline.State = class extends markdown.inline.State {
  override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
    const token = super.push(type, tag, nesting);
    if (type !== "text") offsets.set(token, this.pos);
    return token;
  }
};

/** Returns the offset of a link, image, code span, tag or line break in the `content` of its inline token. */
export function offsetOf(token: Token): number | undefined {
  return offsets.get(token);
}
