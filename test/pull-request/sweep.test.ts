import { describe, expect, it } from "vitest";
import { reconcile } from "../../src/pull-request/reconcile.js";
import { DOC, FLAWED, SOUND, useStories } from "../support/story.js";

const stories = useStories({ inProcess: true });
const CONFIG = ".github/design-gate.yml";
const signals = (pull) => [pull.check.conclusion, pull.status.state];

async function approved(options = {}) {
  const story = await stories.open(options);
  await story.run();
  expect(await story.say("wendy", "/approve")).toBe("approved");
  return story;
}

describe("the sweep", () => {
  it.each([
    ["status", /POST .*\/statuses\//],
    ["check", /POST .*\/check-runs$/],
  ])("mends a %s that was not written", async (_, write) => {
    const { pull, github, say, sweep } = await approved();
    github.fail(write, { status: 403, message: "Resource not accessible by integration" });
    await say("ada", "/cancel");
    expect(signals(pull)).toContain("success");
    await sweep();
    expect(signals(pull)).toEqual(["cancelled", "failure"]);
    expect(await sweep()).toEqual([]);
  });

  it("takes back a status that someone else turned green, even with the same link", async () => {
    const { pull, repo, run, sweep } = await stories.open({ files: { [DOC]: FLAWED } });
    await run();
    repo.addStatus({ ...pull.status, id: 1, state: "success", creator: "will" });
    await sweep();
    expect(pull.status.state).toBe("failure");
  });

  it.each([
    ["`enforce` is turned on", "enforce: false", "enforce: true", "failure"],
    ["the paths are widened", "design: { paths: [rfcs/*.md] }", "design: { paths: [docs/**/*.md] }", "failure"],
    ["a broken file is mended", "mode: [", "mode: unanimous", "failure"],
    ["the file is deleted", "enforce: false", null, "failure"],
  ])("follows the default branch's config when %s", async (_, before, after, status) => {
    const { pull, repo, run, sweep } = await stories.open({ config: before, files: { [DOC]: FLAWED } });
    await run();
    expect(pull.status.state).not.toBe(status);
    repo.push({ [CONFIG]: after });
    await sweep();
    expect(pull.status.state).toBe(status);
  });

  it("follows a new persona", async () => {
    const { repo, sweep } = await approved();
    repo.push({ ".github/design-gate/personas/legal.md": "# Legal\n\nCheck what is kept about people.\n" });
    expect(await sweep()).toEqual([1]);
  });

  it("finds nothing to do after an unrelated merge or another bot's comment", async () => {
    const { pull, repo, sweep } = await approved();
    repo.push({ "src/a.js": "", ".github/workflows/ci.yml": "" });
    pull.editComment(pull.comment("codecov[bot]", "90%").payload.comment.id, "91%", "codecov[bot]");
    expect(await sweep()).toEqual([]);
  });

  it.each(["deleted", "edited"])("notices that a record was %s, with no event", async (how) => {
    const { pull, replies, sweep } = await approved();
    if (how === "deleted") pull.deleteComment(replies()[0].id);
    else pull.editComment(replies()[0].id, `${replies()[0].body}!`);
    await sweep();
    expect(pull.status.state).toBe("error");
  });

  it("finds a command in a review's body, and one in a finding's thread", async () => {
    const { pull, run, sweep } = await stories.open({ files: { [DOC]: FLAWED } });
    await run();
    pull.replyInThread(pull.threads[0], "wendy", "/dismiss the proxy checks the account");
    await sweep();
    expect(pull.check.title).toBe("Awaiting approval");
    pull.review("wendy", "/approve");
    await sweep();
    expect(pull.status.state).toBe("success");
  });

  it("stays quiet about a conversation of several pages, and still sees its next command", async () => {
    const { pull, run, sweep } = await approved();
    for (let count = 0; count < 130; count++) pull.comment("rita", "Nice");
    await run();
    expect(await sweep()).toEqual([]);
    pull.comment("ada", "/cancel");
    await sweep();
    expect(pull.status.state).toBe("failure");
  });

  it("frees a commit from the state of a pull request that closed unnoticed", async () => {
    const { pull, repo, run, sweep } = await stories.open({ files: { [DOC]: FLAWED } });
    await run();
    repo.git.refs.set("heads/copy", pull.head);
    const twin = repo.openPull({ sha: pull.head, base: "copy" });
    await run(twin.opened);
    expect([twin.status.state, await sweep()]).toEqual(["failure", []]);
    pull.close();
    await sweep();
    expect(twin.status.state).toBe("success");
  });

  it("goes by the status alone for a person's token, which cannot write checks", async () => {
    const { pull, github, host, sweep } = await stories.open({ config: "mode: unanimous" });
    const personal = () => host({}, github.token({ login: "ada" }));
    await reconcile(personal(), pull.number);
    expect([pull.check, pull.status.state, await sweep(personal())]).toEqual([undefined, "success", []]);
    pull.push({ [DOC]: `${SOUND}\nMore.\n` });
    expect(await sweep(personal())).toEqual([1]);
  });
});
