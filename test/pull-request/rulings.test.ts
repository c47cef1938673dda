import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { reconcile } from "../../src/pull-request/reconcile.js";
import { parseRulings } from "../../src/rulings/parse.js";
import { RULINGS_PATH as RULINGS } from "../../src/rulings/rule.js";
import { decodeText } from "../../src/text/decode.js";
import { git, tempCheckout } from "../support/cli.js";
import { recordsIn, reviewerOf, scriptedReviewers } from "../support/reviewers.js";
import { SAVED_FORMS } from "../support/saved-forms.js";
import { githubToken } from "../support/secrets.js";
import { DOC, FLAW, FLAWED, SOUND, useStories } from "../support/story.js";

const stories = useStories({ inProcess: true });

const ONE_REVIEWER = "mode: unanimous\ndesign:\n  reviewers: [security-design]\n";
const PUBLIC = "# Rulings\n\n- **public-invoices**: Invoices are public records here.\n";
const withToken = (seed) => `${SOUND}\nThe sample token is ${githubToken(seed)}.\n`;
const naming = (excusedBy) => scriptedReviewers({ "security-design": [{ quote: FLAW, excusedBy } as never] });

async function reviewed(text, options = {}) {
  const story = await stories.open({ config: ONE_REVIEWER, files: { [DOC]: text }, ...options });
  const state = await story.run();
  const rules = () => parseRulings(story.pull.read(RULINGS) ?? "");
  /** Changes the rules on the default branch, and gives the state in which the sweep leaves the pull request. */
  const mergeRules = async (rulings) => {
    story.repo.push({ [RULINGS]: rulings });
    expect(await story.sweep()).toContain(story.pull.number);
    return story.run();
  };
  return { ...story, state, rules, mergeRules };
}

describe("writing a rule", () => {
  it("commits one with the dismissal, and follows it on the next pull request once it is merged", async () => {
    const { pull, repo, say, run, idOf, rules, lastReply, summary, model } = await reviewed(FLAWED);
    expect(await say("ada", `/dismiss ${idOf("security-design")} invoices are public here --always`)).toBe("approved");
    const name = "invoices-are-served-with-no-access";
    expect(rules()).toEqual([
      { name, text: 'Do not raise "Invoices are served with no access check" (high): invoices are public here' },
    ]);
    expect(lastReply()).toMatch(/is dismissed.*once this one is merged.*is added in/s);
    expect(summary()).toMatch(new RegExp(`edits the team's rules.*it adds \`${name}\``));

    pull.merge();
    const next = repo.openPull({ body: "Export refunds too.", files: { "docs/plans/refunds-design.md": FLAWED } });
    expect(await run(next.opened)).toBe("approved");
    expect(next.check.summary).toContain(`silenced 1 finding: 1 by \`${name}\``);
    expect(next.threads).toEqual([]);
    expect(model.requests.findLast(reviewerOf).text).toContain("invoices are public here");
  });

  it("takes the flag anywhere, with a phone's dash, in a thread, and for a finding that was dismissed before", async () => {
    const text = `${SOUND}\nSee [a](a.md), [b](b.md), [c](c.md) and [d](d.md).\n`;
    const { pull, run, say, rules, summary } = await reviewed(text, { reply: false });
    const [a, b, c] = [..."abc"].map((file) => new RegExp(`${file}\\.md.*\`(broken-link-\\w+)\``).exec(summary())[1]);
    await say("ada", `/dismiss --always ${a} it is generated\n/dismiss ${b} —always it is generated`);
    await say("ada", `/dismiss ${c} it is fine—always was`);
    expect(rules()).toHaveLength(2);
    await say("ada", `/dismiss ${c} it is generated –Always.`);
    const thread = pull.threads.find(({ body }) => body.includes("`d.md`"));
    await run(pull.replyInThread(thread, "ada", "/dismiss --always it is generated"));
    expect(rules().map(({ check }) => check.matches.join())).toEqual(
      [..."abcd"].map((file) => `docs/plans/${file}.md`),
    );
    expect(rules().every(({ text }) => text.endsWith('": it is generated'))).toBe(true);
  });

  it("needs no model, keeps the approval, and writes a repeated rule once", async () => {
    const { pull, say, run, rules, model, lastReply } = await reviewed(SOUND, { config: undefined });
    expect(await say("ada", "/approve")).toBe("approved");
    const [calls, reviews] = [model.requests.length, pull.reviews.length];
    expect(await say("wendy", "/remember Every design names\nits owner.")).toBe("approved");
    const { head } = pull;
    await run();
    expect(await say("ada", "/remember every design names its owner")).toBe("approved");
    expect(lastReply()).toContain("holds this rule");
    expect(rules()).toEqual([{ name: "every-design-names-its-owner", text: "Every design names its owner." }]);
    expect([pull.head, pull.status.state, model.requests.length, pull.reviews.length]).toEqual([
      head,
      "success",
      calls,
      reviews,
    ]);
  });

  it("does not try an unfinished round again because of its commit", async () => {
    const reply = scriptedReviewers({}, { fail: ["security-design"] });
    const { say, model } = await reviewed(SOUND, { reply });
    const calls = model.requests.length;
    expect(await say("ada", "/remember Every design names its owner.")).toBe("incomplete");
    expect(model.requests).toHaveLength(calls);
  });

  it("writes nothing for a stranger, an author's own blocker, a missing reason or too long a text", async () => {
    const { pull, say, idOf, lastReply } = await reviewed(FLAWED);
    const [id, { head }] = [idOf("security-design"), pull];
    for (const [login, comment, answer] of [
      ["stranger", "/remember Invoices are public.", "needs write permission"],
      ["will", `/dismiss ${id} it is fine --always`, "their own blockers"],
      ["ada", `/dismiss ${id} --always`, "give a reason"],
      ["ada", `/dismiss ${id} ${"word ".repeat(101)} --always`, "a rule may have 500"],
      ["ada", `/remember ${id}`, "in a sentence"],
    ]) {
      expect(await say(login, comment)).toBe("needs_revision");
      expect(lastReply()).toContain(answer);
    }
    expect(pull.head).toBe(head);
  });

  it("commits once when the run dies before its reply, and on top of a push that crosses with it", async () => {
    const { github, pull, run, say, rules, replies } = await reviewed(SOUND, { reply: false });
    github.fail(/POST .*\/issues\/\d+\/comments/, { status: 500, times: 99 });
    await expect(say("ada", "/remember Every design names its owner.")).rejects.toThrow();
    const { head } = pull;
    github.heal();
    await run();
    expect([pull.head, rules().length, replies().length]).toEqual([head, 1, 1]);

    let isPushed = false;
    const pushOnce = (request) => {
      if (isPushed || !JSON.stringify(request.body).includes("createCommitOnBranch")) return;
      isPushed = !!pull.push({ [RULINGS]: `${pull.read(RULINGS)}- Written by hand.\n` });
    };
    github.before(/POST \/graphql/, pushOnce, { times: 99 });
    await say("ada", "/remember Backups are done for us.");
    expect(
      rules()
        .map(({ text }) => text)
        .slice(1),
    ).toEqual(["Written by hand.", "Backups are done for us."]);
  });

  it.each([
    ["no file", undefined],
    ["a file with no last line end", Buffer.from(PUBLIC.trimEnd())],
    ...SAVED_FORMS.slice(2, 4).map(([name, save]) => [name, save(PUBLIC)]),
  ])("offers a fork a patch that git applies, for %s", async (_, saved: Buffer) => {
    const files = saved ? { [RULINGS]: saved } : {};
    const { pull, say, lastReply } = await stories.open({
      fork: true,
      reply: false,
      baseFiles: files,
      files: { "a.js": "" },
    });
    const { head } = pull;
    await say("ada", "/remember Ask @ada about `a_b`.\n/remember Every design names its owner.");
    const cwd = tempCheckout(files);
    writeFileSync(join(cwd, "rule.patch"), /(`{3,})diff\n([\s\S]*?\n)\1/.exec(lastReply())[2]);
    git(cwd, "apply", "rule.patch");
    const patched = readFileSync(join(cwd, RULINGS));
    const texts = parseRulings(decodeText(patched, RULINGS)).map(({ text }) => text);
    expect(texts.slice(-2)).toEqual(["Ask @ada about `a_b`.", "Every design names its owner."]);
    expect([patched.indexOf(saved ?? ""), pull.head]).toEqual([0, head]);
  });

  it("offers the patch when the token may not commit", async () => {
    const { github, pull, host, lastReply } = await reviewed(SOUND, { reply: false });
    pull.comment("ada", "/remember Every design names its owner.");
    await reconcile(host({}, github.token({ permissions: { contents: "read" } })), pull.number);
    expect(lastReply()).toMatch(/`contents: write`.*\+- \*\*every-design-names-its-owner\*\*/s);
  });
});

describe("following the rules", () => {
  it("takes none from the pull request, and makes no request for a file that is not there", async () => {
    const own = await reviewed(FLAWED, {
      files: { [DOC]: FLAWED, [RULINGS]: PUBLIC },
      reply: naming("public-invoices"),
    });
    expect(own.state).toBe("needs_revision");
    expect(JSON.stringify(own.model.requests)).not.toMatch(/public records|excusedBy|team's rule/);

    own.github.requests.length = 0;
    await reviewed(SOUND, { reply: false, baseFiles: { ".github/design-gate/journeys/a.yml": "- open: /" } });
    expect(JSON.stringify(own.github.requests.map(({ path }) => path))).not.toContain("rulings");
  });

  it.each([
    ["Public-Invoices", "approved"],
    ["no-such-rule", "needs_revision"],
    ["sample", "needs_revision"],
  ])("lets a reviewer name %s, which leaves the design %s", async (name, state) => {
    const rulings = `${PUBLIC}- **sample**: Fine.\n  - Check: \`secret\`\n  - Match: \`1234\`\n`;
    expect((await reviewed(FLAWED, { baseFiles: { [RULINGS]: rulings }, reply: naming(name) })).state).toBe(state);
  });

  it.each([
    ["medium", "needs_revision"],
    ["high", "approved"],
  ])("holds a blocker to a rule that was made from a %s finding with its title", async (severity, state) => {
    const rulings = `- Do not raise "invoices are served with no access check" (${severity}): they are public.\n`;
    expect((await reviewed(FLAWED, { baseFiles: { [RULINGS]: rulings } })).state).toBe(state);
  });

  it("lets the chair name a rule that the reviewer missed", async () => {
    const chair = ([{ id }]) => ({
      faults: [{ findings: [id], reason: "Settled.", severity: "none", proof: [], excusedBy: "public-invoices" }],
    });
    const reply = scriptedReviewers({ "security-design": [{ quote: FLAW }] }, { chair });
    const { state, summary } = await reviewed(FLAWED, { baseFiles: { [RULINGS]: PUBLIC }, reply });
    expect([state, /1 by `public-invoices`/.test(summary())]).toEqual(["approved", true]);
  });

  it("opens a silenced blocker again when its rule is deleted, through later rounds and at no cost", async () => {
    const options = { baseFiles: { [RULINGS]: PUBLIC }, reply: naming("public-invoices") };
    const config = ONE_REVIEWER.replace("unanimous", "autonomous");
    const { say, push, mergeRules, model, summary } = await reviewed(FLAWED, { ...options, config });
    await say("ada", "/source none");
    expect(await push(`${FLAWED}\nThe file is named after the month.\n`)).toBe("approved");
    const calls = model.requests.length;
    expect(await mergeRules(PUBLIC.replace("public-invoices", "open-books"))).toBe("approved");
    expect(summary()).toContain("1 by `open-books`");
    expect(await mergeRules("# Rulings\n")).toBe("needs_revision");
    expect(summary()).toContain("the team's rules have changed");
    expect(model.requests).toHaveLength(calls);
  });

  it("leaves an open pull request's judged blocker until its next round", async () => {
    const { say, script, mergeRules, model, summary } = await reviewed(FLAWED);
    const calls = model.requests.length;
    expect([await mergeRules(PUBLIC), model.requests.length]).toEqual(["needs_revision", calls]);
    script((request) => {
      const judgements = recordsIn(request, "findings to judge").map(({ id }) => {
        return { id, reason: "Settled.", status: "fixed", quote: "", excusedBy: "public-invoices" };
      });
      const reply: any = scriptedReviewers()(request);
      return reviewerOf(request) ? { ...reply, judgements } : reply;
    });
    expect(await say("ada", "/review")).toBe("approved");
    expect(summary()).toContain("1 by `public-invoices`");
  });

  it("silences one secret in any document, at once and with no model, and no other secret", async () => {
    const first = await reviewed(withToken("sample"), { reply: false });
    await first.say("ada", `/dismiss ${first.idOf("secret")} it is the sample --always`);
    const rulings = first.pull.read(RULINGS);
    expect(rulings).not.toContain(githubToken("sample").slice(4, 12));

    const path = "docs/plans/other-design.md";
    const { state, pull, run, say, mergeRules, model } = await reviewed("", { files: { [path]: withToken("sample") } });
    const calls = model.requests.length;
    expect([state, await mergeRules(rulings)]).toEqual(["needs_revision", "awaiting_approval"]);
    expect(pull.threads[0].body).toContain("Silenced");
    expect(await say("ada", "/approve")).toBe("approved");
    expect(await mergeRules(null)).toBe("needs_revision");
    expect(pull.threads[0].body).not.toContain("Silenced");
    expect(await mergeRules(rulings)).toBe("approved");
    expect(model.requests).toHaveLength(calls);
    expect(await run(pull.push({ [path]: withToken("real") }))).toBe("needs_revision");
  });

  it("does not let an override cover a blocker that was silenced when it was given", async () => {
    const { say, mergeRules } = await reviewed(`${FLAWED}\nUse ${githubToken()}.\n`);
    await mergeRules("- samples: Made up.\n  - Check: `secret`\n  - Match: `*`\n");
    expect(await say("ada", "/approve the invoices are public")).toBe("overridden");
    expect(await mergeRules(null)).toBe("needs_revision");
    expect(await say("ada", "/approve we accept that too")).toBe("overridden");
  });

  it("names a file that cannot be read, before it is merged and after, and lets the mending pull request pass", async () => {
    const broken = Buffer.from("- caf\xe9 is fine\n", "latin1");
    const { state, summary, pull, repo, run } = await reviewed("", { files: { [RULINGS]: broken }, reply: false });
    expect([state, /would break.*rulings\.md cannot be read/s.test(summary())]).toEqual(["incomplete", true]);
    pull.merge();
    expect(await run(repo.openPull({ files: { [DOC]: SOUND } }).opened)).toBe("incomplete");
    expect(await run(repo.openPull({ files: { [RULINGS]: PUBLIC } }).opened)).toBe("not_applicable");
  });
});
