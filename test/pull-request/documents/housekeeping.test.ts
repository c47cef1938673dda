import { describe, expect, it } from "vitest";
import { DOC, FLAW, FLAWED, SOUND, useStories, visible } from "../../support/story.js";

const stories = useStories({ inProcess: true });
const MOVED = "docs/plans/2026/export-design.md";

/** Does what a formatter does with a narrow page: no line of prose stays as it was. */
const formatted = (text: string) => text.replace(/^[^#\n].*$/gm, (line) => line.replace(/(\S+ \S+ \S+) /g, "$1\n"));
const lineOf = (text: string, words: string) => text.split("\n").findIndex((line) => line.includes(words)) + 1;
const dated = (text: string, status: string, date: string) =>
  text.replace("\n\n", `\n\n**Status:** ${status}\n**Date:** ${date}\n\n`);
const LINKED = `${SOUND}\nSee the [notes](notes.txt).\n`;
const NOTES = { "docs/plans/notes.txt": "Notes" };

/** Opens a pull request and runs the gate. `work` counts the model's calls and the gate's posts. */
async function reviewed(options = {}) {
  const story = await stories.open(options);
  const state = await story.run();
  return {
    ...story,
    state,
    work: () => [story.model.requests.length, story.pull.reviews.length, story.replies().length],
  };
}

describe("housekeeping after a review", () => {
  it.each([
    ["a key", undefined],
    ["no key", false],
  ])("keeps the approval with %s, until a word changes", async (_, reply) => {
    const { run, say, push, pull, work, summary } = await reviewed({
      reply,
      files: { [DOC]: dated(SOUND, "Draft", "2026-03-02") },
    });
    await say("ada", "/approve");
    const before = work();
    const tidy = dated(formatted(SOUND), "Approved", "2026-03-09");
    expect(await push(dated(SOUND, "Approved", "2026-03-09"))).toBe("approved");
    expect(await run(pull.push({ [DOC]: null, [MOVED]: tidy }))).toBe("approved");
    expect(work()).toEqual(before);
    expect(summary()).toContain("the verdict and the approval are kept");
    expect(await run(pull.push({ [MOVED]: tidy.replace("hour", "afternoon") }))).toBe("awaiting_approval");
  });

  it("keeps the approval of an edit through a move, and through a formatter's pass on the base", async () => {
    const edited = `${SOUND}\nThe file is in UTF-8.\n`;
    const { repo, run, say, pull, work } = await reviewed({ baseFiles: { [DOC]: SOUND }, files: { [DOC]: edited } });
    await say("ada", "/approve");
    const before = work();
    expect(await run(pull.push({ [DOC]: null, [MOVED]: formatted(edited) }))).toBe("approved");
    repo.push({ [DOC]: formatted(SOUND) });
    expect(await run(pull.forcePush({ [DOC]: formatted(edited) }))).toBe("approved");
    expect(work()).toEqual(before);
  });

  it("keeps a blocker, moves it to its new lines, and uses up no round", async () => {
    const { run, push, pull, work, summary } = await reviewed({
      config: "design:\n  max-rounds: 2",
      files: { [DOC]: FLAWED },
    });
    const before = work();
    await push(FLAWED.replaceAll("\n", " \n"));
    const text = formatted(FLAWED);
    expect(await run(pull.push({ [DOC]: null, [MOVED]: text }))).toBe("needs_revision");
    const line = lineOf(text, "Any visitor");
    expect(pull.check.annotations).toMatchObject([
      { path: MOVED, start_line: line, end_line: lineOf(text, "its number") },
    ]);
    expect(summary()).toContain(`${pull.head}/${MOVED}?plain=1#L${line}`);
    expect(summary()).toContain("round 1 of 2");
    expect(work()).toEqual(before);
  });

  it("keeps an override, a dismissal and unmet guidance", async () => {
    const { say, push, idOf, work } = await reviewed({ files: { [DOC]: FLAWED } });
    await say("ada", "/approve it is behind the firewall");
    expect(await push(formatted(FLAWED))).toBe("overridden");
    await say("ada", "/approve cancel");
    expect(await say("ada", `/dismiss ${idOf("security-design")} it is public`)).toBe("awaiting_approval");
    expect(await push(FLAWED)).toBe("awaiting_approval");
    await say("ada", "/iterate say how large a file may be");
    const before = work();
    expect(await push(formatted(FLAWED))).toBe("needs_revision");
    expect(work()).toEqual(before);
  });

  it("keeps the dismissal of a measured finding through a move and the round after it", async () => {
    const text = `${SOUND}\nThe limit is TBD.\n`;
    const { run, say, pull, idOf } = await reviewed({ reply: false, files: { [DOC]: text } });
    await say("ada", `/dismiss ${idOf("placeholder")} it is decided elsewhere`);
    for (const files of [{ [DOC]: null, [MOVED]: text }, { [MOVED]: `${text}\nMore.\n` }]) {
      await run(pull.push(files));
      expect(pull.check.annotations ?? []).toEqual([]);
    }
  });

  it("keeps a measured blocker that the formatting hides", async () => {
    const conflict = `${SOUND}\n<<<<<<< HEAD\nCSV\n\n>>>>>>> main\n`;
    const { state, push } = await reviewed({ reply: false, files: { [DOC]: conflict } });
    expect(state).toBe("needs_revision");
    expect(await push(conflict.replace(">>>>>>>", "> > > > > > >").replace("<<<<<<<", "\\<<<<<<<"))).toBe(
      "needs_revision",
    );
  });

  it("announces once what a move breaks, and keeps the approval", async () => {
    const { run, say, pull, model, summary } = await reviewed({ baseFiles: NOTES, files: { [DOC]: LINKED } });
    await say("ada", "/approve");
    const calls = model.requests.length;
    expect(await run(pull.push({ [DOC]: null, [MOVED]: LINKED }))).toBe("approved");
    expect(await run(pull.push({ [MOVED]: formatted(LINKED) }))).toBe("approved");
    expect([model.requests.length, pull.reviews.length]).toEqual([calls, 2]);
    expect(pull.threads).toMatchObject([{ path: MOVED, line: lineOf(LINKED, "notes") }]);
    expect(summary()).toMatch(/round 1 of 3.*A link leads nowhere/s);
    expect(await run(pull.push({ [MOVED]: null, [DOC]: LINKED }))).toBe("approved");
    expect(summary()).not.toContain("A link leads nowhere");
  });

  it.each([
    ["its line", "Primary source: Let accountants export all of their invoices as CSV.", {}],
    ["the file that it names", "Primary source: docs/request.md", { "docs/request.md": formatted(SOUND) }],
  ])("keeps the primary source when %s is formatted", async (_, line, more) => {
    const text = `${SOUND}\n${line}\n`;
    const { run, say, pull, work } = await reviewed({
      baseFiles: { "docs/request.md": SOUND },
      files: { [DOC]: text },
    });
    await say("ada", "/approve");
    const before = work();
    expect(await run(pull.push({ [DOC]: formatted(text), ...more }))).toBe("approved");
    expect(work()).toEqual(before);
  });

  it("reviews a decision record again when it is accepted, and not when it is deprecated", async () => {
    const record = (status: string) => ({ "docs/adr/0001-csv.md": dated(SOUND, status, "2026-03-02") });
    const { run, say, pull, asked } = await reviewed({
      config: "design:\n  layouts: [adr]",
      files: record("Proposed"),
    });
    await run(pull.push(record("Accepted")));
    expect([await say("ada", "/approve"), asked().length]).toEqual(["approved", 10]);
    await run(pull.push(record("Deprecated")));
    expect(asked()).toHaveLength(10);
    expect(pull.status.state).toBe("success");
  });
});

describe("housekeeping on a merged document", () => {
  it.each([
    ["formatting", { [DOC]: formatted(FLAWED) }, undefined],
    ["formatting, with no key", { [DOC]: formatted(FLAWED) }, false],
    ["a status", { [DOC]: dated(FLAWED, "Implemented", "2026-03-02") }, undefined],
    ["a move that git does not see", { [DOC]: null, [MOVED]: formatted(FLAWED) }, undefined],
  ])("passes in silence: %s", async (_, files, reply) => {
    const { state, pull, model } = await reviewed({ baseFiles: { [DOC]: FLAWED }, files, reply });
    expect([state, pull.status.state, model.requests, pull.comments]).toEqual(["not_applicable", "success", [], []]);
    expect(pull.check.summary).toContain("only housekeeping");
  });

  it.each([
    ["enters the paths", { "notes/export.md": FLAWED }, { "notes/export.md": null, [DOC]: FLAWED }, "needs_revision"],
    ["is copied", { [DOC]: FLAWED }, { [MOVED]: FLAWED }, "needs_revision"],
    ["leaves the paths", { [DOC]: SOUND }, { [DOC]: null, "notes/export.md": SOUND }, "awaiting_approval"],
  ])("does not cover a file that %s", async (_, baseFiles, files, state) => {
    expect((await reviewed({ baseFiles, files })).state).toBe(state);
  });

  it("reports a link that a move breaks, and no fault that was there before", async () => {
    const old = `${LINKED}\nIt is cached as needed. See [below](#nowhere).\n`;
    const { state, pull, model, run } = await reviewed({
      baseFiles: { ...NOTES, [DOC]: old },
      files: { [DOC]: null, [MOVED]: old },
    });
    await run();
    expect([state, model.requests, pull.reviews.length]).toEqual(["approved", [], 1]);
    expect(pull.check.annotations).toMatchObject([{ path: MOVED, title: expect.stringContaining("notes.txt") }]);
    expect(visible(pull.reviews[0].body)).toContain("housekeeping");
    expect(await run(pull.push({ [MOVED]: `${old}\nMore.\n` }))).toBe("awaiting_approval");
    expect(pull.check.annotations).toMatchObject([{ title: expect.stringContaining("notes.txt") }]);
  });

  it("is reviewed when a person asks", async () => {
    const { say, run, asked } = await reviewed({ baseFiles: { [DOC]: SOUND }, files: { [DOC]: formatted(SOUND) } });
    expect([await say("ada", `/review ${DOC}`), await run()]).toEqual(["awaiting_approval", "awaiting_approval"]);
    expect(asked()).toHaveLength(5);
  });

  it("does not count towards the limit on documents, and still finds the one edit among them", async () => {
    const many = (text: string) =>
      Object.fromEntries(
        Array.from({ length: 30 }, (_, at) => [`docs/plans/${at}-design.md`, `${text}\nPart ${at}.\n`]),
      );
    const { state, run, pull, asked } = await reviewed({ baseFiles: many(SOUND), files: many(formatted(SOUND)) });
    expect(state).toBe("not_applicable");
    expect(await run(pull.push({ "docs/plans/7-design.md": `${SOUND}\n${FLAW}\n` }))).toBe("needs_revision");
    expect(asked()).toHaveLength(5);
  });
});
