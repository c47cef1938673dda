// Look-ups as a pull request sees them: the archive, the links to code, and the commands that write.
import { describe, expect, it } from "vitest";
import { toolCalls } from "../support/messages/server.js";
import { dataIn, reviewerOf, scriptedReviewers } from "../support/reviewers.js";
import { DOC, FLAW, FLAWED, SOUND, useStories } from "../support/story.js";
import { scriptedWriters, writerOf } from "../support/writers.js";

const stories = useStories({ inProcess: true });
const CODE = "export const find = (id) => db.invoices.get(id);";
const baseFiles = { "src/invoices.ts": `// Invoices.\n${CODE}\n`, "src/other.ts": "find(1);\n" };
const cited = { path: "src/invoices.ts", line: 1, quote: "db.invoices.get(id)", side: "base" };
const looking =
  (...calls) =>
  (request) =>
    request.turn === 1 ? toolCalls(...calls) : undefined;
const investigation = looking(["search", { pattern: "find" }], ["read", { path: "src/invoices.ts" }]);
const requestsTo = ({ github, repo }, pattern) =>
  github.requests.filter(({ line }) => line.includes(`/${repo.name}/`) && pattern.test(line));
const resultsIn = ({ model }) => model.requests.find(({ results }) => results.length > 0).results;

describe("a round on GitHub", () => {
  it("reads the base from one archive, links cited code at its commit, and says what it looked at", async () => {
    const reply = scriptedReviewers({ architect: [{ quote: FLAW, code: [cited] }] }, { investigation });
    const story = await stories.open({ baseFiles, files: { [DOC]: FLAWED, "docs/plans/b-design.md": SOUND }, reply });
    expect(await story.run()).toBe("needs_revision");
    expect(requestsTo(story, /tarball/)).toHaveLength(1);
    expect(requestsTo(story, /contents\/src/)).toEqual([]);
    const link = `/blob/${story.repo.git.resolve("main")}/src/invoices.ts?plain=1#L2) \`db.invoices.get(id)\``;
    expect(story.pull.threads[0].body).toContain(link);
    expect(story.summary()).toContain("made 1 search of the repository and read 1 file: src/invoices.ts");
  });

  it("fetches singly only what the pull request changed, or the archive left out or rewrote", async () => {
    const attributes = "hidden.ts export-ignore\nstamped.ts export-subst\nwindows.ts eol=crlf\n";
    const odd = { "hidden.ts": "find(2)\n", "stamped.ts": "find('$Format:%h$')\n", "windows.ts": "find(3)\n" };
    const story = await stories.open({
      baseFiles: { ...baseFiles, ...odd, ".gitattributes": attributes },
      files: { [DOC]: SOUND, "src/other.ts": "find(4);\n" },
      reply: scriptedReviewers({}, { investigation: looking(["search", { pattern: "^find", side: "head" }]) }),
    });
    await story.run();
    for (const hit of ["hidden.ts:1: find(2)", "$Format:%h$", "windows.ts:1: find(3)", "src/other.ts:1: find(4);"])
      expect(resultsIn(story)[0]).toContain(hit);
    const singly = requestsTo(story, /contents\/.*\.ts/).map(({ path }) => path.split("contents/")[1]);
    expect(singly.sort()).toEqual(["hidden.ts", "src/other.ts", "stamped.ts"]);
  });

  it("falls back to the cited files when the archive is refused, and says so", async () => {
    const files = { [DOC]: `${SOUND}\nSee \`src/invoices.ts\`.\n`, "src/invoices.ts": "planted\n" };
    const story = await stories.open({ baseFiles, files, reply: scriptedReviewers({}, { investigation }) });
    story.github.fail(/tarball/, { status: 404, message: "Not Found" });
    expect(await story.run()).toBe("awaiting_approval");
    const prompt = story.model.requests.find(reviewerOf);
    expect([prompt.tools, dataIn(prompt, "cited file")]).toEqual([[], `1| // Invoices.\n2| ${CODE}`]);
    expect(story.summary()).toContain("not investigated, because it could not be fetched");
  });

  it("fetches no archive for a pull request with no subject, or with an unchanged one", async () => {
    const reply = scriptedReviewers({}, { investigation });
    const plain = await stories.open({ baseFiles, files: { "src/other.ts": "find(5);\n" }, reply });
    await plain.run();
    expect([requestsTo(plain, /tarball/), plain.model.requests]).toEqual([[], []]);
    const story = await stories.open({ baseFiles, reply });
    await story.run();
    const calls = story.model.requests.length;
    await story.run(story.pull.push({ "src/other.ts": "find(6);\n" }));
    expect([requestsTo(story, /tarball/).length, story.model.requests.length]).toEqual([1, calls]);
  });

  it("waits for a person in every mode when the chair drops a blocker, and shows why", async () => {
    const chair = ([{ id }]) => ({
      faults: [{ findings: [id], reason: "It is scoped.", severity: "none", proof: [cited] }],
    });
    const reply = scriptedReviewers({ architect: [{ quote: FLAW, title: "No access check" }] }, { chair });
    const story = await stories.open({ config: "mode: autonomous", baseFiles, files: { [DOC]: FLAWED }, reply });
    expect(await story.run()).toBe("awaiting_approval");
    expect(story.summary()).toMatch(
      /<summary>Set aside by the chair \(1\)[\s\S]*No access check[\s\S]*It is scoped.[\s\S]*#L2/,
    );
    expect(await story.say("ada", "/approve")).toBe("approved");
  });

  it("does not call a file missing when the pull request deletes it", async () => {
    const text = `${SOUND}\nThe existing \`src/other.ts\` and the existing \`src/gone.ts\` call it.\n`;
    const story = await stories.open({ baseFiles, files: { [DOC]: text, "src/other.ts": null }, reply: false });
    await story.run();
    expect(story.summary()).toContain("A file said to exist cannot be found: `src/gone.ts`");
  });
});

describe("the commands that write", () => {
  const writers = scriptedWriters({ drafts: [SOUND], fixes: { [FLAW]: "Only its owner may." } });
  const otherwise = (request) =>
    (request.tools.length > 0 && investigation(request)) ||
    (request.fields.includes("alreadyAnswered")
      ? { contradicted: [], alreadyAnswered: [], next: "done", category: "", question: "" }
      : request.fields.includes("justified")
        ? { justified: [], decoration: [] }
        : writers(request));
  const reply = scriptedReviewers({ architect: [{ quote: FLAW }] }, { otherwise });

  it.each([
    ["/fix", "fix"],
    ["/source Export invoices.\n/draft", "draft"],
  ])("look things up for %s", async (command, writer) => {
    const story = await stories.open({ baseFiles, files: { [DOC]: FLAWED }, reply });
    await story.run();
    await story.say("ada", command);
    expect(story.model.requests.findLast((request) => writerOf(request) === writer).results[1]).toContain(CODE);
  });

  it("look things up for /discuss", async () => {
    const story = await stories.open({ baseFiles, reply });
    await story.run();
    await story.say("ada", "/discuss");
    const hasLooked = () => story.model.requests.some(({ results }) => results[1]?.includes(CODE));
    for (let n = 0; n < 12 && !hasLooked(); n++)
      await story.say("ada", `/answer Accountants export ${n} invoices at a desk each Monday`);
    expect(hasLooked()).toBe(true);
  });
});
