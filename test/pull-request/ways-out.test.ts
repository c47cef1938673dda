import { describe, expect, it } from "vitest";
import { reconcile } from "../../src/pull-request/reconcile.js";
import { pullsToSweep } from "../../src/pull-request/sweep.js";
import { DOC, FLAWED, SOUND, useStories } from "../support/story.js";

const stories = useStories({ inProcess: true });
const OTHER = "docs/plans/2026-03-03-import-design.md";
const isSwept = async ({ host }) => !(await pullsToSweep(host(), { stuckAfterMs: 60_000 }).next()).done;

describe("a pull request that waits for a person", () => {
  it("spends nothing on its other subjects once one has escalated, and says that they are on hold", async () => {
    const { pull, run, say, asked, summary, lastReply } = await stories.open({
      config: "design:\n  max-rounds: 1",
      files: { [DOC]: FLAWED },
    });
    await run();
    expect(await run(pull.push({ [OTHER]: SOUND }))).toBe("escalated");
    expect(summary()).toContain("on hold");
    await say("wendy", "/defer\n/approve");
    expect(lastReply()).toMatch(/`\/iterate` starts that\.\s+The pull request stays deferred/);
    expect(asked()).toHaveLength(5);
    expect(await say("wendy", "/approve we accept it")).toBe("awaiting_approval");
  });

  it("does not escalate on pushes that no reviewer read, and always accepts its author's answer", async () => {
    const { pull, say, push, lastReply } = await stories.open({
      config: "design:\n  max-rounds: 2",
      files: { [DOC]: FLAWED },
      fork: true,
      author: "rita",
    });
    await say("wendy", "/review");
    expect(await push(`${FLAWED}\nMore.\n`)).toBe("needs_revision");
    pull.comment("rita", "/review\n/review\n/review");
    await say("rita", "/answer yes");
    expect(lastReply()).toContain("`/answer` from `rita`");
  });

  it("shows why a reviewed text is incomplete, and promises no review that cannot run", async () => {
    const { pull, run, say, summary, lastReply } = await stories.open({ reply: false });
    await run();
    pull.edit({ body: "Primary source: docs/gone.md" });
    expect(await say("wendy", "/review")).toBe("incomplete");
    for (const text of [summary(), lastReply()]) expect(text).toContain("docs/gone.md");
  });

  it("stays incomplete through a push when the only trace of its subject was deleted", async () => {
    const { pull, run, say, replies } = await stories.open({ reply: false, files: { "notes.md": SOUND } });
    await say("wendy", "/review notes.md");
    expect(await run(pull.deleteComment(replies()[0].id))).toBe("incomplete");
    expect(await run(pull.push())).toBe("incomplete");
    expect(await say("wendy", "/approve it is no design")).toBe("overridden");
    expect(await run(pull.push())).toBe("not_applicable");
  });
});

describe("work that is done", () => {
  it("is kept when another subject's round fails, which the summary then says", async () => {
    const { pull, github, host, run, summary } = await stories.open({ reply: false });
    await run();
    pull.push({ [DOC]: `${SOUND}\nSee [more](notes.md).\n`, [OTHER]: SOUND });
    // The files are listed, to check that link, only once the round has been announced.
    github.before(/POST .*check-runs$/, () => github.fail(/git\/trees/, { status: 400 }));
    expect((await reconcile(host(), pull.number)).state).toBe("incomplete");
    expect(pull.reviews.at(-1).body).toContain(OTHER);
    expect(summary()).toMatch(/Design Gate: incomplete[\s\S]*sweep tries again/);
  });

  it("is not swept again for a command that is another bot's", async () => {
    const story = await stories.open({ reply: false, config: "commands:\n  prefix-only: true" });
    await story.say("wendy", "/approve");
    expect(await isSwept(story)).toBe(false);
    story.pull.comment("wendy", "/design-gate approve");
    expect(await isSwept(story)).toBe(true);
  });
});
