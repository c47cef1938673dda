import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inflateRawSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { reconcile } from "../../../src/pull-request/reconcile.js";
import { useStories } from "../../support/story.js";

const page = (body) =>
  `<!doctype html>\n<html lang="en"><head><meta name="viewport" content="width=device-width"><title>Invoices</title></head>\n<body><main><h1>Invoices</h1>\n<p>Every invoice of this year is listed here, with its date, its total and whether it has been paid.</p>\n${body}\n</main></body></html>\n`;
const CLEAN = page("");
const BROKEN = page('<button id="export" style="width:48px;height:48px"></button>');
const BLOCKING = "preview:\n  fail-on: critical\n";
const REQUIRED = `${BLOCKING}  required: true\n`;
const UI = { "site/index.html": BROKEN };

const scratch = mkdtempSync(join(tmpdir(), "design-gate-previews-"));
const secretsSeen = [];
let origin: string;
const server = createServer((request, response) => {
  const [, site, rest] = request.url.split("?")[0].split("/");
  if (request.headers["x-bypass"]) secretsSeen.push(request.url);
  const isLocked = site === "locked" && request.headers["x-bypass"] !== "open-sesame";
  const echo = page("<script>throw new Error(location.search)</script>");
  const html = { clean: CLEAN, broken: BROKEN, locked: CLEAN, echo }[site];
  response
    .writeHead(isLocked ? 401 : html && !rest ? 200 : 404, { "content-type": "text/html" })
    .end(isLocked || rest ? "No" : html);
});
beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  origin = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => {
  server.closeAllConnections();
  server.close();
  rmSync(scratch, { recursive: true });
});

function folderWith(html) {
  const folder = mkdtempSync(join(scratch, "site-"));
  writeFileSync(join(folder, "index.html"), html);
  return folder;
}

const stories = useStories();

/** The returned `look` reconciles in this process with no browser, like a run that can report but not review. */
async function open(options) {
  const story = await stories.open({ files: UI, reply: false, ...options });
  const look = async () => (await reconcile(story.host(), story.pull.number)).state;
  const deploy = (site, fields = {}) => story.repo.deploy(story.pull.head, { url: `${origin}/${site}/`, ...fields });
  const skip = () =>
    story.repo.postStatus(story.pull.head, { context: "Vercel", description: "Canceled by Ignored Build Step" });
  return { ...story, look, deploy, skip };
}

describe("a hosted preview", () => {
  it("holds the gate until it is reviewed, and its blocker stays until a newer preview clears it", async () => {
    const { pull, run, browse, look, deploy, skip, summary, github } = await open({ config: REQUIRED });
    expect(await look()).toBe("waiting_for_preview");
    expect([pull.check.status, pull.status.state]).toEqual(["in_progress", "pending"]);

    expect(await run(deploy("broken"))).toBe("needs_revision");
    expect(pull.threads).toMatchObject([{ path: "site/index.html", line: 5 }]);
    expect(summary()).toMatch(new RegExp(`!\\[.*\\]\\(${github.url}/.*\\?raw=true\\)`));
    expect(summary()).toContain("Fix plan");

    pull.push();
    expect(await look()).toBe("needs_revision");
    skip();
    expect(await look()).toBe("needs_revision");
    expect(summary()).toContain("until a newer preview");

    pull.push({ "site/index.html": CLEAN });
    expect(await browse(deploy("clean"))).toBe("approved");
    expect(pull.threads[0].resolved).toBe(true);
    expect(pull.reviews.at(-1).body).toContain("**Fixed in this round**");
    pull.push({ "notes.txt": "a" });
    expect(await look()).toBe("waiting_for_preview");
    skip();
    expect(await look()).toBe("approved");
  });

  it("still needs the review of a build that came between two runs, when the next build is skipped", async () => {
    const { pull, run, browse, look, deploy, skip } = await open({ config: REQUIRED });
    deploy("clean");
    pull.push({ "notes.txt": "in the middle of a push" });
    pull.push({ "notes.txt": "a" });
    expect(await run(skip())).toBe("approved");

    pull.push({ "notes.txt": "b" });
    pull.push({ "notes.txt": "c" });
    skip();
    expect(await look()).toBe("approved");

    pull.rebase();
    pull.push(UI);
    deploy("broken");
    pull.push({ "notes.txt": "d" });
    expect(await browse(skip())).toBe("needs_revision");
  });

  it("needs no review when the host skipped every build", async () => {
    const { pull, look, skip } = await open({ config: REQUIRED });
    skip();
    pull.push({ "notes.txt": "a" });
    skip();
    expect(await look()).toBe("not_applicable");
  });

  it("is incomplete when its build fails or never comes, and is not required of other changes", async () => {
    const failed = await open({ config: REQUIRED });
    failed.deploy("clean", { state: "failure" });
    expect(await failed.look()).toBe("incomplete");
    expect(failed.summary()).toContain("build failed");
    failed.pull.push();
    failed.skip();
    expect(await failed.look()).toBe("incomplete");

    const unbuilt = await open({ config: REQUIRED });
    await unbuilt.look();
    unbuilt.pull.push();
    unbuilt.skip();
    expect(await unbuilt.look()).toBe("waiting_for_preview");

    const late = await open({ config: REQUIRED });
    await late.look();
    // The check remembers when the gate first saw the commit.
    late.pull.check.text = late.pull.check.text.replace(/"seenAt":\d+/, `"seenAt":${Date.now() - 31 * 60_000}`);
    expect(await late.look()).toBe("incomplete");
    expect(late.summary()).toContain("within 30 minutes");

    expect(await (await open({ config: `${REQUIRED}  paths: [app/**]` })).look()).toBe("not_applicable");
    expect(await (await open({ config: `${REQUIRED}  enabled: false` })).look()).toBe("not_applicable");
  });

  it("waits for the preview that the config names, not for the first to finish", async () => {
    const { pull, repo, browse, look, deploy, summary } = await open({ config: `${REQUIRED}  names: [web]` });
    expect(await browse(deploy("broken", { environment: "Preview – storybook" }))).toBe("waiting_for_preview");
    expect(await browse(deploy("clean", { environment: "Preview – web" }))).toBe("approved");
    expect(summary()).not.toContain("storybook");
    expect(pull.reviews).toHaveLength(1);

    repo.push({ ".github/design-gate.yml": `${REQUIRED}  names: [storybook]` });
    await look();
    expect(summary()).not.toContain("`web`");
  });

  it("gets credentials only on a host that their owner named, and is incomplete when access is denied", async () => {
    const { act, deploy, summary } = await open({ config: BLOCKING });
    const inputs = { "preview-headers": "x-bypass: open-sesame" };
    const event = deploy("locked");
    expect((await act(event, { inputs })).outputs.state).toBe("incomplete");
    expect(summary()).toMatch(/header/);
    expect(secretsSeen).toEqual([]);
    const run = await act(event, { inputs: { ...inputs, "preview-hosts": "127.0.0.1" } });
    expect(run.outputs.state).toBe("approved");
    expect(run.log + run.summary).not.toContain("open-sesame");
  });

  it("is only a note behind a login wall, until the set-up asks for it", async () => {
    const { pull, repo, browse, look, deploy, summary } = await open({});
    expect([await browse(deploy("locked")), pull.status.state]).toEqual(["not_applicable", "success"]);
    expect(summary()).toMatch(/not reviewed[\s\S]*login wall[\s\S]*preview-headers/);
    for (const setting of ["required: true", "fail-on: high", `baseline-url: "${origin}/clean/"`]) {
      repo.push({ ".github/design-gate.yml": `preview: { ${setting} }` });
      expect(await look(), setting).toBe("incomplete");
    }
  });

  it("is incomplete behind a login wall if credentials are set, or if an earlier round opened it", async () => {
    const given = await open({});
    const previewHeaders = "x-bypass: for-another-host";
    expect(await given.browse(given.deploy("locked"), { previewHeaders })).toBe("incomplete");
    const { pull, browse, deploy } = await open({});
    await browse(deploy("clean"));
    pull.push({ "site/index.html": CLEAN });
    expect(await browse(deploy("locked"))).toBe("incomplete");
  });

  it("keeps a secret in the query of its given URL out of all that is posted and stored", async () => {
    const { pull, act, look, summary, github } = await open({ config: REQUIRED });
    const inputs = { "preview-url": `${origin}/echo/?x-vercel-protection-bypass=open-sesame` };
    const run = await act(pull.opened, { inputs });
    expect([run.outputs.state, await look()]).toEqual(["approved", "approved"]);
    expect(summary()).toContain(`(${origin}/echo/)`);
    expect(summary()).toContain("x-vercel-protection-bypass=");
    const packed = /design-gate:record \S+ \S+ \S+ (\S+)/.exec(pull.reviews[0].body)[1];
    const sent = github.requests.map(({ body }) => JSON.stringify(body));
    expect([run.log, run.summary, ...sent, inflateRawSync(Buffer.from(packed, "base64"))].join()).not.toContain(
      "sesame",
    );
  });

  it("takes the first of the base's deployments that answers as its baseline, so that an old fault does not block", async () => {
    const { repo, browse, deploy, summary } = await open({});
    repo.deploy(repo.branch("main"), { environment: "Production", production: true, url: `${origin}/gone/` });
    repo.deploy(repo.push({ "later.txt": "" }), {
      environment: "Production",
      production: true,
      url: `${origin}/broken/`,
    });
    expect(await browse(deploy("broken"))).toBe("approved");
    expect(summary()).toContain("existing finding");
  });

  it("is reviewed by its URL when a person asks, and their override outlasts an empty commit", async () => {
    const { pull, browse, look, lastReply, summary } = await open({ config: BLOCKING });
    expect(await browse(pull.comment("will", `/review ${origin}/broken/`))).toBe("needs_revision");
    pull.comment("will", `/review ${origin}/clean/`);
    await look();
    expect(lastReply()).toContain("own blockers");
    pull.comment("wendy", "/approve the button is hidden by a flag");
    expect(await look()).toBe("overridden");
    expect(summary()).toContain("technical debt");
    expect(summary()).not.toContain("finding blocks");
    pull.push();
    expect(await look()).toBe("overridden");
  });
});

describe("a built folder", () => {
  it("blocks on what its baseline lacks, leaves its report, and keeps its round for a run without it", async () => {
    const { pull, act, look, lastReply, summary } = await open({});
    const run = await act(pull.opened, {
      inputs: { "preview-dir": folderWith(BROKEN), "baseline-dir": folderWith(CLEAN) },
    });
    expect(run.outputs).toMatchObject({ state: "needs_revision", "blocking-count": "1" });
    expect(readdirSync(run.outputs["report-dir"], { recursive: true }).join()).toMatch(/report-.*\.html/);

    pull.comment("wendy", "/review");
    expect(await look()).toBe("needs_revision");
    expect(lastReply()).toContain("no live preview");
    pull.comment("wendy", `/dismiss ${/`([\w/-]*button-name[\w-]*)`/.exec(summary())[1]} it is decoration`);
    expect(await look()).toBe("approved");
  });

  it("is one of several in a matrix, which waits for each name and takes the worst", async () => {
    const { pull, act, browse, look } = await open({ config: `${REQUIRED}  names: [shop, admin]\n` });
    const shop = await act(pull.opened, { inputs: { "preview-name": "shop", "preview-dir": folderWith(CLEAN) } });
    expect([shop.outputs.state, await look()]).toEqual(["waiting_for_preview", "waiting_for_preview"]);
    const admin = await browse(pull.opened, { previewName: "admin", previewDir: folderWith(BROKEN) });
    expect([admin, await look()]).toEqual(["needs_revision", "needs_revision"]);
  });

  it("is reviewed beside another job's folder even if neither has a name, and only once", async () => {
    const { pull, browse } = await open({ config: BLOCKING });
    const [clean, broken] = [folderWith(CLEAN), folderWith(BROKEN)];
    const job = (previewDir) => browse(pull.opened, { previewDir });
    expect([await job(clean), await job(broken), await job(clean)]).toEqual([
      "approved",
      "needs_revision",
      "needs_revision",
    ]);
    expect(pull.reviews).toHaveLength(2);
  });

  it("does not count for a commit that was pushed after it was built", async () => {
    const { pull, act } = await open({ config: REQUIRED });
    pull.push({ "site/index.html": `${BROKEN}\n` });
    const run = await act(pull.opened, { inputs: { "preview-dir": folderWith(CLEAN) } });
    expect(run.outputs.state).toBe("waiting_for_preview");
    expect(existsSync(run.outputs["report-dir"])).toBe(false);
  });
});
