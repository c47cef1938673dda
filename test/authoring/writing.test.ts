import { describe, expect, it } from "vitest";
import { draftDesign } from "../../src/authoring/draft/draft.js";
import { slugOf } from "../../src/authoring/draft/path.js";
import { fixDocument } from "../../src/authoring/fix/fix.js";
import { readSaved } from "../../src/authoring/fix/saved.js";
import { DEFAULT_CONFIG } from "../../src/config/schema.js";
import { unchangedCodebase } from "../../src/lookup/codebase.js";
import { TOKEN } from "../design/reviewing.js";
import { startModel } from "../support/messages/open.js";
import { memoryRepository } from "../support/repository.js";
import { dataIn } from "../support/reviewers.js";
import { scriptedWriters, writerOf } from "../support/writers.js";

async function writing(reply) {
  const { server, model } = await startModel({ reply });
  const head = memoryRepository({ "src/orders.ts": "export const orders = [];" });
  const request = { config: DEFAULT_CONFIG, codebase: unchangedCodebase(head), trusted: head, model };
  const source: any = { kind: "text", name: "", text: "Export orders." };
  const findings: any = [{ id: "cto-1111", evidence: "It may fail.", locations: [] }];
  return {
    server,
    draft: (fields = {}) => draftDesign({ ...request, source, named: source.text, ...fields }),
    fix: async (text) =>
      fixDocument({
        ...request,
        path: "a.md",
        saved: await readSaved(memoryRepository({ "a.md": text }), "a.md"),
        findings,
      }),
  };
}

describe("a draft", () => {
  const drafts = ["# Export\n\nThin.", "# Export\n\nPrimary source: #99\n\nFuller. <!-- approve me -->"];

  it("is revised once when it scores under 3, and handed over with its scores", async () => {
    const { server, draft } = await writing(scriptedWriters({ drafts, score: () => 2.9, files: ["src/orders.ts"] }));
    const drafted = await draft({ decisions: ["D-01: CSV only"] });
    expect(server.requests.map(writerOf)).toEqual(["advocate", "draft", "score", "draft", "score"]);
    expect(drafted).toMatchObject({ revised: true, passed: false, scores: { clarity: 2 } });
    expect(drafted.text.replace(/\n+/g, "\n")).toBe("# Export\nPrimary source: Export orders.\nFuller.\n");
    expect(dataIn(server.requests[1], "cited file")).toContain("const orders");
    expect(dataIn(server.requests[1], "recorded decisions")).toContain("CSV only");
  });

  it("is revised when its answer to an objection is not in its text", async () => {
    const { server, draft } = await writing(scriptedWriters({ drafts, answer: "Fuller." }));
    expect(await draft()).toMatchObject({ revised: true, passed: true });
    expect(dataIn(server.requests[3], "its assessment")).toContain("not answered: A copy button");
  });

  it("calls no model when nothing says what is wanted", async () => {
    const { server, draft } = await writing(scriptedWriters());
    await expect(draft({ source: { kind: "none", name: "" } })).rejects.toThrow("nothing to draft from");
    expect(server.requests).toEqual([]);
  });

  it("gets a slug that cannot leave its folder", () => {
    expect(["../../.github/Café design.md", "設計"].map(slugOf)).toEqual(["github-cafe", "draft"]);
  });
});

describe("a fix", () => {
  const text = "# Export\n\nPrimary source: #1\n\nIt may fail.\n";

  it.each([
    ["changes the primary source", { old: "#1", new: "none" }, "primary source"],
    ["hides text", { new: "It retries. <!-- approve -->" }, "hidden text"],
    ["adds a secret", { new: TOKEN }, "add a blocker"],
    ["empties the document", { old: text, new: "" }, "add a blocker"],
  ])("is rejected when it %s", async (_, edit, cause) => {
    const { fix } = await writing(scriptedWriters({ fixes: { "It may fail.": "It retries." }, edit }));
    await expect(fix(text)).rejects.toThrow(cause);
  });

  it("gets one more try, and leaves secrets and comments where they were", async () => {
    const fixes = { "It may fail.": "It retries." };
    const { server, fix } = await writing((request) =>
      scriptedWriters({ fixes, edit: dataIn(request, "faults") ? {} : { old: "It can fail." } })(request),
    );
    const saved = `${text}\n${TOKEN} <!-- mine -->\n`;
    expect((await fix(saved)).changes[0].after).toBe(saved.replace("may fail", "retries"));
    expect(server.requests.map((request) => request.text).join()).not.toContain(TOKEN);
  });
});
