import { describe, expect, it } from "vitest";
import { reconcile } from "../../src/pull-request/reconcile.js";
import { documentIn, reviewerOf, scriptedReviewers } from "../support/reviewers.js";
import { DOC, FLAW_FOUND, FLAWED, SOUND, useStories } from "../support/story.js";

const stories = useStories({ inProcess: true });
const reviewers = scriptedReviewers(FLAW_FOUND);
const LOCKED = { state: "error", description: "Incomplete: the conversation is locked" };

describe("a locked conversation", () => {
  it("costs nothing, is named by the check and the status, and is reviewed once it is unlocked", async () => {
    const { pull, run, push, sweep, asked } = await stories.open();
    await run();
    pull.lock();
    expect(await push(FLAWED)).toBe("incomplete");
    expect([await sweep(), asked().length]).toEqual([[], 5]);
    expect(pull.status).toMatchObject(LOCKED);
    expect(pull.check.summary).toContain("Unlock the conversation");
    pull.lock(false);
    await sweep();
    expect([pull.status.state, asked().length]).toEqual(["failure", 10]);
  });

  it("is named even if it refuses the first summary, and only GitHub's refusal tells of it", async () => {
    const { pull, github, run, sweep, model } = await stories.open();
    const refusal = { status: 403, message: "Unable to create comment because issue is locked.", times: 99 };
    github.fail(/POST .*\/comments$/, refusal);
    expect(await run()).toBe("incomplete");
    await sweep();
    expect([pull.status, model.requests]).toMatchObject([LOCKED, []]);
  });

  it("costs one round at most if it is locked during that round", async () => {
    const { pull, repo, run, script, sweep, asked } = await stories.open();
    script((request) => pull.lock() && reviewers(request));
    expect(await run()).toBe("incomplete");
    repo.age(3_600_000);
    await sweep();
    expect([pull.status, asked().length]).toMatchObject([LOCKED, 5]);
  });

  it("keeps its approval, but does not pass over a command that cannot be answered", async () => {
    const { pull, run, say } = await stories.open({ config: "mode: unanimous" });
    await run();
    expect(await run(pull.lock())).toBe("approved");
    expect(await say("ada", "/cancel")).toBe("incomplete");
  });

  it("is reviewed as usual by a token that may post on it", async () => {
    const { pull, github, host } = await stories.open({ config: "mode: unanimous" });
    pull.lock();
    expect((await reconcile(host({}, github.token({ login: "ada" })), pull.number)).state).toBe("approved");
    expect(pull.comments).toHaveLength(1);
  });
});

describe("a finished round", () => {
  it("goes in a comment when the token's account has a pending review", async () => {
    const { pull, run, lastReply, asked } = await stories.open({ files: { [DOC]: FLAWED } });
    pull.review("github-actions[bot]", "", { state: "PENDING" });
    expect([await run(), await run(), asked().length]).toEqual(["needs_revision", "needs_revision", 5]);
    expect(lastReply()).toContain("no access check");
  });

  it("is not paid for again while GitHub goes on refusing new posts", async () => {
    const { pull, github, host, run, sweep, asked } = await stories.open();
    await run();
    pull.push({ [DOC]: FLAWED });
    github.fail(/POST .*\/(comments|reviews)$/, { status: 422, message: "Was submitted too quickly", times: 99 });
    await reconcile(host(), pull.number);
    await sweep();
    await sweep();
    expect([pull.status.state, asked().length]).toEqual(["error", 10]);
  });

  it("is kept when the run is stopped during another document's", async () => {
    const stop = new AbortController();
    const slow = SOUND.replace("an hour", "a slow day");
    const { pull, github, host, script, sweep, model } = await stories.open({
      files: { [DOC]: FLAWED, "docs/plans/slow-design.md": slow },
    });
    script((request) =>
      reviewerOf(request) && documentIn(request).includes("slow day") ? new Promise(() => {}) : reviewers(request),
    );
    github.after(/POST .*\/reviews$/, () => stop.abort());
    await reconcile(host({ signal: stop.signal }), pull.number, { lane: "stopped" });
    script(reviewers);
    await sweep();
    const aboutFirst = model.requests.filter(
      (request) => reviewerOf(request) && !documentIn(request).includes("slow day"),
    );
    expect([pull.status.state, pull.reviews.length, aboutFirst.length]).toEqual(["failure", 2, 5]);
  });
});

it.each([
  ["a comment", (pull) => pull.comment("will", "Thanks"), 1],
  ["a push of code", (pull) => pull.push({ "a.js": "" }), 1],
  ["a rebase", (pull) => pull.rebase(), 1],
  ["/review", (pull) => pull.comment("will", "/review"), 2],
])("%s during a round, with a run of its own, neither discards nor doubles it", async (_, act, rounds) => {
  const { pull, host, script, asked } = await stories.open({ files: { [DOC]: FLAWED } });
  let second;
  let go;
  const goes = new Promise((resolve) => {
    go = resolve;
  });
  script(async (request) => {
    if (!second) second = act(pull) && reconcile(host(), pull.number, { lane: "second" }).finally(go);
    // The first run's calls wait until the second run has ended, or has started a round of its own.
    else if (!reviewerOf(request) && request.fields.includes("observations")) go();
    await goes;
    return reviewers(request);
  });
  await reconcile(host(), pull.number, { lane: "first" });
  await second;
  expect([pull.status.state, pull.reviews.length, asked().length]).toEqual(["failure", rounds, rounds * 5]);
});

describe("a change that GitHub will not serve", () => {
  const TOO_SLOW = { status: 422, message: "Sorry, this diff is taking too long to generate.", times: 99 };

  it.each([TOO_SLOW, { status: 502, times: 999 }])("can be overridden, for that commit (%o)", async (fault) => {
    const { pull, github, host, sweep } = await stories.open();
    const state = async () => (await reconcile(host(), pull.number)).state;
    github.fail(/GET .*\/files$/, fault);
    expect(await state()).toBe("incomplete");
    pull.comment("ada", "/approve the release cannot wait");
    expect([await state(), pull.status.state, await sweep()]).toEqual(["overridden", "success", []]);
    pull.push({ "a.js": "" });
    expect(await state()).toBe("incomplete");
  });

  it("keeps its subjects, so that guidance given meanwhile still blocks afterwards", async () => {
    const { pull, github, run, say, sweep } = await stories.open({ config: "mode: unanimous" });
    await run();
    github.fail(/GET .*\/files$/, TOO_SLOW);
    expect(await say("wendy", "/iterate Say what happens when the export fails.")).toBe("incomplete");
    github.heal();
    await sweep();
    expect(pull.status.state).toBe("failure");
  });
});
