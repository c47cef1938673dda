import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { CLEAN_ENV, CLI, runCli, tempFolder } from "../../support/cli.js";
import { startMessages } from "../../support/messages/server.js";
import { scriptedReviewers } from "../../support/reviewers.js";
import { SOUND } from "../../support/story.js";
import { hasTerminal, inTerminal } from "../../support/terminal.js";

const STATE = ".design/STATE.md";
const read = (cwd: string, path = STATE) => readFileSync(join(cwd, path), "utf8");
const filesIn = (cwd: string) => readdirSync(cwd, { recursive: true }).sort();

describe("discuss with piped answers", () => {
  it("takes a line each, stops at the end of the input, and writes only inside .design", async () => {
    const cwd = tempFolder();
    const { code, json } = await runCli(["discuss", "--json", "--cycle", "v1"], {
      cwd,
      input: "\ufeffOne thumb\r\n\r\nThe date",
    });
    expect([code, json.finished, json.asked]).toEqual([0, false, 3]);
    expect(read(cwd)).toContain(
      "### cycle: v1\nD-01: [Invariant] Body: One thumb\nD-02: [Invariant] Memory: The date\n</decisions>",
    );
    expect(readdirSync(cwd)).toEqual([".design"]);
  });

  it.each([
    ["SIGKILL", null],
    ["SIGINT", 130],
  ])("loses nothing to %s", async (signal, code) => {
    const cwd = tempFolder();
    const child = spawn(process.execPath, [CLI, "discuss"], { cwd, env: CLEAN_ENV });
    let shown = "";
    child.stderr.on("data", (text) => {
      shown += text;
    });
    child.stdin.write("One thumb\n");
    await vi.waitFor(() => expect(shown).toContain("one main action"), { timeout: 60_000 });
    child.kill(signal as NodeJS.Signals);
    expect((await once(child, "close"))[0]).toBe(code);
    expect(read(cwd)).toContain("Body: One thumb\n</decisions>");
  });

  it("locks a whole handoff under --yes, and asks a review's questions", async () => {
    const review = JSON.stringify({ subjects: [{ questions: [{ id: "question-1", text: "Which currency?" }] }] });
    const cwd = tempFolder({ "t.css": ":root { --brand: #05f }", "review.json": review });
    await runCli(["discuss", "--from-handoff", "t.css", "--yes"], { cwd });
    await runCli(["discuss", "--from-review", "review.json", "--all"], { cwd, input: "\n\n\nEuros\n" });
    expect(read(cwd)).toContain(
      "D-01: [Color] --brand is #05f (locked — confirmed)\nD-02: [Resolved] Which currency? Euros\n",
    );
  });

  it("flags a question that keeps getting poor answers", async () => {
    const line = (question_id, quality) =>
      `${JSON.stringify({ question_id, question_text: `About ${question_id}?`, quality })}\n`;
    const log = `${line("look", "low").repeat(2)}${line("look", "high")}${line("voice", "high").repeat(3)}{cut`;
    const { stdout, stderr } = await runCli(["discuss", "--stats"], {
      cwd: tempFolder({ ".design/learnings/question-quality.jsonl": log }),
    });
    expect(stdout).toContain("look: 67% of 3 asks");
    expect(stdout).not.toContain("voice");
    expect(stderr).toContain("1 line of");
  });

  it.each([
    ["a damaged STATE.md", { [STATE]: "<decisions>\nD-01: Blue\n" }, [], /line 1 is never closed/],
    ["an unreadable token file", { "t.json": '{"a": ' }, ["--from-handoff", "t.json"], /t.json.*not valid JSON/s],
  ])("explains %s and changes nothing", async (_, files, flags, message) => {
    const cwd = tempFolder(files);
    const before = filesIn(cwd);
    expect(await runCli(["discuss", ...flags], { cwd, input: "One thumb\n" })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
    expect(filesIn(cwd)).toEqual(before);
    for (const [path, text] of Object.entries(files)) expect(read(cwd, path)).toBe(text);
  });
});

describe.skipIf(!hasTerminal)("in a real terminal", () => {
  it("takes edited, skipped and pasted answers, pushes back, and keeps everything on Ctrl-C", async () => {
    const cwd = tempFolder();
    const terminal = inTerminal(["discuss"], { cwd, env: { NO_COLOR: "1" } });
    for (const [question, keys] of [
      ["physically use", "One thumx\x7fb\r"],
      ["one main action", "\r"],
      ["Memory: what", "simple\r"],
      ["more specific", "The\r\ndate é\n"],
      ["Which elements", "half an ans\x03"],
    ]) {
      await terminal.sees(question);
      terminal.type(keys);
    }
    expect(await terminal.exitCode).toBe(130);
    expect(read(cwd)).toContain(
      "<decisions>\nD-01: [Invariant] Body: One thumb\nD-02: [Invariant] Memory: The date é\n</decisions>",
    );
    expect(JSON.parse(read(cwd, ".design/intel/insights.jsonl")).one_line_insight).toMatch(
      /^Stopped after 4 questions/,
    );
    expect(terminal.raw()).not.toMatch(/\[3\dm/);
    expect(terminal.raw().lastIndexOf("\x1b[?25h")).toBeGreaterThan(terminal.raw().lastIndexOf("\x1b[?25l"));
  });

  it("shows a reviewer as done while another is still at work", async () => {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    const script = scriptedReviewers();
    const server = await startMessages({
      reply: async (request) =>
        request.own.includes("(cto)") ? released.then(() => script(request)) : script(request),
    });
    onTestFinished(() => server.close());
    const terminal = inTerminal(["review", "a.md"], { cwd: tempFolder({ "a.md": SOUND }), env: server.env });
    await terminal.sees("✓ architect");
    expect(terminal.raw()).toContain(" cto ");
    release();
    await terminal.sees("✓ cto");
    expect(await terminal.exitCode).toBe(0);
  });
});
