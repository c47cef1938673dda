import { describe, expect, it } from "vitest";
import { pullsToSweep } from "../../../src/pull-request/sweep.js";
import { DOC, FLAWED, SOUND, useStories } from "../../support/story.js";
import { issuesOf } from "./story.js";

const stories = useStories({ inProcess: true });
const PHASES = "\n## Phase 1: Endpoint\n\nStream the rows.\n\n## Phase 2: Button\n\nAdd it.\n";
const planned = (options = {}) =>
  stories.open({ config: "mode: unanimous\ndesign:\n  epic: true", files: { [DOC]: SOUND + PHASES }, ...options });
const titles = (repo) => issuesOf(repo).map(({ title }) => title);
const ALL = ["Epic: Export invoices as CSV", "Phase 1: Endpoint", "Phase 2: Button"];

describe("the epic", () => {
  it("is made once, whichever write fails, and the sweep finishes it", async () => {
    const { github, repo, pull, host, run, lastReply } = await planned();
    const swept = async () => {
      const numbers = [];
      for await (const number of pullsToSweep(host(), { stuckAfterMs: 0 })) numbers.push(number);
      return numbers;
    };
    await run();
    const merged = pull.merge();
    github.fail(/POST .*\/issues$/, { after: true });
    github.fail(/POST .*sub_issues/, { status: 403, message: "Resource not accessible by integration" });
    await run(merged);
    expect(lastReply()).toContain("is not complete");
    expect(await swept()).toEqual([pull.number]);
    await run(merged);
    expect(titles(repo)).toEqual(ALL);
    expect(issuesOf(repo)[0].subIssues).toHaveLength(2);
    expect(await swept()).toEqual([]);
  });

  it("lists an override's blockers as technical debt, with who and why", async () => {
    const { repo, pull, run, say, lastReply } = await planned({ files: { [DOC]: FLAWED } });
    await run();
    await say("ada", "/approve internal tool only");
    const reply = lastReply();
    await run(pull.merge());
    for (const text of [reply, issuesOf(repo)[0].body]) {
      for (const part of [/technical debt/i, /`ada`/, /internal tool only/, /no access check/])
        expect(text).toMatch(part);
    }
  });

  it.each([
    ["closed unmerged", {}, "close"],
    ["merged past its blockers", { files: { [DOC]: FLAWED } }, "merge"],
    ["only reworded", { baseFiles: { [DOC]: SOUND.replace("an hour", "hours") + PHASES } }, "merge"],
  ])("is not made for a design that was %s", async (_, options, end) => {
    const { repo, pull, run } = await planned(options);
    await run();
    await run(pull[end]());
    expect(titles(repo)).toEqual([]);
  });

  it("is made although the source has changed since the merge", async () => {
    const { repo, pull, run } = await planned();
    const issue = repo.openIssue();
    await run(pull.edit({ body: `Primary source: #${issue.number}` }));
    const merged = pull.merge();
    issue.body = "Done!";
    await run(merged);
    expect(titles(repo)).toEqual(ALL);
  });

  it("is replaced by a list of the phases when it is off", async () => {
    const { repo, pull, run, summary } = await planned({ config: "mode: unanimous" });
    await run();
    expect(summary()).toMatch(/Implementation phases \(2\)[\s\S]*1\. \[Phase 1: Endpoint/);
    await run(pull.merge());
    expect(titles(repo)).toEqual([]);
  });
});

describe("the ready label", () => {
  const labelled = () => stories.open({ config: "design:\n  ready-label: design-ready", files: { [DOC]: FLAWED } });

  it("overrides the present text without a review, and no later one", async () => {
    const { pull, model, run, push, summary } = await labelled();
    expect(await run(pull.label("wendy", "design-ready"))).toBe("overridden");
    expect(summary()).toContain("Overridden by `wendy`");
    expect(model.requests).toEqual([]);
    expect(await push(`${FLAWED}More.\n`)).toBe("needs_revision");
  });

  it.each(["will", "rita"])("does nothing for %s, who may not override", async (login) => {
    const { pull, run, replies } = await labelled();
    expect(await run(pull.label(login, "design-ready"))).toBe("needs_revision");
    await run();
    expect(replies()).toHaveLength(1);
  });

  it("does not cover a push that came after it and before the gate looked", async () => {
    const { pull, run, push } = await labelled();
    await run();
    pull.label("wendy", "design-ready");
    expect(await push(`${FLAWED}More.\n`)).toBe("needs_revision");
  });
});
