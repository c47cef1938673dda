import { describe, expect, it } from "vitest";
import { RateLimitError, ReadOnlyError } from "../../src/github/errors.js";
import { connected, lines } from "./connected.js";

const world = connected({ files: { "a.md": lines(40) } });

const open = () =>
  world.repo.openPull({ files: { "a.md": lines(40).replace("line 5\n", "five\n").replace("line 30\n", "thirty\n") } });
const review = (pull, ...anchors) => ({
  commit: pull.head,
  body: "Top <!-- r1 -->",
  bodyAlone: "All <!-- r1 -->",
  comments: anchors.map((anchor) => ({ path: "a.md", body: "Look", ...anchor })),
});
const report = (fields = {}) => ({
  ...{ name: "Design Gate", title: "Title", summary: "Summary", text: "", externalId: "1" },
  ...{ detailsUrl: "https://example.com", annotations: [], buttons: [], ...fields },
});
const annotations = (count) =>
  Array.from({ length: count }, (_, n) => ({
    path: "a.md",
    line: n + 1,
    endLine: n + 1,
    level: "warning",
    title: "T",
    message: `${n}`,
  }));

describe("reviews", () => {
  it("are comments on the reviewed commit, with lines and ranges inline", async () => {
    const pull = open();
    const written = review(pull, { line: 5, startLine: 5 }, { line: 31, startLine: 29 });
    pull.push({ other: "1" });
    await world.github.postReview(1, written, "r1");
    expect(pull.reviews).toMatchObject([{ state: "COMMENTED", commit: written.commit, body: written.body }]);
    expect(pull.threads).toMatchObject([{ line: 5 }, { line: 31, startLine: 29 }]);
  });

  it.each([{ line: 20 }, { line: 30, startLine: 5 }, { line: 1, path: "b.md" }])(
    "move their findings into the body when %j is outside the diff",
    async (anchor) => {
      const pull = open();
      await world.github.postReview(1, review(pull, { line: 5 }, anchor), "r1");
      expect(pull.reviews).toMatchObject([{ body: "All <!-- r1 -->", comments: [] }]);
    },
  );

  it("have their fixed threads resolved, only our own and only where the token may", async () => {
    const pull = open();
    await world.connect({ token: world.server.token({ login: "ada" }) }).postReview(1, review(pull, { line: 5 }), "r1");
    await world.github.postReview(1, review(pull, ...Array(100).fill({ line: 5, body: "Open" }), { line: 30 }), "r1");
    const isFixed = (body) => body === "Look";
    await world
      .connect({ token: world.server.token({ permissions: { contents: "read" } }) })
      .resolveThreads(1, isFixed);
    expect(pull.threads.filter((thread) => thread.resolved)).toEqual([]);
    await world.github.resolveThreads(1, isFixed);
    expect(pull.threads.filter((thread) => thread.resolved)).toMatchObject([{ line: 30 }]);
  });

  it("take a reply in a thread once, although GitHub answers 502 after taking it", async () => {
    const pull = open();
    await world.github.postReview(1, review(pull, { line: 5 }), "r1");
    world.server.fail(/POST .*replies/, { status: 502, times: 1, after: true });
    await world.github.postReply(1, pull.threads[0].id, "Held <!-- a1 -->", "a1");
    expect(pull.repliesIn(pull.threads[0])).toMatchObject([{ body: "Held <!-- a1 -->" }]);
  });

  it("wait as long as a secondary rate limit asks, and give up after three retries", async () => {
    const pull = open();
    const times = [];
    world.server.before(/POST .*reviews/, () => times.push(performance.now()), { times: 2 });
    world.server.limitRate(/POST .*reviews/, { retryAfter: 100 });
    await world.github.postReview(1, review(pull), "r1");
    expect(times[1] - times[0]).toBeGreaterThan(195);
    world.server.limitRate(/POST .*reviews/, { times: 99 });
    await expect(world.github.postReview(1, review(pull), "r2")).rejects.toThrow(RateLimitError);
    expect([world.sent(/POST .*reviews/).length, pull.reviews.length]).toEqual([2 + 4, 1]);
  });
});

describe("comments", () => {
  it("are listed whole, with edits marked", async () => {
    const pull = open();
    for (let n = 0; n < 120; n++) pull.comment("ada", `Comment ${n}`);
    await world.github.editComment(pull.comments[0].id, "Changed");
    const { id } = pull.comments[1];
    await world.github.deleteComment(id);
    await world.github.deleteComment(id);
    const { comments } = await world.github.readPull(1, world.repo.pulls[0].head.sha, "Design Gate");
    expect(comments).toHaveLength(119);
    expect(comments.filter((comment) => comment.edited)).toMatchObject([{ body: "Changed" }]);
  });

  it("are cut by bytes when too long, say so, and keep what is hidden in them", async () => {
    const pull = open();
    await world.github.postComment(1, `${"😀".repeat(20_000)}<!-- record -->`, "record");
    expect(pull.comments[0].body).toMatch(/^<!-- record -->\n(😀)+\n\n… \(cut here/u);
  });
});

describe.each([true, false])("a 502 (the write took effect: %s)", (after) => {
  it("leaves one review and one comment, whoever else pasted the marker", async () => {
    const pull = open();
    pull.comment("rita", "<!-- c1 -->");
    world.server.fail(/POST .*reviews/, { after });
    world.server.fail(/POST .*comments/, { after });
    await world.github.postReview(1, review(pull, { line: 5 }), "<!-- r1 -->");
    const posted = await world.github.postComment(1, "Hello <!-- c1 -->", "<!-- c1 -->");
    expect([pull.reviews.length, pull.comments.length, posted.id]).toEqual([1, 2, pull.comments[1].id]);
  });

  it("leaves one check run with each annotation once", async () => {
    const pull = open();
    world.server.fail(/POST .*check-runs/, { after });
    const started = await world.github.writeCheck(pull.head, report({ annotations: annotations(3) }));
    world.server.fail(/PATCH .*check-runs/, { after, times: 2 });
    await world.github.writeCheck(pull.head, report({ conclusion: "failure", annotations: annotations(120) }), started);
    expect(world.repo.checks).toHaveLength(1);
    expect(pull.check.annotations.map((it) => it.message)).toEqual(annotations(120).map((it) => it.message));
  });

  it("leaves one commit", async () => {
    const pull = open();
    const before = pull.head;
    world.server.fail(/graphql Commit/, { after });
    const files = [{ path: "a.md", content: Buffer.from("fixed") }];
    const sha = await world.github.commit({ branch: pull.branch, expectedHead: before, message: "Fix\n\nWhy", files });
    expect([world.repo.git.between(before, pull.head), pull.read("a.md")]).toEqual([[sha], "fixed"]);
  });

  it("leaves one issue and one link to it", async () => {
    const parent = world.repo.openIssue();
    world.server.fail(/POST .*\/issues$/, { after });
    world.server.fail(/POST .*sub_issues/, { after });
    const child = await world.github.createIssue(
      { title: "x".repeat(300), body: "<!-- i1 -->", labels: ["epic"] },
      "i1",
    );
    await world.github.addSubIssue(parent.number, child);
    expect([world.repo.issues.length, parent.subIssues.length]).toEqual([2, 1]);
    expect(await world.github.listOwnIssues("2020-01-01T00:00:00Z")).toEqual([await world.github.getIssue(2)]);
    expect(await world.github.getIssue(3)).toBeUndefined();
  });
});

describe("checks and statuses", () => {
  it("are cut to GitHub's limits", async () => {
    const pull = open();
    const long = "é".repeat(40_000);
    const buttons = Array(4).fill({ label: long, description: long, identifier: "approve" });
    const marks = [{ ...annotations(1)[0], title: long, message: long, line: 0 }];
    await world.github.writeCheck(
      pull.head,
      report({ conclusion: "success", title: long, summary: long, text: long, buttons, annotations: marks }),
    );
    await world.github.writeStatus(pull.head, {
      context: "design-gate/verdict",
      state: "success",
      description: `😀${long}`,
    });
    expect([pull.check.conclusion, pull.check.buttons.length, pull.status.state]).toEqual(["success", 3, "success"]);
  });

  it("start a fresh run when the current one is complete, even if the caller does not know it, or is another App's", async () => {
    const pull = open();
    const started = await world.github.writeCheck(pull.head, report());
    const done = await world.github.writeCheck(pull.head, report({ conclusion: "success" }), started);
    world.repo.postCheck(pull.head, { name: "Design Gate", app: "other", conclusion: null });
    const foreign = (await world.github.listChecks(pull.head)).find((run) => run.app === "other");
    for (const current of [done, started, foreign]) {
      const run = await world.github.writeCheck(pull.head, report(), current);
      expect([run.status, run.id > current.id]).toEqual(["in_progress", true]);
    }
  });

  it("are read as the latest of each name, across workflow runs", async () => {
    const { head } = open();
    await world.connect().writeCheck(head, report({ conclusion: "success" }));
    await world.connect().writeCheck(head, report({ conclusion: "failure" }));
    world.repo.postStatus(head, { context: "Host", state: "pending" });
    world.repo.postStatus(head, { context: "host", targetUrl: "https://example.com" });
    world.repo.deploy(head, { state: "in_progress" });
    world.repo.deploy(head, { url: "https://preview.example.com" });
    world.repo.deploy(head, { environment: "Docs", targetUrl: "https://docs.example.com" });
    expect(await world.github.listChecks(head)).toMatchObject([{ app: "github-actions", conclusion: "failure" }]);
    expect(await world.github.listStatuses(head)).toMatchObject([{ state: "success", creator: "netlify[bot]" }]);
    expect(await world.github.listDeployments({ sha: head })).toMatchObject([
      { environment: "Docs", url: "https://docs.example.com" },
      { environment: "Preview", state: "success", url: "https://preview.example.com" },
    ]);
    const blind = world.connect({
      token: world.server.token({ permissions: { checks: "none", statuses: "none", deployments: "none" } }),
    });
    const lists = [blind.listChecks(head), blind.listStatuses(head), blind.listDeployments({ sha: head })];
    expect(await Promise.all(lists)).toEqual([[], [], []]);
  });
});

describe("commits", () => {
  it("are not made on a branch that moved, even backwards", async () => {
    const pull = open();
    const first = pull.head;
    const expectedHead = pull.push({ x: "1" }).payload.after;
    pull.forcePush(first);
    const files = [{ path: "a.md", content: Buffer.from("fixed") }];
    expect(await world.github.commit({ branch: pull.branch, expectedHead, message: "Fix", files })).toBeUndefined();
    expect(pull.head).toBe(first);
  });

  it("keep stored files alive under a ref that is no branch, also when two runs race", async () => {
    const store = (name) =>
      world.github.storeFiles("refs/design-gate/pr-1", [{ path: `${name} 1.png`, content: Buffer.from(name) }]);
    const urls = (await Promise.all(["a", "b"].map(store))).flatMap((stored) => [...stored.values()]);
    const shas = [...world.repo.git.ancestry(world.repo.git.resolve("design-gate/pr-1"))];
    expect(urls.map((url) => url.split("/").at(-2)).sort()).toEqual(shas.sort());
    expect(urls[0]).toMatch(/\/blob\/\w{40}\/a%201\.png\?raw=true$/);
  });
});

it("tells a read-only token's writes apart, and names the permission", async () => {
  const pull = open();
  const github = world.connect({ token: world.server.token({ readOnly: true }) });
  const files = [{ path: "a.md", content: Buffer.from("x") }];
  const writes = await Promise.allSettled([
    github.writeCheck(pull.head, report()),
    github.writeStatus(pull.head, { context: "c", state: "success", description: "" }),
    github.postComment(1, "Hello", "m"),
    github.postReview(1, review(pull, { line: 5 }), "m"),
    github.commit({ branch: pull.branch, expectedHead: pull.head, message: "Fix", files }),
    github.storeFiles("design-gate/pr-1", files),
  ]);
  for (const write of writes) expect(write.reason).toBeInstanceOf(ReadOnlyError);
  expect(writes[0].reason.details.fix).toContain("`checks: write`");
});
