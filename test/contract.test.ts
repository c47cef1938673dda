// Holds action.yml and the docs to what the code reads. The config's schema and manual are held in config/load.test.ts,
// and app.yml in service/.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { Command } from "commander";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { parseConfig } from "../src/config/load.js";
import { runChecks } from "../src/design/checks/run.js";
import { parseDocument } from "../src/design/document.js";
import { COMMANDS } from "../src/gate/commands/commands.js";
import { STATES } from "../src/gate/state.js";
import { COMMANDS as CLI_COMMANDS } from "../src/hosts/cli/commands.js";
import { memoryRepository } from "./support/repository.js";

const read = (path) => readFileSync(path, "utf8");
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);
const all = (text, pattern) => [...new Set([...text.matchAll(pattern)].map((match) => match[1]))].sort();

const action = parse(read("action.yml"));
const actionSource = filesIn("src/hosts/action", ".ts").map(read).join("\n");
const pages = [
  "README.md",
  "CONTRIBUTING.md",
  ...filesIn("docs", ".md").filter((path) => !path.includes("design-panel")),
];
const manual = pages.map(read).join("\n");

describe("action.yml", () => {
  it("declares just the inputs that the Action reads and the outputs that it sets", () => {
    expect(Object.keys(action.inputs).sort()).toEqual(all(actionSource, /(?:optional|flag)\("([\w-]+)"\)/g));
    expect(Object.keys(action.outputs).sort()).toEqual(all(actionSource, /setOutput\(\s*"([\w-]+)"/g));
    expect(action.runs.using).toBe("node24");
    expect(existsSync(action.runs.main)).toBe(true);
  });

  it("has every input that an example workflow passes", () => {
    const steps = filesIn("examples/workflows", ".yml").flatMap((path) =>
      Object.values(parse(read(path)).jobs).flatMap((job) => job.steps),
    );
    const passed = steps.filter(({ uses }) => uses?.includes("design-gate")).flatMap((step) => Object.keys(step.with));
    expect(passed).toContain("preview-dir");
    expect(Object.keys(action.inputs)).toEqual(expect.arrayContaining(passed));
  });
});

describe("the manual", () => {
  it("shows the example workflow in the README", () => {
    expect(read("README.md")).toContain(read("examples/workflows/documents.yml"));
  });

  it("names every input and output of the Action", () => {
    const names = [...Object.keys(action.inputs), ...Object.keys(action.outputs)].map((name) => `\`${name}\``);
    expect(names.filter((name) => !read("docs/action.md").includes(name))).toEqual([]);
  });

  it("names every state and slash command", () => {
    const names = STATES.map((name) => `\`${name}\``);
    const commands = COMMANDS.flatMap(({ name, aliases = [], prefixOnly }) =>
      prefixOnly ? [] : [name, ...aliases],
    ).map((name) => `\`/${name}`);
    expect([...names, ...commands].filter((name) => !read("docs/gate.md").includes(name))).toEqual([]);
  });

  it("names every CLI command and flag", async () => {
    for (const { name, load } of CLI_COMMANDS) {
      const command = new Command(name);
      (await load()).define(command);
      const flags = command.options.filter(({ hidden }) => !hidden).map(({ long }) => long);
      expect(read("docs/cli.md")).toMatch(new RegExp(`\`(design-gate )?${name}\\b`));
      expect(flags.filter((flag) => !manual.includes(flag))).toEqual([]);
    }
  });

  it("names every variable of the product's own that the code reads, and no other", () => {
    const variables = (text) => all(text, /\b(DESIGN_GATE_(?!ENDPOINT)[A-Z_]*[A-Z])\b/g);
    expect(variables(manual)).toEqual(variables(filesIn("src", ".ts").map(read).join("\n")));
  });

  it("shows only configs that load", () => {
    const blocks = [
      ...manual.matchAll(/```ya?ml\n((?:#.*\n)*(?:mode|design|preview|model|budget|approvers|commands):[\s\S]*?)```/g),
    ];
    expect(blocks.length).toBeGreaterThan(1);
    for (const [, block] of blocks) expect(() => parseConfig(Buffer.from(block), "the manual")).not.toThrow();
  });

  it("has no broken link", async () => {
    const paths = [
      ...pages,
      "config.schema.json",
      "LICENSE",
      "app.yml",
      "Dockerfile",
      "compose.yml",
      ...["docs", "examples", "eval", "personas", "skills", "src"].flatMap((folder) => filesIn(folder, "")),
    ];
    const head = memoryRepository(
      Object.fromEntries(
        paths
          .filter((path) => /\.\w+$|LICENSE|Dockerfile/.test(path))
          .map((path) => [path, path.endsWith(".md") ? read(path) : ""]),
      ),
    );
    for (const page of pages) {
      const findings = await runChecks(parseDocument(page, read(page)), { head });
      expect(
        findings
          .filter(({ rule }) => rule === "broken-link")
          .map(({ title, evidence }) => `${page}: ${title} ${evidence}`),
      ).toEqual([]);
    }
  });
});
