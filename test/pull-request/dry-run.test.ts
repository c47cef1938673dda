import { describe, expect, it } from "vitest";
import { dryRun, dryRunClient } from "../../src/pull-request/publish/dry-run.js";
import { DOC, FLAWED, useStories } from "../support/story.js";

const stories = useStories({ inProcess: true });
const BOT = "github-actions[bot]";

/** Opens a pull request with a blocker. `sentWrites` lists the requests since then that were not reads. */
async function open() {
  const story = await stories.open({ files: { [DOC]: FLAWED } });
  const { requests } = story.github;
  requests.length = 0;
  const isRead = ({ method, body }) => method === "GET" || body?.query?.startsWith("query ");
  return { ...story, sentWrites: () => requests.filter((request) => !isRead(request)).map(({ line }) => line) };
}

/** Gives arguments for every operation of the client. */
function argumentsFor({ number, head, branch }) {
  const files = [{ path: "a.md", content: Buffer.from("a") }];
  const since = "2000-01-01T00:00:00Z";
  const check = { name: "Design Gate", title: "Title", summary: "Summary", text: "", annotations: [], buttons: [] };
  return {
    self: [],
    permission: ["ada"],
    inTeam: ["acme", "design", "ada"],
    getPull: [number],
    listOpenPulls: [],
    listPullsMergedSince: [since],
    listPullsOfCommit: [head],
    listPullsOfMergeGroup: [{ headSha: head, headRef: branch, baseSha: head, baseRef: "main" }],
    listFiles: [number],
    compare: ["main", head],
    listCommits: ["main", head],
    files: [head],
    labelledBy: [number, "ready"],
    listComments: [number],
    readPull: [number, head, "Design Gate"],
    surveyOpenPulls: ["Design Gate"],
    pastPulls: ["Design Gate"],
    listChecks: [head],
    listStatuses: [head],
    listDeployments: [{ sha: head }],
    getIssue: [number],
    listOwnIssues: [since],
    postComment: [number, "Hello", "Hello"],
    editComment: [1, "Edited"],
    deleteComment: [1],
    postReview: [number, { commit: head, body: "Review", bodyAlone: "Review", comments: [] }, "Review"],
    postReply: [number, 1, "Reply", "Reply"],
    editThreadComment: [1, "Edited"],
    deleteThreadComment: [1],
    resolveThreads: [number, () => true],
    writeCheck: [head, check],
    writeStatus: [head, { context: "gate", state: "success", description: "Passed" }],
    commit: [{ branch, expectedHead: head, message: "Fix", files }],
    storeFiles: ["refs/design-gate/pr-1", files],
    createIssue: [{ title: "Epic", body: "Epic", labels: [] }, "Epic"],
    addSubIssue: [1, { id: 1 }],
  };
}

describe("a dry run's client", () => {
  it("sends no write, whichever operation is called", async () => {
    const { host, pull, run, sentWrites, github: server } = await open();
    // A real run leaves a thread for `resolveThreads` to find.
    await run();
    server.requests.length = 0;
    const real = host().github;
    const { github } = dryRunClient(real, BOT);
    const calls = argumentsFor(pull);
    expect(["repository", "neighbours", ...Object.keys(calls)].sort()).toEqual(Object.keys(real).sort());

    const refused = [];
    for (const [name, args] of Object.entries(calls)) {
      try {
        await github[name](...args);
      } catch (error) {
        expect(error.details.cause, name).toBe("This is a dry run.");
        refused.push(name);
      }
    }
    expect(sentWrites()).toEqual([]);
    expect(refused).toEqual(["commit", "createIssue", "addSubIssue"]);
  });

  it("does not inherit an operation that it was never told about", async () => {
    const { host } = await open();
    const real = { ...host().github, mergePull: async () => {} };
    expect(dryRunClient(real, BOT).github).not.toHaveProperty("mergePull");
  });
});

describe("a dry run", () => {
  it("reports the review and the check that a real run then posts", async () => {
    const { host, pull, run, sentWrites } = await open();
    const { state, wouldPost } = await dryRun(host(), pull.number);
    expect(sentWrites()).toEqual([]);
    expect(state).toBe("needs_revision");
    expect(wouldPost.reviews).toMatchObject([{ comments: [{ path: DOC, line: 10 }] }]);

    expect(await run()).toBe(state);
    expect(sentWrites()).toContainEqual(expect.stringMatching(/^POST .*reviews$/));
    expect(pull.threads).toMatchObject([{ line: 10 }]);
    expect(pull.check.conclusion).toBe(wouldPost.check.conclusion);
  });
});
