import { describe, expect, it } from "vitest";
import { fault } from "../support/messages/server.js";
import { dataIn } from "../support/reviewers.js";
import { reviewing, TEXT } from "./reviewing.js";

const isScope = ({ fields }) => fields.includes("unrequested");

describe("the scope check", () => {
  it("sees the request and the outline, and nothing else", async () => {
    const text = `# Export\n\n## Problem\n\nBy hand.\n\nLEAK\n\n### Detail\n\nLEAK in src/job.ts\n\n## Design\n\n\`\`\`\n# LEAK\n\`\`\`\n\nA worker. <!-- LEAK -->\n`;
    const files = { "AGENTS.md": "LEAK", "src/job.ts": "LEAK", "LEAK.txt": "" };
    const { round, server } = await reviewing(
      { cto: [{ quote: "A worker", severity: "medium", title: "LEAK" }] },
      {},
      files,
    );
    await round(text, {
      title: "LEAK",
      description: "LEAK",
      decisions: ["LEAK"],
      answers: [{ id: "question-1", question: "LEAK", text: "LEAK" }],
      source: { kind: "issue", name: "#1", text: "Export orders." },
    });
    const [call, ...more] = server.requests.filter(isScope);
    expect(more).toEqual([]);
    expect(JSON.stringify(call.body)).not.toContain("LEAK");
    expect(`${call.shared}${call.own}`.replace(/<\/?data-.*>\n?/g, "")).toBe(
      "Export orders.\n\n# Export\n\n## Problem\nBy hand.\n\n### Detail\n\n## Design\nA worker.\n",
    );
  });

  it("falls back on the description, and is unsure without a call when that is empty too", async () => {
    const { round, server } = await reviewing();
    const source = { kind: "none", name: "" };
    await round(TEXT, { source, description: "Primary source: none\n\nExport orders." });
    expect(dataIn(server.requests.find(isScope), "request").trim()).toBe("Export orders.");
    const { scope } = await round(TEXT, { source, description: "Primary source: none\n<!-- Describe it -->" });
    expect([scope.answer, server.requests.some(isScope)]).toEqual(["unsure", false]);
  });

  it.each([
    ["fails", fault("refusal")],
    ["says yes and lists extras", { summary: [], unrequested: ["Charts"], reason: "", answer: "yes" }],
  ])("is unsure when the call %s", async (_, answer) => {
    const { round, server } = await reviewing();
    const usual = server.reply;
    server.reply = (request) => (isScope(request) ? answer : usual(request));
    expect((await round()).scope.answer).toBe("unsure");
  });
});
