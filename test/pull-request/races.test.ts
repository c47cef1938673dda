import { describe, expect, it } from "vitest";
import { reconcile } from "../../src/pull-request/reconcile.js";
import { reviewerOf, scriptedReviewers } from "../support/reviewers.js";
import { DOC, FLAW_FOUND, FLAWED, SOUND, useStories } from "../support/story.js";

const stories = useStories({ inProcess: true });
const conclusions = (repo, sha) => repo.checks.filter((check) => check.sha === sha).map((check) => check.conclusion);

describe("races", () => {
  it("never lets the review of an old text count for one pushed meanwhile", async () => {
    const { pull, repo, run, script } = await stories.open({ config: "mode: unanimous" });
    const old = pull.head;
    script((request) => {
      if (pull.head === old) pull.push({ [DOC]: FLAWED });
      return scriptedReviewers(FLAW_FOUND)(request);
    });
    expect(await run()).toBe("needs_revision");
    expect(conclusions(repo, pull.head)).toEqual(["failure"]);
    expect(conclusions(repo, old)).toEqual(["cancelled"]);
    expect(pull.reviews.map(({ commit }) => commit)).toEqual([old, pull.head]);
  });

  it("does not judge one commit by the files of the next", async () => {
    const { pull, repo, github, run } = await stories.open({ files: { [DOC]: FLAWED } });
    const flawed = pull.head;
    github.before(/GET .*\/files$/, () => pull.push({ [DOC]: null, "a.js": "" }));
    expect(await run()).toBe("not_applicable");
    expect(conclusions(repo, flawed)).toEqual([]);
  });

  it("reads again after writing, and so runs a command that came in between", async () => {
    const { pull, github, run } = await stories.open();
    await run();
    pull.comment("wendy", "/approve");
    github.before(/POST .*\/check-runs$/, () => pull.comment("ada", "/cancel"));
    expect(await run()).toBe("cancelled");
    expect(pull.check.conclusion).toBe("cancelled");
  });

  it("ends with one summary and the right state after two runs at once", async () => {
    const { pull, run } = await stories.open({ files: { [DOC]: FLAWED } });
    expect(await Promise.all([run(), run()])).toEqual(["needs_revision", "needs_revision"]);
    expect(pull.comments.filter(({ body }) => body.includes("design-gate:summary"))).toHaveLength(1);
    expect(pull.check).toMatchObject({ conclusion: "failure", summary: expect.stringContaining("round 1 of 3") });
  });

  it("leaves one answer to a command that two runs answered at once", async () => {
    const { pull, github, run, replies } = await stories.open();
    await run();
    pull.comment("wendy", "/approve");
    github.before(/POST .*\/comments$/, () => run());
    expect([await run(), replies().length]).toEqual(["approved", 1]);
  });

  it("leaves a round to the run of another lane that has claimed it", async () => {
    const { pull, host, script, asked } = await stories.open({ files: { [DOC]: FLAWED } });
    let overlapping;
    script(async (request) => {
      overlapping ??= reconcile(host(), pull.number, { lane: "commit" });
      await overlapping;
      return scriptedReviewers(FLAW_FOUND)(request);
    });
    expect((await reconcile(host(), pull.number, { lane: "pull" })).state).toBe("needs_revision");
    expect((await overlapping).state).toBe("reviewing");
    expect(asked()).toHaveLength(5);
    expect(pull.check.conclusion).toBe("failure");
  });

  it("records what an aborted review spent, and concludes its check", async () => {
    const stop = new AbortController();
    const { pull, host, run, script, summary, lastReply } = await stories.open();
    let calls = 0;
    script((request) =>
      reviewerOf(request) ? new Promise(() => ++calls === 5 && stop.abort()) : scriptedReviewers()(request),
    );
    expect(await reconcile(host({ signal: stop.signal }), pull.number)).toMatchObject({ state: "incomplete" });
    expect(lastReply()).toContain("counts against the budget");
    expect(pull.check.conclusion).toBe("action_required");
    script(scriptedReviewers());
    expect(await run()).toBe("awaiting_approval");
    expect(summary()).toContain("2 records");
  });

  it("keeps a model's round when a later run has no key", async () => {
    const { pull, host, run, lastReply } = await stories.open({ config: "mode: unanimous" });
    await run();
    pull.comment("will", "/review");
    expect((await reconcile(host({ models: undefined }), pull.number)).state).toBe("approved");
    expect(lastReply()).toContain("no model key");
  });

  it("gives a commit the worst state of its open pull requests", async () => {
    const { pull, repo, run } = await stories.open({ files: { [DOC]: FLAWED } });
    await run();
    repo.push({}, "copy");
    repo.git.refs.set("heads/copy", pull.head);
    const twin = repo.openPull({ sha: pull.head, base: "copy" });
    expect(await run(twin.opened)).toBe("not_applicable");
    expect(twin.check).toMatchObject({
      conclusion: "failure",
      title: expect.stringContaining(`pull request ${pull.number}`),
    });
    await run(pull.close());
    expect(twin.check.conclusion).toBe("success");
    expect(await run(twin.edit({ base: "main" }))).toBe("needs_revision");
  });
});

describe("lost and forged records", () => {
  async function approvedThenWithdrawn(inputs = {}) {
    const story = await stories.open({ inputs });
    await story.run();
    await story.say("wendy", "/approve");
    const withdrawal = story.pull.comment("ada", "/defer");
    await story.run(withdrawal);
    story.pull.deleteComment(withdrawal.payload.comment.id);
    return story;
  }

  it("revives no approval when a reply is deleted, even with the summary and after a push", async () => {
    const { pull, run, say, replies, summary, summaryComment } = await approvedThenWithdrawn();
    pull.deleteComment(replies().at(-1).id);
    pull.deleteComment(summaryComment().id);
    expect(await run(pull.push({ "a.js": "" }))).toBe("incomplete");
    expect(summary()).toContain("cannot be trusted");
    expect(await say("wendy", "/approve")).toBe("incomplete");
    expect(await say("wendy", "/review")).toBe("awaiting_approval");
  });

  it("does not run a command again when its reply is deleted, and takes an override", async () => {
    const { pull, run, say, replies } = await stories.open();
    await run();
    await say("wendy", "/approve");
    expect(await run(pull.deleteComment(replies()[0].id))).toBe("incomplete");
    expect(await say("wendy", "/approve I deleted it by mistake")).toBe("overridden");
  });

  it.each([[{}], [{ "state-secret": "s3cret-for-tests" }]])("distrusts an edited record (%o)", async (inputs) => {
    const { pull, run, replies } = await approvedThenWithdrawn(inputs);
    const [approval, deferral] = replies();
    pull.editComment(deferral.id, approval.body);
    expect(await run()).toBe("incomplete");
  });

  it("ignores a record that a person pastes, and distrusts one carried over from another pull request", async () => {
    const { repo, run, say, replies, pull } = await stories.open({ inputs: { "state-secret": "s3cret-for-tests" } });
    await run();
    await say("wendy", "/approve");
    const other = repo.openPull({ files: { [DOC]: SOUND }, body: pull.stored.body });
    await run(other.opened);
    expect(await run(other.comment("wendy", replies()[0].body))).toBe("awaiting_approval");
    expect(await run(other.comment("github-actions[bot]", replies()[0].body))).toBe("incomplete");
  });

  it("lets a run without the state secret report, but not add to signed records", async () => {
    const { pull, host, run } = await stories.open({
      config: "mode: unanimous",
      inputs: { "state-secret": "s3cret-for-tests" },
    });
    await run();
    const unsigned = async () => (await reconcile(host({ secret: undefined }), pull.number)).state;
    expect(await unsigned()).toBe("approved");
    pull.push({ [DOC]: `${SOUND}\nMore.\n` });
    expect(await unsigned()).toBe("incomplete");
    expect(await run()).toBe("approved");
  });
});
