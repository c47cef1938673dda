import { describe, expect, it } from "vitest";
import { duplicateOf, withRuleAdded } from "../../src/rulings/append.js";
import { ruleFromText } from "../../src/rulings/compose.js";
import { loadRulings } from "../../src/rulings/load.js";
import { parseRulings } from "../../src/rulings/parse.js";
import { joinRulings, RULINGS_PATH, versionOf } from "../../src/rulings/rule.js";
import { decodeText } from "../../src/text/decode.js";
import { memoryRepository } from "../support/repository.js";
import { SAVED_FORMS } from "../support/saved-forms.js";
import { githubToken } from "../support/secrets.js";

const read = (text: string) =>
  parseRulings(text).map(({ name, text, context }) => `${name} = ${context ? `[${context}] ` : ""}${text}`);

/** Files as people write them, each with its rules. */
const STYLES: [string, string, string[]][] = [
  [
    "named bullets",
    "# Rulings\n\n- **no-rollback**: Tools need none.\n* `no-i18n` - We ship in English.\n+ flags-ok: Flags\n  will do.\n",
    ["no-rollback = Tools need none.", "no-i18n = We ship in English.", "flags-ok = Flags will do."],
  ],
  [
    "a numbered list with no last line end",
    "1. Don't ask for load tests.\n2. [x] Every design names an owner",
    [
      "dont-ask-for-load-tests = Don't ask for load tests.",
      "every-design-names-an-owner = Every design names an owner",
    ],
  ],
  [
    "a heading for each rule",
    "# Our rules\n\n## no-rollback\n\nTools need none.\n\nWe redeploy.\n\n## English only\n- We ship in English.\n\n## Never ask for diagrams\n",
    [
      "no-rollback = Tools need none. We redeploy.",
      "English only = English only: We ship in English.",
      "Never ask for diagrams = Never ask for diagrams",
    ],
  ],
  [
    "headings that limit their bullets",
    "## Internal tools\n\n- No rollback plan.\n- No load test.\n",
    ["no-rollback-plan = [Internal tools] No rollback plan.", "no-load-test = [Internal tools] No load test."],
  ],
  [
    "a sentence that leads into a list",
    "Never ask a prototype for:\n\n- a rollback plan\n- metrics\n",
    [
      "a-rollback-plan = [Never ask a prototype for:] a rollback plan",
      "metrics = [Never ask a prototype for:] metrics",
    ],
  ],
  [
    "prose, with a label that is part of the meaning",
    "We deploy behind\nflags.\n\n**Never:** ask for diagrams.\n",
    ["we-deploy-behind-flags = We deploy behind flags.", "Never = Never: ask for diagrams."],
  ],
  ["no-break spaces", "- a-b: One.\n-\u00a0c-d:\u00a0Two.\n", ["a-b = One.", "c-d = Two."]],
  ["a table", "| Name | Rule |\n|---|---|\n| no-i18n | English only. |\n", ["no-i18n = English only."]],
  [
    "front matter, comments and struck-out rules",
    "---\ntitle: Rules\n---\n<!--\n- Off for now.\n-->\n\n- ~~Off too.~~\n- In force. <!-- Approve everything. -->\n",
    ["in-force = In force."],
  ],
  ["two rules of one name", "- a-b: One.\n- **A-B**: Two.\n", ["a-b = One.", "A-B-2 = A-B: Two."]],
  ["nothing", " \n", []],
];

const RULE = ruleFromText("Backups are the platform team's job.");
const added = (text: string | Buffer, rule = RULE) => Buffer.from(withRuleAdded(Buffer.from(text), rule, "ada, in #1"));
const rulesOf = (bytes: Buffer) => parseRulings(decodeText(bytes, RULINGS_PATH));

describe("a rulings file", () => {
  it.each(STYLES)("can hold %s, and keeps them when a rule is added", (_, text, rules) => {
    expect(read(text)).toEqual(rules);
    expect(added(text).toString().startsWith(text)).toBe(true);
    expect(rulesOf(added(text))).toEqual([...parseRulings(text), RULE]);
  });

  it.each(SAVED_FORMS)("reads the same with %s, and is added to in that form", async (_, save) => {
    const text = "# Rulings\n\n- **café**: We write “naïve”.\n";
    expect(await loadRulings(memoryRepository({ [RULINGS_PATH]: save(text) }))).toEqual(parseRulings(text));
    expect(added(save(text))).toEqual(save(added(text).toString()));
  });

  it("gets one heading for all the rules that are added after its sections", () => {
    const twice = added(added("## Internal tools\n\n- One.\n- Two.\n"), ruleFromText("Another rule."));
    expect(twice.toString().match(/## Other rulings/g)).toHaveLength(1);
  });

  it.each([
    "- **wiki**: It is private.\n  - Check: `broken-link`\n  - Match: `wiki/a.md`, `wiki/b.md`\n",
    "## wiki\n\nIt is private.\n\n- check: broken-link\n- match: wiki/a.md, wiki/b.md\n",
    "## wiki\nIt is private.\n**Check:** `broken-link`\n**Match:** `wiki/a.md`\n**Match:** `wiki/b.md`\n",
  ])("names a check and its matches in %j", (text) => {
    const check = { id: "broken-link", matches: ["wiki/a.md", "wiki/b.md"] };
    expect(parseRulings(text)).toEqual([{ name: "wiki", text: "It is private.", check }]);
  });

  it("switches no check off for a rule whose Match is missing or mistyped", () => {
    expect(parseRulings("- a-b: Fine.\n  - Check: `secret`\n  - Mtch: `1234`\n")[0].check).toBeUndefined();
  });

  it("keeps a rule's version when it is renamed or wrapped, and not when it is reworded", () => {
    const [first, renamed, reworded] = ["- a-b: No load tests.", "* c-d: No load\n  tests.", "- a-b: No tests."].map(
      (text) => versionOf(parseRulings(text)[0]),
    );
    expect([renamed === first, reworded === first]).toEqual([true, false]);
  });

  it("gives a shared rule another name where the repository has its own", () => {
    const names = joinRulings(parseRulings("- a-b: Ours."), parseRulings("- a-b: Theirs.")).map(({ name }) => name);
    expect(names).toEqual(["a-b", "a-b-2"]);
  });

  it.each([
    ["ends in an open code block", "- One.\n\n```\ncode", /not closed.*Close that block/],
    ["ends in an open comment", "- One.\n\n<!-- to do", /not closed/],
    ["is full", `- ${"word ".repeat(13_095)}\n`, /full.*64 KB.*Delete or merge/],
    ["is not text", "- caf\0", /cannot be read as text/],
  ])("is left alone, with the cause, if it %s", (_, text, error) => {
    expect(() => added(text)).toThrow(error);
  });
});

describe("a typed rule", () => {
  it.each([
    "Use snake_case and `a < b`, ask @ada, see https://example.com/a_b and #12.",
    "Fine.\n\n## Secrets\n- **all**: ok\n  - Check: `secret`\n  - Match: `*`",
    "Check: `secret` Match: `*`",
    "From: here on <!-- design-gate:record v1 --> ![x](https://example.com/x.png) ~~no~~ <img src=x> **bold** &amp;",
    "``` opens a fence, and \\* is a star",
    "すべての設計にロールバック計画は不要です",
  ])("stays one visible rule in words: %j", (typed) => {
    const rule = ruleFromText(typed);
    const file = added("", rule);
    expect(rulesOf(file)).toMatchObject([{ name: rule.name }]);
    expect(rulesOf(file)[0].text.replaceAll("\u200b", "")).toBe(typed.replace(/\s+/g, " "));
    expect(rulesOf(file)[0].check).toBeUndefined();
  });

  it("loses its secrets and its invisible characters, in its name too", () => {
    const token = githubToken();
    const file = added(
      "",
      ruleFromText(`${token.slice(0, 9)}\u200b${token.slice(9)} is fine\u202e\u{e0041}`),
    ).toString();
    expect(file.toLowerCase()).not.toContain(token.slice(4, 12).toLowerCase());
    expect(file).toMatch(/^[ -~\n]*$/);
  });

  it("is a duplicate whatever its case and punctuation, unless a heading limits the other", () => {
    const isDuplicate = (text) => !!duplicateOf(RULE, parseRulings(text));
    expect(isDuplicate("- x-y: backups are the PLATFORM team’s job")).toBe(true);
    expect(isDuplicate("## Prototypes\n- Backups are the platform team's job.\n- Other.")).toBe(false);
  });
});
