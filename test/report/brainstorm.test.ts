import { expect, it } from "vitest";
import { brainstormComment } from "../../src/report/brainstorm/comment.js";
import { passage } from "../../src/report/brainstorm/passage.js";
import { markdown } from "../../src/text/markdown.js";
import { NO_USAGE } from "../../src/usage.js";

function resultWith(text: string, line = text) {
  const proposal = { id: "bliss-1", author: line, title: line, summary: line, text };
  const mark = {
    judge: line,
    proposal: "bliss-1",
    quality: 1,
    originality: 1,
    completeness: 1,
    coherence: 1,
    reason: line,
    strengths: [],
  };
  const best = {
    number: 1,
    judges: [line],
    byHost: true,
    winner: { proposal, marks: [mark], score: 4 },
    runnersUp: [],
    strengths: [],
    text,
  };
  return {
    prompt: line,
    host: line,
    originals: [proposal],
    passes: [best],
    best,
    ending: "all-passes" as const,
    warnings: [line],
  };
}

it("keeps a proposal's headings, lists and code", () => {
  const text =
    "# Idea\n\nRun **`init`**\nonce.\n\n1. One\n   - [Docs](/d)\n2. Two\n\n```sh\n$ init <dir>\n```\n\n| a |\n|---|\n| b |";
  expect(passage(text)).toBe(
    "#### Idea\n\nRun `init` once.\n\n1. One\n    - Docs (/d)\n2. Two\n\n```\n$ init <dir>\n```\n\n```\n| a |\n|---|\n| b |\n```",
  );
});

it("lets nothing that a model wrote go live", () => {
  const text =
    "@ada fixes #1 ![x](http://a.test/x.png) <img src=x>\n\n<!-- design-gate:record -->\n\n/approve\n\n</details>\n\n```\nopen";
  const comment = brainstormComment(resultWith(text), NO_USAGE, 36_000);
  const html = markdown.render(comment);
  expect(html).not.toMatch(/<img|<a |@ada|#1|<!--/);
  expect(comment).not.toMatch(/^\/approve|<!-- design-gate/m);
  expect(html.split("</details>")).toHaveLength(html.split("<details>").length);
  expect(html).toMatch(/no bearing on the gate\.<\/sub><\/p>\n$/);
});

it.each(["語", "a <"])("fits the longest text of %j into a comment, and says what it left out", (unit) => {
  const text = unit.repeat(10_000).slice(0, 10_000);
  const comment = brainstormComment(resultWith(text, "語".repeat(900)), NO_USAGE, 36_000);
  expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(36_000);
  expect(markdown.utils.unescapeAll(comment)).toContain(text);
  expect(comment).toContain("did not fit");
});
