import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { commitAll, git, runCli, tempCheckout, tempFolder, writeFiles } from "../../support/cli.js";
import { runCommand } from "../../support/cli-in-process.js";
import { startMessages } from "../../support/messages/server.js";
import { reviewerOf, scriptedReviewers } from "../../support/reviewers.js";
import { SAVED_FORMS } from "../../support/saved-forms.js";

const SOUND = readFileSync("examples/documents/docs/plans/reminders-design.md", "utf8");
const FLAWED = readFileSync("examples/documents/docs/plans/lend-on-design.md", "utf8");
const PATH = "docs/plans/a-design.md";
const REVIEWERS = ["product-manager", "architect", "designer", "security-design", "cto"];
const names = (result) => result.json.subjects.map(({ name }) => name);

async function withModel(...script: Parameters<typeof scriptedReviewers>) {
  const server = await startMessages({ reply: scriptedReviewers(...script) });
  onTestFinished(() => server.close());
  return server;
}

describe("review with no model", () => {
  it("ranks findings with file and line, outside git, and says that no reviewer ran", async () => {
    const { code, stdout } = await runCli(["review"], { cwd: tempFolder({ [PATH]: FLAWED, "notes.md": "" }) });
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /^docs\/plans\/a-design.md: needs revision.*Blockers.*a-design.md:17\n.*Suggestions.*a-design.md:6\n/s,
    );
    expect(stdout).toContain("Only the measured checks ran: no model key is set");
  });

  it("exits 0 on a sound document, but never calls it approved", async () => {
    const cwd = tempFolder({ "a.md": SOUND, ".github/design-gate.yml": "mode: unanimous" });
    expect(await runCli(["review", "a.md", "--json"], { cwd })).toMatchObject({
      code: 0,
      json: {
        state: "awaiting_approval",
        subjects: [{ kind: "design", name: "a.md", tags: ["checks-only"], findings: [] }],
        usage: { model_calls: 0 },
      },
    });
  });

  it("gives the same findings however the file was saved or named", async () => {
    const files = {
      "clean.md": FLAWED,
      ...Object.fromEntries(SAVED_FORMS.map(([name, save]) => [`é 設計 ${name}.md`, save(FLAWED)])),
    };
    const { json } = await runCommand(["review", "--json", ...Object.keys(files)], { cwd: tempFolder(files) });
    const [clean, ...others] = json.subjects.map(({ findings }) =>
      findings.map(({ title, locations }) => [title, locations[0].line]),
    );
    expect(clean.length).toBeGreaterThan(2);
    expect(others).toEqual(SAVED_FORMS.map(() => clean));
  });

  it("writes SARIF that has a place for each result and owns up to an unread file", async () => {
    const cwd = tempFolder({ "my plan.md": FLAWED, "image.md": Buffer.from([0x89, 0, 0, 0, 1]) });
    await runCommand(["review", "my plan.md", "image.md", "--sarif", "out/review.sarif"], { cwd });
    const { version, runs } = JSON.parse(readFileSync(join(cwd, "out/review.sarif"), "utf8"));
    expect(version).toBe("2.1.0");
    expect(runs[0].results[0]).toMatchObject({
      ruleId: "conflict-marker",
      level: "error",
      locations: [{ physicalLocation: { artifactLocation: { uri: "my%20plan.md" }, region: { startLine: 17 } } }],
    });
    expect(runs[0].tool.driver.rules.map(({ id }) => id)).toEqual([
      ...new Set(runs[0].results.map(({ ruleId }) => ruleId)),
    ]);
    expect(runs[0].invocations[0].executionSuccessful).toBe(false);
  });

  it("names a file outside the working folder by its whole path", async () => {
    const file = join(tempFolder({ "a.md": FLAWED }), "a.md");
    const { json } = await runCommand(["review", file, "--json"], { cwd: tempFolder() });
    expect(json.subjects[0]).toMatchObject({
      name: file,
      findings: expect.arrayContaining([expect.objectContaining({ locations: [{ path: file, line: 27 }] })]),
    });
  });

  it.each([
    ["a binary file", { "a.md": Buffer.from([0x89, 0, 0, 0, 1]) }, [], 2, /binary.*Fix:/s],
    [
      "a file of too many lines",
      { "a.md": `${">".repeat(90)} a\n${"b\n".repeat(50_000)}` },
      [],
      2,
      /50,001 lines.*Fix:/s,
    ],
    ["a file over 1 MB", { "a.md": "x".repeat(1024 * 1024 + 1) }, [], 2, /more than 1 MB of text.*Fix:/s],
    ["a missing file", {}, [], 3, /no such file/],
    ["a broken config", { "a.md": SOUND, ".github/design-gate.yml": "\nmod: x" }, [], 3, /line 2.*"mode"/s],
    [
      "an unknown reviewer",
      { "a.md": SOUND, ".github/design-gate.yml": "design: {reviewers: ceo}" },
      [],
      3,
      /"ceo".*valid ids/s,
    ],
    ["a document taken for the SARIF file", { "a.md": SOUND }, ["--sarif", "a.md"], 3, /Markdown document/],
    ["--base outside git", { "a.md": SOUND }, ["--base", "main"], 3, /needs a git repository/],
  ])("explains %s", async (_, files, flags, code, message) => {
    const result = await runCli(["review", "a.md", ...flags], { cwd: tempFolder(files) });
    expect(result.stdout + result.stderr).toMatch(message);
    expect(result.code).toBe(code);
  });
});

describe("review of a branch", () => {
  it("takes committed, uncommitted and untracked documents, and nothing that only the base changed", async () => {
    const plan = (name: string) => `docs/plans/${name}-design.md`;
    const cwd = tempCheckout({ [plan("edited")]: SOUND, [plan("theirs")]: SOUND });
    git(cwd, "branch", "work");
    writeFiles(cwd, { [plan("theirs")]: FLAWED });
    commitAll(cwd);
    git(cwd, "checkout", "work");
    writeFiles(cwd, { [plan("committed é")]: SOUND, "other.md": "" });
    commitAll(cwd);
    writeFiles(cwd, { [plan("edited")]: `${SOUND}\nMore.\n`, [plan("untracked")]: SOUND });
    expect(names(await runCommand(["review", "--json"], { cwd: join(cwd, "docs") }))).toEqual(
      ["committed é", "edited", "untracked"].map(plan),
    );
    expect(names(await runCommand(["review", "--json", "--base", "HEAD"], { cwd }))).toEqual(
      ["edited", "untracked"].map(plan),
    );
    expect(await runCli(["review", "--base", "nope"], { cwd })).toMatchObject({
      code: 3,
      stderr: expect.stringContaining("no such branch"),
    });
  });

  it("does not block on old text after a rename, unless it came from outside the globs", async () => {
    const cwd = tempCheckout({ [PATH]: FLAWED, "draft.md": "<<<<<<< HEAD\nOne\n=======\nTwo\n>>>>>>> x\n" });
    renameSync(join(cwd, PATH), join(cwd, "docs/plans/b-design.md"));
    writeFiles(cwd, { "docs/plans/b-design.md": `${FLAWED}\nIt ships in May.\n` });
    git(cwd, "mv", "draft.md", "docs/plans/c-design.md");
    const { json } = await runCommand(["review", "--json"], { cwd });
    expect(json.subjects.map(({ state }) => state)).toEqual(["awaiting_approval", "needs_revision"]);
  });

  it("passes with no document, and refuses more than twenty", async () => {
    const cwd = tempCheckout();
    expect(await runCli(["review", "--json"], { cwd })).toMatchObject({
      code: 0,
      json: { state: "not_applicable", subjects: [] },
    });
    writeFiles(cwd, Object.fromEntries(Array.from({ length: 21 }, (_, n) => [`docs/plans/${n}-design.md`, SOUND])));
    expect(await runCli(["review"], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("21 design documents"),
    });
  });
});

describe("review with a model", () => {
  it("shows each reviewer's progress and verdict, and keeps their text from driving the terminal", async () => {
    const { env } = await withModel({
      architect: [{ quote: "A job runs every hour.", title: "Too rare \x1b[2J\n::error::x" }],
    });
    const { code, stdout, stderr } = await runCli(["review", "a.md"], { cwd: tempFolder({ "a.md": SOUND }), env });
    expect(code).toBe(1);
    for (const id of REVIEWERS) expect(stderr).toMatch(new RegExp(`^${id}: started$.*^${id}: done in`, "ms"));
    expect(stdout).toMatch(/architect +NEEDS_REVISION +1 blocker.*cto +APPROVED.*Too rare.*a\.md:17\n.*6 model calls/s);
    expect(stdout).not.toContain("\x1b");
    expect(stdout).not.toMatch(/^\s*::/m);
  });

  it("gives recorded decisions to every reviewer, the repository's own included", async () => {
    const server = await withModel();
    const cwd = tempFolder({
      "a.md": SOUND,
      ".design/STATE.md": "<decisions>\nD-01: [Scope] Text messages only (locked — confirmed)\n</decisions>\n",
      ".github/design-gate.yml": "mode: unanimous",
      ".github/design-gate/personas/privacy.md": "---\nname: Privacy\nfocus: Personal data\n---\nLook for it.",
    });
    const { code, json, stderr } = await runCli(
      ["review", "a.md", "--json", "--quiet", "--source", "Remind borrowers by email."],
      { cwd, env: server.env },
    );
    expect({ code, stderr, state: json.state }).toEqual({ code: 0, stderr: "", state: "approved" });
    expect(json.usage.model_calls).toBe(server.requests.length);
    const told = server.requests.filter(
      (request) => reviewerOf(request) && request.text.includes("Text messages only"),
    );
    expect(told.map(reviewerOf).sort()).toEqual([...REVIEWERS, "privacy"].sort());
  });

  it.each([
    [["cto"], 1],
    [REVIEWERS, 2],
  ])("is incomplete when %j fail, and exits %i", async (fail, code) => {
    const { env } = await withModel({}, { fail });
    const result = await runCli(["review", "a.md", "--json"], { cwd: tempFolder({ "a.md": SOUND }), env });
    expect(result).toMatchObject({ code, json: { state: "incomplete" } });
  });

  it("calls no model under --no-model", async () => {
    const server = await withModel();
    await runCli(["--no-model", "review", "a.md"], { cwd: tempFolder({ "a.md": SOUND }), env: server.env });
    expect(server.requests).toEqual([]);
  });
});
