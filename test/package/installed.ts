// Installs the package outside the checkout, from `npm pack` and from a git URL, and runs its main commands.
// It needs the npm registry, so `.ci/run` runs it and `npm test` does not.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { startGitHub } from "../support/github/server.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "design-gate-package-"));
const env = {
  PATH: process.env.PATH,
  HOME: process.env.HOME,
  CHROME_BIN: process.env.CHROME_BIN,
  XDG_STATE_HOME: scratch,
  DESIGN_GATE_OFFLINE: "1",
};

/** npm alone keeps the whole environment, which says how to reach the registry. */
const npm = (cwd, ...args) =>
  execFileSync("npm", [...args, "--no-audit", "--no-fund", "--loglevel=error"], { cwd, encoding: "utf8" }).trim();

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function checkServe(bin, cwd) {
  const github = await startGitHub();
  const port = await freePort();
  const { id, privateKey, webhookSecret } = github.app;
  const settings = {
    APP_ID: String(id),
    PRIVATE_KEY: privateKey,
    WEBHOOK_SECRET: webhookSecret,
    GITHUB_API_URL: github.url,
  };
  const server = spawn(bin, ["serve"], {
    cwd,
    env: { ...env, ...settings, HOST: "127.0.0.1", PORT: String(port), LOG_LEVEL: "warn" },
    stdio: "inherit",
  });
  const closed = once(server, "close");
  try {
    let status;
    for (let tries = 0; tries < 150 && status !== 200 && server.exitCode === null; tries++) {
      await sleep(200);
      status = (await fetch(`http://127.0.0.1:${port}/healthz`).catch(() => undefined))?.status;
    }
    assert.equal(status, 200, "serve did not become ready");
  } finally {
    server.kill("SIGTERM");
    await closed;
    await github.close();
  }
}

async function check(name, source) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), "{}");
  npm(cwd, "install", source);
  cpSync(join(root, "examples"), join(cwd, "examples"), { recursive: true });
  const bin = join(cwd, "node_modules/.bin/design-gate");
  const firstSubject = (...args) => {
    const { stdout, stderr } = spawnSync(bin, [...args, "--json", "--no-model"], { cwd, env, encoding: "utf8" });
    return JSON.parse(stdout).subjects[0] ?? assert.fail(stderr);
  };
  assert.equal(firstSubject("review", "examples/documents/docs/plans/lend-on-design.md").state, "needs_revision");
  assert.ok(
    firstSubject("panel", "examples/site", "--out", "report").findings.some(({ rule }) => rule?.startsWith("axe/")),
  );
  execFileSync(bin, ["init", "--agent"], { cwd, env });
  assert.ok(existsSync(join(cwd, ".agents/skills/design-gate/SKILL.md")));
  await checkServe(bin, cwd);
  console.log(`From ${name}: review, panel, init and serve work.`);
}

try {
  await check("pack", join(scratch, npm(root, "pack", "--pack-destination", scratch).split("\n").at(-1)));
  await check("git", `git+${pathToFileURL(root).href}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
