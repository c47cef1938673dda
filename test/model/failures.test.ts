import { inspect } from "node:util";
import { describe, expect, it, vi } from "vitest";
import { ProblemError } from "../../src/problem.js";
import { inTurn, modelAt, startModel } from "../support/messages/open.js";
import { fault, startMessages } from "../support/messages/server.js";
import { failureOf, GOOD, prompt } from "./prompt.js";

describe("retries", () => {
  const passing = ["rate-limit", "overloaded", "server-error", "cut", "ended", "stream-error"] as const;
  it.each([...passing, "truncated", "schema-failed"] as const)("recovers from one %s", async (kind) => {
    const { model, server } = await startModel({ reply: inTurn(fault(kind), GOOD) });
    expect(await model.ask(prompt())).toEqual(GOOD);
    expect(server.requests).toHaveLength(2);
  });

  it.each([
    ["rate-limit", "rate-limit", 4],
    ["overloaded", "overloaded", 4],
    ["cut", "cut", 4],
    ["truncated", "truncated", 2],
    ["refusal", "refusal", 1],
    ["credit", "credit", 1],
    ["spend-cap", "credit", 1],
    ["too-long", "too-long", 1],
    ["bad-key", "bad-key", 1],
  ] as const)("reports a lasting %s as %s after %i requests", async (injected, kind, requests) => {
    const { model, server } = await startModel({ reply: () => fault(injected) });
    const error = await failureOf(model.ask(prompt()));
    expect(error).toBeInstanceOf(ProblemError);
    expect(error.kind).toBe(kind);
    expect(server.requests).toHaveLength(requests);
  });

  it("calls a rate limit an outage, not a verdict, and offers a retry", async () => {
    const { model } = await startModel({ reply: () => fault("rate-limit", { retryAfter: null }) });
    expect((await failureOf(model.ask(prompt()))).details.fix).toMatch(/outage, not a verdict.*\/review/);
  });

  it("waits as long as the provider asks", async () => {
    const { model, server } = await startModel({ reply: inTurn(fault("rate-limit", { retryAfter: 0.2 }), GOOD) });
    await model.ask(prompt());
    expect(server.requests[1].receivedAt - server.requests[0].receivedAt).toBeGreaterThan(190);
  });

  it("gives up at once when asked to wait an hour", async () => {
    const { model, server } = await startModel({ reply: () => fault("rate-limit", { retryAfter: 3600 }) });
    expect((await failureOf(model.ask(prompt()))).kind).toBe("rate-limit");
    expect(server.requests).toHaveLength(1);
  });

  it("asks once for a reply that does not parse to be repaired, then fails", async () => {
    const { model, server } = await startModel({ reply: inTurn({ verdict: "fine", findings: [] }, "verdict: [") });
    expect((await failureOf(model.ask(prompt()))).kind).toBe("invalid");
    expect(server.requests).toHaveLength(2);
    expect(server.requests[1].own).toMatch(/could not be used: verdict: /);
  });

  it("gives a truncated reply more room", async () => {
    const { model, server } = await startModel({ reply: () => GOOD });
    expect(await model.ask(prompt({ maxTokens: 5 }))).toEqual(GOOD);
    expect(server.requests.map((request) => request.body.max_tokens)).toEqual([5, 10]);
  });

  it.each(["refusal", "truncated", "cut", "ended"] as const)("never takes valid JSON from a %s", async (kind) => {
    const { model } = await startModel({ reply: () => fault(kind, { text: JSON.stringify(GOOD) }) });
    await expect(model.ask(prompt())).rejects.toThrow(ProblemError);
  });

  it("says why the endpoint cannot be reached", async () => {
    const server = await startMessages({ reply: () => GOOD });
    await server.close();
    const error = await failureOf(modelAt(server.env).model.ask(prompt()));
    expect(error).toMatchObject({ kind: "unreachable", details: { cause: expect.stringContaining("ECONNREFUSED") } });
  });
});

describe("a retired model", () => {
  const retired = "claude-sonnet-4-5";

  it("fails visibly, naming the model and the setting", async () => {
    const { model } = await startModel({ reply: () => GOOD, settings: { default: retired } });
    const error = await failureOf(model.ask(prompt()));
    expect(error.kind).toBe("retired");
    expect(error.message).toMatch(/claude-sonnet-4-5.*retired.*design-gate\.yml/);
  });

  it("is replaced by the fallback, with one note for all calls", async () => {
    const settings = { default: retired, fallback: "claude-haiku-5-5" };
    const { model } = await startModel({ reply: () => GOOD, settings });
    const onFallback = vi.fn();
    expect(await Promise.all([model.ask(prompt({ onFallback })), model.ask(prompt())])).toEqual([GOOD, GOOD]);
    expect(onFallback.mock.calls).toEqual([["claude-haiku-5-5"]]);
    expect(model.notes()).toEqual([expect.stringMatching(/haiku-5-5 answered in place of claude-sonnet-4-5.*retired/)]);
  });

  it("is still the reported cause when the fallback fails too", async () => {
    const settings = { default: retired, fallback: "claude-haiku-5-5" };
    const { model } = await startModel({ reply: () => fault("overloaded"), settings });
    const error = await failureOf(model.ask(prompt()));
    expect(error.kind).toBe("retired");
    expect(error.details.cause).toMatch(/retired.*failed too.*overloaded/);
    expect(model.notes()).toEqual([]);
  });
});

it("does not hand a refused request to the lesser model", async () => {
  const { model, server } = await startModel({
    reply: () => fault("refusal"),
    settings: { fallback: "claude-haiku-5-5" },
  });
  expect((await failureOf(model.ask(prompt()))).details.cause).toContain("cyber");
  expect(server.requests).toHaveLength(1);
});

describe("stopping", () => {
  it.each(["hang", "silence"] as const)("ends a %s at the host's time cap, and bills it", async (kind) => {
    const { model } = await startModel({ reply: () => fault(kind), env: { DESIGN_GATE_MODEL_TIMEOUT: "0.1" } });
    expect((await failureOf(model.ask(prompt()))).kind).toBe("timeout");
    expect(model.usage().calls).toBe(1);
    expect(model.usage().costUsd).toBeGreaterThan(0);
  });

  it("bills an aborted call and starts no other", async () => {
    const stop = new AbortController();
    const { model, server, budget } = await startModel({ reply: () => fault("hang"), signal: stop.signal });
    const asked = failureOf(model.ask(prompt()));
    await expect.poll(() => server.requests.length, { timeout: 30_000 }).toBe(1);
    stop.abort();
    expect((await asked).kind).toBe("aborted");
    expect((await failureOf(model.ask(prompt()))).kind).toBe("aborted");
    expect(model.usage().calls).toBe(1);
    expect(budget.remainingUsd()).toBeLessThan(5);
  });

  it("stops during a back-off", async () => {
    const { model } = await startModel({ reply: () => fault("overloaded", { retryAfter: 50 }) });
    expect((await failureOf(model.ask(prompt({ signal: AbortSignal.timeout(200) })))).kind).toBe("aborted");
  });
});

describe("secrets", () => {
  it("masks a key that the provider repeats", async () => {
    const reply = (request) => fault("bad-key", { message: `Bad header ${request.headers.authorization}` });
    const { model, server } = await startModel({ reply });
    const shown = inspect(await failureOf(model.ask(prompt())), { depth: 9 });
    expect(shown).toContain("Bad header Bearer ***");
    expect(shown).not.toContain(server.key);
  });

  it.each([
    ["ANTHROPIC_API_KEY", "hunter2\nhunter3"],
    ["ANTHROPIC_BASE_URL", "http://me:hunter2@127.0.0.1"],
    ["ANTHROPIC_BASE_URL", "hunter2"],
    ["DESIGN_GATE_MODEL_TIMEOUT", "hunter2"],
    ["DESIGN_GATE_MODEL_PRICES", "hunter2=3"],
  ])("names a malformed %s without showing it", async (name, value) => {
    const { model } = await startModel({ reply: () => GOOD, env: { [name]: value } });
    const error = await failureOf(model.ask(prompt()));
    expect(error.kind).toBe("setup");
    expect(error.details.cause).toContain(name);
    expect(inspect(error)).not.toContain("hunter2");
  });
});

it("hands a refused request to the model named for refusals, and says so", async () => {
  const { model, server } = await startModel({
    reply: (request) => (request.model === "claude-opus-5-5" ? GOOD : fault("refusal")),
    settings: { fallback: "claude-haiku-5-5", onRefusal: "claude-opus-5-5" },
  });
  expect([await model.ask(prompt()), server.requests.length]).toEqual([GOOD, 2]);
  expect(model.notes()).toEqual([expect.stringMatching(/opus-5-5 answered in place of.*declined.*cyber/)]);
});
