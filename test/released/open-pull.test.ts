// An upgrade meets pull requests in the middle of their lives. It must change no verdict and pay for no new round.
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { tempFolder } from "../support/cli.js";
import { nextId } from "../support/github/store.js";
import { DOC, useStories } from "../support/story.js";
import { releasedJson, releasedText } from "./release.js";

const stories = useStories({ inProcess: true });

/** Puts the commits, posts and checks that the release left into the stand-in GitHub. */
async function restore(name: string) {
  const left = releasedJson(`open-pulls/${name}.json`);
  const story = await stories.open({ inputs: left.secret && { "state-secret": left.secret } });
  const { repo, pull } = story;
  for (const { files, ...commit } of left.commits) {
    const tree = repo.git.addTree(Object.entries<string>(files).map(([path, text]) => [path, repo.git.addBlob(text)]));
    repo.git.commits.set(commit.sha, { ...commit, tree });
  }
  for (const { ref, sha } of [left.pull.base, left.pull.head]) repo.git.refs.set(`heads/${ref}`, sha);
  Object.assign(pull.stored, left.pull);
  // The stand-in gave a thread's first comment no id of its own at the time.
  for (const thread of pull.threads) thread.id = Number(thread.thread.replace("PRRT_", ""));
  Object.assign(repo, { id: left.repositoryId, checks: left.checks, statuses: left.statuses });

  // The gate orders comments by id and by time, so whatever happens next must come later in both.
  const last = left.statuses.at(-1);
  while (nextId() < last.id);
  repo.clock.last = last.createdAt;
  return { ...story, left, posts: () => [pull.comments.length, pull.reviews.length] };
}

describe.each(["signed", "unsigned"])("a pull request that the release left %s", (name) => {
  it("keeps its approval, its dismissal and its override, with no model call and no new post", async () => {
    const { run, pull, model, summary, posts, left } = await restore(name);
    const before = posts();
    // Without its text, the summary can only say these things if it is written afresh from the records.
    pull.comments[0].body = pull.comments[0].body.split("\n")[0];
    expect(await run()).toBe("overridden");
    expect(summary()).toMatch(/export-design\.md.* approved/);
    expect(summary()).toMatch(new RegExp(`Dismissed.*${left.dismissed}`, "s"));
    expect(summary()).toMatch(/`preview`.* overridden/);
    expect([pull.check.conclusion, pull.status.state]).toEqual(["success", "success"]);
    expect([model.requests, posts()]).toEqual([[], before]);
  });

  it("is swept once, at no cost, and then left alone", async () => {
    const { sweep, pull, model, posts } = await restore(name);
    const before = posts();
    expect([await sweep(), await sweep()]).toEqual([[pull.number], []]);
    expect([pull.status.state, model.requests, posts()]).toEqual(["success", [], before]);
  });

  it("commits nothing for a /remember that the release passed over, and takes a new one", async () => {
    const { run, say, sweep, pull, repo, left } = await restore(name);
    pull.comment("wendy", "/remember to update the changelog");
    repo.postStatus(pull.head, { context: "design-gate/verdict", creator: left.statuses.at(-1).creator });
    await run();
    await say("wendy", "/remember Every design names its owner.");
    expect(pull.read(".github/design-gate/rulings.md").match(/^- .*/gm)).toEqual([
      expect.stringContaining("its owner"),
    ]);
    expect([await run(), await sweep()]).toEqual(["overridden", []]);
  });

  it("keeps them through a formatter's pass", async () => {
    const { run, push, pull, model, summary, posts, left } = await restore(name);
    await run();
    const before = posts();
    expect(await push(pull.read(DOC).replaceAll(", ", ",\n"))).toBe("overridden");
    expect(summary()).toMatch(new RegExp(`approval are kept.*Dismissed.*${left.dismissed}`, "s"));
    expect([model.requests, posts()]).toEqual([[], before]);
  });

  it("keeps them through a push that changes neither subject, and still takes commands", async () => {
    const { run, say, pull, model } = await restore(name);
    expect(await run(pull.push({ "notes.txt": "a" }))).toBe("overridden");
    expect(await say("wendy", "/defer")).toBe("deferred");
    expect(model.requests).toEqual([]);
  });
});

it("the release's workflow, with its permissions and the same built folder, gets the same outputs", async () => {
  const { act, pull, model, posts, left } = await restore("signed");
  const before = posts();
  const { jobs } = parse(releasedText("workflows/built-folder.yml"));
  const granted = Object.values<any>(jobs).at(-1).permissions;
  const permissions = { deployments: "none", ...granted };
  const site = tempFolder({ "index.html": pull.read("site/index.html") });
  const run = await act(pull.reopen(), { permissions, inputs: { "preview-dir": site } });
  expect(run.code, run.log).toBe(0);
  expect(run.outputs).toMatchObject(left.outputs);
  expect([model.requests, posts()]).toEqual([[], before]);
});
