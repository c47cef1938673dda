import { expect, it } from "vitest";
import { RULINGS_PATH } from "../../../src/rulings/rule.js";
import { commitAll, git, runCli, tempCheckout, writeFiles } from "../../support/cli.js";
import { githubToken } from "../../support/secrets.js";
import { DOC, SOUND } from "../../support/story.js";

it("follows the default branch's rules and not the branch's own, and counts what they silence", async () => {
  const cwd = tempCheckout({ "README.md": "# Billing\n" });
  git(cwd, "switch", "--create", "export");
  const rulings = { [RULINGS_PATH]: "- **samples**: Our tokens are made up.\n  - Check: `secret`\n  - Match: `*`\n" };
  writeFiles(cwd, { [DOC]: `${SOUND}\nUse ${githubToken()}.\n`, ...rulings });
  commitAll(cwd);
  expect((await runCli(["review"], { cwd })).code).toBe(1);

  git(cwd, "switch", "main");
  writeFiles(cwd, rulings);
  commitAll(cwd);
  git(cwd, "switch", "export");
  const { code, stdout } = await runCli(["review"], { cwd });
  expect([code, stdout]).toEqual([0, expect.stringContaining("silenced 1 finding: 1 by samples.")]);
  const [{ findings, silenced }] = (await runCli(["review", "--json"], { cwd })).json.subjects;
  expect(findings).toEqual([]);
  expect(silenced).toMatchObject([{ rule: "samples", count: 1, findings: [{ rule: "secret", blocking: false }] }]);
});
