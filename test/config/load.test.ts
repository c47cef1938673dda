import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { configJsonSchema } from "../../src/config/json-schema.js";
import { parseConfig, readConfigFile } from "../../src/config/load.js";
import { DEFAULT_CONFIG } from "../../src/config/schema.js";
import { ProblemError, UsageError } from "../../src/problem.js";
import { memoryRepository } from "../support/repository.js";
import { SAVED_FORMS } from "../support/saved-forms.js";

const read = (text: string | Buffer) => parseConfig(Buffer.from(text), "design-gate.yml");

function mistakeIn(text: string | Buffer) {
  try {
    read(text);
  } catch (error) {
    expect(error).toBeInstanceOf(UsageError);
    return (error as Error).message;
  }
  throw new Error("It was accepted.");
}

const CLEAN = `mode: mostly_autonomous
enforce: false
design:
  paths: ["docs/{a,b}/*.md"]
  max-rounds: 5
  reviewers: [-cto, +privacy]
preview:
  ignore:
    - rule: axe/region
model:
  default: claude-opus-5-5
approvers: [octocat]
`;

describe("a config as people write it", () => {
  it("gives the values that were written", () => {
    expect(read(CLEAN)).toMatchObject({
      mode: "mostly_autonomous",
      enforce: false,
      design: {
        paths: ["docs/{a,b}/*.md"],
        maxRounds: 5,
        reviewers: ["-cto", "+privacy"],
        strictness: "proportionate",
      },
      preview: { ignore: [{ rule: "axe/region" }] },
      model: { default: "claude-opus-5-5" },
    });
  });

  it("tells an unset implementation mode from each written one, and reads off as a word", () => {
    expect(read("").implementation.mode).toBeUndefined();
    expect(read("implementation:\n  mode: off").implementation.mode).toBe("off");
    expect(read("implementation: advise").implementation.mode).toBe("advise");
  });

  it("reads layouts as their tools spell them, and lists them for an unknown one", () => {
    expect(read("design:\n  layouts: SpecKit, OpenSpec").design.layouts).toEqual(["spec-kit", "openspec"]);
    expect(mistakeIn("design:\n  layouts: [bmad]")).toContain("one of spec-kit, openspec, kiro, adr");
  });

  it.each(SAVED_FORMS)("is the same with %s", (_, save) => {
    expect(read(save(CLEAN))).toEqual(read(CLEAN));
  });

  it.each([
    [/^ {2}/gm, "\t"],
    ["max-rounds", "max_rounds"],
    ["max-rounds", "MaxRounds"],
    ["design:", "DESIGN:"],
    [/: /g, ":\u00a0"],
    ["5\n", '"5"\n'],
    ["false", "'False'"],
    ["false", "no"],
    ["mostly_autonomous", "Mostly-Autonomous"],
    ['["docs/{a,b}/*.md"]', "./docs/{a,b}/*.md"],
    ["[-cto, +privacy]", "-CTO, +privacy"],
    ["[octocat]", '"@octocat"'],
    ["- rule: axe/region", "rule: axe/region"],
    ["- rule: axe/region", "- axe/region"],
    ["model:\n  default:", "model:"],
    [/^/, "---\ncommands:\nbudget: ~\n"],
    [/$/, "---\n"],
  ])("is the same with %s written as %j", (from, to) => {
    expect(CLEAN.replace(from, to)).not.toBe(CLEAN);
    expect(read(CLEAN.replace(from, to))).toEqual(read(CLEAN));
  });

  it.each(["", "\n", "# nothing yet\n", "---\n", "{}", "design:\npreview: null\n"])(
    "gives the defaults for %j",
    (text) => {
      expect(read(text)).toEqual(DEFAULT_CONFIG);
    },
  );

  it("keeps text that looks like a number as it was typed", () => {
    expect(read("approvers: [007]\ndesign: {ready-label: 1.10}")).toMatchObject({
      approvers: ["007"],
      design: { readyLabel: "1.10" },
    });
  });

  it("follows an alias", () => {
    expect(read("design:\n  paths: &docs [a.md]\npreview:\n  paths: *docs").preview.paths).toEqual(["a.md"]);
  });
});

describe("a mistake", () => {
  it.each([
    [
      "mode: unanimous\ndesign:\n  max-round: 2",
      /line 3.*"max-round" is not a key of design.*Did you mean "max-rounds"/,
    ],
    ["strictness: strict", /line 1.*Put "strictness" under "design:"/],
    ["design:\n  max-rounds: 0", /line 2.*design.max-rounds is "0".*at least 1/],
    ["\nmode: auto", /line 2.*one of interactive, unanimous/],
    ["budget: 2,50", /budget is "2,50".*plain number/],
    ["enforce: maybe", /true or false/],
    ["design: strict", /design is "strict".*section/],
    ["- mode", /The file is a list/],
    ["budget: 1\nBudget: 2", /line 2.*set twice/],
    ["design:\n  paths:\n    - **/x.md", /line 3.*quotes/],
    ["design:\n  paths:\n    - !docs/old.md", /line 3.*as a tag.*quotes/],
    ["preview:\n  hide: #chat", /line 2.*as a comment/],
    ["preview:\n  ignore:\n    - {}", /line 3.*a rule, a route or a selector/],
    ["preview:\n  baseline-url: file:///etc", /https:\/\//],
    ["model:\n  base-url: https://example.com", /"base-url" is not a key of model/],
    ["budget: 1\n---\nbudget: 2", /line 3.*second YAML document/],
    ["design: [a\nmode: x", /not valid YAML/],
    ["\0\0\0\x01", /binary/],
  ])("is named with its line and fix: %j", (text, message) => {
    expect(mistakeIn(text)).toMatch(message);
  });

  it("refuses an alias bomb, a circle, deep nesting and a huge file", () => {
    const bomb = Array.from({ length: 30 }, (_, n) => `  - &a${n + 1} [${`*a${n},`.repeat(9)}]`).join("\n");
    expect(mistakeIn(`approvers:\n  - &a0 x\n${bomb}`)).toMatch(/more than 100 aliases/);
    expect(mistakeIn("approvers: &a [*a]")).toMatch(/approvers is a list/);
    expect(mistakeIn(`approvers: ${"[".repeat(20_000)}${"]".repeat(20_000)}`)).toMatch(/line 1/);
    expect(mistakeIn("# x\n".repeat(20_000))).toMatch(/too large.*64 KB/);
  });

  it("is never an unforeseen error", () => {
    const piece = fc.constantFrom(
      ..."design|paths|model|roles|ignore|preview|__proto__|: |:|\n|\n  |- |[|]|{|}|&a |*a|!|? |,|'|#|1|---".split("|"),
    );
    const holds = (pieces: string[]) => {
      try {
        return "mode" in read(pieces.join(""));
      } catch (error) {
        return error instanceof UsageError;
      }
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 12 }), holds), { seed: 1, numRuns: 1500 });
  });
});

describe("finding the config", () => {
  it("takes .yml, then .yaml", async () => {
    const yaml = { ".github/design-gate.yaml": "budget: 2" };
    expect(
      (await readConfigFile(memoryRepository({ ...yaml, ".github/design-gate.yml": "budget: 1" }))).config.budget,
    ).toBe(1);
    expect((await readConfigFile(memoryRepository(yaml))).config.budget).toBe(2);
    expect(await readConfigFile(memoryRepository())).toBeUndefined();
  });

  it("tells a huge file from an outage", async () => {
    const huge = memoryRepository({ ".github/design-gate.yml": "#".repeat(100_000) });
    await expect(readConfigFile(huge)).rejects.toBeInstanceOf(UsageError);
    const outage = new ProblemError({ problem: "Down.", cause: "502.", fix: "Wait." });
    await expect(readConfigFile({ ...memoryRepository(), read: () => Promise.reject(outage) })).rejects.toBe(outage);
  });
});

describe("config.schema.json", () => {
  const published = readFileSync("config.schema.json", "utf8");
  const manual = readFileSync("docs/configuration.md", "utf8");

  it("is current (npx tsx scripts/config-schema.ts rewrites it)", () => {
    expect(published).toBe(configJsonSchema());
  });

  it("accepts a config and its short forms, and refuses an unknown key", () => {
    const validate = new Ajv({ validateFormats: false, allowUnionTypes: true }).compile(JSON.parse(published));
    expect(validate(parse(CLEAN))).toBe(true);
    expect(validate({ model: "x", approvers: "octocat" })).toBe(true);
    expect(validate({ design: { rounds: 2 } })).toBe(false);
  });

  it("has the same keys as the manual's tables", () => {
    const keys = Object.entries<any>(JSON.parse(published).properties).flatMap(([key, { properties }]) =>
      properties ? Object.keys(properties).map((inner) => `${key}.${inner}`) : [key],
    );
    const tables = manual.slice(0, manual.indexOf("## Reviewers and personas"));
    expect([...tables.matchAll(/^\| `([\w.-]+)` +\|/gm)].map((row) => row[1]).sort()).toEqual(keys.sort());
  });

  it("agrees with the manual's example", () => {
    expect(read(/```yaml\n(.*?)```/s.exec(manual)?.[1] ?? "").mode).toBe("unanimous");
  });
});
