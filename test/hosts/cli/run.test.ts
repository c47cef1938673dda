import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { COMMANDS } from "../../../src/hosts/cli/commands.js";
import { runCli, tempFolder } from "../../support/cli.js";

it("prints its version and lists every command, as the manual does", async () => {
  const cwd = tempFolder();
  const [version, help] = await Promise.all([runCli(["--version"], { cwd }), runCli(["--help"], { cwd })]);
  expect(version).toMatchObject({ code: 0, stdout: `${JSON.parse(readFileSync("package.json", "utf8")).version}\n` });
  expect(help.code).toBe(0);
  for (const { name } of COMMANDS) {
    expect(help.stdout).toContain(`  ${name} `);
    expect(readFileSync("docs/cli.md", "utf8")).toContain(`| [\`${name}`);
  }
});

it("exits 3 on a mistyped flag, with the nearest one, in JSON too", async () => {
  const result = await runCli(["review", "--bse", "main", "--json"], { cwd: tempFolder() });
  expect(result.code).toBe(3);
  expect(result.stderr).toMatch(/^Error: .+\nCause: .*--bse.*\nFix: +Did you mean --base/);
  expect(result.json).toMatchObject({
    schema_version: 1,
    state: "incomplete",
    subjects: [],
    error: { cause: expect.stringContaining("--bse") },
  });
});

it("colours when asked to, and never under NO_COLOR", async () => {
  const cwd = tempFolder({ "a.md": "" });
  expect((await runCli(["review", "a.md"], { cwd, env: { FORCE_COLOR: "1" } })).stdout).toContain("\x1b[");
  expect((await runCli(["review", "a.md"], { cwd, env: { FORCE_COLOR: "1", NO_COLOR: "1" } })).stdout).not.toContain(
    "\x1b",
  );
});
