import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { parse } from "yaml";
import { variablesOf } from "../../src/hosts/app/environment.js";
import { apiUrlOf, readSettings } from "../../src/hosts/app/settings.js";
import { browsingFor } from "../../src/service/browsing.js";
import { appVariables, LOOPBACK_ONLY, until } from "../support/app.js";
import { CLEAN_ENV, CLI, runCli, tempFolder } from "../support/cli.js";
import { startGitHub, type TestGitHub } from "../support/github/server.js";

let github: TestGitHub;
beforeAll(async () => {
  github = await startGitHub();
});
afterAll(() => github.close());

function read(env = {}, files = {}) {
  const folder = tempFolder(files);
  return readSettings(variablesOf({ ...appVariables(github), ...env }, folder), folder);
}

async function takenPort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { port: String(server.address().port), free: () => once(server.close(), "close") };
}

describe("settings", () => {
  it("take a private key in every form that a secret store leaves it in", () => {
    const pem = github.app.privateKey;
    const forms = [
      btoa(pem),
      pem.replaceAll("\n", "\\n"),
      pem.replaceAll("\n", " "),
      `"${pem.replaceAll("\n", "\r\n")}"`,
    ];
    const fromFile = read({ PRIVATE_KEY: "", PRIVATE_KEY_PATH: "key.pem" }, { "key.pem": `\uFEFF${pem}` });
    for (const settings of [fromFile, ...forms.map((PRIVATE_KEY) => read({ PRIVATE_KEY }))])
      expect(settings).toEqual(read());
  });

  it("come from .env as Windows saves it, under the process's own", () => {
    const text = '\uFEFF# Ours\r\nPORT=1\r\n \r\n  DESIGN_GATE_ACCOUNTS="Acme, globex" \r\nexport LOG_LEVEL=WARN';
    expect(read({ PORT: "2", LOG_LEVEL: "" }, { ".env": Buffer.from(text, "utf16le") })).toMatchObject({
      PORT: 2,
      LOG_LEVEL: "warn",
      DESIGN_GATE_ACCOUNTS: ["acme", "globex"],
    });
  });

  it("name Enterprise Server in either way", () => {
    expect(apiUrlOf(read({ GITHUB_API_URL: "", GHE_HOST: "git.example.com" }))).toBe("https://git.example.com/api/v3");
    expect(apiUrlOf(read({ GITHUB_API_URL: "https://git.example.com/api/v3/" }))).toBe(
      "https://git.example.com/api/v3",
    );
  });

  it.each([
    [{ APP_ID: "Iv1.hunter2" }, /APP_ID must be the App's id/],
    [{ PRIVATE_KEY: "hunter2" }, /PRIVATE_KEY must be the whole/],
    [{ PRIVATE_KEY: "", PRIVATE_KEY_PATH: "hunter2" }, /PRIVATE_KEY_PATH must be the path of a file/],
    [{ PORT: "70000", DESIGN_GATE_REVIEWS: "many" }, /PORT must be a whole number.*DESIGN_GATE_REVIEWS must be/],
    [{ DATABASE_URL: "mysql://me:hunter2@db" }, /DATABASE_URL must be a postgres/],
    [{ DESIGN_GATE_ROLE: "worker" }, /needs DATABASE_URL/],
    [{ DESIGN_GATE_DAILY_BUDGET: "$5" }, /a number of US dollars/],
    [{ DESIGN_GATE_ACCOUNTS: "," }, /account names/],
    [{ DESIGN_GATE_ACCOUNT: "acme" }, /did you mean DESIGN_GATE_ACCOUNTS/],
    [{ DESIGN_GATE_PREVIEW_HEADERS: "# Shop\nacme/shop x-bypass: hunter2" }, /line 2 is not/],
  ])("refuse %j without repeating a secret", (env, reason) => {
    expect(() => read(env)).toThrow(reason);
    expect(() => read(env)).not.toThrow(/hunter2/);
  });

  it("bind each preview header to one repository and one host pattern", () => {
    const lines = "Acme/Shop shop-*.example.com x-bypass: one two\\nacme/blog *.example.com x-bypass: other";
    const credentials = read({ DESIGN_GATE_PREVIEW_HEADERS: lines }).DESIGN_GATE_PREVIEW_HEADERS;
    const of = (repo) => browsingFor({ atOnce: 1, credentials })({ owner: "acme", repo }).headersFor;
    expect(of("shop")("https://shop-1.example.com/")).toEqual({ "x-bypass": "one two" });
    const refused = [
      of("shop")("https://blog.example.com/"),
      of("shop")("http://shop-1.example.com/"),
      of("shop2")("https://shop-1.example.com/"),
    ];
    expect(refused).toEqual([undefined, undefined, undefined]);
  });

  it("bind each journey's secret in the same way", () => {
    const lines = "acme/shop shop-*.example.com PASSWORD=one = two\\nacme/shop id.example.com CODE=7";
    const journeySecrets = read({ DESIGN_GATE_JOURNEY_SECRETS: lines }).DESIGN_GATE_JOURNEY_SECRETS;
    const of = (repo) => browsingFor({ atOnce: 1, credentials: [], journeySecrets })({ owner: "acme", repo });
    const at = (url) => of("shop").journeySecrets.flatMap(({ value, mayGoTo }) => (mayGoTo(url) ? value : []));
    expect([at("https://shop-1.example.com/"), at("https://id.example.com/")]).toEqual([["one = two"], ["7"]]);
    expect(of("blog")).toMatchObject({ journeySecrets: [], previewHosts: [] });
  });
});

describe("serve", () => {
  const serve = (env) =>
    runCli(["serve"], { cwd: tempFolder(), env: { NODE_OPTIONS: `--import=${LOOPBACK_ONLY}`, ...env } });

  it("does not start without its settings, with another App's id, or on a port that is taken", async () => {
    const { port } = await takenPort();
    const runs = await Promise.all([
      serve({}),
      serve({ ...appVariables(github), APP_ID: "1" }),
      serve({ ...appVariables(github), PORT: port }),
    ]);
    expect(runs).toMatchObject([
      {
        code: 3,
        stderr: expect.stringMatching(/APP_ID must be set.*PRIVATE_KEY must be set.*WEBHOOK_SECRET must be set/),
      },
      { code: 3, stderr: expect.stringContaining("GitHub does not know the App") },
      { code: 2, stderr: expect.stringContaining(`cannot listen on 127.0.0.1, port ${port}`) },
    ]);
  });

  it("registers a private App from any folder, and keeps its credentials there beside what .env held", async () => {
    const { port, free } = await takenPort();
    await free();
    const cwd = tempFolder({ ".env": `# Ours\nGITHUB_API_URL=${github.url}/api/v3` });
    const args = ["--import", LOOPBACK_ONLY, CLI, "serve", "--register", "https://gate.example.com", "--org", "acme"];
    const child = spawn(process.execPath, args, { cwd, env: { ...CLEAN_ENV, PORT: port, NODE_ENV: "production" } });
    onTestFinished(() => void child.kill("SIGKILL"));
    const exited = once(child, "close");
    const page = await until(() =>
      fetch(`http://127.0.0.1:${port}/probot`).then(
        (answer) => answer.text(),
        () => "",
      ),
    );

    expect(page).toContain(`${github.url}/organizations/acme/settings/apps/new`);
    expect(JSON.parse(/name="manifest"[^>]*value='([^']*)'/.exec(page)[1])).toMatchObject({
      ...parse(readFileSync("app.yml", "utf8")),
      public: false,
      url: "https://gate.example.com",
      hook_attributes: { url: "https://gate.example.com/api/github/webhooks" },
    });
    const back = await fetch(`http://127.0.0.1:${port}/probot/setup?code=abc`, { redirect: "manual" });
    expect([back.status, (await exited)[0]]).toEqual([302, 0]);
    expect(readSettings(variablesOf({}, cwd), cwd)).toEqual(read({ GITHUB_API_URL: `${github.url}/api/v3` }));
    expect(statSync(join(cwd, ".env")).mode & 0o077).toBe(0);
  });

  it("is tested with just the permissions that app.yml asks for", () => {
    const { metadata, merge_queues, ...asked } = parse(readFileSync("app.yml", "utf8")).default_permissions;
    expect(github.app.permissions).toEqual(asked);
  });
});
