import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { scriptedBrainstorm } from "../../support/brainstorm.js";
import { fault } from "../../support/messages/server.js";
import { DOC, FLAW, FLAWED, useStories } from "../../support/story.js";

describe("through the built Action", () => {
  const stories = useStories();

  it("answers /brainstorm in one comment, counts its cost, and leaves the verdict alone", async () => {
    const { run, act, script, model, pull, replies, lastReply, summary } = await stories.open({
      files: { [DOC]: FLAWED },
    });
    expect(await run()).toBe("needs_revision");
    const reviews = model.requests.length;
    script(scriptedBrainstorm());
    const { outputs } = await act(
      pull.comment("wendy", "/brainstorm the export button\n--constraints CSV stays --passes 1"),
    );
    expect(outputs.state).toBe("needs_revision");
    expect(readdirSync(outputs["report-dir"], { recursive: true }).join()).toMatch(/judging.*prompt\.md.*result\.md/);

    expect(replies().filter(({ body }) => body.includes("## Brainstorm"))).toHaveLength(1);
    expect(lastReply()).toMatch(/Idea bliss.*A design\..*Only one model.*No reference.*\| bliss-1 \|/s);
    expect(model.requests[reviews].text).toContain(FLAW);
    const written = model.requests.reduce((sum, { usage }) => sum + usage.output_tokens, 0);
    expect(summary()).toContain(`${written.toLocaleString("en-US")} out`);
    expect(pull.status.state).toBe("failure");
  });
});

describe("/brainstorm", () => {
  const stories = useStories({ inProcess: true });
  const unrelated = { files: { "src/a.ts": "export {};" }, reply: scriptedBrainstorm() };

  it("keeps the gate green when it fails, and is not run again", async () => {
    const { say, run, lastReply, model } = await stories.open({ ...unrelated, reply: () => fault("bad-key") });
    expect(await say("wendy", "/brainstorm the docs")).toBe("not_applicable");
    expect(lastReply()).toContain("produced nothing");
    await run();
    expect(model.requests).toHaveLength(3);
  });

  it.each([
    ["/brainstorm", {}, "no prompt"],
    ["/brainstorm docs", { reply: false as const }, "needs a model"],
    ["/brainstorm docs", { config: "budget: 0" }, "budget is spent"],
    ["/brainstorm docs --reference ../../notes.md", {}, "no such file"],
  ])("refuses %j with %j", async (comment, options, why) => {
    const { say, lastReply, model } = await stories.open({ ...unrelated, ...options });
    expect(await say("wendy", comment)).toBe("not_applicable");
    expect(lastReply()).toContain(why);
    expect(model.requests).toEqual([]);
  });
});
