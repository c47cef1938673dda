import { describe, expect, it } from "vitest";
import { dataIn, reviewerOf } from "../../support/reviewers.js";
import { DOC, FLAW_FOUND, FLAWED, SOUND, useStories } from "../../support/story.js";
import { writerOf } from "../../support/writers.js";
import { NAMED, team, writersCalled } from "./story.js";

const stories = useStories({ inProcess: true });
const empty = { files: { "notes.txt": "Start here." } };

describe("the primary source", () => {
  it("is read again on each run, and a change to it calls for a new round", async () => {
    const { repo, pull, model, run, asked } = await stories.open();
    const issue = repo.openIssue({ title: "Export", body: "As CSV." });
    pull.edit({ body: `Primary source: #${issue.number}` });
    await run();
    await run();
    expect(asked()).toHaveLength(5);
    issue.body = "As PDF.";
    await run();
    expect(asked()).toHaveLength(10);
    expect(dataIn(model.requests.findLast(reviewerOf), "primary source")).toBe("Export\n\nAs PDF.");
  });

  it("refuses an earlier design, and asks for the text of an outside URL", async () => {
    const old = "docs/plans/old-design.md";
    const { run, say, lastReply, summary } = await stories.open({ baseFiles: { [old]: SOUND } });
    await run();
    expect(await say("will", `/source ${old}`)).toBe("awaiting_approval");
    expect(lastReply()).toContain("It is a design document");
    await say("will", "/source https://tracker.example/T-1");
    expect(lastReply()).toContain("recorded and not fetched");
    expect(summary()).toMatch(/Give its text[\s\S]*⬜ source named/);
    await say("will", "/source https://tracker.example/T-1\nExport invoices.");
    expect(summary()).toContain("✅ source named");
  });

  it("holds a document whose own line names a file that is not there", async () => {
    const { run, say, summary } = await stories.open({ files: { [DOC]: `${SOUND}\nPrimary source: docs/gone.md\n` } });
    expect(await run()).toBe("incomplete");
    expect(summary()).toContain("no such file");
    expect(await say("will", "/source none")).toBe("awaiting_approval");
  });

  it("leaves the scope unsure, in every mode, when there is only a title", async () => {
    const { run, say, summary } = await stories.open({ config: "mode: unanimous", body: "" });
    expect(await run()).toBe("awaiting_approval");
    expect(summary()).toContain("**Unsure.**");
    expect(await say("ada", "/approve")).toBe("approved");
  });
});

describe("the scope check", () => {
  it("still runs, alone, when the last blocker is dismissed", async () => {
    const reply = team({}, FLAW_FOUND, { unrequested: () => ["A dashboard"] });
    const { run, say, idOf, asked, summary } = await stories.open({
      config: "mode: unanimous",
      files: { [DOC]: FLAWED },
      reply,
    });
    await run();
    expect(await say("ada", `/dismiss ${idOf("security-design")} it is public data`)).toBe("awaiting_approval");
    expect(summary()).toContain("A dashboard");
    expect(asked()).toHaveLength(5);
  });
});

describe("/draft", () => {
  it("waits for a source, however clear the description is", async () => {
    const { model, say, lastReply } = await stories.open({ ...empty, reply: team({ drafts: [SOUND] }) });
    expect(await say("will", "/draft")).toBe("not_applicable");
    expect(lastReply()).toContain("The primary source is not named");
    expect(model.requests).toEqual([]);
  });

  it("waits for a required question", async () => {
    const questions = { cto: [{ text: "Which currency?", required: true }] };
    const { model, run, say, lastReply } = await stories.open({ body: NAMED, reply: team({}, {}, { questions }) });
    await run();
    await say("will", "/draft");
    expect(lastReply()).toContain("Which currency?");
    expect(writersCalled(model)).toEqual([]);
  });

  it("writes nothing when a step fails", async () => {
    const { pull, say, lastReply } = await stories.open({ ...empty, body: NAMED, reply: team() });
    const { head } = pull;
    await say("will", "/draft");
    expect(lastReply()).toContain("Nothing was written: the draft step failed");
    expect(pull.head).toBe(head);
  });

  it("has its draft reviewed although the globs leave it out", async () => {
    const config = "design:\n  paths: [rfcs/*.md]";
    const { say } = await stories.open({ ...empty, config, body: NAMED, reply: team({ drafts: [FLAWED] }) });
    expect(await say("will", "/draft")).toBe("needs_revision");
  });
});

describe("/iterate --redesign", () => {
  it("rewrites the same file to meet the guidance, which the next round closes", async () => {
    const anew = `${SOUND}\nA queue builds the file.\n`;
    const reply = team({ drafts: [anew] }, FLAW_FOUND, { guidanceMet: (_, text) => text.includes("queue") });
    const { pull, model, run, say, asked } = await stories.open({ body: NAMED, files: { [DOC]: FLAWED }, reply });
    await run();
    expect(await say("ada", "/iterate --redesign Use a queue")).toBe("awaiting_approval");
    expect(pull.read(DOC)).toContain("A queue builds the file.");
    const call = model.requests.find((request) => writerOf(request) === "draft");
    expect(dataIn(call, "a person's guidance")).toBe("Use a queue");
    expect(dataIn(call, "earlier design")).toBe(FLAWED);
    expect(asked()).toHaveLength(10);
  });
});
