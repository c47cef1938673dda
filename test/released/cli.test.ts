// Scripts read the CLI's JSON and exit codes, and later runs read the files that earlier ones left in a project.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readDecisions } from "../../src/decisions/read.js";
import { runCli, tempFolder } from "../support/cli.js";
import { memoryRepository } from "../support/repository.js";
import { CLI_RUNS, repeatRun } from "./cli-runs.js";
import { lost, releasedFiles, releasedJson } from "./release.js";

const project = releasedFiles("project");
const STATE = ".design/STATE.md";

/** A script compares these fields with fixed values. The words and figures in the others are free to change. */
const CODES = ["schema_version", "state", "kind", "basis", "rule", "severity", "verdict", "required_check"];

/** A line for each field, such as `.subjects[].name: string` or `.state: approved`. */
function fieldsOf(value: unknown, path = ""): string[] {
  if (Array.isArray(value)) return [`${path}: list`, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))];
  if (typeof value === "object" && value !== null)
    return Object.entries(value).flatMap(([key, inner]) => fieldsOf(inner, `${path}.${key}`));
  return [`${path}: ${CODES.includes(path.split(".").at(-1)) ? value : typeof value}`];
}

function expectAsReleased(name: string, run) {
  const { exitCode, output } = releasedJson(`cli/${name}.json`);
  expect(run.code, run.stderr).toBe(exitCode);
  expect(lost(fieldsOf(output), fieldsOf(run.json))).toEqual([]);
}

const plainRuns = Object.keys(CLI_RUNS).filter((name) => name !== "panel" && name !== "discuss-stats");

it.each(plainRuns)("the run %s keeps its exit code and every field of its JSON", async (name) => {
  expectAsReleased(name, await repeatRun(name));
});

it("panel keeps its JSON, its fix plan and its log, and knows the findings of the release's report", async () => {
  const run = await repeatRun("panel", project);
  expectAsReleased("panel", run);

  const stored = (start: string) => Object.entries(project).find(([path]) => path.includes(`/${start}`));
  const [[reportPath], [planPath, plan], [logPath, log]] = ["report-", "fix-plan-", "runs.jsonl"].map(stored);
  const labelsOf = (text: string) => text.match(/^(---$|schema_version: \d+|source: .*|- \[ \] |( {2}- )?\w+:)/gm);
  expect(lost(labelsOf(plan), labelsOf(readFileSync(run.json.files.fix_plan, "utf8")))).toEqual([]);
  expect(readFileSync(join(run.cwd, planPath), "utf8")).toBe(plan);
  expect(readFileSync(run.json.files.report, "utf8")).toContain(reportPath.split("/").at(-1));

  const [first, second] = readFileSync(join(run.cwd, logPath), "utf8").split("\n");
  expect(`${first}\n`).toBe(log);
  expect(lost(fieldsOf(JSON.parse(first)), fieldsOf(JSON.parse(second)))).toEqual([]);
});

describe("the release's .design folder", () => {
  it("gives the reviewers the same decisions", async () => {
    expect(await readDecisions(memoryRepository(project))).toEqual(releasedJson("decisions.json"));
  });

  it("has every logged answer counted by discuss --stats", async () => {
    const run = await repeatRun("discuss-stats", project);
    expectAsReleased("discuss-stats", run);
    expect(run.json).toMatchObject(releasedJson("cli/discuss-stats.json").output);
  });

  it("loses no line to the next interview, which numbers its decisions after the old ones", async () => {
    const cwd = tempFolder(project);
    const { json } = await runCli(["discuss", "--json"], { cwd, input: "Only the next two tides\n" });
    expect(json.decisions.map(({ id }) => id)).toEqual(["D-07"]);
    for (const path of Object.keys(project).filter((path) => path.startsWith(".design/"))) {
      const lines = readFileSync(join(cwd, path), "utf8").split("\n");
      expect(lost(project[path].split("\n"), lines)).toEqual([]);
    }
    expect(readFileSync(join(cwd, STATE), "utf8")).toContain("Only the next two tides");
  });
});
