import { describe, expect, it } from "vitest";
import { fault } from "../../support/messages/server.js";
import { scriptedReviewers } from "../../support/reviewers.js";
import { SAVED_FORMS } from "../../support/saved-forms.js";
import { randomText } from "../../support/secrets.js";
import { DOC, FLAW, FLAWED, SOUND, useStories } from "../../support/story.js";

const stories = useStories({ inProcess: true });
const OTHER = "docs/superpowers/specs/año 2026/señal-design.md";

describe("subjects", () => {
  it("reviews several documents, each in its own review, and takes the worst", async () => {
    const { pull, run, summary } = await stories.open({
      files: { [DOC]: SOUND, [OTHER]: FLAWED, "notes/x-design.md": FLAWED },
    });
    expect(await run()).toBe("needs_revision");
    expect(pull.reviews).toHaveLength(2);
    expect(pull.threads.map(({ path }) => path)).toEqual([OTHER]);
    expect(summary().match(/^### /gm)).toHaveLength(2);
  });

  it("finds a document among more files than one page lists", async () => {
    const code = Object.fromEntries(Array.from({ length: 320 }, (_, index) => [`a/${index}.js`, `${index}\n`]));
    expect(await (await stories.open({ files: { ...code, [DOC]: FLAWED } })).run()).toBe("needs_revision");
  });

  it("does not block a small edit on old text, and puts a finding outside the diff in the review's body", async () => {
    const long = `${FLAWED}${"\nA paragraph that was there before.\n".repeat(12)}`;
    const { pull, run } = await stories.open({
      baseFiles: { [DOC]: long },
      files: { [DOC]: `${long}\nThe file is UTF-8.\n` },
    });
    expect(await run()).toBe("awaiting_approval");
    expect(pull.threads).toEqual([]);
    expect(pull.reviews[0].body).toContain("no access check");
  });

  it("reviews the whole of a file that is moved in from outside the globs", async () => {
    const { run } = await stories.open({
      baseFiles: { "notes.md": FLAWED },
      files: { "notes.md": null, [DOC]: FLAWED },
    });
    expect(await run()).toBe("needs_revision");
  });

  it("follows a document through renames, out of the globs too, until it leaves the diff", async () => {
    const { pull, run, model, summary } = await stories.open({ files: { [DOC]: FLAWED } });
    await run();
    const calls = model.requests.length;
    expect(await run(pull.rename(DOC, "notes/export.md"))).toBe("needs_revision");
    expect(model.requests).toHaveLength(calls);
    expect(await run(pull.push({ "notes/export.md": null, "notes/other.md": `${FLAWED}\nMore.\n` }))).toBe(
      "needs_revision",
    );
    expect(summary()).toMatch(/notes\/other\.md.*round 2 of 3/);
    expect(await run(pull.push({ "a.js": "" }))).toBe("needs_revision");
    expect(await run(pull.push({ "notes/other.md": null }))).toBe("not_applicable");
    expect(summary()).toContain("nothing to review");
  });

  it("keeps an approval through a rebase, a reopening and any way of saving the same text", async () => {
    const { pull, repo, run, say, model } = await stories.open();
    await run();
    await say("wendy", "/approve");
    const calls = model.requests.length;
    repo.push({ "b.js": "" });
    expect(await run(pull.rebase())).toBe("approved");
    await run(pull.close());
    expect(await run(pull.reopen())).toBe("approved");
    for (const [name, save] of SAVED_FORMS) expect(await run(pull.push({ [DOC]: save(SOUND) })), name).toBe("approved");
    expect(model.requests).toHaveLength(calls);
  });

  it("reviews again when the reviewers or the strictness change, and only recomputes for the mode", async () => {
    const { pull, repo, run } = await stories.open();
    await run();
    repo.push({ ".github/design-gate.yml": "mode: unanimous" });
    expect(await run()).toBe("approved");
    expect(pull.reviews).toHaveLength(1);
    repo.push({ ".github/design-gate.yml": "mode: unanimous\ndesign:\n  strictness: strict" });
    await run();
    expect(pull.reviews).toHaveLength(2);
  });

  it("gives a draft the measured checks only, until it is ready", async () => {
    const { pull, run, model, summary } = await stories.open({ draft: true, files: { [DOC]: FLAWED } });
    expect(await run()).toBe("awaiting_approval");
    expect(summary()).toContain("when the draft is marked ready");
    expect(model.requests).toEqual([]);
    expect(await run(pull.markReady())).toBe("needs_revision");
    expect(summary()).toContain("round 1 of 3");
  });

  it.each([
    [
      "an unverified blocker",
      scriptedReviewers({ cto: [{ quote: "Words that are nowhere in it", invented: true }] }),
      "could not be verified",
    ],
    [
      "a required question",
      scriptedReviewers({}, { questions: { cto: [{ text: "Who may export?", required: true }] } }),
      "required question",
    ],
  ])("waits for a person in unanimous mode on %s", async (_, reply, words) => {
    const { run, say, summary } = await stories.open({ config: "mode: unanimous", reply });
    expect(await run()).toBe("awaiting_approval");
    expect(summary()).toContain(words);
    expect(await say("wendy", "/approve")).toBe("approved");
  });

  it("says so when a fallback model stood in", async () => {
    const reply = (request) => (request.model === "claude-haiku-5-5" ? scriptedReviewers()(request) : fault("retired"));
    const { run, summary } = await stories.open({ config: "model:\n  fallback: claude-haiku-5-5", reply });
    expect(await run()).toBe("awaiting_approval");
    expect(summary()).toContain("The fallback model claude-haiku-5-5 answered");
  });

  it("posts the verdict and passes anyway when it is not enforced", async () => {
    const { pull, run } = await stories.open({ config: "enforce: false", files: { [DOC]: FLAWED } });
    expect(await run()).toBe("needs_revision");
    expect([pull.check.conclusion, pull.status.state]).toEqual(["success", "success"]);
    expect(pull.check.title).toMatch(/Not enforced.*Needs revision/);
  });

  it.each([
    ["a binary file", { [DOC]: Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 1, 2, 0, 0xff]) }, /binary/],
    ["a document over 1 MB", { [DOC]: SOUND.repeat(4000) }, /more than 1 MB of text/],
    [
      "21 documents",
      Object.fromEntries(Array.from({ length: 21 }, (_, n) => [`docs/plans/${n}-design.md`, SOUND])),
      /limit is 20/,
    ],
  ])("refuses %s with the cause, and can be overridden", async (_, files, cause) => {
    const { run, say, summary, model } = await stories.open({ files });
    expect(await run()).toBe("incomplete");
    expect(summary()).toMatch(cause);
    expect(await say("wendy", "/approve known")).toBe("overridden");
    expect(model.requests).toEqual([]);
  });

  it("cuts an oversized review by rank, says so, and keeps every finding in records that span parts", async () => {
    const words = (seed) => Array.from({ length: 55 }, (_, n) => randomText(9, `${seed} ${n}`)).join(" ");
    const lines = Array.from({ length: 32 }, (_, n) => `Step ${n} of the export is left open.`);
    const files = Object.fromEntries(
      Array.from({ length: 3 }, (_, n) => [`docs/plans/${n}-design.md`, `${FLAWED}\n${lines.join("\n\n")}\n`]),
    );
    let calls = 0;
    const reply = (request) => {
      const seed = calls++;
      const findings = lines.map((quote, n) => ({
        quote,
        title: `Open ${n}`,
        why: words(`${seed} why ${n}`),
        fix: words(`${seed} fix ${n}`),
      }));
      const others = ["cto", "designer", "product-manager", "security-design"].map((id, at) => [
        id,
        findings.slice(8 * at, 8 * at + 8),
      ]);
      const architect = [{ quote: FLAW, severity: "critical", title: "The worst of all" }];
      return scriptedReviewers({ ...Object.fromEntries(others), architect })(request);
    };
    const { pull, run, summary, replies } = await stories.open({ files, reply });
    expect(await run()).toBe("needs_revision");
    expect(summary()).toMatch(/The worst of all[\s\S]*left out for space/);
    expect(pull.threads).toHaveLength(10);
    expect(replies().length).toBeGreaterThan(0);
    expect(pull.check.title).toBe("Needs revision: 99 blockers");
  });
});
