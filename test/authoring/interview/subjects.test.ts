import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { runInterview } from "../../../src/authoring/interview/interview.js";
import { screensIn } from "../../../src/authoring/interview/screens.js";
import { DEFAULT_CONFIG } from "../../../src/config/schema.js";
import { readSubject } from "../../../src/hosts/cli/discuss/subject.js";
import { openLocalRepository } from "../../../src/repository/local.js";
import { team } from "../../pull-request/authoring/story.js";
import { CLEAN_ENV, git, tempCheckout, tempFolder, writeFiles } from "../../support/cli.js";
import { runCommand } from "../../support/cli-in-process.js";
import { interviewer } from "../../support/interviewer.js";
import { startModel } from "../../support/messages/open.js";
import { DOC, SOUND, useStories } from "../../support/story.js";

const QUEUE = `# Retry failed exports

## Design

A worker takes each failed export from the queue, and tries it again three times.

## Non-goals

- A dashboard with a retry button.

## Open questions

- How long is a failed export kept?
`;
const WITHOUT_SCREENS = ["scope/in", "scope/out", "audience", "success", "failure", "rollout", "limits"];

async function questions(options, answer = (_question) => "Option 1", root = tempFolder()) {
  const asked = [];
  const respondent = {
    ask: async (question) => asked.push(question) && answer(question),
    tell: () => {},
    warn: () => {},
    wait: (work) => work,
  };
  const project = await openLocalRepository(root, CLEAN_ENV);
  await runInterview({ project, respondent, signal: new AbortController().signal, reviewerQuestions: [], ...options });
  return { asked, ids: asked.map(({ id }) => id) };
}

describe("questions about screens", () => {
  it.each([
    ["the checkout page", "some"],
    ["settings page for API keys", "some"],
    ["登录页面", "some"],
    [SOUND, "some"],
    ["materialized views in Postgres", "none"],
    ["a nightly export with no new UI", "none"],
    [QUEUE, "none"],
    [`${"The server writes each page of the PDF to the cache. ".repeat(60)}A dashboard may follow.`, "none"],
    ["a waiting list", "unknown"],
  ])("are judged from the words of design %#", (text, screens) => {
    expect(screensIn(text)).toBe(screens);
  });

  it("are left out for a document with none, whose own sections and open questions count", async () => {
    const { ids, asked } = await questions({ designs: [QUEUE], cycle: "retries" }, () => "The 2 tables on a phone");
    expect(ids.slice(0, -1)).toEqual(WITHOUT_SCREENS.filter((id) => id !== "scope/out"));
    expect(asked.at(-1).text).toBe("How long is a failed export kept?");
    expect(JSON.stringify(asked.map(({ example }) => example))).not.toMatch(/form|WCAG|pages/);
  });

  it("wait, on a topic that does not tell, until the scope names a screen", async () => {
    const designs = ["a waiting list"];
    expect((await questions({ designs })).ids).toEqual(WITHOUT_SCREENS);
    const { ids } = await questions({ designs }, () => "1 Join button");
    expect(ids.slice(0, 2)).toEqual(["scope/in", "invariant/body"]);
  });

  it("stop for good once the person says that there are none", async () => {
    const root = tempFolder();
    const first = await questions({}, ({ id }) => (id === "invariant/body" ? "It has no UI" : undefined), root);
    expect(first.ids).toEqual(["invariant/body", "scope/in"]);
    expect((await questions({}, undefined, root)).ids).toEqual(WITHOUT_SCREENS);
  });

  it.each([
    ["yes", "invariant/body"],
    ["no", "limits"],
  ])("follow a model's %s, which is asked for once, where the words do not tell", async (hasScreens, first) => {
    const isAsked = ({ fields }) => fields.includes("hasScreens");
    const { model, server } = await startModel({
      reply: (request) => (isAsked(request) ? { hasScreens } : interviewer()(request)),
    });
    expect((await questions({ designs: ["a waiting list"], model })).ids[0]).toBe(first);
    expect(server.requests.filter(isAsked).map(({ text }) => text)).toEqual([
      expect.stringContaining("a waiting list"),
    ]);
  });

  it("are not let in by a model's rewording or follow-up", async () => {
    const reply = interviewer(() => ({ next: "follow-up", question: "Where does the Retry button go?" }));
    const { model } = await startModel({ reply });
    const { asked } = await questions({ designs: [QUEUE], model });
    expect(asked.length).toBeGreaterThan(5);
    expect(asked.filter(({ text }) => text.includes("button"))).toEqual([]);
  });

  describe("on a pull request", () => {
    const stories = useStories({ inProcess: true });

    it("are left out when its design has none", async () => {
      const { say, lastReply } = await stories.open({ reply: false, files: { [DOC]: QUEUE } });
      await say("will", "/discuss");
      expect(lastReply()).toContain("What must this design include");
    });
  });
});

describe("the arguments of discuss", () => {
  async function subject(cwd: string, ...words: string[]) {
    const cli: any = { cwd, env: CLEAN_ENV };
    return readSubject(cli, await openLocalRepository(cwd, CLEAN_ENV), DEFAULT_CONFIG, words);
  }
  const files = { [DOC]: QUEUE, "my plan.md": SOUND, "billing/index.ts": "" };

  it.each([
    [[DOC], QUEUE],
    [["my plan.md"], SOUND],
    [["CI/CD", "for", "billing"], "CI/CD for billing"],
    [["billing"], "billing"],
    [["how the site should render README.md"], "how the site should render README.md"],
  ])("%j lead to a document or a topic, which is a cycle of its own", async (words, design) => {
    expect(await subject(tempFolder(files), ...words)).toMatchObject({ designs: [design], cycle: expect.any(String) });
  });

  it.each([[["my plna.md"]], [["docs/plans/gone"]], [["my plan.md", "gone.md"]], [["plan.mdd"]]])(
    "%j are refused as a mistyped file",
    async (words) => {
      await expect(subject(tempFolder(files), ...words)).rejects.toThrow("could not be read");
    },
  );

  it("default to the documents that the branch changes", async () => {
    const cwd = tempCheckout();
    expect(await subject(cwd)).toBeUndefined();
    git(cwd, "switch", "--create", "work");
    writeFiles(cwd, files);
    expect(await subject(cwd)).toMatchObject({ designs: [QUEUE], name: DOC });
  });
});

it("draft takes its request as words, but not a mistyped file", async () => {
  const { server } = await startModel({ reply: team({ drafts: [SOUND] }) });
  const options = { cwd: tempFolder({ "request.md": "Export it" }), env: server.env };
  await expect(runCommand(["draft", "reqest.md"], options)).rejects.toMatchObject({
    details: { fix: expect.stringContaining("Did you mean request.md?") },
  });
  await expect(runCommand(["draft", "it", "--source", "Export"], options)).rejects.toThrow("given twice");
  expect(server.requests).toEqual([]);
  const { json } = await runCommand(["draft", "Export invoices", "as CSV", "--json"], options);
  expect(readFileSync(join(options.cwd, json.path), "utf8")).toContain("Primary source: Export invoices as CSV\n");
});
