import { describe, expect, it } from "vitest";
import { connectGitHub } from "../../src/github/connect.js";
import { reconcile } from "../../src/pull-request/reconcile.js";
import { scriptedReviewers } from "../support/reviewers.js";
import { DOC, FLAWED, useStories } from "../support/story.js";

const stories = useStories({ inProcess: true });
const CONFIG = ".github/design-gate.yml";
const LEGAL = { ".github/design-gate/personas/legal.md": "---\nname: Legal\nfocus: Licences\n---\nCheck licences.\n" };
const NO_SUBJECT = { files: { "src/a.ts": "export {};\n" }, reply: false as const };

/** Opens a story beside one other repository of the same owner, and no others. */
async function open(options, name = "policy", files?: object) {
  const story = await stories.open(options);
  const { github, repo } = story;
  github.repos.splice(0, github.repos.length, repo);
  const other = (given) => github.createRepo({ name, files: given });
  const at = { owner: repo.owner, repo: repo.name, apiUrl: github.url, backOffMs: 1 };
  const app = () => story.host({ github: connectGitHub({ ...at, token: github.token(), isApp: true }) });
  async function cost(work: () => Promise<unknown>) {
    github.requests.length = 0;
    await work();
    return github.requests.length;
  }
  return { ...story, other, shared: files && other(files), app, cost };
}

describe("a pull request in a repository that extends another", () => {
  it("is judged by the shared config, personas and standards, and follows their changes", async () => {
    const files = { [CONFIG]: "mode: unanimous", ...LEGAL, "AGENTS.md": "Every endpoint is versioned." };
    const story = await open({ config: "extends: acme/policy", reply: scriptedReviewers({}) }, "policy", files);
    const { run, sweep, shared, asked, model, pull } = story;
    expect(await run()).toBe("approved");
    expect(asked()).toContain("legal");
    expect(model.requests.some(({ text }) => text.includes("Every endpoint is versioned."))).toBe(true);

    shared.push({ "README.md": "Unrelated." });
    expect(await sweep()).toEqual([]);
    const calls = model.requests.length;
    shared.push({ [CONFIG]: "mode: interactive" });
    expect(await sweep()).toEqual([pull.number]);
    expect([pull.status.state, model.requests.length]).toEqual(["pending", calls]);
    shared.push({ ".github/design-gate/rulings.md": "- Times are in UTC." });
    expect([await sweep(), await sweep()]).toEqual([[pull.number], []]);
    await story.say("ada", "/review");
    expect(model.requests.slice(calls).some(({ text }) => text.includes("Times are in UTC."))).toBe(true);
  });

  it("counts a finding under the shared ruling that silences it, until that ruling is deleted", async () => {
    const rulings = ".github/design-gate/rulings.md";
    const rule = '- **open-invoices**: Do not raise "Invoices are served with no access check".';
    const options = { config: "extends: acme/policy", files: { [DOC]: FLAWED } };
    const { run, summary, shared, sweep, pull } = await open(options, "policy", { [CONFIG]: "", [rulings]: rule });
    expect([await run(), summary()]).toEqual(["awaiting_approval", expect.stringContaining("open-invoices")]);
    shared.push({ [rulings]: null });
    expect([await sweep(), pull.status.state]).toEqual([[pull.number], "failure"]);
  });

  it("keeps its verdict and approval when its settings move to the shared repository", async () => {
    const story = await open({ baseFiles: LEGAL }, "policy", { [CONFIG]: "", ...LEGAL });
    await story.run();
    expect(await story.say("ada", "/approve")).toBe("approved");
    const calls = story.model.requests.length;
    story.repo.push({ [CONFIG]: "extends: acme/policy", [Object.keys(LEGAL)[0]]: null });
    expect([await story.run(), story.model.requests.length]).toEqual(["approved", calls]);
  });

  it("is incomplete while the source cannot be read, and the sweep notices when it can", async () => {
    const { run, summary, other, sweep, pull, github } = await open({ config: "extends: acme/policy", ...NO_SUBJECT });
    expect([await run(), pull.status.state]).toEqual(["incomplete", "error"]);
    expect(summary()).toMatch(/acme\/policy cannot be used.*Check the name/s);
    expect(await sweep()).toEqual([]);
    other({ [CONFIG]: "enforce: false" });
    expect([await sweep(), pull.status.state]).toEqual([[pull.number], "success"]);

    github.fail(/GET \/repos\/acme\/policy/, { times: 99 });
    await expect(run()).rejects.toThrow(/acme\/policy/);
    expect(pull.status.state).toBe("error");
  });

  it("is not blocked by an unreadable source where the repository itself turns enforcement off", async () => {
    const { run, pull, github } = await open({ config: "extends: acme/policy\nenforce: false", ...NO_SUBJECT });
    expect([await run(), pull.status.state]).toEqual(["incomplete", "success"]);
    github.fail(/GET \/repos\/acme\/policy/, { times: 99 });
    await expect(run()).rejects.toThrow();
    expect(pull.status.state).toBe("success");
  });

  it("costs four more requests, and a sweep reads no config where nothing is shared", async () => {
    const { run, sweep, cost, repo, github } = await open({ config: "budget: 1", ...NO_SUBJECT }, "policy", {
      [CONFIG]: "",
    });
    await run();
    const alone = await cost(run);
    await cost(sweep);
    expect(github.requests.filter(({ path }) => /contents|policy/.test(path))).toEqual([]);
    repo.push({ [CONFIG]: "extends: acme/policy" });
    expect(await sweep()).toHaveLength(1);
    expect(await cost(run)).toBe(alone + 4);
  });
});

describe("a pull request that proposes an extends", () => {
  const proposal = { files: { [CONFIG]: "extends: acme/policy\n" }, reply: false };

  it("is told that it is broken, until the source is mended", async () => {
    const { run, summary, other, sweep, pull } = await open(proposal);
    expect(await run()).toBe("incomplete");
    expect(summary()).toMatch(/would break the gate's settings.*acme\/policy/);
    other({ [CONFIG]: "" });
    await sweep();
    expect([pull.status.state, await sweep()]).toEqual(["success", []]);
  });

  it("is shown nothing of a private file that it names", async () => {
    const { run, summary, repo, shared } = await open(proposal, "policy", { [CONFIG]: "takeover-target: globex" });
    for (const each of [repo, shared]) each.options.private = true;
    expect(await run()).toBe("incomplete");
    expect(summary()).toContain("line 1");
    expect(summary()).not.toContain("takeover");
  });
});

describe("the App, in a repository with no config", () => {
  it("pays nothing to look for the organisation's, and takes it up and drops it in the sweep", async () => {
    const { run, app, cost, other, sweep, pull } = await open({}, ".github");
    expect(await run()).toBe("awaiting_approval");
    expect(await cost(() => reconcile(app(), pull.number))).toBe(await cost(run));
    const organisation = other({ "profile/README.md": "Hello." });
    expect(await sweep(app())).toEqual([]);

    organisation.push({ [CONFIG]: "mode: unanimous" });
    expect(await sweep()).toEqual([]);
    expect([await sweep(app()), pull.status.state, await sweep(app())]).toEqual([[pull.number], "success", []]);
    organisation.options.private = true;
    expect([await sweep(app()), pull.status.state]).toEqual([[pull.number], "pending"]);
  });

  it("is incomplete when the organisation's config is broken, or GitHub fails to serve it", async () => {
    const { app, shared, pull, github } = await open(NO_SUBJECT, ".github", { [CONFIG]: "mode: lenient" });
    expect((await reconcile(app(), pull.number)).summary).toContain("In acme/.github");
    shared.push({ [CONFIG]: "enforce: false" });
    github.fail(/GET \/repos\/acme\/\.github/, { times: 99 });
    expect([(await reconcile(app(), pull.number)).state, pull.status.state]).toEqual(["incomplete", "error"]);
  });
});
