import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { cell, code, codeBlock, html, isCarriedExactly, link, plain, prose } from "../../src/text/escape.js";

const SEEDED = { seed: 20_260_302, numRuns: 1000 };
const github = new MarkdownIt({ html: true, linkify: true });
github.linkify.set({ fuzzyLink: false, fuzzyEmail: false });

const hostile = fc
  .array(
    fc.oneof(
      fc.constantFrom(
        ...[
          "`",
          "``",
          "```",
          "\\",
          "|",
          "\n",
          "\r",
          "\n\n",
          "    ",
          "*",
          "_",
          "~~",
          "#",
          "> ",
          "- ",
          "1. ",
          "===",
          "$$",
        ],
        ...[
          "@ada",
          "&#64;ada",
          "fixes #12",
          "GH-12",
          "https://a.example/b",
          "www.a.example",
          "![a](b)",
          "[a](b)",
          "[a]: b",
        ],
        ...[
          "<img src=x>",
          "</details>",
          "<!-- design-gate:record v1",
          "-->",
          "::error::",
          "##[error]",
          "\u001b[2J",
          "\u009b",
          "\u202e",
        ],
      ),
      fc.string({ unit: "binary", maxLength: 3 }),
    ),
    { maxLength: 12 },
  )
  .map((parts) => parts.join(""));

const inlineTokens = (markdown) => github.parse(markdown, {}).flatMap((token) => token.children ?? []);
const forAnyText = (check) =>
  fc.assert(
    fc.property(hostile, (text) => void check(text)),
    SEEDED,
  );

describe("escaping", () => {
  it("keeps ordinary words and code spans as they are", () => {
    expect(prose("Call `list<T>()`, then 2 + 2 > 3 in 日本語.")).toBe("Call `list<T>()`, then 2 + 2 > 3 in 日本語.");
    expect(github.renderInline(prose("a_b *c* <d> [e](f) \\ &amp;"))).toBe("a_b *c* &lt;d&gt; [e](f) \\ &amp;amp;");
  });

  it("makes any text one paragraph of text and code, with no live mention or reference", () => {
    forAnyText((text) => {
      const blocks = github.parse(prose(text), {}).map(({ type }) => type);
      expect(["", "paragraph_open,inline,paragraph_close"]).toContain(blocks.join());
      for (const { type, content } of inlineTokens(prose(text))) {
        expect(["text", "code_inline"]).toContain(type);
        if (type === "text") expect(content).not.toMatch(/@\w|#\d|\bGH-\d|\bwww\.|:\/\//);
      }
    });
  });

  it("keeps any text inside its code span, its fence and its table cell", () => {
    forAnyText((text) => {
      expect(inlineTokens(`a ${code(text)} b`).map(({ type }) => type)).toEqual(["text", "code_inline", "text"]);
      expect(github.parse(`${codeBlock(text)}\n\nend`, {}).map(({ type }) => type)).toEqual([
        "fence",
        "paragraph_open",
        "inline",
        "paragraph_close",
      ]);
      const row = github.parse(`|a|b|c|\n|-|-|-|\n| ${cell(prose(text))} | ${cell(code(text))} | end |`, {});
      expect(row.findLast(({ type }) => type === "inline").content).toBe("end");
      expect(new Set(row.flatMap((token) => token.children ?? []).map(({ type }) => type))).toEqual(
        new Set(["text", "code_inline"]),
      );
    });
  });

  it("lets no marker, workflow command or terminal escape through", () => {
    forAnyText((text) => {
      for (const escaped of [prose(text), code(text), codeBlock(text), plain(text)]) {
        expect(escaped).not.toMatch(/<!--\s*design-gate|##\[|^\s*::|(?![\n\t])\p{Cc}|\u202e/mu);
      }
      expect(html(text)).not.toMatch(/[<>"']/);
    });
  });

  it("says when a block would not carry a text exactly", () => {
    forAnyText((text) => {
      if (text !== "")
        expect(github.parse(codeBlock(text), {})[0].content === `${text}\n`).toBe(isCarriedExactly(text));
    });
  });

  it("links only to HTTP addresses, which cannot end the link", () => {
    expect(link("a", "javascript:alert(1)")).toBe("a");
    expect(link("a", "https://a.example/x) [b](c")).toBe("[a](https://a.example/x%29%20%5bb%5d%28c)");
  });
});
