import { expect, it, onTestFinished } from "vitest";
import { git, runCli, tempCheckout, tempFolder, writeFiles } from "../../support/cli.js";
import { startMessages } from "../../support/messages/server.js";
import { scriptedVerifier } from "../../support/verifiers.js";

const PATH = "docs/plans/export-design.md";
const SCRIPT = [
  { quote: "Orders are written as CSV.", metBy: { path: "src/write.ts", quote: "toCsv(orders)" } },
  { quote: "Only the owner may download.", metBy: { path: "src/get.ts", quote: "requireOwner(file)" } },
];
const DESIGN = `# Export\n\n${SCRIPT.map(({ quote }) => quote).join("\n")}\n`;

it("checks uncommitted work, and exits 1 until its gaps are closed", async () => {
  const model = await startMessages({ reply: scriptedVerifier(SCRIPT) });
  onTestFinished(() => model.close());
  const cwd = tempCheckout({ [PATH]: DESIGN });
  git(cwd, "switch", "--create", "work");
  writeFiles(cwd, { "src/write.ts": "toCsv(orders);\n" });
  const { code, stdout } = await runCli(["verify", PATH], { cwd, env: model.env });
  expect(code).toBe(1);
  expect(stdout).toMatch(/^\S+design.md: 1 of 2 promises met, 1 missing\n.*Gaps.*design.md:4\n.*Met.*src\/write.ts:1/s);
  writeFiles(cwd, { "src/get.ts": "requireOwner(file);\n" });
  expect(await runCli(["verify", PATH, "--base", "main", "--json"], { cwd, env: model.env })).toMatchObject({
    code: 0,
    json: {
      schema_version: 1,
      state: "approved",
      subjects: [{ kind: "implementation", summary: "2 of 2 promises met" }],
    },
  });
});

it.each([
  ["a design that does not exist", tempCheckout, "gone.md", 3, "There is no such file"],
  ["a folder outside git", tempFolder, PATH, 3, "not in a git repository"],
  ["a missing key", tempCheckout, PATH, 2, "No model key is set"],
])("names the cause for %s", async (_, folder, path, code, cause) => {
  const result = await runCli(["verify", path], { cwd: folder({ [PATH]: DESIGN }) });
  expect(result).toMatchObject({ code, stderr: expect.stringContaining(cause) });
});
