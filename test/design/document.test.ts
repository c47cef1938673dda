import { describe, expect, it } from "vitest";
import { parseDocument } from "../../src/design/document.js";

const parse = (text) => parseDocument("docs/a-design.md", text);
const SAMPLE = `---
title: Ignored
---
# Export \`csv\`

## Problem

People cannot take
their data out.

\`\`\`Mermaid
# not a heading
\`\`\`

### Today

| a | b |
|---|---|
| c | [d](d.md) |

Plan
----
A \`long
span\` and [e](e.md) <!-- aside -->
`;

describe("reading a document", () => {
  it("keeps the file's line numbers below front matter", () => {
    const document = parse(SAMPLE);
    expect(document).toMatchObject({ title: "Export csv", frontMatter: { text: "title: Ignored", endLine: 3 } });
    expect(document.sections.map(({ heading, depth, line, endLine }) => [heading, depth, line, endLine])).toEqual([
      ["Export csv", 1, 4, 24],
      ["Problem", 2, 6, 20],
      ["Today", 3, 15, 20],
      ["Plan", 2, 21, 24],
    ]);
    expect(document.sections.findLast(({ line }) => line <= 9).firstParagraph).toBe(
      "People cannot take\ntheir data out.",
    );
    expect(document.codeBlocks).toEqual([{ line: 11, endLine: 13, language: "mermaid", text: "# not a heading\n" }]);
  });

  it("places links and comments in tables and after a code span that wraps", () => {
    const { links, hidden } = parse(SAMPLE);
    expect(links.map(({ line, target }) => `${line} ${target}`)).toEqual(["19 d.md", "24 e.md"]);
    expect(hidden).toEqual([{ kind: "comment", line: 24, endLine: 24, text: "aside" }]);
  });

  it.each([`\uFEFF${SAMPLE}`, SAMPLE.replaceAll("\n", "\r\n"), SAMPLE.replaceAll("\n", "\r")])(
    "reads a BOM and other line ends as a clean file (%#)",
    (text) => expect(parse(text)).toEqual(parse(SAMPLE)),
  );

  it("does not take text between two rules for front matter", () => {
    expect(parse("---\n\n# Title\n\nSome text.\n\n---\n")).toMatchObject({ frontMatter: undefined, title: "Title" });
  });

  it("takes bold labels as headings only where there are hardly any", () => {
    const labels = "**Goal:** Be quick.\n\n**Tests**\n\nMany.\n\n**Never** do that.\n";
    expect(parse(`# T\n\n${labels}`).sections.slice(1)).toMatchObject([
      { heading: "Goal", firstParagraph: "Be quick." },
      { heading: "Tests", firstParagraph: "Many." },
    ]);
    expect(parse(`# T\n## A\n## B\n${labels}`).sections).toHaveLength(3);
  });

  it("falls back on the front matter and then the file's name for a title", () => {
    expect([parse('---\ntitle: "Plan"\n---\n## A').title, parse("text").title]).toEqual(["Plan", "a-design.md"]);
  });

  it.each([
    ["en", "The worker reads each job from the queue and runs it."],
    ["es", "El proceso lee los trabajos de la cola y los ejecuta con una espera."],
    ["de", "Der Dienst liest die Aufträge und wird mit einer Pause neu gestartet."],
    ["zh", "Worker 从队列读取任务并执行。"],
    ["ja", "Worker はキューからジョブを読み取ります。"],
    ["ko", "Worker 는 큐에서 작업을 읽습니다."],
    ["unknown", "Сервис читает задания из очереди."],
    ["unknown", "To jest usługa, która czyta zadania z kolejki."],
  ])("tells the language: %s", (language, text) => expect(parse(text).language).toBe(language));
});
