import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { team } from "../../pull-request/authoring/story.js";
import { commitAll, git, tempCheckout, tempFolder, writeFiles } from "../../support/cli.js";
import { runCommand } from "../../support/cli-in-process.js";
import { FLAWED_PLAN, PLAN, SPEC_KIT, specKit } from "../../support/features.js";
import { startModel } from "../../support/messages/open.js";
import { recordsIn, reviewerOf } from "../../support/reviewers.js";
import { githubToken } from "../../support/secrets.js";
import { DOC, FLAW, FLAW_FOUND, FLAWED, SOUND } from "../../support/story.js";
import { scriptedVerifier } from "../../support/verifiers.js";
import { writerOf } from "../../support/writers.js";

const CONFIG = ".github/design-gate.yml";
const PASSED = "Accountants copy invoices";
const CONFLICT = "\n<<<<<<< ours\nOne\n=======\nTwo\n>>>>>>> theirs\n";

/** A branch that adds these files. `run` gives a command's JSON, its first subject and the calls that it made. */
async function branch(files: Record<string, string> = { [DOC]: FLAWED }, reply: any = team(), inGit = true) {
  const { server } = await startModel({ reply });
  const base = { [CONFIG]: "mode: unanimous" };
  const cwd = inGit ? tempCheckout(base) : tempFolder(base);
  if (inGit) git(cwd, "switch", "--create", "feature/export");
  // The commit's message is the request that the scope check needs.
  if (inGit) commitAll(cwd);
  writeFiles(cwd, files);
  const cache = { XDG_CACHE_HOME: tempFolder() };
  const env = { ...server.env, ...cache };
  async function run(args: string[], options = {}) {
    const before = server.requests.length;
    const result = await runCommand([...args, "--json"], { cwd, env, ...options });
    const calls = server.requests.slice(before);
    const subject = result.json.subjects?.[0];
    const ids = subject?.findings.map(({ id }) => id);
    return { ...result, subject, ids, calls, asked: calls.flatMap((call) => reviewerOf(call) ?? []) };
  }
  return {
    cwd,
    env,
    server,
    run,
    review: (...args: string[]) => run(["review", ...args]),
    withNoKey: () => run(["review"], { env: cache }),
    write: (more) => writeFiles(cwd, more),
    stored: () =>
      readdirSync(join(cwd, ".git/design-gate"), { recursive: true, encoding: "utf8" })
        .filter((name) => name.endsWith(".json"))
        .map((name) => join(cwd, ".git/design-gate", name)),
  };
}

describe("a second review", () => {
  it("costs nothing while the text means the same, says so, and leaves the working tree alone", async () => {
    const { review, write, cwd, env } = await branch();
    const first = await review();
    const second = await review();
    expect(second).toMatchObject({ code: 1, calls: [], subject: { ...first.subject, round: 1, reused: true } });
    expect(git(cwd, "status", "--porcelain", "--ignored", "--untracked-files")).toBe(`?? ${DOC}`);

    write({ [DOC]: FLAWED.replace("by hand, which", "by hand,\r\nwhich") });
    const moved = "docs/plans/moved-design.md";
    renameSync(join(cwd, DOC), join(cwd, moved));
    const third = await review();
    expect(third).toMatchObject({ calls: [], ids: first.ids });
    expect(third.subject.findings[0].locations).toEqual([{ path: moved, line: 11 }]);
    expect((await runCommand(["review"], { cwd, env })).stdout).toContain("Unchanged since round 1");
  });

  it("keeps ids, closes what is fixed, and raises no blocker on text that passed, until --fresh", async () => {
    const { review, write, server } = await branch();
    const { ids } = await review();
    write({ [DOC]: `${FLAWED}\nIt ships in May.\n` });
    expect(await review()).toMatchObject({ code: 1, ids, subject: { round: 2, reused: false } });

    server.reply = team({}, { ...FLAW_FOUND, cto: [{ quote: PASSED }] });
    write({ [DOC]: SOUND });
    expect(await review()).toMatchObject({
      code: 0,
      subject: { state: "approved", round: 3, fixed: [{ id: ids[0] }], findings: [{ source: "cto", blocking: false }] },
    });
    write({ [DOC]: FLAWED });
    expect(await review()).toMatchObject({ code: 1, ids, calls: [] });
    write({ [DOC]: SOUND });
    expect(await review("--fresh")).toMatchObject({ code: 1, subject: { round: 1, findings: [{ source: "cto" }] } });
    expect(await review()).toMatchObject({ code: 1, calls: [] });
  });

  it("runs the measured checks all the same", async () => {
    const { review, write, cwd } = await branch({
      [DOC]: `${SOUND}\nSee [the notes](../notes.txt).\n`,
      "docs/notes.txt": "",
    });
    expect((await review()).ids).toEqual([]);
    rmSync(join(cwd, "docs/notes.txt"));
    const { ids, calls } = await review();
    expect([ids, calls]).toEqual([[expect.stringMatching(/^broken-link-/)], []]);
    write({ "docs/notes.txt": "" });
    expect(await review()).toMatchObject({ calls: [], subject: { findings: [], fixed: [{ id: ids[0] }] } });
  });

  it.each([
    ["the reviewers", { [CONFIG]: "design:\n  reviewers: [security-design]" }, []],
    ["the strictness", { [CONFIG]: "design:\n  strictness: strict" }, []],
    ["the source", {}, ["--source", "Export it as CSV"]],
  ])("is paid for when %s changed, and keeps the open findings", async (_, files, args) => {
    const { review, write } = await branch();
    const { ids } = await review();
    write(files);
    expect(await review(...args)).toMatchObject({ ids, subject: { round: 2, reused: false } });
  });

  it("is free after a formatter has wrapped the source", async () => {
    const source = "\nPrimary source: Let accountants export their invoices as CSV\n";
    const { review, write } = await branch({ [DOC]: FLAWED + source });
    await review();
    write({ [DOC]: FLAWED + source.replace(" as ", "\nas ") });
    expect((await review()).calls).toEqual([]);
  });

  it("blocks on old text once the document is no longer a change from it", async () => {
    const { review, write, cwd } = await branch();
    commitAll(cwd);
    write({ [DOC]: `${FLAWED}\nIt ships in May.\n` });
    expect((await review("--base", "HEAD")).code).toBe(0);
    expect(await review()).toMatchObject({ code: 1, subject: { reused: false } });
  });

  it("asks only the reviewer that failed", async () => {
    const { review, server } = await branch(undefined, team({}, FLAW_FOUND, { fail: ["cto"] }));
    const { ids, subject } = await review();
    expect(subject.state).toBe("incomplete");
    server.reply = team();
    expect(await review()).toMatchObject({ ids, asked: ["cto"], subject: { state: "needs_revision", round: 1 } });
  });

  it("takes no round without a key for a real one, and loses no blocker to one", async () => {
    const { review, withNoKey, write } = await branch();
    expect(await withNoKey()).toMatchObject({ code: 0, subject: { tags: ["checks-only"] } });
    const { ids, asked, subject } = await review();
    expect([asked.length, subject.round]).toEqual([5, 1]);
    expect(await withNoKey()).toMatchObject({ code: 1, ids, subject: { reused: true } });
    write({ [DOC]: SOUND });
    expect(await withNoKey()).toMatchObject({ code: 1, ids });
    expect(await review("--no-model")).toMatchObject({ code: 0, ids: [], subject: { tags: ["checks-only"] } });
    expect(await review()).toMatchObject({ code: 0, subject: { round: 2, fixed: [{ id: ids[0] }] } });
  });

  it("has the reviewers read the answer to a required question", async () => {
    const text = "Which separator do the tools expect?";
    const { review, write } = await branch(
      { [DOC]: SOUND },
      team({}, {}, { questions: { cto: [{ text, required: true }] } }),
    );
    expect((await review()).subject.state).toBe("awaiting_approval");
    write({ ".design/STATE.md": `<decisions>\nD-01: [Resolved] ${text} Semicolons\n</decisions>\n` });
    const { subject, calls } = await review();
    expect([subject.state, calls.findLast(reviewerOf).text]).toEqual([
      "approved",
      expect.stringContaining("Semicolons"),
    ]);
    expect((await review()).calls).toEqual([]);
  });

  it("works on a feature's folder, outside git", async () => {
    const { review, write } = await branch(specKit({ "plan.md": FLAWED_PLAN }), team(), false);
    const first = await review(SPEC_KIT);
    expect(await review(SPEC_KIT)).toMatchObject({ calls: [], subject: { findings: first.subject.findings } });
    write(specKit({ "plan.md": PLAN }));
    expect(await review(SPEC_KIT)).toMatchObject({ code: 0, subject: { fixed: [{ id: first.ids[0] }] } });
  });
});

describe("the kept rounds", () => {
  it("belong to one branch, in whichever worktree it is, and to no detached HEAD", async () => {
    const { review, run, cwd } = await branch();
    await review();
    git(cwd, "switch", "--detach");
    expect((await review()).subject.reused).toBe(false);
    expect((await review()).subject.reused).toBe(true);
    const other = join(tempFolder(), "other");
    git(cwd, "worktree", "add", other, "feature/export");
    writeFiles(other, { [DOC]: FLAWED });
    expect((await run(["review"], { cwd: other })).subject.reused).toBe(true);
    git(other, "switch", "--create", "feature/export-2");
    expect((await run(["review"], { cwd: other })).subject.reused).toBe(false);
  });

  it("go to the cache if git's folder takes none, and a review is shown even if nothing does", async () => {
    const { review, run, cwd, server } = await branch();
    writeFileSync(join(cwd, ".git/design-gate"), "");
    const { code, stderr } = await run(["review"], { env: server.env });
    expect([code, stderr]).toEqual([1, expect.stringContaining("Nothing could be kept")]);
    await review();
    expect((await review()).calls).toEqual([]);
  });

  it.each([
    ["damaged", '{"format":1,"entry":{"type":"des', 1],
    ["newer", '{"format":2,"entry":{}}', 2],
  ])("are reviewed again, with a warning, when they are %s", async (word, content, filesLeft) => {
    const { review, stored } = await branch();
    await review();
    writeFileSync(stored()[0], content);
    expect(await review()).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(word),
      subject: { reused: false },
    });
    expect([(await review()).calls, stored().length]).toEqual([[], filesLeft]);
  });

  it("survive two runs at once, and hold no secret", async () => {
    const { review, stored } = await branch({ [DOC]: `${FLAWED}\nThe token is ${githubToken()}.\n` });
    const [{ ids }] = await Promise.all([review(), review()]);
    expect(await review()).toMatchObject({ ids, calls: [] });
    expect(
      stored()
        .map((file) => readFileSync(file, "utf8"))
        .join(),
    ).not.toContain(githubToken());
  });
});

describe("dismiss", () => {
  it("holds through later rounds and --fresh, until it is undone", async () => {
    const { review, run, write, cwd, env } = await branch();
    const [id] = (await review()).ids;
    const { stdout } = await runCommand(["dismiss", id.toUpperCase(), "the", "gateway checks it"], { cwd, env });
    expect(stdout).toContain("does not carry to the pull request");
    const passed = {
      code: 0,
      ids: [],
      subject: { state: "approved", dismissed: [{ id, reason: "the gateway checks it" }] },
    };
    expect(await review()).toMatchObject({ ...passed, asked: [] });
    write({ [DOC]: FLAWED.replace(FLAW, `${FLAW} That is all.`) });
    expect(await review()).toMatchObject(passed);
    expect(await review("--fresh")).toMatchObject(passed);
    await run(["dismiss", id, "--undo"]);
    expect(await review()).toMatchObject({ code: 1, ids: [id], calls: [] });
  });

  it("does nothing without one whole id and a reason", async () => {
    const { withNoKey, run, cwd } = await branch({
      [DOC]: SOUND + CONFLICT,
      "docs/plans/z-design.md": SOUND + CONFLICT,
    });
    await expect(run(["dismiss", "cto-1234", "wrong"])).rejects.toThrow("There are none here");
    const { ids } = await withNoKey();
    await expect(run(["dismiss", ids[0]])).rejects.toThrow("No reason was given");
    await expect(run(["dismiss", `${ids[0]}0`, "wrong"])).rejects.toThrow(`The nearest is ${ids[0]}`);
    await expect(run(["dismiss", "cto-1234", "wrong"])).rejects.toThrow(`The ids here are ${ids[0]}`);
    await expect(run(["dismiss", "conflict-marker", "wrong"])).rejects.toThrow("ambiguous");
    expect((await withNoKey()).ids).toEqual(ids);
    await run(["dismiss", ids[0], "an example of a conflict"]);
    renameSync(join(cwd, DOC), join(cwd, "docs/plans/c-design.md"));
    expect((await withNoKey()).json.subjects.map(({ findings }) => findings.length)).toEqual([0, 1]);
  });
});

describe("fix", () => {
  it("takes an id in place of a file, and each hint names the files and the source of the kept round", async () => {
    const { cwd, env } = await branch({ "my plan.md": FLAWED });
    const source = ["--source", "Export invoices"];
    const { stdout } = await runCommand(["review", "my plan.md", ...source], { cwd, env });
    expect(stdout).toContain("`design-gate fix 'my plan.md' --source 'Export invoices'`");
    const fixed = await runCommand(["fix", /· ([\w-]+)$/m.exec(stdout)[1], "--yes", ...source], { cwd, env });
    expect(fixed.stdout).toContain("`design-gate review 'my plan.md' --source 'Export invoices'`");
  });

  it("works from the kept round", async () => {
    const { review, run, cwd } = await branch();
    await review();
    expect(await run(["fix", "--yes"])).toMatchObject({ code: 0, asked: [] });
    expect(readFileSync(join(cwd, DOC), "utf8")).not.toContain(FLAW);
  });

  it("--only takes on the named findings alone, in a document that was named to review", async () => {
    const script = { ...FLAW_FOUND, cto: [{ quote: PASSED }], architect: [{ quote: "A request test covers" }] };
    const { review, run } = await branch({ "plan.md": FLAWED }, team({}, script));
    const { subject } = await review("plan.md");
    const [flaw, second, third] = ["security-design", "cto", "architect"].map(
      (source) => subject.findings.find((finding) => finding.source === source).id,
    );
    await expect(run(["fix", "--only", `${flaw},cto-0000`])).rejects.toThrow('has the id "cto-0000"');
    const { code, json, calls, asked } = await run(["fix", "--only", `${flaw},`, "--only", second, "--yes"]);
    expect([code, asked, json.documents[0].blockers]).toEqual([1, [], expect.arrayContaining([third])]);
    expect(
      recordsIn(calls.find(writerOf), "findings to fix")
        .map(({ id }) => id)
        .sort(),
    ).toEqual([flaw, second].sort());
    expect((await run(["fix", "--only", third])).asked).toEqual([]);
  });
});

it("verify pays only for what changed, and a gap can be dismissed", async () => {
  const promises = [
    { quote: "Orders are written as CSV.", metBy: { path: "src/write.ts", quote: "toCsv(orders)" } },
    { quote: "Only the owner may download.", metBy: { path: "src/get.ts", quote: "requireOwner(file)" } },
  ];
  const design = `# Export\n\n${promises.map(({ quote }) => quote).join("\n")}\n`;
  const { run, write } = await branch(
    { [DOC]: design, "src/write.ts": "toCsv(orders);\n" },
    scriptedVerifier(promises),
  );
  const { ids } = await run(["verify", DOC]);
  expect(await run(["verify", DOC])).toMatchObject({ code: 1, ids, calls: [], subject: { reused: true } });
  await run(["dismiss", ids[0], "the next pull request builds it"]);
  expect(await run(["verify", DOC])).toMatchObject({ code: 0, calls: [] });
  await run(["dismiss", ids[0], "--undo"]);
  write({ "src/get.ts": "requireOwner(file);\n" });
  expect(await run(["verify", DOC])).toMatchObject({ code: 0, subject: { round: 2, fixed: [{ id: ids[0] }] } });
  expect((await run(["verify", DOC, "--fresh"])).subject).toMatchObject({ round: 1, reused: false });
});
