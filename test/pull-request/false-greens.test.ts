import { describe, expect, it } from "vitest";
import { pack, readPart, unpack } from "../../src/gate/envelope.js";
import { connectGitHub } from "../../src/github/connect.js";
import { reconcileMergeGroup } from "../../src/pull-request/merge-group.js";
import { reconcile } from "../../src/pull-request/reconcile.js";
import { DOC, FLAWED, SOUND, useStories } from "../support/story.js";

const stories = useStories({ inProcess: true });
const UNANIMOUS = "mode: unanimous";
const GUIDANCE = "/iterate Say what happens when the export fails.";

describe("a verdict on a change", () => {
  /** The document is sound on main and flawed on the branch `stack`, and the pull request adds one line to that. */
  async function stacked(config = UNANIMOUS, below = FLAWED) {
    const story = await stories.open({ config, baseFiles: { [DOC]: SOUND }, files: { "a.js": "" } });
    story.repo.push({ [DOC]: below }, "stack");
    const pull = story.repo.openPull({
      base: "stack",
      body: "Add a line.",
      files: { [DOC]: `${below}\nOne more line.\n` },
    });
    story.pull.close();
    return { ...story, pull, state: await story.run(pull.opened) };
  }

  it("does not hold on another base branch, whose text differs", async () => {
    const { pull, run, state } = await stacked();
    expect(state).toBe("approved");
    expect(await run(pull.edit({ base: "main" }))).toBe("needs_revision");
  });

  it("does not hold once the base branch is rewritten, which only the sweep can notice", async () => {
    const { pull, repo, sweep } = await stacked();
    repo.git.refs.set("heads/stack", repo.branch("main"));
    await sweep();
    expect(pull.status.state).toBe("failure");
  });

  it("holds, at no cost, when the branch below is merged and the pull request moves to main", async () => {
    const { pull, repo, run, model } = await stacked();
    const calls = model.requests.length;
    repo.git.refs.set("heads/main", repo.branch("stack"));
    expect([await run(pull.edit({ base: "main" })), model.requests.length]).toEqual(["approved", calls]);
  });

  it("holds if its round names no base, as a stored one may, but only until the base branch changes", async () => {
    const { pull, repo, run, model } = await stacked();
    const [review] = pull.reviews;
    const sealing = { repositoryId: repo.id, pull: pull.number };
    const rounds = unpack(readPart(review.body), [], sealing).map((round) => ({ ...round, base: undefined }));
    review.body = pack(rounds, sealing)[0].line;
    const calls = model.requests.length;
    expect([await run(pull.push({ "a.js": "" })), model.requests.length]).toEqual(["approved", calls]);
    expect(await run(pull.edit({ base: "main" }))).toBe("needs_revision");
  });

  it("takes its sign-off with it", async () => {
    const { pull, run } = await stacked("mode: interactive", SOUND.replace("an hour", "a day"));
    expect(await run(pull.comment("wendy", "/approve"))).toBe("approved");
    expect(await run(pull.edit({ base: "main" }))).toBe("awaiting_approval");
  });

  it("is not overridden by a comment from before the base branch changed", async () => {
    const { pull, run } = await stacked();
    pull.comment("ada", "/approve It is only one line.");
    expect(await run(pull.edit({ base: "main" }))).toBe("needs_revision");
  });
});

describe("guidance", () => {
  it.each(["docs/plans/renamed-design.md", "notes/export.md", "notes/export.txt"])(
    "follows a document that is edited and moved to %s in a force-push",
    async (path) => {
      const { pull, run, say, summary } = await stories.open({ config: UNANIMOUS });
      await run();
      await say("wendy", GUIDANCE);
      const moved = { [path]: SOUND.replace("an hour", "a day"), "CHANGES.md": "# Changes\n\nAn export.\n" };
      expect(await run(pull.forcePush(moved))).toBe("needs_revision");
      expect(summary()).toContain("export fails");
    },
  );

  it("does not pass to an unrelated file when its document is withdrawn", async () => {
    const { pull, run, say } = await stories.open({ config: UNANIMOUS });
    await run();
    await say("wendy", GUIDANCE);
    expect(await run(pull.forcePush({ "CHANGES.md": "# Changes\n\nAn export.\n" }))).toBe("not_applicable");
  });

  it("cannot be shed by deleting its record and pushing, whether an edit or a new document", async () => {
    const { pull, run, say, push, replies } = await stories.open({ config: UNANIMOUS });
    await run();
    await say("wendy", GUIDANCE);
    pull.deleteComment(replies()[0].id);
    expect(await say("will", "Thanks")).toBe("incomplete");
    expect(await push(`${SOUND}\nMore.\n`)).toBe("incomplete");
    expect(await run(pull.forcePush({ "docs/plans/other-design.md": "# Other\n\nAll new.\n" }))).toBe("incomplete");
    expect(await say("wendy", "/review")).toBe("approved");
  });
});

describe("a sign-off", () => {
  it("is refused on a draft that no reviewer has read, and is still needed once it is ready", async () => {
    const { pull, run, say } = await stories.open({ draft: true });
    await run();
    expect(await say("will", "/approve")).toBe("awaiting_approval");
    expect(await run(pull.markReady())).toBe("awaiting_approval");
  });

  it("that was given with no model does not cover the reviewers' later round", async () => {
    const { pull, host, run } = await stories.open();
    const keyless = async () => (await reconcile(host({ models: undefined }), pull.number)).state;
    await keyless();
    pull.comment("wendy", "/approve");
    expect(await keyless()).toBe("approved");
    expect(await run()).toBe("awaiting_approval");
  });

  it("counts although GitHub stamps its comment and the reply as updated a second later", async () => {
    const { pull, run, replies } = await stories.open();
    await run();
    pull.comment("wendy", "/approve");
    pull.comments.at(-1).updatedAt += 1000;
    expect(await run()).toBe("approved");
    replies()[0].updatedAt += 1000;
    expect(await run()).toBe("approved");
  });
});

it.each(["/cancel", "/approve cancel", GUIDANCE])("a merge group first carries out a pending %s", async (command) => {
  const { pull, repo, host, run, say, model } = await stories.open();
  await run();
  await say("wendy", "/approve");
  pull.comment("ada", command);
  const calls = model.requests.length;
  const { head_sha: headSha, head_ref: headRef, base_sha: baseSha } = pull.enqueue().payload.merge_group;
  await reconcileMergeGroup(host(), { headSha, headRef, baseSha, baseRef: "main" });
  expect([repo.statusOn(headSha).state, pull.status.state]).not.toContain("success");
  expect(model.requests).toHaveLength(calls);
});

describe("a move to another login", () => {
  async function open() {
    const story = await stories.open({ config: UNANIMOUS });
    const { github, repo, pull, host } = story;
    const connect = () =>
      connectGitHub({
        token: github.token({ login: "robot" }),
        apiUrl: github.url,
        owner: repo.owner,
        repo: repo.name,
      });
    const moved = async () =>
      (await reconcile(host({ github: connect(), secret: "s3cret-for-tests" }), pull.number)).state;
    const answers = () => story.replies().filter(({ author }) => author === "robot");
    await story.run();
    return { ...story, moved, answers };
  }

  it("leaves answered commands answered, and answers the next", async () => {
    const { pull, say, moved, answers } = await open();
    for (const command of ["/iterate", "/review", "/approve"]) await say("wendy", command);
    expect([await moved(), answers()]).toEqual(["approved", []]);
    pull.comment("wendy", "/defer");
    expect([await moved(), answers().length]).toEqual(["deferred", 1]);
  });

  it.each([
    ["/cancel", "cancelled"],
    [GUIDANCE, "needs_revision"],
  ])("keeps %s in force", async (command, state) => {
    const { say, moved, answers } = await open();
    await say("wendy", command);
    expect([await moved(), answers()]).toEqual([state, []]);
  });

  it("lets two installations at once each carry out a command", async () => {
    const { pull, run, moved } = await open();
    await moved();
    pull.comment("ada", "/cancel");
    expect([await moved(), await run()]).toEqual(["cancelled", "cancelled"]);
    pull.comment("ada", "/approve");
    expect([await run(), await moved()]).toEqual(["approved", "approved"]);
  });

  it("cannot be faked by a reader, to have a command passed over", async () => {
    const { pull, run, summaryComment } = await open();
    pull.comment("ada", "/cancel");
    pull.comment("rita", summaryComment().body.replace('"lastCommand":0', '"lastCommand":99999999'));
    expect(await run()).toBe("cancelled");
  });
});
