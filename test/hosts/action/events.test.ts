import { describe, expect, it } from "vitest";
import { scriptedReviewers } from "../../support/reviewers.js";
import { DOC, FLAWED, SOUND, useStories } from "../../support/story.js";

const stories = useStories();
const CODE = { "src/a.js": "export {};\n" };

describe("the built Action's events", () => {
  it("passes a pull request with no subject on its head commit, with no comment and few requests", async () => {
    const { pull, repo, act } = await stories.open({ files: CODE });
    const run = await act(pull.opened);
    expect(run.outputs.state).toBe("not_applicable");
    expect(repo.checks.map(({ sha, conclusion }) => [sha, conclusion])).toEqual([[pull.head, "success"]]);
    expect(pull.status.state).toBe("success");
    expect([pull.comments, pull.reviews]).toEqual([[], []]);
    expect(run.requests.length).toBeLessThanOrEqual(15);
  });

  it("answers a merge group with the worst state of its pull requests, and no model call", async () => {
    const { pull, repo, run, model } = await stories.open({ files: CODE });
    const first = pull.enqueue();
    expect(await run(first)).toBe("not_applicable");
    expect(repo.statusOn(first.payload.merge_group.head_sha).state).toBe("success");

    repo.openPull({ files: { [DOC]: SOUND } }).enqueue();
    const behindUnreviewed = repo.openPull({ files: { "b.js": "" } }).enqueue();
    expect(await run(behindUnreviewed)).toBe("incomplete");
    expect(repo.checkOn(behindUnreviewed.payload.merge_group.head_sha).conclusion).toBe("action_required");
    expect(model.requests).toEqual([]);
  });

  it("explains a fork's read-only run, then reports on the sweep and reviews only for a maintainer", async () => {
    const { pull, repo, act, run, say, model, summary, lastReply } = await stories.open({
      fork: true,
      author: "stranger",
      files: { [DOC]: FLAWED },
    });
    const first = await act(pull.opened);
    expect(first.code).toBe(0);
    expect(first.summary).toMatch(/could not report[\s\S]*`\/review`/);
    expect([pull.check, pull.status]).toEqual([undefined, undefined]);

    expect(await run(repo.schedule())).toBe("awaiting_approval");
    expect(summary()).toContain("when a maintainer comments `/review`");
    await say("stranger", "/review");
    expect(lastReply()).toContain("needs write permission");
    expect(model.requests).toEqual([]);
    expect(await say("wendy", "/review")).toBe("needs_revision");
  });

  it("exits 0 for Dependabot's read-only run, and fails for a workflow that lacks its permissions", async () => {
    const bot = await stories.open({ author: "dependabot[bot]", files: CODE });
    expect((await bot.act(bot.pull.opened)).code).toBe(0);
    const { pull, act, model } = await stories.open();
    const run = await act(pull.opened, { readOnly: true });
    expect(run.code).toBe(1);
    expect(run.log).toMatch(/::error::.*permission/);
    expect(model.requests).toEqual([]);
  });

  it("recovers a check whose run was killed, but leaves a young one alone", async () => {
    const killer = new AbortController();
    const { pull, repo, act, run, script } = await stories.open({ reply: () => new Promise(() => killer.abort()) });
    await act(pull.opened, { signal: killer.signal });
    expect(pull.check.status).toBe("in_progress");
    script(scriptedReviewers());
    await run(repo.schedule());
    expect(pull.reviews).toEqual([]);
    repo.age(30 * 60_000);
    expect(await run(repo.dispatch())).toBe("awaiting_approval");
    expect(pull.check.status).toBe("completed");
  });

  it("carries out a command whose event was lost, once", async () => {
    const { pull, repo, run, replies } = await stories.open();
    await run();
    const lost = pull.comment("wendy", "/approve");
    expect(await run(repo.schedule())).toBe("approved");
    await run(lost);
    expect(replies()).toHaveLength(1);
  });

  it("concludes the check when GitHub fails in mid-run, and the sweep finishes the work", async () => {
    const { pull, repo, github, act, run } = await stories.open();
    github.fail(/GET .*\/files$/, { status: 422, message: "Sorry, this diff is taking too long to generate." });
    expect((await act(pull.opened)).code).toBe(0);
    expect(pull.check).toMatchObject({
      conclusion: "action_required",
      summary: expect.stringContaining("taking too long"),
    });
    expect(await run(repo.schedule())).toBe("awaiting_approval");
  });

  it("posts one review when GitHub answers 502 to a write that succeeded, or asks it to slow down", async () => {
    const { pull, github, run } = await stories.open({ files: { [DOC]: FLAWED } });
    github.fail(/POST .*\/reviews$/, { after: true });
    github.limitRate(/POST .*\/comments$/);
    expect(await run()).toBe("needs_revision");
    expect([pull.reviews.length, pull.comments.length]).toEqual([1, 1]);
  });

  it("ignores a comment on an issue, and its own posts", async () => {
    const { repo, pull, act } = await stories.open();
    expect((await act(repo.commentOnIssue(repo.openIssue(), "ada", "/approve"))).requests).toEqual([]);
    expect(
      (await act(pull.comment("github-actions[bot]", "<!-- design-gate:record v1 -->\n/review"))).requests,
    ).toEqual([]);
  });
});
