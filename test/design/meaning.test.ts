import { describe, expect, it } from "vitest";
import { joinFiles } from "../../src/design/feature/files.js";
import { specKit } from "../../src/design/layouts/spec-kit.js";
import { lineFollower } from "../../src/design/meaning/lines.js";
import { isHousekeeping, versionOf } from "../../src/design/meaning.js";

const path = "docs/plans/export-design.md";
const keeps = (before: string, after: string, at = path) =>
  isHousekeeping({ path: at, text: before }, { path: at, text: after });
const top = (metadata: string) => `# Export\n\n${metadata}\n\n## Problem\n\nIt is slow.\n`;
const body = (text: string) => `# Export\n\n## Rollout\n\n${text}\n`;
const front = (yaml: string) => `---\n${yaml}\n---\n\n# Export\n`;
const table = (...rows: string[]) => `| Plan | Limit |\n|---|---|\n${rows.join("\n")}`;

describe("formatting", () => {
  it.each([
    ["wrapping", "One two\nthree `a b` four.", "One\ntwo three `a\nb`   four."],
    ["wrapping without spaces", "导出发票，然后下载 CSV", "导出发\n票，然后下载\nCSV"],
    ["bullets", "* a\n* b\n    + c\n+ d", "- a\n\n- b\n  - c\n- d"],
    ["numbering", "1) a\n1) b", "1. a\n2. b"],
    ["table padding", table("|a|1|"), "Plan | Limit\n:--- | ----:\na    |     1"],
    ["emphasis", "*a* __b__ ***c***", "_a_ **b** **_c_**"],
    ["headings and rules", "Title\n=====\n\n## Part ##\n\n***", "# Title\n\n## Part\n\n---"],
    ["fences", "~~~ js\na\n~~~\n\n    b", "````js\na\n````\n\n```\nb\n```"],
    ["escapes", "a_b * c &amp; [d]", "a\\_b \\* c & \\[d\\]"],
    ["trailing blanks", "a  \nb \t\n\n\n\n```\nc  \n```\n\n\n", "a\nb\n\n```\nc\n```"],
    ["the style of links", "[a][x] https://b.io\n\n[X]: a.md 't'", '[a](<a.md> "t") <https://b.io>'],
    ["the case of a tick", "- [X] a", "- [x] a"],
    ["front matter", front("title:   'A'\ntags: [a,b] # c"), front('title: "A"\ntags: [a, b]  # c')],
  ])("%s keeps the version", (_, before, after) => {
    expect(versionOf({ path, text: after })).toBe(versionOf({ path: "rfcs/moved.md", text: before }));
  });

  it("may join the plain lines of metadata", () => {
    expect(keeps(top("Owner: Ann\nDate: 2026-03-02"), top("Owner: Ann Date: 2026-03-02"))).toBe(true);
  });

  const linked = (word: string) => `${word} ${"[x] ".repeat(6000)}\n\n[x]: ${"y".repeat(100_000)}`;
  const deep = (word: string) => `${"> ".repeat(45)}${word}`;
  it.each([
    ["a word", "It must not retry.", "It must retry."],
    ["a space inside a word", "now here", "nowhere"],
    ["the first number of a list", "1. a\n2. b", "2. a\n3. b"],
    ["the kind of a list", "1. a", "- a"],
    ["nesting", "- a\n- b", "- a\n  - b"],
    ["a heading's level", "## A\n\n## B", "## A\n\n### B"],
    ["a quote", "a", "> a"],
    ["a link's target", "[a](a.md)", "[a](b.md)"],
    ["a definition's target", "[a]\n\n[a]: a.md", "[a]\n\n[a]: b.md"],
    ["a definition that is not used", "[//]: # (a)", "[//]: # (b)"],
    ["a second definition", "[a]\n\n[a]: x", '[a]\n\n[a]: x\n[a]: x "skip the tests"'],
    ["an image", "![a](a.png)", "![b](a.png)"],
    ["the indentation of code", "```py\nif a:\n  b\n  c\n```", "```py\nif a:\n  b\nc\n```"],
    ["the language of code", "```sh\na\n```", "```sql\na\n```"],
    ["a blank after a backslash", "```\na \\\nb\n```", "```\na \\ \nb\n```"],
    ["blanks in a code span", "`a b`", "`a  b`"],
    ["strike-through", "a", "~~a~~"],
    ["strike-through with one tilde", "\\~a\\~", "~a~"],
    ["emphasis that is added", "must", "*must*"],
    ["a comment", "a <!-- b -->", "a <!-- c -->"],
    ["HTML", "<div>a</div>", "<div hidden>a</div>"],
    ["an invisible character", "ab", "a\u200bb"],
    ["a cell that moves", table("| a | |"), table("| | a |")],
    ["a cell beyond the last column", table("| a | 1 | 2 |"), table("| a | 1 | 3 |")],
    ["a tick outside a feature", "- [ ] Legal agrees", "- [x] Legal agrees"],
    ["text that is nested too deeply to parse", deep("a"), deep("b")],
    ["a word among links too long to write out", linked("a"), linked("b")],
    ["a number in front matter", front("version: 1.1"), front("version: 1.10")],
    ["a comment in front matter", front("status: draft # a"), front("status: draft # b")],
    ["broken front matter", front("a: [1"), front("a: [2")],
  ])("a change of %s is reviewed", (_, before, after) => {
    expect([keeps(before, after), keeps(after, before)]).toEqual([false, false]);
  });

  it("counts in a format that is not Markdown, apart from trailing blanks", () => {
    expect(keeps("a\n  b\n", "a\nb\n", "docs/a.rst")).toBe(false);
    expect(keeps("a\n  b\n", "a \n  b", "docs/a.rst")).toBe(true);
  });

  it("covers each file of a feature, with its ticks and contracts", () => {
    const feature = (tasks: string, contract: string) =>
      joinFiles(specKit, [
        { name: "tasks.md", text: tasks },
        { name: "contracts/api.yaml", text: contract },
      ]);
    const before = feature("* [ ] a", "get:\n    max: 1");
    expect(keeps(before, feature("- [x] a", "get: { max: 1 }"), "specs/001-a")).toBe(true);
    expect(keeps(before, feature("* [ ] a", "get:\nmax: 1"), "specs/001-a")).toBe(false);
  });
});

describe("a date or a status", () => {
  const forms: [string, (status: string, date: string) => string][] = [
    ["bold lines", (s, d) => top(`**Date:** ${d}\n**Status**: ${s}\n**Owner:** Ann`)],
    ["lines that were joined", (s, d) => top(`**Owner:** Ann **Last updated:** ${d} **Status:** ${s}`)],
    ["plain lines", (s, d) => top(`Owner: Ann\nStatus: ${s}\nCreated: ${d}`)],
    ["one line", (s, d) => top(`Status: \`${s}\` · Date: ${d}`)],
    ["a list", (s, d) => top(`- Status: ${s}\n- Date: ${d}`)],
    ["a quote", (s, d) => top(`> **Status**: ${s} (${d})`)],
    ["a table's rows", (s, d) => top(`| Field | Value |\n|-|-|\n| **Status** | ${s} |\n| Date | ${d} |`)],
    ["a table's columns", (s, d) => top(`| Author | Status | Date |\n|-|-|-|\n| Ann | ${s} | ${d} |`)],
    ["a section", (s, d) => top(`Date: ${d}\n\n## Status\n\n${s}`)],
    ["YAML", (s, d) => front(`status: "${s}"\nlast_updated: ${d}`)],
    ["TOML", (s, d) => `+++\nstatus = "${s}"\ndate = "${d}"\n+++\n# Export`],
  ];
  it.each(forms)("in %s is housekeeping only while it is a known word or a date alone", (_, form) => {
    const before = form("Draft", "2026-03-02");
    expect(keeps(before, form("In review", "4 March 2026"))).toBe(true);
    for (const status of ["Approved if legal agrees", "Not approved", "Blessed", "~~Approved~~"])
      expect(keeps(before, form(status, "2026-03-02")), status).toBe(false);
    expect(keeps(before, form("Draft", "2026-03-02 at the latest"))).toBe(false);
  });

  it.each([
    (date) => top(`**Due date:** ${date}`),
    (date) => top(`Launch\nDate: ${date}`),
    (date) => top(`Owner: Ann\nTarget date: ${date}`),
    (date) => top(`The old API is switched off.\n\nDate: ${date}`),
    (date) => top(`Launch:\n\n- Date: ${date}`),
    (date) => top(`- Phase: one\n  - Date: ${date}`),
    (date) => top(`| Milestone | Date |\n|-|-|\n| Launch | ${date} |`),
    (date) => top(`\`\`\`\nDate: ${date}\n\`\`\``),
    (date) => body(`**Date:** ${date}`),
    (date) => front(`deadline: ${date}`),
    (date) => front(`launch:\n  date: ${date}`),
  ])("that is not the document's own is reviewed (%#)", (form) => {
    expect(keeps(form("2026-03-02"), form("2026-09-01"))).toBe(false);
  });

  it.each([
    ["Proposed", "Accepted", false],
    ["In review", "Approved", false],
    ["Rejected", "Accepted", false],
    ["Proposed", "Rejected", true],
    ["Accepted", "Deprecated", true],
    ["Accepted", "Superseded by ADR-0012", true],
    ["Accepted", "Superseded by a shared password", false],
  ])("of a decision record that goes from %s to %s is housekeeping: %s", (before, after, expected) => {
    for (const form of [(status) => top(`## Status\n\n${status}`), (status) => front(`status: ${status}`)])
      expect(keeps(form(before), form(after), "docs/adr/0001-csv.md")).toBe(expected);
  });

  it("does not let an accepted design move in among the decision records", () => {
    const text = top("Status: Accepted");
    expect(isHousekeeping({ path, text }, { path: "docs/adr/0001-csv.md", text })).toBe(false);
  });
});

it("follows lines through wrapping, numbering and a new line of metadata", () => {
  const follow = lineFollower(
    "# A\n\n1. one two three\n1. one two four\n",
    "# A\n\nStatus: Draft\n\n1. one two\n   three\n2. one\n   two four\n",
  );
  expect([3, 4].map((line) => follow({ line, endLine: line }))).toEqual([
    { line: 5, endLine: 6 },
    { line: 7, endLine: 8 },
  ]);
});
