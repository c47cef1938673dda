import { afterEach, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { modelsFromEnvironment } from "../../src/model/providers.js";
import { inTurn, startModel } from "../support/messages/open.js";
import { fault } from "../support/messages/server.js";
import { DOCUMENT, failureOf, GOOD, prompt, text } from "./prompt.js";

afterEach(() => vi.unstubAllEnvs());

describe("providers", () => {
  it("has none without a key", () => {
    vi.stubEnv("ANTHROPIC_API_KEY", "from-the-process");
    expect(modelsFromEnvironment({})).toBeUndefined();
    expect(modelsFromEnvironment({ ANTHROPIC_API_KEY: " " })).toBeUndefined();
  });

  it("takes nothing from the process's own variables", async () => {
    vi.stubEnv("ANTHROPIC_AUTH_TOKEN", "ambient");
    vi.stubEnv("ANTHROPIC_CUSTOM_HEADERS", "x-token: ambient");
    const { model, server } = await startModel({ reply: () => GOOD });
    await model.ask(prompt());
    expect(JSON.stringify(server.requests[0].headers)).not.toContain("ambient");
  });

  it("picks the caller's model, then the role's, then the default", async () => {
    const { model, server } = await startModel({ reply: () => GOOD, settings: { roles: { cto: "claude-opus-5-5" } } });
    await model.ask(prompt({ role: "cto", model: "anthropic/claude-haiku-4-5", effort: "high" }));
    await model.ask(prompt({ role: "cto", effort: "high" }));
    await model.ask(prompt({ role: "constructor" }));
    expect(server.requests.map(({ model, body }) => [model, body.output_config.effort])).toEqual([
      ["claude-haiku-4-5", undefined],
      ["claude-opus-5-5", "high"],
      ["claude-sonnet-5-5", undefined],
    ]);
  });

  it("sends a model of a provider that is not set up nowhere", async () => {
    const { model, server } = await startModel({ reply: () => GOOD });
    expect((await failureOf(model.ask(prompt({ model: "openai/gpt-5" })))).kind).toBe("setup");
    expect([...server.requests, ...server.rejected]).toEqual([]);
  });

  it("leaves out blank blocks and mends lone surrogates", async () => {
    const { model, server } = await startModel({ reply: () => GOOD });
    await model.ask(prompt({ shared: [...text("half \ud83d"), ...text(" ")] }));
    expect(server.requests[0].shared).toBe("half \ufffd");
  });

  it("keeps to the limit on concurrent calls", async () => {
    let [running, most] = [0, 0];
    const reply = async () => {
      most = Math.max(most, ++running);
      await new Promise((resolve) => setTimeout(resolve, 50));
      running -= 1;
      return GOOD;
    };
    const { model } = await startModel({ reply, maxConcurrentCalls: 1 });
    await Promise.all([1, 2, 3].map(() => model.ask(prompt({ shared: DOCUMENT }))));
    expect(most).toBe(1);
  });
});

describe("replies", () => {
  it("caps every field of a looping model, and says what was dropped", async () => {
    const findings = Array(9).fill({ title: "again ".repeat(500) });
    const { model } = await startModel({ reply: () => ({ verdict: "APPROVED", findings }) });
    const reply = await model.ask(prompt());
    expect(reply.findings).toEqual(Array(3).fill({ title: "again again again again again again aga…" }));
    expect(model.notes()).toEqual(["The reply for architect listed 9 findings; only the first 3 are kept."]);
  });

  it("mends letter case and lengths inside unions", async () => {
    const step = z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("ask"), text: z.string().max(9) }),
      z.object({ kind: z.literal("say"), text: z.string().max(4).nullable(), tone: z.enum(["calm"]).nullable() }),
    ]);
    const { model } = await startModel({ reply: () => ({ step: { kind: "Say", text: "abcdefgh", tone: "CALM" } }) });
    const reply = await model.ask(prompt({ schema: z.object({ step }) }));
    expect(reply).toEqual({ step: { kind: "say", text: "abc…", tone: "calm" } });
  });
});

describe("the shared prefix", () => {
  const five = (model) => [1, 2, 3, 4, 5].map((n) => model.ask(prompt({ shared: DOCUMENT, own: text(`Role ${n}`) })));
  const writes = (server) => server.requests.filter((request) => request.usage.cache_creation_input_tokens > 0).length;
  const reads = (server) => server.requests.filter((request) => request.usage.cache_read_input_tokens > 0).length;

  /** Answers only once this many calls are in flight together. */
  function together(count: number) {
    const waiting: (() => void)[] = [];
    return () =>
      new Promise((resolve) => {
        waiting.push(() => resolve(GOOD));
        if (waiting.length === count) for (const answer of waiting) answer();
      });
  }

  it("is written once and read by the rest, which run alongside the first", async () => {
    const { model, server } = await startModel({ reply: together(5), firstTokenMs: 50 });
    await Promise.all(five(model));
    expect([writes(server), reads(server)]).toEqual([1, 4]);
    expect(model.usage().cachedTokens).toBe(4 * server.requests[0].usage.cache_creation_input_tokens);
  });

  it("is written by the next call when the first one fails", async () => {
    const { model, server } = await startModel({ reply: inTurn(fault("too-long"), GOOD), firstTokenMs: 50 });
    const results = await Promise.allSettled(five(model));
    expect(results.filter((result) => result.status === "fulfilled")).toHaveLength(4);
    expect([writes(server), reads(server)]).toEqual([1, 3]);
  });

  it("is read by a repair", async () => {
    const { model, server } = await startModel({ reply: inTurn("not JSON", GOOD) });
    await model.ask(prompt({ shared: DOCUMENT }));
    expect([writes(server), reads(server)]).toEqual([1, 1]);
  });

  it("lets a waiting call be aborted at no cost", async () => {
    const { model } = await startModel({ reply: () => GOOD, firstTokenMs: 100 });
    const stop = new AbortController();
    const first = model.ask(prompt({ shared: DOCUMENT }));
    const second = failureOf(model.ask(prompt({ shared: DOCUMENT, signal: stop.signal })));
    stop.abort();
    expect((await second).kind).toBe("aborted");
    await first;
    expect(model.usage().calls).toBe(1);
  });
});

describe("spend", () => {
  it("matches what the endpoint billed, failed replies included and refused requests not", async () => {
    const { model, server, budget } = await startModel({ reply: inTurn(fault("overloaded"), "oops", GOOD) });
    await model.ask(prompt({ shared: DOCUMENT }));
    const sum = (field) => server.requests.reduce((total, request) => total + request.usage[field], 0);
    const [plain, written, read] = ["input", "cache_creation_input", "cache_read_input"].map((f) => sum(`${f}_tokens`));
    const cost = (plain * 2 + written * 2.5 + read * 0.1 + sum("output_tokens") * 10) / 1e6;
    expect(model.usage()).toEqual({
      calls: 2,
      inputTokens: plain + written + read,
      cachedTokens: read,
      outputTokens: sum("output_tokens"),
      costUsd: expect.closeTo(cost, 9),
    });
    expect(budget.remainingUsd()).toBeCloseTo(5 - cost, 9);
  });

  it("counts the output of a cut stream", async () => {
    const { model } = await startModel({ reply: () => fault("cut", { text: "x".repeat(400) }) });
    await failureOf(model.ask(prompt()));
    expect(model.usage()).toMatchObject({ calls: 4, outputTokens: 400 });
  });

  it("starts no call once the budget is gone", async () => {
    const { model, server } = await startModel({ reply: () => GOOD, budgetUsd: 1e-6 });
    await model.ask(prompt());
    expect((await failureOf(model.ask(prompt()))).kind).toBe("budget");
    expect(server.requests).toHaveLength(1);
  });

  it("says when a price is unknown", async () => {
    const { model } = await startModel({ reply: () => GOOD, settings: { default: "claude-opus-4-8" } });
    await model.ask(prompt());
    expect(model.notes()).toEqual([expect.stringContaining("price of claude-opus-4-8 is unknown")]);
  });
});

it("finishes paid work on a spent budget only where the caller allows it", async () => {
  const { model } = await startModel({ reply: () => GOOD, budgetUsd: 0 });
  await expect(model.ask(prompt())).rejects.toThrow(/budget/);
  expect(await model.ask(prompt({ mayOverdraw: true }))).toEqual(GOOD);
});
