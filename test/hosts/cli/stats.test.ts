import picocolors from "picocolors";
import { describe, expect, it } from "vitest";
import { pack } from "../../../src/gate/envelope.js";
import { run } from "../../../src/hosts/cli/commands/stats.js";
import { readRecords } from "../../../src/hosts/cli/stats/read.js";
import { parseSince } from "../../../src/hosts/cli/stats/since.js";
import { markdown } from "../../../src/text/markdown.js";
import { releasedJson } from "../../released/release.js";
import { runCli, tempFolder } from "../../support/cli.js";
import { DOC, FLAWED, SOUND, useStories } from "../../support/story.js";

const stories = useStories({ inProcess: true });
const ACTION = "github-actions[bot]";
const HOUR = 3_600_000;

/** Opens a repository whose first pull request has nothing to review. */
async function open(options = {}) {
  const story = await stories.open({ files: { "a.js": "" }, ...options });
  const { github, repo } = story;
  const env = { GITHUB_API_URL: github.url, GITHUB_TOKEN: github.token({ login: "rita", readOnly: true }) };

  async function print({ json = false, name = repo.fullName, env: more = {}, ...flags } = {}) {
    const printed = [];
    const add = (value) => printed.push(value);
    const terminal = { colors: picocolors.createColors(false), columns: Number.POSITIVE_INFINITY };
    await run(
      { ...terminal, env: { ...env, ...more }, flags: { json }, print: add, printJson: add } as any,
      [name],
      flags,
    );
    return printed[0];
  }

  /** Adds a pull request with these records, an hour apart, as the gate would have posted them. */
  function past(records, { by = ACTION, openedAt = "2026-03-02T09:00:00Z", secret = undefined } = {}) {
    const pull = repo.openPull({ sha: story.pull.head });
    pull.stored.createdAt = Date.parse(openedAt);
    for (const [at, fields] of records.entries()) {
      const record = { key: `key:${at}`, seq: at + 1, afterComment: 0, head: pull.head, ...fields };
      const [{ line }] = pack([record], { repositoryId: repo.id, pull: pull.number, secret });
      repo.addComment(pull.stored, by, line).createdAt = pull.stored.createdAt + (at + 1) * HOUR;
    }
    return pull;
  }
  return { ...story, env, print, past, json: (flags = {}) => print({ ...flags, json: true }) };
}

function blocker(id, title = `Fault ${id}`, more = {}) {
  const text = { title, why: "", fix: "", locations: [] };
  return {
    id,
    source: id.replace(/-\w+$/, ""),
    basis: "judged",
    severity: "high",
    blocking: true,
    impact: 1,
    ...text,
    ...more,
  };
}
const round = (...findings) => ({
  ...{ type: "design-round", subject: DOC, path: DOC, version: `v${findings.length}`, setup: "", attempt: "" },
  ...{ withModel: true, draft: false, seconds: 1 },
  review: { reviewers: [], findings, fixed: [], guidanceMet: [], questions: [], coverage: [], notes: [] },
  usage: { calls: 6, inputTokens: 10, cachedTokens: 0, outputTokens: 5, costUsd: 0.25 },
});
const dismissal = (finding, why) => ({
  type: "dismiss",
  by: "ada",
  text: `${finding.id} ${why}`,
  subject: DOC,
  finding,
});
const ruling = { type: "approve", by: "ada", text: "", signedOff: [], overridden: [], overridesProblems: false };
const signOff = { ...ruling, signedOff: [{ subject: DOC, version: "v0" }] };
const override = { ...ruling, overridden: [{ subject: DOC, version: "v1", accepted: [] }] };

describe("design-gate stats", () => {
  it("counts what a real pull request went through, from the command line", async () => {
    const story = await open({ files: { [DOC]: FLAWED } });
    await story.run();
    await story.push(SOUND);
    await story.say("ada", "/approve");
    story.pull.merge();
    const { code, stdout } = await runCli(["stats", story.repo.fullName], { cwd: tempFolder(), env: story.env });
    expect(code).toBe(0);
    expect(stdout).toMatch(/^security-design +1 +100% \(1\) +- +- +- +-$/m);
    expect(stdout).toMatch(/^Rounds to approval +median 2,/m);
    expect(stdout).toMatch(/^Merged without passing +0 of 1 merged$/m);
  });

  it("gives each blocker its last outcome, once, under each of its reviewers or under its rule", async () => {
    const { past, json } = await open();
    const [a, b] = [blocker("cto-1", "A", { alsoRaisedBy: ["architect"] }), blocker("architect-2")];
    const measured = blocker("todo-3", "C", { source: "checks", basis: "measured", rule: "placeholder" });
    past([
      round(a, b, measured, blocker("cto-4", "A nit", { blocking: false })),
      round(a, b),
      dismissal(b, "no"),
      round(),
      signOff,
    ]);
    past([round(a), override]);
    past([round(a), override, { type: "withdraw", by: "ada", text: "" }]);
    const stats = await json();
    expect(stats.total).toMatchObject({
      blockers: 5,
      fixed: 2,
      dismissed: 1,
      overridden: 1,
      open: 1,
      shares: { fixed: 0.4 },
    });
    expect(stats.reviewers).toMatchObject([
      { name: "architect", blockers: 4, dismissed: 1 },
      { name: "cto", blockers: 3, dismissed: 0 },
    ]);
    expect(stats.rules).toMatchObject([{ name: "placeholder", blockers: 1, fixed: 1 }]);
    expect(stats).toMatchObject({
      schema_version: 1,
      pull_requests: { read: 4, reviewed: 3, approved: 2 },
      rounds_to_approval: { median: 2, p90: 3 },
      hours_to_approval: { median: 3.5, p90: 5 },
      usage: { cost_usd: 1.25 },
    });
  });

  it("offers as a ruling what was dismissed in like words on several pull requests, and keeps it text", async () => {
    const { past, print, json } = await open();
    const nasty = "see ``` <img src=x> @ada \u001b[31m\n::error::x";
    const titles = [
      "No rollback plan | <b>@all</b>",
      "There is no plan for a rollback | <b>@all</b>",
      "Tokens never expire",
    ];
    for (const finding of titles.map((title) => blocker("cto-1", title)))
      past([round(finding), dismissal(finding, nasty)]);
    const twice = [blocker("cto-1", "Logs hold emails"), blocker("cto-2", "Logs hold emails")];
    past([round(...twice), ...twice.map((finding) => dismissal(finding, "they do not"))]);

    expect((await json()).recurring_dismissals).toMatchObject([
      { pulls: [3, 2], command: expect.stringContaining(`/remember Do not raise "${titles[1]}" (high): see`) },
    ]);
    expect(await print()).not.toMatch(/\p{Cc}\[|^::/mu);
    const page = markdown.render(await print({ markdown: true }));
    expect(page).not.toMatch(/<img|<b>/);
    expect(page.replace(/<pre>.*?<\/pre>/gs, "")).not.toMatch(/@\w/);
  });

  it("counts a blocker that the reviewer took back as withdrawn, and its answer in the cost", async () => {
    const { past, json } = await open();
    const finding = blocker("cto-1");
    const proof = { path: "a.js", line: 1, endLine: 1, quote: "check()", side: "base" };
    const answer = { type: "response", finding: finding.id, to: [], withModel: true, outcome: "withdrawn", text: "" };
    past([round(finding), { ...answer, withdrawn: { subject: DOC, finding, proof }, usage: round().usage }, round()]);
    expect(await json()).toMatchObject({ total: { blockers: 1, withdrawn: 1 }, usage: { cost_usd: 0.75 } });
  });

  it("no longer offers a ruling that the team has adopted, here or in shared settings", async () => {
    const { github, repo, past, json } = await open();
    const finding = blocker("cto-1", "No rollback plan");
    for (const why of ["we roll forward", "flags cover it"]) past([round(finding), dismissal(finding, why)]);
    const [{ command }] = (await json()).recurring_dismissals;
    const [config, rulings] = [".github/design-gate.yml", ".github/design-gate/rulings.md"];
    const rule = command.replace("/remember", "-");
    repo.push({ [rulings]: rule, [config]: `extends: ${repo.owner}/missing` });
    expect((await json()).recurring_dismissals).toEqual([]);

    github.createRepo({ owner: repo.owner, name: "team-rules", files: { [config]: "", [rulings]: rule } });
    repo.push({ [rulings]: "", [config]: `extends: ${repo.owner}/team-rules` });
    github.requests.length = 0;
    expect((await json()).recurring_dismissals).toEqual([]);
    expect(github.requests.length).toBeLessThanOrEqual(10);
  });

  it("charts every week of the period, and leaves out what was opened before it", async () => {
    const { past, print, pull } = await open();
    pull.stored.createdAt = Date.parse("2026-01-01");
    past([round(blocker("cto-1"))], { openedAt: "2026-03-01T23:59:59Z" });
    past([round(blocker("cto-1"), blocker("cto-2")), round()], { openedAt: "2026-03-02T00:00:00Z" });
    past([round(blocker("cto-1"))], { openedAt: "2026-03-22T23:00:00Z" });
    const page = await print({ markdown: true, since: "2026-03-02" });
    expect(page).toContain("The gate reviewed 2 of 2 pull requests opened since 2026-03-02.");
    expect(page).toMatch(
      /```mermaid\nxychart-beta\n.*\["03-02", "03-09", "03-16"\].*bar \[2, 0, 1\]\n {2}line \[2, 0, 0\]\n```/s,
    );
  });

  it("takes 5 requests for 100 pull requests, and one more for each further page of a conversation", async () => {
    const { github, repo, past, json } = await open();
    const [long] = Array.from({ length: 99 }, () => past([round(), signOff]));
    github.requests.length = 0;
    expect((await json()).pull_requests).toMatchObject({ read: 100, approved: 99 });
    expect(github.requests).toHaveLength(5);

    const signed = long.comments.pop();
    for (let count = 0; count < 230; count++) repo.addComment(long.stored, "will", "And another thing.");
    long.comments.push(signed);
    github.requests.length = 0;
    expect((await json()).pull_requests.approved).toBe(99);
    expect(github.requests).toHaveLength(7);
  });

  it("asks for fewer pull requests at once when GitHub gives up on a page", async () => {
    const { github, host, past } = await open();
    for (let count = 0; count < 6; count++) past([round()]);
    github.fail(/PastPulls/, { times: 4 });
    expect((await readRecords(host().github, {})).recorded).toHaveLength(6);
  });

  it("reads the records of the first release", async () => {
    const { repo, pull, json } = await open();
    const left = releasedJson("open-pulls/signed.json");
    Object.assign(pull.stored, { comments: left.pull.comments, reviews: left.pull.reviews });
    repo.id = left.repositoryId;
    const stats = await json({ env: { DESIGN_GATE_STATE_SECRET: left.secret } });
    expect(stats.reviewers).toMatchObject([{ name: "security-design", dismissed: 1 }]);
    expect(stats.rules[0].overridden).toBe(1);
    expect(stats.notes).toEqual([]);
  });
});

describe("the records that count", () => {
  const records = [round(blocker("cto-1"))];

  it("are those of the App that wrote the checks, unless a login is named", async () => {
    const { repo, past, json } = await open();
    const pull = past(records, { by: "acme-gate[bot]" });
    repo.addCheck({ sha: pull.head, name: "Design Gate", app: { slug: "acme-gate" }, suite: 1 });
    for (const by of ["rita", "other[bot]", ACTION]) past([...records, signOff], { by });
    const stats = await json();
    expect(stats).toMatchObject({
      total: { blockers: 1 },
      logins: ["acme-gate[bot]"],
      not_counted: { foreign_records: 6 },
    });
    expect(stats.notes[0]).toContain("Not counted: 6 records by");
    expect((await json({ login: ["Rita", ACTION] })).total.blockers).toBe(2);
  });

  it("are not edited, copied from another pull request, or signed with another secret", async () => {
    const { repo, past, json } = await open();
    const [good, edited] = [past(records, { secret: "right" }), past(records, { secret: "right" })];
    edited.editComment(edited.comments[0].id, edited.comments[0].body.replace(/.{8} -->/, " -->"));
    past(records, { secret: "wrong" });
    repo.addComment(past([]).stored, ACTION, past(records).comments[0].body);

    const unchecked = await json();
    expect([unchecked.total.blockers, unchecked.not_counted.damaged_records]).toEqual([3, 2]);
    expect(unchecked.notes.at(-1)).toContain("DESIGN_GATE_STATE_SECRET");
    const checked = await json({ env: { DESIGN_GATE_STATE_SECRET: "right" } });
    expect(checked.pulls).toMatchObject([{ number: good.number }]);
    expect((await json({ env: { DESIGN_GATE_STATE_SECRET: "neither" } })).empty.cause).toContain(
      "is signed with the secret",
    );
  });
});

describe("design-gate stats says what is wrong", () => {
  it("where there are no records", async () => {
    const { print } = await open();
    expect(await print()).toMatch(
      /no records.*\n.*Cause: No genuine record is on its 1 pull request.*\n.*Fix: .*doctor/,
    );
    expect(await print({ markdown: true })).not.toContain("mermaid");
  });

  it.each([
    ["names no repository", { name: "shop" }],
    ["no such repository", { name: "https://github.com/acme/nothing.git" }],
    ["Neither GITHUB_TOKEN", { env: { GITHUB_TOKEN: "" } }],
    ["two formats", { json: true, markdown: true }],
  ])("with %s", async (words, flags) => {
    await expect((await open()).print(flags)).rejects.toThrow(words);
  });

  it("with a date that is not one, and takes the usual ways to write one", () => {
    const since = (text) => parseSince(text, Date.parse("2026-03-10T15:00:00Z"));
    for (const text of ["2026-02-30", "03/02/2026", "soon", "", "5"]) expect(() => since(text)).toThrow("YYYY-MM-DD");
    expect(() => since("2027-01-01")).toThrow("future");
    const forms = [" 2026-03-03 ", "2026-03-03T00:00", "2026-03-03T01:00:00+01:00", "7d", "1 week"];
    expect(new Set(forms.map(since))).toEqual(new Set(["2026-03-03T00:00:00.000Z"]));
  });
});
