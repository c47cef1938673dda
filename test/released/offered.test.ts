// People's workflows, configs, scripts and habits name these things, so each of them must stay on offer.
import { readFileSync } from "node:fs";
import { Command, Option } from "commander";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { parseConfig } from "../../src/config/load.js";
import { RULES } from "../../src/design/checks/run.js";
import { parseCommands } from "../../src/gate/commands/parse.js";
import { STATES } from "../../src/gate/state.js";
import { COMMANDS } from "../../src/hosts/cli/commands.js";
import { DRIVEN_PROBES } from "../../src/preview/probes/driven/probes.js";
import { PAGE_PROBES, SITE_PROBES } from "../../src/preview/probes/static/probes.js";
import { runCli, tempFolder } from "../support/cli.js";
import { lost, releasedFiles, releasedJson, releasedText } from "./release.js";

const offered = releasedJson("offered.json");

describe("the Action", () => {
  const action = parse(readFileSync("action.yml", "utf8"));

  it("takes every input with the same default, and sets every output", () => {
    const defaults = Object.entries<any>(action.inputs).map(([name, input]) => [name, input.default ?? null]);
    expect(Object.fromEntries(defaults)).toMatchObject(offered.actionInputs);
    expect(lost(offered.actionOutputs, Object.keys(action.outputs))).toEqual([]);
  });

  it("has every state that a workflow may test for", () => {
    expect(lost(offered.states, [...STATES])).toEqual([]);
  });

  it.each(Object.entries(releasedFiles("workflows")))("needs no other input than %s passes", (_, text) => {
    const steps = Object.values<any>(parse(text).jobs).flatMap((job) => job.steps);
    const passed = Object.keys(steps.find(({ uses }) => uses?.includes("design-gate")).with);
    const required = Object.entries<any>(action.inputs).filter(([, input]) => input.required && !("default" in input));
    expect(lost(passed, Object.keys(action.inputs))).toEqual([]);
    expect(required.filter(([name]) => !passed.includes(name))).toEqual([]);
  });
});

it.each<any>(offered.slashCommands)(
  "/$name is a command under each of its spellings",
  ({ name, aliases, prefixOnly }) => {
    const commandsIn = (comment: string) =>
      parseCommands(comment, false).map(({ command, text }) => [command.name, text]);
    for (const spelling of [name, ...aliases]) {
      expect(commandsIn(`/design-gate ${spelling} why`)).toEqual([[name, "why"]]);
      if (!prefixOnly) expect(commandsIn(`/${spelling} why`)).toEqual([[name, "why"]]);
    }
  },
);

describe("the CLI", () => {
  /** Each way to type the options. The name that the help gives to a value may change. */
  const spellings = (options: readonly Option[]) =>
    options.flatMap(({ short, long, required }) =>
      [short, long].flatMap((name) => (name ? `${name}${required ? " VALUE" : ""}` : [])),
    );
  const spellingsOf = (flags: string[]) => spellings(flags.map((flag) => new Option(flag)));

  it.each(Object.entries<string[]>(offered.cliFlags))("has %s with all its flags", async (name, flags) => {
    const command = new Command(name);
    (await COMMANDS.find((entry) => entry.name === name).load()).define(command);
    expect(lost(spellingsOf(flags), spellings(command.options))).toEqual([]);
  });

  it("lists the common flags and the exit codes", async () => {
    const { stdout } = await runCli(["--help"], { cwd: tempFolder() });
    const terms = [...stdout.matchAll(/^ {2}(\S.*?) {2}/gm)].map(([, term]) => term);
    expect(lost(spellingsOf(offered.commonFlags), spellingsOf(terms.filter((term) => term[0] === "-")))).toEqual([]);
    expect(lost(offered.exitCodes, terms.map(Number))).toEqual([]);
  });
});

describe("the config", () => {
  const read = (text: string) => parseConfig(Buffer.from(text), "design-gate.yml");

  it("reads every key as the release did", () => {
    expect(read(releasedText("config/design-gate.yml"))).toMatchObject(releasedJson("config/parsed.json"));
  });

  it("gives a key that is left out the same default", () => {
    expect(read("")).toMatchObject(releasedJson("config/defaults.json"));
  });

  it("accepts every choice of every key", () => {
    const settings = Object.entries<string[]>(offered.configKeys).flatMap(([key, choices]) =>
      choices.map((choice) => key.split(".").reduceRight<unknown>((value, name) => ({ [name]: value }), choice)),
    );
    for (const setting of settings) expect(() => read(stringify(setting))).not.toThrow();
  });
});

it("keeps the id of every rule for documents, and of every probe", () => {
  const documentRules = RULES.map(({ id }) => id);
  const probeRules = [...PAGE_PROBES, ...SITE_PROBES, ...DRIVEN_PROBES].map(({ rule }) => rule);
  expect(lost(offered.documentRules, documentRules)).toEqual([]);
  expect(lost(offered.probeRules, probeRules)).toEqual([]);
});
