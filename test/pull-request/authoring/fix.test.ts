import { applyPatch } from "diff";
import { describe, expect, it } from "vitest";
import { dataIn } from "../../support/reviewers.js";
import { DOC, FLAW, FLAW_FOUND, FLAWED, SOUND, useStories } from "../../support/story.js";
import { writerOf } from "../../support/writers.js";
import { GUARD, NAMED, team, writersCalled } from "./story.js";

const stories = useStories({ inProcess: true });
const flawed = (options = {}) => stories.open({ body: NAMED, files: { [DOC]: FLAWED }, reply: team(), ...options });
const NIT = { designer: [{ quote: "one CSV file", severity: "medium" }] };

describe("/fix", () => {
  it("fixes only the findings that it names, and keeps a BOM and CRLF", async () => {
    const saved = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
    const reply = team({ fixes: { [FLAW]: GUARD, "one CSV file": "invoices.csv" } }, { ...FLAW_FOUND, ...NIT });
    const { pull, run, say, idOf, lastReply } = await flawed({ files: { [DOC]: saved(FLAWED) }, reply });
    await run();
    await say("will", "/fix architect-0000");
    expect(lastReply()).toContain("is not an open finding");
    expect(await say("will", `/fix \`${idOf("security-design")}\` please`)).toBe("awaiting_approval");
    expect(pull.read(DOC)).toBe(saved(SOUND));
  });

  it("asks what only a person can decide, and gets the answer next time", async () => {
    const { pull, model, idOf, say, summary, lastReply } = await flawed({ reply: team({ fixes: {} }) });
    expect(await say("will", "/fix")).toBe("needs_revision");
    expect(pull.read(DOC)).toBe(FLAWED);
    for (const text of [lastReply(), summary()]) expect(text).toContain("Which way should this go?");
    await say("will", `/answer ${idOf("question")} Owners only.`);
    await say("will", "/fix");
    expect(dataIn(model.requests.findLast(writerOf), "answered questions")).toContain("Owners only.");
  });

  it("offers a fork a patch that applies, and writes to no branch", async () => {
    const { github, say, lastReply } = await flawed({ fork: true, author: "otto" });
    github.requests.length = 0;
    expect(await say("ada", "/review\n/fix")).toBe("needs_revision");
    expect(applyPatch(FLAWED, /```diff\n([\s\S]*)```/.exec(lastReply())[1])).toBe(SOUND);
    expect(github.requests.filter(({ line }) => line.includes("Commit"))).toEqual([]);
  });

  it("says that a commit by the workflow's token starts no workflow", async () => {
    const { run, say, lastReply } = await flawed({ reply: team({ fixes: { [FLAW]: GUARD } }) });
    await run();
    await say("will", "/fix");
    expect(lastReply()).toMatch(/starts no `push` workflow.*App's token/);
  });

  it("offers a patch when GitHub refuses the commit", async () => {
    const { github, say, lastReply } = await flawed();
    github.fail(/graphql Commit/, { status: 403, message: "Resource not accessible by integration" });
    expect(await say("will", "/fix")).toBe("needs_revision");
    expect(lastReply()).toMatch(/contents: write[\s\S]*```diff/);
  });

  it("makes one commit for each document, and has them reviewed even on a draft pull request", async () => {
    const other = "docs/plans/other-design.md";
    const { pull, say } = await flawed({ draft: true, files: { [DOC]: FLAWED, [other]: FLAWED } });
    expect(await say("will", "/review\n/fix")).toBe("awaiting_approval");
    expect([pull.read(DOC), pull.read(other)]).toEqual([SOUND, SOUND]);
  });
});

describe("the autonomous modes", () => {
  const auto = (mode, options = {}) => flawed({ config: `mode: ${mode}`, ...options });

  it("fixes, reviews again and stops; its own commit starts nothing", async () => {
    const { pull, model, run } = await auto("mostly_autonomous", { reply: team({}, { ...FLAW_FOUND, ...NIT }) });
    expect(await run()).toBe("approved");
    expect(pull.read(DOC)).toBe(SOUND);
    const calls = model.requests.length;
    expect(await run()).toBe("approved");
    expect(model.requests).toHaveLength(calls);
    expect(writersCalled(model)).toEqual(["fix"]);
  });

  it("waits until the source is named, and accepts `none` as a source", async () => {
    const { model, run, say, summary } = await auto("autonomous", { body: "Export invoices. Closes #1" });
    expect(await run()).toBe("needs_revision");
    expect(summary()).toContain("waits until the primary source is named");
    expect(writersCalled(model)).toEqual([]);
    expect(await say("will", "/source none")).toBe("approved");
  });

  it.each([
    ["mostly_autonomous", "needs_revision"],
    ["autonomous", "approved"],
  ])("in %s, a critical finding ends as %s", async (mode, state) => {
    const { run } = await auto(mode, { reply: team({}, { cto: [{ quote: FLAW, severity: "critical" }] }) });
    expect(await run()).toBe(state);
  });

  it("stops after a round that closed nothing", async () => {
    const { model, run, summary } = await auto("autonomous", {
      reply: team({}, { cto: [{ quote: FLAW, stubborn: true }] }),
    });
    expect(await run()).toBe("needs_revision");
    expect(summary()).toContain("the last attempt closed nothing");
    expect(writersCalled(model)).toEqual(["fix"]);
  });

  it("does not repeat a fix that failed", async () => {
    const { model, run } = await auto("autonomous", { reply: team({ edit: { path: "README.md" } }) });
    expect([await run(), await run()]).toEqual(["needs_revision", "needs_revision"]);
    expect(writersCalled(model)).toEqual(["fix", "fix"]);
  });

  it("stops at the round limit when each fix brings a new blocker", async () => {
    const steps = [FLAW, "Guests download all.", "Robots fetch each.", "Nobody is checked."];
    const fixes = Object.fromEntries(steps.slice(0, -1).map((quote, at) => [quote, steps[at + 1]]));
    const { model, run } = await auto("autonomous", {
      reply: team({ fixes }, { cto: steps.map((quote) => ({ quote })) }),
    });
    expect(await run()).toBe("escalated");
    expect(writersCalled(model)).toEqual(["fix", "fix"]);
  });

  it("stops at the budget", async () => {
    const { model, run, summary } = await flawed({
      config: "mode: autonomous\nbudget: 0.001\ndesign:\n  investigate: false\n  reviewers: [security-design]",
    });
    expect(await run()).toBe("needs_revision");
    expect(summary()).toContain("the budget is spent");
    expect(writersCalled(model)).toEqual([]);
  });

  it("gives suggestions one pass after approval, and is not green before it", async () => {
    const findings = { designer: [...NIT.designer, { quote: "invoices.csv", severity: "medium" }] };
    const reply = team({ fixes: { "one CSV file": "invoices.csv", "invoices.csv": "again" } }, findings);
    const { repo, pull, model, run } = await auto("autonomous", { files: { [DOC]: SOUND }, reply });
    const first = pull.head;
    expect(await run()).toBe("approved");
    expect(pull.read(DOC)).toContain("invoices.csv");
    expect(writersCalled(model)).toEqual(["fix"]);
    expect(repo.checks.filter(({ sha, conclusion }) => sha === first && conclusion === "success")).toEqual([]);
  });
});
