// The replies in fixtures/replies were written by a model, outside the API, to the product's own prompts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { loadSet } from "../eval/set.js";
import { runCli, tempFolder } from "./support/cli.js";
import { startMessages } from "./support/messages/server.js";
import { personaOf, waveOf } from "./support/personas.js";
import { reviewerOf, scriptedReviewers } from "./support/reviewers.js";
import { useStories, visible } from "./support/story.js";
import { writerOf } from "./support/writers.js";

const stories = useStories({ inProcess: true });
const repliesTo = (name) => JSON.parse(readFileSync(`test/fixtures/replies/${name}.json`, "utf8"));

async function replay(name) {
  const { path, text, files, title, description } = loadSet([name]).documents[0].flawed;
  const replies = repliesTo(name);
  const reply = (request) => replies[reviewerOf(request)] ?? scriptedReviewers()(request);
  const story = await stories.open({ files: { [path]: text }, baseFiles: files, title, body: description, reply });
  expect(await story.run()).toBe("needs_revision");
  return story;
}

describe("a model's own replies", () => {
  it("block both planted defects, each in a thread of its own", async () => {
    const { pull } = await replay("invoice-download");
    expect(pull.check.title).toBe("Needs revision: 2 blockers");
    expect(pull.threads.filter(({ body }) => body.includes("**Blocker:"))).toHaveLength(2);
    expect(visible(pull.threads[0].body)).toContain("download any other account's issued invoices");
  });

  it("mend both defects on /fix, and touch nothing else", async () => {
    const { path, text, files, description } = loadSet(["invoice-download"]).documents[0].flawed;
    const replies = repliesTo("invoice-fix");
    const reply = (request) => replies[writerOf(request) ?? reviewerOf(request)] ?? scriptedReviewers()(request);
    const cwd = tempFolder({ ...files, [path]: text });
    const model = await startMessages({ reply });
    onTestFinished(() => model.close());
    const { code } = await runCli(["fix", path, "--source", description, "--yes"], { cwd, env: model.env });
    const fixed = readFileSync(join(cwd, path), "utf8");
    expect(code).toBe(0);
    expect(fixed).toContain("if its `accountId` is not `req.session.accountId`");
    expect(text.split("\n").filter((line) => !fixed.includes(line))).toEqual(
      ["Loads the invoice", "At the top, a chart", "A nightly job"].map((start) => expect.stringContaining(start)),
    );
  });

  it("are verified and merged in German too", async () => {
    const { pull, summary } = await replay("stornierung");
    expect(new Set(pull.threads.map(({ line }) => line))).toEqual(new Set([17, 26, 33]));
    expect(pull.threads.filter(({ line }) => line === 26)).toHaveLength(1);
    expect(summary()).not.toContain("unverified");
  });

  it("put each of a page's three faults in the top five once", async () => {
    const replies = repliesTo("checkout");
    const model = await startMessages({ reply: (request) => replies[waveOf(request)][personaOf(request)] });
    onTestFinished(() => model.close());
    const cwd = tempFolder({ "site/index.html": loadSet(["checkout"]).pages[0].flawed });
    const env = {
      ...model.env,
      HOME: process.env.HOME,
      XDG_STATE_HOME: cwd,
      CHROME_BIN: process.env.CHROME_BIN,
      DESIGN_GATE_OFFLINE: "1",
    };
    const { code, stdout } = await runCli(["panel", "site", "--personas", Object.keys(replies.review).join()], {
      cwd,
      env,
    });
    expect(code).toBe(0);
    for (const selector of ["#first-action", "#terms", "#total"]) expect(stdout.split(`) ${selector}`)).toHaveLength(2);
    expect(stdout).toContain("several personas report is here once");
  });
});
