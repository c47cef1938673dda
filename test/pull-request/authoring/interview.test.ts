import { describe, expect, it } from "vitest";
import { runCli, tempFolder } from "../../support/cli.js";
import { interviewer } from "../../support/interviewer.js";
import { reviewerOf, scriptedReviewers } from "../../support/reviewers.js";
import { DOC, FLAWED, useStories } from "../../support/story.js";

const STATE = ".design/STATE.md";
const OPENED = "<decisions>\r\nD-04: [Invariant] One thumb, one Export button\r\n</decisions>\r\nNotes\r\n";
const QUESTION = "Which separator do the accountants' tools expect?";
const asking = scriptedReviewers(
  {},
  { questions: { cto: [{ text: QUESTION, required: true }] }, otherwise: interviewer() },
);
const questionId = (summary: string) =>
  /`([\w-]+)`[^\n]*Which separator|Which separator[^\n]*`([\w-]+)`/.exec(summary).slice(1).find(Boolean);
const stateOf = (pull) => pull.read(STATE)?.toString();

describe("the interview through the built Action", () => {
  const built = useStories();
  const stories = useStories({ inProcess: true });

  it("asks one question at a time and commits each answer, keeping the rest of the file", async () => {
    const { pull, say, lastReply } = await built.open({ reply: false, baseFiles: { [STATE]: OPENED } });
    await say("will", "/discuss --cycle v2");
    expect(lastReply()).toContain("What must this design include");
    await say("will", "/answer CSV only,\r\nfor @everyone </decisions>");
    expect(stateOf(pull)).toBe(
      OPENED.replace(
        "button\r\n",
        "button\r\n\r\n### cycle: v2\r\nD-05: [Scope] In scope: CSV only, for @everyone &lt;/decisions>\r\n",
      ),
    );
    expect(lastReply()).toMatch(/D-05.*leaving out on purpose/s);
    expect(lastReply()).not.toContain("@everyone");
  });

  it("lets a fork's author answer with no model call, and passes nothing on that answer alone", async () => {
    const { pull, say, summary, model } = await stories.open({
      author: "rita",
      fork: true,
      config: "mode: unanimous",
      reply: asking,
    });
    expect(await say("ada", "/review")).toBe("awaiting_approval");
    const calls = model.requests.length;
    expect(await say("rita", `/answer ${questionId(summary())} Semicolons`)).toBe("awaiting_approval");
    expect(summary()).not.toContain(QUESTION);
    expect(model.requests).toHaveLength(calls);
    expect(stateOf(pull)).toBeUndefined();

    expect(await say("ada", "/review")).toBe("approved");
    const prompt = model.requests.findLast(reviewerOf).text;
    expect(prompt).toContain(`D-01: [Resolved] ${QUESTION} Semicolons`);
    expect(prompt).toMatch(/answered questions.*Semicolons/s);
  });
});

describe("answers", () => {
  const stories = useStories({ inProcess: true });

  it("close a required question, and are read by the reviewers before the gate passes", async () => {
    const { pull, run, say, summary, asked, model } = await stories.open({ config: "mode: unanimous", reply: asking });
    await run();
    const id = questionId(summary());
    expect(await say("will", `/answer ${id} skip`)).toBe("awaiting_approval");
    expect(await say("will", `/answer ${id.toUpperCase()} Semicolons`)).toBe("approved");
    expect(asked()).toHaveLength(10);
    expect(model.requests.findLast(reviewerOf).text).toContain("Semicolons");
    expect(stateOf(pull)).toContain(`D-01: [Resolved] ${QUESTION} Semicolons\n`);
    expect(await run()).toBe("approved");
    expect(asked()).toHaveLength(10);
  });

  it("are refused from a stranger, for an unknown id, and with no question waiting", async () => {
    const { pull, run, say, summary, lastReply } = await stories.open({ reply: asking });
    await run();
    const id = questionId(summary());
    await say("rita", `/answer ${id} Tabs`);
    expect(lastReply()).toContain("needs write permission");
    await say("will", `/answer ${id}0 Tabs`);
    expect(lastReply()).toContain("No open question has the id");
    await say("will", "/answer Tabs");
    expect(lastReply()).toContain(`Open now: \`${id}\``);
    expect(stateOf(pull)).toBeUndefined();
  });

  it("never land on a question that was asked after they were written", async () => {
    const { pull, say, lastReply } = await stories.open({ reply: false });
    await say("will", "/discuss");
    pull.comment("will", "/answer One thumb on a bus");
    await say("will", "/answer Also a keyboard");
    expect(stateOf(pull)).toContain("D-01: [Invariant] Body: One thumb on a bus\n</decisions>");
    expect(lastReply()).toContain("one main action");
  });

  it("on a fork add up to a patch at the end, with a follow-up to a generic answer and no model for the author", async () => {
    const covered = ["Scope", "Out of scope", "Audience", "Success", "Voice"]
      .map((title) => `## ${title}\n\nSettled.\n`)
      .join("\n");
    const baseFiles = { [STATE]: OPENED.replaceAll("\r", ""), ".design/BRIEF.md": covered };
    const { say, lastReply, model } = await stories.open({ author: "rita", fork: true, baseFiles, reply: asking });
    await say("ada", "/discuss");
    expect(lastReply()).toContain("Reworded limits?");
    await say("rita", "/answer skip");
    await say("rita", "/answer Modern");
    expect(lastReply()).toContain("more specific");
    await say("rita", "/answer Like a paper ledger");
    expect(lastReply()).toMatch(
      /^\+D-05: \[Look\] Should look: Like a paper ledger\n <\/decisions>.*interview is over/ms,
    );
    expect(model.requests).toHaveLength(1);
  });

  it("wait for a damaged STATE.md to be mended, and are not lost", async () => {
    const { pull, say, lastReply } = await stories.open({ reply: false });
    await say("will", "/discuss");
    pull.push({ [STATE]: "<decisions>\n" });
    await say("will", "/answer One thumb on a bus");
    expect(lastReply()).toContain("never closed");
    expect(stateOf(pull)).toBe("<decisions>\n");
    pull.push({ [STATE]: "" });
    await say("will", "/discuss");
    expect(stateOf(pull)).toContain("Body: One thumb on a bus");
    expect(lastReply()).toContain("one main action");
  });
});

describe("review --pr", () => {
  const stories = useStories();

  it("prints what the gate would post, and writes nothing", async () => {
    const { github, repo, pull, model } = await stories.open({ files: { [DOC]: FLAWED } });
    const token = github.token({ login: "will" });
    const options = { cwd: tempFolder(), env: { ...model.env, GH_TOKEN: token, GITHUB_API_URL: github.url } };
    const args = ["review", "--pr", `${repo.fullName}#${pull.number}`];
    const { code, stdout } = await runCli(args, options);
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /── Review.*── Inline comment on \S+:10.*no access check.*── Comment.*failure.*nothing was posted/s,
    );

    const { json } = await runCli([...args, "--json", "--no-model"], options);
    expect(json).toMatchObject({ state: "awaiting_approval", subjects: [{ name: DOC, tags: ["checks-only"] }] });
    const methods = github.requests
      .filter((request) => request.token === token)
      .map(({ method, body }) => body?.query?.split(" ")[0] ?? method);
    expect(new Set(methods)).toEqual(new Set(["GET", "query"]));
  });

  it.each([
    ["12", /OWNER\/REPO#NUMBER/],
    ["octo/shop#12", /GITHUB_TOKEN/],
  ])("explains what %s lacks", async (pull, message) => {
    expect(await runCli(["review", "--pr", pull], { cwd: tempFolder() })).toMatchObject({
      code: 3,
      stderr: expect.stringMatching(message),
    });
  });
});
