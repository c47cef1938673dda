import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { scriptedBrainstorm } from "../../support/brainstorm.js";
import { git, runCli, tempCheckout, tempFolder } from "../../support/cli.js";
import { startChat } from "../../support/messages/chat.js";
import { startModel } from "../../support/messages/open.js";

it("brainstorms across three vendors, keeps everything outside the repository, and changes nothing in it", async () => {
  const reply = scriptedBrainstorm({
    instead: (step, { model }) => (step === "judge" && model === "qwen" ? "Hm." : undefined),
  });
  const { server } = await startModel({ reply });
  const [openai, local] = await Promise.all([startChat({ reply }), startChat({ reply, key: null, models: ["qwen"] })]);
  onTestFinished(async () => void (await Promise.all([openai.close(), local.close()])));
  const cwd = tempCheckout({
    ".github/design-gate.yml": "model:\n  brainstorm: [claude-opus-5-5, openai/gpt-5, ollama/qwen]",
  });
  const state = tempFolder();
  const env = { ...server.env, ...openai.env, ...local.envAs("OLLAMA"), XDG_STATE_HOME: state };

  const args = ["brainstorm", "a", "first run", "--mode", "deep", "--variants", "3", "--preamble", "x", "--quiet"];
  const { code, stdout, stderr } = await runCli(args, { cwd, env });

  expect(code, stderr).toBe(0);
  expect(stdout).toContain("[rewrite/qwen] A design.");
  expect(stdout).toMatch(/bliss-1 +claude-opus-5-5 +— +32 +32\n/);
  expect(stderr.match(/Ignoring.*/g)).toHaveLength(1);
  expect([server.requests[0].body.output_config.effort, openai.requests[0].body.reasoning_effort]).toEqual([
    "high",
    "high",
  ]);
  expect(git(cwd, "status", "--porcelain", "--ignored")).toBe("");
  const folder = /Kept in (.*)/.exec(stdout)[1];
  const read = (pattern) =>
    readdirSync(folder)
      .filter((name) => pattern.test(name))
      .map((name) => readFileSync(join(folder, name), "utf8"));
  expect(folder).toContain(state);
  expect(read(/\.reply-/)).toHaveLength(server.requests.length + openai.requests.length + local.requests.length);
  expect(read(/judging-ollama-qwen\.reply/)).toEqual(Array(4).fill("Hm."));
  expect(read(/prompt\.md$/)).toHaveLength(20);
  expect(JSON.parse(read(/^result\.json$/)[0]).brainstorm).toMatchObject({ from_pass: 2, prompt: "a first run" });
});

it.each([
  [[], 2, "needs a model"],
  [["--out", "notes"], 3, "inside the repository"],
  [["--models", "a,b,c,d"], 3, "names 4 models"],
])("refuses %j and writes nothing", async (args, exitCode, cause) => {
  const [cwd, state] = [tempCheckout(), tempFolder()];
  const { code, stderr } = await runCli(["brainstorm", "docs", ...args], { cwd, env: { XDG_STATE_HOME: state } });
  expect([code, stderr]).toEqual([exitCode, expect.stringContaining(cause)]);
  expect([readdirSync(cwd), readdirSync(state)]).toEqual([[".git"], []]);
});
