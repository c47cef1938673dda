import { describe, expect, it } from "vitest";
import * as features from "../../support/features.js";
import { DOC, FLAW, SOUND, useStories } from "../../support/story.js";
import { writerOf } from "../../support/writers.js";
import { issuesOf, NAMED, team } from "../authoring/story.js";

const { FLAWED_PLAN, GUARDED, inFolder, OPENSPEC, openspec, PLAN, SPEC, SPEC_KIT, specKit, TASKS } = features;
const stories = useStories({ inProcess: true });
const CONFIG = "design:\n  layouts: [spec-kit, openspec, adr]\n  epic: true";
const open = (options) => stories.open({ config: CONFIG, ...options });
const ARCHIVED = "openspec/changes/archive/2026-03-02-add-export";
const removed = (files) => Object.fromEntries(Object.keys(files).map((path) => [path, null]));
const moved = (files = {}, to = ARCHIVED) => ({ ...removed(openspec(files)), ...openspec(files, to) });
const FLAWED = { "design.md": FLAWED_PLAN };

describe("a feature on a pull request", () => {
  it("is one subject, with a finding on its own file and line", async () => {
    const { pull, run, asked, summary } = await open({ files: specKit({ "plan.md": FLAWED_PLAN }) });
    expect(await run()).toBe("needs_revision");
    expect(asked()).toHaveLength(5);
    expect(pull.threads).toMatchObject([{ path: `${SPEC_KIT}/plan.md`, line: 6 }]);
    expect(summary()).toContain("`plan.md:6`");
    expect(pull.check.annotations).toMatchObject([{ path: `${SPEC_KIT}/plan.md` }]);
    await run(pull.comment("ada", `/review ${SPEC_KIT}/plan.md`));
    expect(summary().match(/^### /gm)).toHaveLength(1);
    expect(await run(pull.push(specKit()))).toBe("awaiting_approval");
  });

  it("is left alone until the config asks, and the check says how to ask", async () => {
    const { pull, run, model } = await stories.open({ files: specKit() });
    expect(await run()).toBe("not_applicable");
    expect(pull.check.summary).toContain("`design.layouts: [spec-kit]`");
    expect([pull.comments, model.requests]).toEqual([[], []]);
  });

  it("keeps its approval through ticks and archiving, and loses it to an edit", async () => {
    const { pull, run, say, asked } = await open({ files: openspec() });
    await run();
    expect(await say("ada", "/approve")).toBe("approved");
    const ticked = { "tasks.md": openspec()[`${OPENSPEC}/tasks.md`].replaceAll("[ ]", "[x]") };
    expect(await run(pull.push(inFolder(OPENSPEC, ticked)))).toBe("approved");
    expect(await run(pull.push(moved(ticked)))).toBe("approved");
    expect(asked()).toHaveLength(5);
    expect(await run(pull.push(inFolder(ARCHIVED, FLAWED)))).toBe("needs_revision");
  });

  const ADR = "docs/adr/0001-csv.md";
  const record = (status) => ({ [ADR]: `# Use CSV\n\n## Status\n\n${status}\n\n## Context\n\n${FLAW}\n` });
  it.each([
    ["ticks", specKit(), inFolder(SPEC_KIT, { "tasks.md": TASKS.replace("[ ]", "[X]") }), "not_applicable"],
    ["archives", openspec(FLAWED), { ...moved(FLAWED), "openspec/specs/export/spec.md": "# A" }, "not_applicable"],
    ["deletes", specKit(), removed(specKit()), "not_applicable"],
    [
      "supersedes",
      { ...record("Accepted"), "docs/adr/0002-json.md": SOUND },
      record("Superceded by [2. Use JSON](0002-json.md)"),
      "not_applicable",
    ],
    ["revives", record("Rejected"), record("Accepted"), "awaiting_approval"],
    ["deletes one file of", specKit(), inFolder(SPEC_KIT, { "plan.md": null }), "awaiting_approval"],
    ["edits and archives", openspec(), moved(FLAWED), "needs_revision"],
    ["copies into the archive", openspec(FLAWED), openspec(FLAWED, ARCHIVED), "needs_revision"],
    ["adds to the archive, unreviewed,", {}, openspec(FLAWED, ARCHIVED), "needs_revision"],
    ["adds a binary file to", specKit(), inFolder(SPEC_KIT, { "a.md": Buffer.from([0, 1]) }), "incomplete"],
  ])("a change that %s a design has the right state", async (_, baseFiles, files, state) => {
    expect(await (await open({ baseFiles, files })).run()).toBe(state);
  });

  it.each([ARCHIVED, "notes/export"])("takes its blockers with it to %s", async (folder) => {
    const { pull, run, asked } = await open({ files: openspec(FLAWED) });
    await run();
    expect(await run(pull.push(moved(FLAWED, folder)))).toBe("needs_revision");
    expect(asked()).toHaveLength(5);
  });

  it("is fixed in one commit, which keeps each file's line ends", async () => {
    const crlf = (text) => text.replaceAll("\n", "\r\n");
    const edits = [
      { path: `${SPEC_KIT}/plan.md`, line: 6, old: FLAW, new: GUARDED },
      { path: `${SPEC_KIT}/spec.md`, line: 5, old: "one month", new: "one month of their own" },
    ];
    const reply = (request) => (writerOf(request) ? { edits, addressed: [], questions: [] } : team()(request));
    const files = specKit({ "plan.md": crlf(FLAWED_PLAN) });
    const { pull, run, say, replies } = await open({ body: NAMED, files, reply });
    await run();
    expect(await say("will", "/fix")).toBe("awaiting_approval");
    expect(pull.read(`${SPEC_KIT}/plan.md`)).toBe(crlf(PLAN));
    expect(pull.read(`${SPEC_KIT}/spec.md`)).toBe(SPEC.replace("one month", "one month of their own"));
    expect(replies().filter(({ body }) => /spec\.md`, `\S+plan\.md` are revised in/.test(body))).toHaveLength(1);
    await say("will", "/iterate --redesign use JSON");
    expect(replies().at(-1).body).toContain("a draft is one document");
  });

  const PLAN_FILE = DOC.replace("-design", "");
  const STEPS =
    "# Plan\n\n### Task 1: Route\n\n- [x] Test it\n\n### Task 2: Button\n\n- [ ] Test it\n\n### Task 3: Docs\n";
  it.each([
    [openspec(), ["Epic: add-export", "1. Server", "2. Page"], `${OPENSPEC}/tasks.md`],
    [
      { [DOC]: SOUND, [PLAN_FILE]: STEPS },
      ["Epic: Export invoices as CSV", "Task 2: Button", "Task 3: Docs"],
      PLAN_FILE,
    ],
  ])("gives the epic the open tasks (%#)", async (files, titles, from) => {
    const { repo, pull, run, say } = await open({ files });
    await run();
    await say("ada", "/approve");
    await run(pull.merge());
    expect(issuesOf(repo).map(({ title }) => title)).toEqual(titles);
    expect(issuesOf(repo)[1].body).toContain(`${from}?plain=1#L`);
  });
});
