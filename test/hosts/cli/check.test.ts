import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { parse } from "yaml";
import { commitAll, git, tempCheckout, writeFiles } from "../../support/cli.js";
import { runCommand } from "../../support/cli-in-process.js";
import { startGitHub } from "../../support/github/server.js";
import { startMessages } from "../../support/messages/server.js";
import { SOUND } from "../../support/story.js";

const CONFIG = ".github/design-gate.yml";
const CONFLICTED = `${SOUND}\n<<<<<<< HEAD\nOne file.\n=======\nTwo files.\n>>>>>>> other\n`;
const QUIET = { code: 0, stdout: "", stderr: "" };

function stage(cwd: string, files: Record<string, string>) {
  writeFiles(cwd, files);
  git(cwd, "add", "--all");
}

describe("design-gate check", () => {
  it("as the pre-commit hook, stops a faulty design, passes over other files, and calls no model", async () => {
    const model = await startMessages({ reply: () => ({}) });
    onTestFinished(() => model.close());
    const [{ entry }] = parse(readFileSync(".pre-commit-hooks.yaml", "utf8"));
    const cwd = tempCheckout({ [CONFIG]: "design: {paths: [rfcs, '!rfcs/old']}" });
    stage(cwd, { "rfcs/a.rst": SOUND, "rfcs/b.md": CONFLICTED, "rfcs/old/c.md": CONFLICTED, "-notes.md": CONFLICTED });
    const hook = (...files: string[]) => runCommand([...entry.split(" ").slice(1), ...files], { cwd, env: model.env });

    expect(await hook("rfcs/a.rst", "rfcs/old/c.md", "-notes.md", CONFIG)).toMatchObject(QUIET);
    const { code, stdout } = await hook("rfcs/a.rst", "rfcs/b.md");
    expect([code, stdout.match(/^rfcs\/\S+/gm), model.requests]).toEqual([1, ["rfcs/b.md:"], []]);
  });

  it("checks the designs in a folder, passes over a deleted file, and refuses a path that leads nowhere", async () => {
    const cwd = tempCheckout({ [CONFIG]: "design: {paths: [rfcs]}", "rfcs/old.md": SOUND, "rfcs/a.md": CONFLICTED });
    git(cwd, "rm", "rfcs/old.md");
    const check = (name: string, folder = "") => runCommand(["check", name], { cwd: join(cwd, folder) });
    expect([(await check(".")).code, (await check("rfcs/")).code]).toEqual([1, 1]);
    expect(await check("rfcs/old.md")).toMatchObject(QUIET);
    await expect(check("rfcs/aa.md")).rejects.toThrow("Did you mean rfcs/a.md?");
    await expect(check("rfcs/a.md", "rfcs")).rejects.toThrow("Did you mean a.md?");
  });

  it("says how to commit while GitHub cannot deliver the shared settings", async () => {
    const github = await startGitHub();
    onTestFinished(() => github.close());
    github.fail(/GET/, { times: 9 });
    const cwd = tempCheckout({ [CONFIG]: "extends: acme/policy" });
    git(cwd, "remote", "add", "origin", "git@github.com:acme/shop.git");
    stage(cwd, { "README.md": SOUND });
    await expect(runCommand(["check"], { cwd, env: { GITHUB_API_URL: github.url } })).rejects.toThrow("--no-verify");
    expect(github.requests).toHaveLength(2);
  });

  it("with no files, checks what is staged and not what is on the disk", async () => {
    const cwd = tempCheckout({ [CONFIG]: "design: {paths: [rfcs]}" });
    stage(cwd, { "rfcs/a.md": CONFLICTED });
    writeFiles(cwd, { "rfcs/a.md": SOUND });
    expect((await runCommand(["check"], { cwd: join(cwd, "rfcs") })).code).toBe(1);
    stage(cwd, {});
    writeFiles(cwd, { "rfcs/a.md": CONFLICTED, "rfcs/b.md": CONFLICTED });
    expect(await runCommand(["check"], { cwd })).toMatchObject(QUIET);
  });

  it("checks a feature's files together, and lets old text block only where nothing has changed", async () => {
    const feature = ".kiro/specs/export";
    const cwd = tempCheckout({ [CONFIG]: "design: {layouts: [kiro]}" });
    writeFiles(cwd, { [`${feature}/design.md`]: CONFLICTED, [`${feature}/requirements.md`]: SOUND });
    commitAll(cwd);
    const check = () => runCommand(["check", "--json", `${feature}/design.md`, `${feature}/requirements.md`], { cwd });
    expect(await check()).toMatchObject({ code: 1, json: { subjects: [{ name: feature }] } });
    stage(cwd, { [`${feature}/requirements.md`]: `${SOUND}\nThe file is named after the month.\n` });
    expect(await check()).toMatchObject({ code: 0, json: { subjects: [{ name: feature }] } });
  });

  it("needs no shared settings for a commit of code, and never takes the defaults for a document", async () => {
    const cwd = tempCheckout({ [CONFIG]: "extends: acme/policy" });
    stage(cwd, { "src/a.ts": "export {};\n" });
    expect(await runCommand(["check"], { cwd })).toMatchObject(QUIET);
    stage(cwd, { "rfcs/a.adoc": SOUND });
    await expect(runCommand(["check"], { cwd })).rejects.toThrow(/shared settings/);
  });
});
