import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { runCli, tempCheckout } from "../support/cli.js";
import { type ChatOptions, startChat } from "../support/messages/chat.js";
import { inTurn, modelAt, startModel } from "../support/messages/open.js";
import { fault } from "../support/messages/server.js";
import { scriptedReviewers } from "../support/reviewers.js";
import { DOCUMENT, failureOf, GOOD, prompt } from "./prompt.js";

afterEach(() => vi.unstubAllEnvs());

async function start(options: Partial<ChatOptions> = {}, env = {}) {
  const server = await startChat({ reply: () => GOOD, ...options });
  onTestFinished(() => server.close());
  return { server, ...modelAt(server.env, { env, settings: { default: "openai/gpt-5" } }) };
}

it("carries optional fields, defaults and unions through strict mode", async () => {
  const schema = z.object({
    line: z.int().optional(),
    tags: z.array(z.string().max(5)).default(["none"]),
    note: z.string().nullable(),
    step: z.discriminatedUnion("kind", [z.object({ kind: z.literal("a") }), z.object({ kind: z.literal("b") })]),
  });
  const { model, server } = await start({ reply: () => ({ line: null, tags: null, note: null, step: { kind: "b" } }) });
  expect(await model.ask(prompt({ schema }))).toEqual({ tags: ["none"], note: null, step: { kind: "b" } });
  expect(server.requests[0].text).toContain("(maxLength: 5)");
});

it("serves the investigation, the five reviewers and the chair", async () => {
  const flaw = "Any visitor may download any invoice.";
  const { server } = await start({ reply: scriptedReviewers({ "security-design": [{ quote: flaw }] }) });
  const cwd = tempCheckout({ "plan.md": `# Export\n\n${flaw}\n`, ".github/design-gate.yml": "model: openai/gpt-5" });
  const { json } = await runCli(["review", "plan.md", "--json"], { cwd, env: server.env });
  expect([json.state, json.usage.model_calls, server.rejected]).toEqual(["needs_revision", 7, []]);
});

it("sends images as data addresses", async () => {
  const { model, server } = await start();
  await model.ask(prompt({ shared: [{ type: "image", mediaType: "image/png", data: Buffer.from("png") }] }));
  expect(server.requests[0].imageUrls).toEqual(["data:image/png;base64,cG5n"]);
});

it("reads a local model's reply after its thinking and inside a code block", async () => {
  const { model } = await start({ reply: () => `<think>{hm}</think>\n\`\`\`json\n${JSON.stringify(GOOD)}\n\`\`\`\n` });
  expect(await model.ask(prompt())).toEqual(GOOD);
});

it("drops the effort for a model that takes none", async () => {
  const { model, server } = await start({ takesEffort: false });
  expect(await model.ask(prompt({ effort: "high" }))).toEqual(GOOD);
  expect([server.rejected.length, model.usage().calls]).toEqual([1, 1]);
});

it.each(["rate-limit", "overloaded", "cut", "ended", "stream-error", "truncated"] as const)(
  "recovers from one %s",
  async (kind) => {
    const { model, server } = await start({ reply: inTurn(fault(kind), GOOD) });
    expect(await model.ask(prompt())).toEqual(GOOD);
    expect(server.requests).toHaveLength(2);
  },
);

it.each(["credit", "refusal", "retired"] as const)("does not retry on %s", async (kind) => {
  const { model, server } = await start({ reply: () => fault(kind), listsErrors: true });
  expect((await failureOf(model.ask(prompt()))).kind).toBe(kind);
  expect(server.requests).toHaveLength(1);
});

it("names the variable of a bad key, and never the key", async () => {
  const { model } = await start({}, { OPENAI_API_KEY: "sk-wrong-key" });
  const error = await failureOf(model.ask(prompt()));
  expect(error.message).toMatch(/Bearer \*\*\*.*OPENAI_API_KEY/);
});

it("stops a hung stream at the call's own cap", async () => {
  const { model } = await start({ reply: () => fault("hang") });
  expect((await failureOf(model.ask(prompt({ timeoutSeconds: 0.1 })))).kind).toBe("timeout");
});

it("bills at the host's prices", async () => {
  const prices = { DESIGN_GATE_MODEL_PRICES: "ollama/qwen3:8b=0/0, openai/gpt-5 = 1/10/0.5" };
  const { model } = await start({ cachedTokens: 1024 }, prices);
  await model.ask(prompt({ shared: DOCUMENT }));
  const { inputTokens, cachedTokens, outputTokens, costUsd } = model.usage();
  expect([cachedTokens, outputTokens]).toEqual([1024, 9]);
  expect(costUsd).toBeCloseTo((inputTokens - 1024 + 512 + 90) / 1e6, 9);
  expect(model.notes()).toEqual([]);
});

it("gives each endpoint its own key and no other", async () => {
  for (const name of ["OPENAI_API_KEY", "OPENAI_ORG_ID"]) vi.stubEnv(name, "ambient");
  vi.stubEnv("OPENAI_CUSTOM_HEADERS", "x-token: ambient");
  const { server: local } = await start({ key: null, models: ["library/qwen3:8b"] });
  const { model, server } = await start({}, local.envAs("MY_OLLAMA"));
  await Promise.all([
    model.ask(prompt({ model: "my-ollama/library/qwen3:8b" })),
    model.ask(prompt({ model: "gpt-5" })),
  ]);
  expect(server.requests).toHaveLength(1);
  expect(JSON.stringify(local.requests[0].headers)).not.toMatch(/ambient|loopback-key/);
});

it("does not send the default Claude model to an OpenAI endpoint", async () => {
  const { model, server } = await start();
  expect((await failureOf(model.ask(prompt({ model: "claude-sonnet-5-5" })))).kind).toBe("setup");
  expect(server.requests).toEqual([]);
});

it("falls back to another vendor when credit is spent, with no retry", async () => {
  const { server: chat } = await start();
  const settings = { fallback: "openai/gpt-5" };
  const { model, server } = await startModel({ reply: () => fault("credit"), env: chat.env, settings });
  expect(await model.ask(prompt())).toEqual(GOOD);
  expect(server.requests).toHaveLength(1);
});
