import { describe, expect, it, onTestFinished } from "vitest";
import { git, runCli, tempCheckout, tempFolder } from "../../support/cli.js";
import { startGitHub } from "../../support/github/server.js";
import { startMessages } from "../../support/messages/server.js";

const statuses = ({ checks }) => Object.fromEntries(checks.map(({ name, status }) => [name, status]));

async function setUp(config: string) {
  const [github, model] = await Promise.all([startGitHub(), startMessages({ reply: () => ({ ok: true }) })]);
  onTestFinished(() => Promise.all([github.close(), model.close()]));
  const cwd = tempCheckout({ ".github/design-gate.yml": config });
  git(cwd, "remote", "add", "origin", `git@github.example:${github.createRepo().fullName}.git`);
  const browser = { HOME: process.env.HOME, CHROME_BIN: process.env.CHROME_BIN };
  return {
    cwd,
    env: { ...model.env, ...browser, GITHUB_API_URL: github.url, GITHUB_TOKEN: github.token({ login: "ada" }) },
  };
}

describe("design-gate doctor", () => {
  it("passes a working set-up", async () => {
    const { code, json } = await runCli(["doctor", "--json"], await setUp("mode: unanimous"));
    expect(statuses(json)).toEqual({
      config: "ok",
      personas: "ok",
      browser: "ok",
      key: "ok",
      model: "ok",
      token: "ok",
      workflow: "warning",
      rulings: "ok",
    });
    expect(code).toBe(0);
  });

  it("finds each thing that is set up wrongly, and gives its fix", async () => {
    const { cwd, env } = await setUp("model: claude-sonnet-4-5\npreview:\n  personas: [+moton]");
    const { code, json } = await runCli(["doctor", "--json"], {
      cwd,
      env: { ...env, CHROME_BIN: "/nowhere", GITHUB_TOKEN: "stale" },
    });
    expect(statuses(json)).toEqual({
      config: "ok",
      personas: "failed",
      browser: "failed",
      key: "ok",
      model: "failed",
      token: "failed",
      workflow: "warning",
      rulings: "ok",
    });
    for (const { status, fix } of json.checks) expect(Boolean(fix)).toBe(status !== "ok");
    expect(code).toBe(3);
  });

  it("names a config's mistake, and only warns of what is optional", async () => {
    const cwd = tempFolder({ ".github/design-gate.yml": "mdoe: unanimous" });
    const { stdout } = await runCli(["doctor"], { cwd, env: { CHROME_BIN: "/nowhere" } });
    expect(stdout).toMatch(/✗ config .*\n +Fix: .*mode/);
    expect(stdout).toMatch(/! key .*\n +Fix: Set ANTHROPIC_API_KEY/);
  });
});
