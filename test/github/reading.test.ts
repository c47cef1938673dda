import { describe, expect, it } from "vitest";
import { serverUrlOf } from "../../src/github/connect.js";
import { RateLimitError } from "../../src/github/errors.js";
import { ProblemError } from "../../src/problem.js";
import { connected, lines } from "./connected.js";

const world = connected({
  files: { "a.md": lines(30), "old.md": lines(20, "old"), "gone.md": "bye\n", "docs/b.md": "b\n" },
  collaborators: { ada: "admin", max: "maintain", tia: "triage" },
  teams: { design: ["max"] },
});

describe("pull requests", () => {
  it("tells forks, drafts, bots and merged ones apart", async () => {
    const fork = world.repo.openPull({ author: "dependabot[bot]", fork: true, draft: true, files: { x: "1" } });
    const merged = world.repo.openPull({ files: { y: "1" } });
    merged.merge();
    expect(await world.github.getPull(fork.number)).toMatchObject({
      state: "open",
      fromFork: true,
      draft: true,
      body: "",
      author: { login: "dependabot[bot]", isBot: true },
      head: { sha: fork.head },
      defaultBranch: "main",
      changedFiles: 1,
    });
    expect(await world.github.getPull(merged.number)).toMatchObject({ state: "merged", fromFork: false });
  });

  it("lists every open one, most recently updated first", async () => {
    const pulls = Array.from({ length: 103 }, () => world.repo.openPull());
    pulls[0].close();
    pulls[4].comment("ada", "Hello");
    const listed = (await world.github.listOpenPulls()).map((pull) => pull.number);
    expect([listed.length, listed[0], listed[1]]).toEqual([102, 5, 103]);
  });

  it("lists those merged since a time, and none that were only closed", async () => {
    world.repo.openPull().merge();
    world.repo.age(3_600_000);
    world.repo.openPull().close();
    world.repo.openPull().merge();
    const merged = await world.github.listPullsMergedSince(new Date(Date.now() - 60_000).toISOString());
    expect(merged.map((pull) => pull.number)).toEqual([3]);
  });

  it("finds the pull requests of a commit, and none for an unknown commit", async () => {
    const { head } = world.repo.openPull({ files: { x: "1" } });
    world.repo.openPull({ sha: head });
    expect((await world.github.listPullsOfCommit(head)).map((pull) => pull.number)).toEqual([1, 2]);
    expect(await world.github.listPullsOfCommit("0".repeat(40))).toEqual([]);
  });

  it("counts those ahead in the merge queue into a group, and not those behind", async () => {
    const groups = ["x", "y", "z"].map((path) => world.repo.openPull({ files: { [path]: "1" } }).enqueue());
    const {
      head_sha: headSha,
      head_ref: headRef,
      base_sha: baseSha,
      base_ref: baseRef,
    } = groups[1].payload.merge_group;
    expect(await world.github.listPullsOfMergeGroup({ headSha, headRef, baseSha, baseRef })).toEqual([1, 2]);
  });

  it("names who applied a label last", async () => {
    const pull = world.repo.openPull();
    pull.label("tia", "Ready");
    pull.unlabel("tia", "Ready");
    pull.label("ada", "Ready");
    pull.label("max", "other");
    expect((await world.github.labelledBy(1, "ready")).actor.login).toBe("ada");
    expect(await world.github.labelledBy(1, "absent")).toBeUndefined();
  });
});

describe("changed files", () => {
  it("come with status, patch and former path, and without what the base gained meanwhile", async () => {
    const a = lines(30).replace("line 15\n", "changed\n");
    const files = {
      "a.md": a,
      "old.md": null,
      "new.md": lines(21, "old"),
      "gone.md": null,
      "i.png": Buffer.from([0, 1]),
    };
    world.repo.openPull({ files });
    world.repo.push({ "later.md": "on main\n" });
    expect(await world.github.listFiles(1)).toMatchObject([
      { path: "a.md", status: "modified", patch: expect.stringMatching(/^@@ -12,7 \+12,7 @@\n line 12/) },
      { path: "gone.md", status: "removed", patch: "@@ -1 +0,0 @@\n-bye" },
      { path: "i.png", status: "added", patch: undefined },
      { path: "new.md", status: "renamed", previousPath: "old.md" },
    ]);
  });

  it("are all found beyond 300, where a comparison says that it is cut", async () => {
    const pull = world.repo.openPull({
      files: Object.fromEntries(Array.from({ length: 350 }, (_, n) => [`f/${n}`, `${n}`])),
    });
    expect(await world.github.listFiles(1)).toHaveLength(350);
    expect(await world.github.compare("main", pull.head)).toMatchObject({ complete: false });
  });

  it("are never taken for none when the answer breaks off", async () => {
    world.repo.openPull({ files: { x: "1" } });
    world.server.fail(/files$/, { cut: true });
    expect(await world.github.listFiles(1)).toHaveLength(1);
  });

  it("are compared from the merge base, unless a commit is gone", async () => {
    const start = world.repo.branch("main");
    const { head } = world.repo.openPull({ files: { x: "1" } });
    const moved = world.repo.push({ y: "1" });
    expect(await world.github.compare(moved, head)).toMatchObject({
      mergeBase: start,
      files: [{ path: "x" }],
      complete: true,
    });
    expect(await world.github.compare("0".repeat(40), head)).toBeUndefined();
  });
});

describe("files at a commit", () => {
  it.each(["docs/día uno.md", "docs/a#b?c%20d&e+f.md", "设计/{x}:y.md", "data.json"])(
    "reads %s byte for byte, in one request however often it is asked",
    async (path) => {
      const bytes = Buffer.from("\uFEFF[1]\r\n", "utf16le");
      const sha = world.repo.push({ [path]: bytes });
      expect(Buffer.from(await world.github.files(sha).read(path, 100))).toEqual(bytes);
      await world.github.files(sha).read(path, 100);
      expect(world.server.requests).toHaveLength(1);
    },
  );

  it("reads empty files and files over 1 MB, and refuses one over the limit", async () => {
    const files = world.github.files(world.repo.push({ big: "x".repeat(1_500_000), empty: "" }));
    await expect(files.read("big", 1_000_000)).rejects.toThrow(/big is too large.*over the limit of 1 MB/);
    expect((await files.read("big", 1_500_000)).length).toBe(1_500_000);
    await expect(files.read("big", 10)).rejects.toThrow(ProblemError);
    expect(await files.read("empty", 10)).toHaveLength(0);
  });

  it.each(["absent.md", "docs", "docs/", "", "../other/a.md", "docs/../../x", "/a.md"])(
    "has no file at %j",
    async (path) => {
      expect(await world.github.files("main").read(path, 10)).toBeUndefined();
    },
  );

  it("does not take a commit that is gone for a file that is absent", async () => {
    await expect(world.github.files("0".repeat(40)).read("a.md", 1000)).rejects.toThrow(/No commit found/);
  });

  it("lists many files whole, whatever their names, although the first answer breaks off", async () => {
    const odd = ['a"},{"b.md', "c\\", '"tree":[.md', "é😀.md"];
    const paths = [...odd, ...Array.from({ length: 3000 }, (_, at) => `é/${at}.md`)];
    const sha = world.repo.push(Object.fromEntries(paths.map((path) => [path, ""])), "many");
    world.server.fail(/git\/trees/, { cut: true });
    const { files, complete } = await world.github.files(sha).list();
    expect([files.length, complete]).toEqual([paths.length + 4, true]);
    expect(files.map(({ path }) => path)).toEqual(expect.arrayContaining(odd));
  });

  it("lists files and no folders", async () => {
    const { files, complete } = await world.github.files("main").list();
    expect([files.length, complete]).toEqual([4, true]);
    expect(files).toContainEqual(expect.objectContaining({ path: "docs/b.md", size: 2 }));
  });
});

describe("people", () => {
  it("have the permission that their role implies", async () => {
    const permissions = await Promise.all(["ada", "max", "tia", "stranger", "ghost"].map(world.github.permission));
    expect(permissions).toEqual(["admin", "write", "read", "read", "none"]);
  });

  it("are in a team only when the token can see that they are", async () => {
    const seeing = world.connect({ token: world.server.token({ permissions: { members: "read" } }) });
    expect(await seeing.inTeam("acme", "design", "max")).toBe(true);
    expect(await seeing.inTeam("acme", "design", "ada")).toBe(false);
    expect(await world.github.inTeam("acme", "design", "max")).toBe(false);
  });

  it("include the token's own login: given, asked for once, or the workflow's", async () => {
    expect(await world.connect({ self: "gate[bot]" }).self()).toBe("gate[bot]");
    const personal = world.connect({ token: world.server.token({ login: "ada" }) });
    expect([await personal.self(), await personal.self(), world.server.requests.length]).toEqual(["ada", "ada", 1]);
    world.server.fail(/graphql/, { status: 403 });
    expect(await world.github.self()).toBe("github-actions[bot]");
  });
});

describe("a failing GitHub", () => {
  it("is asked again, and in the end explained", async () => {
    world.repo.openPull();
    world.server.fail(/pulls/, { times: 3 });
    expect((await world.github.getPull(1)).number).toBe(1);
    world.server.fail(/pulls/, { status: 503, message: "<html>Unicorn</html>", times: 4 });
    await expect(world.github.getPull(1)).rejects.toMatchObject({
      details: {
        problem: `GitHub failed on GET /repos/${world.repo.fullName}/pulls/1.`,
        cause: "It answered 503: an error page.",
      },
    });
  });

  it("gets a fresh token when one expires, and says so when there is none", async () => {
    world.repo.openPull();
    let token = world.server.token();
    const renewing = world.connect({
      async token(refresh) {
        if (refresh) token = world.server.token();
        return token;
      },
    });
    world.server.expireTokens();
    expect((await renewing.getPull(1)).number).toBe(1);
    await expect(world.github.getPull(1)).rejects.toThrow(/401: Bad credentials.*not expired/);
  });

  it("is not waited for when the hourly limit is spent", async () => {
    const reset = Math.floor(Date.now() / 1000) + 1800;
    const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(reset) };
    world.server.fail(/pulls/, { status: 403, message: "API rate limit exceeded", headers });
    const error = await world.github.getPull(1).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(RateLimitError);
    expect([error.retryAt.getTime(), world.server.requests.length]).toEqual([reset * 1000, 1]);
  });
});

it("serves Enterprise Server under its own paths", async () => {
  const enterprise = world.connect({ apiUrl: `${world.server.url}/api/v3/` });
  await Promise.all([enterprise.self(), enterprise.listOpenPulls()]);
  const paths = world.server.requests.map((request) => request.url.pathname).sort();
  expect(paths).toEqual(["/api/graphql", `/api/v3/repos/${world.repo.fullName}/pulls`]);
  expect(enterprise.repository.url).toBe(world.repo.url);
  expect(serverUrlOf("https://api.github.com")).toBe("https://github.com");
});
