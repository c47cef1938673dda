import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addDecisions, amendDecisions } from "../../src/decisions/edit.js";
import { parseState } from "../../src/decisions/parse.js";
import { readDecisions } from "../../src/decisions/read.js";
import { ProblemError } from "../../src/problem.js";
import { memoryRepository } from "../support/repository.js";
import { SAVED_FORMS } from "../support/saved-forms.js";

const block = (...lines: string[]) => `<decisions>\n${lines.join("\n")}\n</decisions>\n`;
const add = (file: string, cycle?: string, text = "New") =>
  addDecisions(file, [{ category: "Scope", text }], { cycle, lineEnd: "\n" }).file;

describe("reading", () => {
  it.each([
    "D-07: [Color] Blue links",
    "- D-7: [Color] Blue links  ",
    "* **D-07**: [Color] Blue links",
    "**D-07:** **[Color]** Blue links",
    "\td07 - [Color]: Blue links",
    "3. D–07 — [ Color ] Blue links",
    "- [x] `D-07` [Color] Blue links",
    "D-07：[Color]Blue links",
    "| D-07 | [Color] | Blue links |",
    "#### D-07: [Color] Blue links",
    "D-07: [Color] Blue\n  links",
    "D-07: [Color] Blue links <!-- for now -->",
  ])("understands the hand-edited line %j", (line) => {
    expect(parseState(block(line))).toMatchObject({
      decisions: [{ number: 7, category: "Color", text: "Blue links" }],
      nextNumber: 8,
    });
  });

  it.each([
    ["(tentative — confirm with user)", { status: "tentative" }],
    ["(Locked - confirmed) -- Confidence: 4 / 5", { status: "locked", confidence: 4 }],
    ["— confidence: 2/5 (rejected)", { status: "rejected", confidence: 2 }],
  ])("understands the marks %s", (marks, fields) => {
    expect(parseState(block(`D-01: Blue (dark) ${marks}`)).decisions).toMatchObject([
      { text: "Blue (dark)", ...fields },
    ]);
  });

  it("keeps a list item with no number, and skips prose, examples and comments", () => {
    const file = `Use \`<decisions>\` and \`</decisions>\`:\n\`\`\`\n${block("D-01: example")}\`\`\`\n${block("Notes.", "- D3.js charts", "<!--", "D-09: old", "-->")}`;
    expect(parseState(file)).toMatchObject({
      decisions: [{ number: undefined, text: "D3.js charts" }],
      nextNumber: 10,
    });
  });

  it.each(SAVED_FORMS)("gives reviewers the decisions in force from a file with %s", async (_, save) => {
    const file = block(
      "D-01: [Color] Red (tentative)",
      "D-02: Green (rejected)",
      "### cycle: v2",
      "- d-3 [Scope] Café only",
    );
    expect(await readDecisions(memoryRepository({ ".design/STATE.md": save(file) }))).toEqual([
      "D-03: [Scope] Café only (cycle: v2)",
      "D-01: [Color] Red (tentative — confirm with user)",
    ]);
  });

  it.each([
    ["# State\n<decisions>\nD-01: a\n", /line 2 is never closed/],
    ["D-01: a\n</decisions>\n", /Line 2 closes a block that was never opened/],
    [block("D-01: a") + block("D-02: b"), /Lines 1 and 4/],
    [block("<<<<<<< HEAD", "D-01: a", "=======", ">>>>>>> main"), /Line 2 is a merge conflict/],
    ["```\ncode", /line 1 never ends/],
  ])("names the line of the damage in %j", (file, cause) => {
    expect(() => add(file)).toThrow(cause);
  });
});

describe("writing", () => {
  it("starts a file, or a block at the end of one", () => {
    expect(add("")).toBe(`# Design state\n\n${block("D-01: [Scope] New")}`);
    expect(add("Notes")).toBe(`Notes\n\n${block("D-01: [Scope] New")}`);
    expect(add("<decisions></decisions>\n")).toBe(block("D-01: [Scope] New"));
  });

  it("puts a decision under its cycle, or above all cycles, and numbers on", () => {
    const file = block("D-01: a", "", "### cycle: v1", "D-99: b", "", "### Cycle: v2", "D-03: c", "");
    expect(add(file)).toBe(file.replace("a\n", "a\nD-100: [Scope] New\n"));
    expect(add(file, "V1")).toBe(file.replace("b\n", "b\nD-100: [Scope] New\n"));
    expect(add(file, "v3")).toBe(file.replace(": c\n", ": c\n\n### cycle: v3\nD-100: [Scope] New\n"));
  });

  it("changes only the marks of a hand-edited line", () => {
    const file = block("- **D-1**  [Color]  Blue   links (Tentative)  ", "  and buttons", "D-1: Twin");
    const [decision] = parseState(file).decisions;
    expect(amendDecisions(file, [{ decision, change: { status: "locked", confidence: 4 } }])).toEqual({
      file: file.replace("(Tentative)", "(locked — confirmed) — confidence: 4/5"),
      missed: [],
    });
    expect(amendDecisions(block(), [{ decision, change: { status: "locked" } }]).missed).toEqual([decision]);
  });
});

describe("any file and any answer", () => {
  const PIECES =
    "<decisions>|</decisions>|\n|\n|\r\n|\r|D-01: |- |[A] |### cycle: v1|## Notes|```|<!--|-->| (locked)|  |\t|é設|(|<<<<<<< ".split(
      "|",
    );
  const text = fc
    .array(
      fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: "binary", maxLength: 3 })),
      { maxLength: 12 },
    )
    .map((pieces) => pieces.join(""));
  const file = fc.oneof(
    text,
    fc.tuple(text, text, text).map(([before, inside, after]) => `${before}\n${block(inside)}${after}`),
  );
  const essence = (state: string) =>
    parseState(state).decisions.map(({ number, text, status, cycle }) => ({ number, text, status, cycle }));

  it("is refused as damaged, or gains exactly one decision by one insertion", () => {
    let added = 0;
    const holds = (before: string, answer: string, cycle?: string) => {
      try {
        parseState(before);
      } catch (error) {
        return error instanceof ProblemError;
      }
      const after = add(before, cycle, answer);
      let common = 0;
      while (common < before.length && before[common] === after[common]) common++;
      expect(after.endsWith(before.slice(common))).toBe(true);
      const { nextNumber } = parseState(before);
      expect(essence(after).filter(({ number }) => number !== nextNumber)).toEqual(essence(before));
      expect(essence(after).filter(({ number }) => number === nextNumber)).toMatchObject([{ cycle }]);
      added++;
    };
    fc.assert(fc.property(file, text, fc.constantFrom(undefined, "v1", "v2"), holds), {
      seed: 7,
      numRuns: Number(process.env.FUZZ_RUNS ?? 2000),
    });
    expect(added).toBeGreaterThan(500);
  });
});
