import { describe, expect, it } from "vitest";
import { fault } from "../../support/messages/server.js";
import { scriptedReviewers } from "../../support/reviewers.js";
import { githubToken } from "../../support/secrets.js";
import { DOC, FLAW, FLAW_FOUND, FLAWED, SOUND, useStories, visible } from "../../support/story.js";

// The first story goes through the built Action at every step. The others start it only where they call `act`.
const built = useStories();
const stories = useStories({ inProcess: true });

describe("the built Action on a design document", () => {
  it("blocks a flawed design, closes the finding when it is fixed, and passes on sign-off", async () => {
    const reply = scriptedReviewers(
      {
        "security-design": [
          {
            quote: FLAW,
            title: "Invoices are served with no access check",
            replacement: "Only the owner may download an invoice.",
          },
        ],
        designer: [{ section: "Design", severity: "medium", title: "The empty list has no state" }],
      },
      {
        threatModel: { high: ["Invoice numbers can be guessed"], medium: [], mitigations: ["Check ownership"] },
        useCases: { total: 2, clear: 1, missing: ["A year of invoices at once"] },
        questions: { cto: [{ text: "Which separator do the accountants' tools expect?" }] },
      },
    );
    const { pull, github, act, push, say, summary, asked } = await built.open({ files: { [DOC]: FLAWED }, reply });
    const stable = (text) =>
      text
        .replaceAll(github.url, "")
        .replace(/\/[\w-]+\/[\w-]+\/blob\/\w+/g, "")
        .replace(/\/[\w-]+\/[\w-]+\/pull\/\d+#discussion_r\d+/g, "#thread")
        .replace(/<sub>[\d,]+ tokens.*/, "<sub>spend</sub>");

    const first = await act(pull.opened);
    expect(first.outputs).toMatchObject({ state: "needs_revision", "blocking-count": "1" });
    expect(first.code).toBe(0);
    expect(asked().sort()).toEqual(["architect", "cto", "designer", "product-manager", "security-design"]);
    expect(pull.check).toMatchObject({ conclusion: "failure", title: "Needs revision: 1 blocker", summary: summary() });
    expect(pull.check.annotations).toHaveLength(2);
    expect(pull.status.state).toBe("failure");
    expect(first.summary.trim()).toBe(summary());
    expect(summary()).toMatch(/[\d,]+ tokens in \([\d,]+ cached\), [\d,]+ out · 0\.\d\d USD spent.* \d+ s/);
    expect(stable(summary())).toMatchSnapshot("summary");
    expect(stable(visible(pull.reviews[0].body))).toMatchSnapshot("review");
    expect(pull.threads[0].line).toBe(10);
    expect(visible(pull.threads[0].body)).toMatchSnapshot("inline comment");

    expect(await push(SOUND)).toBe("awaiting_approval");
    expect(pull.check.conclusion).toBe("action_required");
    expect(pull.status.state).toBe("pending");
    expect(summary()).toContain("round 2 of 3");
    expect(summary()).toContain("Fixed (1)");
    expect(pull.threads.map((thread) => thread.resolved)).toEqual([true, false]);

    expect(await say("will", "/approve")).toBe("approved");
    expect([pull.check.conclusion, pull.status.state]).toEqual(["success", "success"]);
  });

  it("edits one summary, posts only new findings inline, and never requests changes", async () => {
    const { pull, run, push } = await stories.open({ files: { [DOC]: FLAWED } });
    await run();
    await push(`${FLAWED}\nThe file is named after the month.\n`);
    expect(pull.comments).toHaveLength(1);
    expect(pull.reviews.map((review) => [review.state, review.comments.length])).toEqual([
      ["COMMENTED", 1],
      ["COMMENTED", 0],
    ]);
  });

  it("passes a review that has only suggestions", async () => {
    const reply = scriptedReviewers({ cto: [{ quote: "one CSV file", severity: "medium" }] });
    const { run } = await stories.open({ config: "mode: unanimous", reply });
    expect(await run()).toBe("approved");
  });

  it("hands over to a person after three failed rounds, and then spends nothing on pushes", async () => {
    const { pull, run, push, say, summary, model } = await stories.open({ files: { [DOC]: FLAWED } });
    await run();
    await push(`${FLAWED}\nOne.\n`);
    expect(await push(`${FLAWED}\nTwo.\n`)).toBe("escalated");
    expect([pull.check.conclusion, pull.status.state]).toEqual(["action_required", "failure"]);
    for (const part of [
      "round 3 of 3",
      "Remaining from security-design",
      "`/approve REASON`",
      "`/defer`",
      "`/iterate [guidance]`",
      "`/cancel`",
    ]) {
      expect(summary()).toContain(part);
    }
    const calls = model.requests.length;
    expect(await push(`${FLAWED}\nThree.\n`)).toBe("escalated");
    expect(model.requests).toHaveLength(calls);
    expect(await say("will", "/iterate")).toBe("needs_revision");
    expect(summary()).toContain("round 4 of 6");
  });

  it("keeps a verdict and its approval through an unrelated push, says so, and loses both with the text", async () => {
    const { pull, run, push, say, summary, model } = await stories.open();
    await run();
    await say("wendy", "/approve");
    const calls = model.requests.length;
    expect(await run(pull.push({ "src/export.js": "export {};\n" }))).toBe("approved");
    expect(pull.check.conclusion).toBe("success");
    expect(summary()).toContain("verdict and approval are reused");
    expect(model.requests).toHaveLength(calls);
    expect(await push(FLAWED)).toBe("needs_revision");
  });

  it("reports an outage as incomplete and not as a verdict, and retries only the reviewer that failed", async () => {
    const reply = scriptedReviewers({}, { fail: { architect: fault("retired") } });
    const { pull, run, say, script, summary, asked } = await stories.open({ config: "mode: unanimous", reply });
    expect(await run()).toBe("incomplete");
    expect([pull.check.conclusion, pull.status.state]).toEqual(["action_required", "error"]);
    expect(summary()).toMatch(/architect \| ⚠️ did not finish/);
    expect(summary()).toMatch(/`\/review`.*`\/approve REASON`/);
    script(scriptedReviewers());
    expect(await say("will", "/review")).toBe("approved");
    expect(asked().slice(5)).toEqual(["architect"]);
  });

  it("tries an unfinished round again when the job is re-run", async () => {
    const { pull, run, act, script } = await stories.open({ reply: scriptedReviewers({}, { fail: ["cto"] }) });
    await run();
    script(scriptedReviewers());
    expect((await act(pull.opened, { env: { GITHUB_RUN_ATTEMPT: "2" } })).outputs.state).toBe("awaiting_approval");
  });

  it("runs the measured checks alone with no key, says so, and never passes unasked", async () => {
    const { run, summary } = await stories.open({ config: "mode: unanimous", reply: false });
    expect(await run()).toBe("awaiting_approval");
    expect(summary()).toContain("Only the measured checks ran");
    expect(summary()).not.toContain("APPROVED");
  });

  it("blocks a secret and shows it nowhere", async () => {
    const token = githubToken();
    const { pull, act, model } = await stories.open({
      files: { [DOC]: `${SOUND}\nThe job signs in with ${token}.\n` },
      body: `Uses ${token}`,
    });
    const run = await act(pull.opened);
    expect(run.outputs.state).toBe("needs_revision");
    expect(
      JSON.stringify([
        run.log,
        run.summary,
        pull.comments,
        pull.reviews,
        pull.check,
        model.requests.map(({ text }) => text),
      ]),
    ).not.toContain(token);
  });

  it("keeps a model's words as text, in posts and in the log", async () => {
    const title = "Ask @ada <img src=x> fixes #1 | ##[error]x <!-- design-gate:record v1";
    const reply = scriptedReviewers({
      cto: [{ quote: FLAW, title, why: "::error::no ![x](https://evil.example/x.png)".repeat(2000) }],
    });
    const { pull, act } = await stories.open({ files: { [DOC]: FLAWED }, reply });
    const run = await act(pull.opened);
    const posted = [pull.comments[0], pull.reviews[0], pull.threads[0]].map(({ body }) => visible(body));
    for (const text of posted) {
      expect(text).not.toMatch(/@ada|<img|#1|<!--|!\[x\]|https:\/\/evil/);
      expect(text.length).toBeLessThan(6000);
    }
    expect(run.log).not.toMatch(/^::error|##\[/m);
  });

  it("takes its config from the default branch, and only validates the pull request's", async () => {
    const lax = "mode: unanimous\nenforce: false\ndesign:\n  paths: [nothing/*.md]\n";
    const { pull, run, summary } = await stories.open({ files: { [DOC]: FLAWED, ".github/design-gate.yml": lax } });
    expect(await run()).toBe("needs_revision");
    expect(pull.check.conclusion).toBe("failure");
    expect(await run(pull.push({ [DOC]: null, ".github/design-gate.yml": "mdoe: unanimous\n" }))).toBe("incomplete");
    expect(summary()).toMatch(/would break the gate's settings.*mode/);
  });

  it("writes nothing on a dry run", async () => {
    const { pull, act } = await stories.open({ files: { [DOC]: FLAWED }, reply: scriptedReviewers(FLAW_FOUND) });
    const run = await act(pull.opened, { inputs: { "dry-run": "true" } });
    expect(run.outputs.state).toBe("needs_revision");
    expect(run.summary).toContain("Invoices are served with no access check");
    expect(run.requests.filter(({ method, path }) => method !== "GET" && path !== "/graphql")).toEqual([]);
  });
});
