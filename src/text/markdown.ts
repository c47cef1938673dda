import MarkdownIt, { type Token } from "markdown-it";

export type { Token };

/** The project's one Markdown parser: CommonMark with tables and HTML, as GitHub reads it. */
export const markdown = new MarkdownIt({ html: true, linkify: false });

// markdown-it places blocks but not what is inside them, and drops the line breaks in code spans and link titles.
const offsets = new WeakMap<Token, number>();

markdown.inline.State = class extends markdown.inline.State {
  override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
    const token = super.push(type, tag, nesting);
    if (type !== "text") offsets.set(token, this.pos);
    return token;
  }
};

/** Where a link, image, code span, tag or line break stands in the `content` of its inline token. */
export function offsetOf(token: Token): number | undefined {
  return offsets.get(token);
}
