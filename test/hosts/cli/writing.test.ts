import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { team, writersCalled } from "../../pull-request/authoring/story.js";
import { git, runCli, tempCheckout, tempFolder } from "../../support/cli.js";
import { startGitHub } from "../../support/github/server.js";
import { startModel } from "../../support/messages/open.js";
import { dataIn, reviewerOf } from "../../support/reviewers.js";
import { DOC, FLAW, FLAWED, SOUND } from "../../support/story.js";
import { writerOf } from "../../support/writers.js";

async function project(files, reply = team(), folder = tempFolder) {
  const { server } = await startModel({ reply });
  const cwd = folder(files);
  const env = { ...server.env, XDG_CACHE_HOME: tempFolder() };
  return {
    server,
    cwd,
    read: (path) => readFileSync(join(cwd, path), "utf8"),
    cli: (args, options: any = {}) => runCli(args, { cwd, ...options, env: { ...env, ...options.env } }),
  };
}

describe("design-gate fix", () => {
  it("shows the diff, and saves it only on a yes", async () => {
    const { cli, read } = await project({ [DOC]: FLAWED });
    const declined = await cli(["fix"]);
    expect(declined).toMatchObject({ code: 1, stdout: expect.stringContaining(`\n-${FLAW}\n+The server checks`) });
    expect(read(DOC)).toBe(FLAWED);
    expect((await cli(["fix"], { input: "y\n" })).code).toBe(0);
    expect(read(DOC)).toBe(SOUND);
  });

  it("keeps an edit that a person saved meanwhile", async () => {
    const { cli, read, cwd, server } = await project({ [DOC]: FLAWED });
    server.reply = (request) => {
      if (writerOf(request)) writeFileSync(join(cwd, DOC), "# Mine\n");
      return team()(request);
    };
    const { code, json } = await cli(["fix", DOC, "--yes", "--json"]);
    expect([code, json.documents[0].error.cause]).toEqual([2, "It was edited while the fix was being made."]);
    expect([read(DOC), readdirSync(join(cwd, "docs/plans")).length]).toEqual(["# Mine\n", 1]);
  });
});

describe("design-gate draft", () => {
  it("never overwrites, and extracts the standards once", async () => {
    const files = { "AGENTS.md": "Test first.", "docs/request.md": "Export invoices." };
    const { cli, read, cwd, server } = await project(files, team({ drafts: [SOUND] }), tempCheckout);
    const draft = () => cli(["draft", "--source", "request.md", "--json"], { cwd: join(cwd, "docs") });
    const [first, second] = [await draft(), await draft()];
    expect(second.json.path).toBe(first.json.path.replace("-design", "-2-design"));
    expect(read(first.json.path)).toContain("Primary source: docs/request.md");
    expect(server.requests.filter(({ fields }) => fields.join() === "rules")).toHaveLength(1);
  });

  it.each([
    ["a source", ["draft"], 3, "not named"],
    ["a model", ["draft", "--source", "Export it", "--no-model"], 2, "needs a model"],
  ])("writes nothing without %s", async (_, args, code, message) => {
    const { cli, cwd, server } = await project({});
    expect(await cli(args)).toMatchObject({ code, stderr: expect.stringContaining(message) });
    expect([existsSync(join(cwd, "docs")), writersCalled(server)]).toEqual([false, []]);
  });
});

describe("design-gate review --source", () => {
  it("reads an issue of the origin, and says what it needs to", async () => {
    const github = await startGitHub();
    onTestFinished(() => github.close());
    const repo = github.createRepo();
    repo.openIssue({ title: "Export", body: "As CSV." });
    const { cli, cwd, server } = await project({ [DOC]: SOUND }, team(), tempCheckout);
    git(cwd, "remote", "add", "origin", `git@github.com:${repo.fullName}.git`);
    const review = (env) => cli(["review", DOC, "--source", "#1"], { env: { GITHUB_API_URL: github.url, ...env } });
    expect(await review({})).toMatchObject({ code: 2, stdout: expect.stringContaining("GITHUB_TOKEN is not set") });
    expect((await review({ GITHUB_TOKEN: github.token() })).code).toBe(0);
    expect(dataIn(server.requests.find(reviewerOf), "primary source")).toBe("Export\n\nAs CSV.");
  });
});
