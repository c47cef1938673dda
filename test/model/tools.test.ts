import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { ProblemError } from "../../src/problem.js";
import { startChat } from "../support/messages/chat.js";
import { startClouds } from "../support/messages/clouds.js";
import { inTurn, modelAt, startModel } from "../support/messages/open.js";
import { fault, toolCalls } from "../support/messages/server.js";
import { DOCUMENT, failureOf, GOOD, prompt, text } from "./prompt.js";

afterEach(() => vi.useRealTimers());

const ROOMY = { turns: 20, calls: 100, bytes: 1e6, timeShare: 1, budgetShare: 1 };
const read = (path: unknown): [string, unknown] => ["read", { path }];

function toolbox(allowance = {}, onRun = () => {}) {
  const ran: string[] = [];
  const tool = {
    name: "read",
    description: "Reads a file.",
    input: z.object({ path: z.string(), from: z.int().optional() }),
    async run({ path }) {
      if (path === "gone") throw new ProblemError({ problem: "No such file.", cause: "It is gone.", fix: "List." });
      ran.push(path);
      onRun();
      return `The text of ${path}.`;
    },
  };
  return { ran, tools: [tool], allowance: { ...ROOMY, ...allowance } };
}

async function onChat(reply, options = {}) {
  const server = await startChat({ reply, ...options });
  onTestFinished(() => server.close());
  return { server, ...modelAt(server.env, { settings: { default: "openai/gpt-5" } }) };
}

async function onCloud(reply, envOf) {
  const { server } = await startModel({ reply });
  const clouds = await startClouds(server);
  onTestFinished(() => clouds.close());
  return { server, ...modelAt(envOf(clouds.url)) };
}

const PROVIDERS = {
  Anthropic: (reply) => startModel({ reply }),
  Bedrock: (reply) =>
    onCloud(reply, (url) => ({
      DESIGN_GATE_BEDROCK_REGION: "eu-west-1",
      ANTHROPIC_BEDROCK_BASE_URL: url,
      AWS_BEARER_TOKEN_BEDROCK: "made-up-key",
    })),
  Vertex: (reply) =>
    onCloud(reply, (url) => ({
      DESIGN_GATE_VERTEX_PROJECT: "shop",
      ANTHROPIC_VERTEX_BASE_URL: `${url}/v1`,
      GOOGLE_OAUTH_ACCESS_TOKEN: "made-up-token",
    })),
  "a compatible endpoint": onChat,
  "an endpoint that does not number its calls": (reply) => onChat(reply, { unnumberedCalls: true }),
};

/** A model that looks things up until it is told to stop. */
const curious = ({ body }) =>
  JSON.stringify(body.messages.at(-1)).includes("used up") ? GOOD : toolCalls(read("a"), read("b"));

// The stand-ins refuse a history whose thinking, signatures or results are missing or changed.
describe.each(Object.entries(PROVIDERS))("on %s", (_, start) => {
  it("answers parallel calls in order, over several turns", async () => {
    const { model, server } = await start(inTurn(toolCalls(read("a"), read("b")), toolCalls(read("c")), GOOD));
    expect(await model.ask(prompt({ toolbox: toolbox() }))).toEqual(GOOD);
    expect(server.requests[2].results).toEqual(["a", "b", "c"].map((path) => expect.stringContaining(`of ${path}.`)));
    expect([server.rejected, model.usage().calls]).toEqual([[], 3]);
  });

  it.each([
    [["write", {}], /no such tool\. Use read/],
    [["read", '{"path": "a'], /not a JSON object/],
    [["read", "[1]"], /not a JSON object/],
    [["read", "null"], /not a JSON object/],
    [read(7), /do not fit.*path/],
    [read("gone"), /No such file/],
  ])("tells the model what is wrong with the call %j, and runs the others", async (call, said) => {
    const { model, server } = await start(inTurn(toolCalls(["read", { path: "a", from: null }], call as never), GOOD));
    const box = toolbox();
    expect(await model.ask(prompt({ toolbox: box }))).toEqual(GOOD);
    expect(box.ran).toEqual(["a"]);
    expect(server.requests[1].results[1]).toMatch(said);
  });

  it("switches the tools off for a model that ignores the end of its allowance", async () => {
    const { model, server } = await start(({ tools }) => (tools.length > 0 ? toolCalls(read("a")) : GOOD));
    const box = toolbox({ turns: 1 });
    expect(await model.ask(prompt({ toolbox: box }))).toEqual(GOOD);
    expect([box.ran, server.requests.map(({ tools }) => tools)]).toEqual([["a"], [["read"], ["read"], []]]);
  });

  it("keeps its look-ups through an outage and a reply that needs repair", async () => {
    const { model, server } = await start(inTurn(toolCalls(read("a")), fault("overloaded"), "All is well.", GOOD));
    const box = toolbox();
    expect(await model.ask(prompt({ toolbox: box }))).toEqual(GOOD);
    expect([box.ran, server.requests[3].results.length]).toEqual([["a"], 1]);
  });

  it("gives a model that refuses tools the material in their place, and says so", async () => {
    const { model, server } = await start(({ tools }) => (tools.length > 0 ? fault("no-tools") : GOOD));
    const asked = prompt({ toolbox: { ...toolbox(), instead: async () => text("The cited files.") } });
    expect([await model.ask(asked), await model.ask(asked)]).toEqual([GOOD, GOOD]);
    expect(server.requests.map((request) => request.text.includes("The cited files."))).toEqual([false, true, true]);
    expect(model.notes()).toContainEqual(expect.stringContaining("cannot use tools"));
  });
});

it("sends thinking back unchanged and in order, without blank text, and marks a failed call", async () => {
  const { model, server } = await startModel({ reply: inTurn(toolCalls(read("gone")), GOOD) });
  await model.ask(prompt({ toolbox: toolbox() }));
  const [, assistant, user] = server.requests[1].body.messages;
  expect(assistant.content).toEqual([
    { type: "thinking", thinking: "", signature: expect.stringMatching(/^\w{64}$/) },
    { type: "redacted_thinking", data: "c2VhbGVk" },
    { type: "tool_use", id: "toolu_1_0", name: "read", input: { path: "gone" } },
  ]);
  expect(user.content[0]).toMatchObject({ tool_use_id: "toolu_1_0", is_error: true });
});

describe("the last turn answers", () => {
  it.each([
    [{ turns: 2 }, 4, 3],
    [{ calls: 3 }, 3, 3],
    [{ bytes: 10 }, 1, 2],
    [{ budgetShare: 1e-9 }, 2, 2],
  ])("after an allowance of %j", async (allowance, calls, requests) => {
    const { model, server } = await startModel({ reply: curious });
    const box = toolbox(allowance);
    expect(await model.ask(prompt({ toolbox: box }))).toEqual(GOOD);
    expect([box.ran.length, server.requests.length]).toEqual([calls, requests]);
    expect(server.requests.at(-1).body.tool_choice).toBeUndefined();
  });

  it("after the time is up", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { model } = await startModel({ reply: curious });
    const box = toolbox({ timeShare: 0.5 }, () => vi.setSystemTime(Date.now() + 60_000));
    expect(await model.ask(prompt({ toolbox: box }))).toEqual(GOOD);
    expect(box.ran).toHaveLength(3);
  });

  it("after the whole budget is spent, though no new conversation starts", async () => {
    const { model, server } = await startModel({ reply: curious, budgetUsd: 1e-6 });
    expect(await model.ask(prompt({ toolbox: toolbox() }))).toEqual(GOOD);
    expect((await failureOf(model.ask(prompt({ toolbox: toolbox() })))).kind).toBe("budget");
    expect(server.requests).toHaveLength(2);
  });

  it("after another call spends the budget during a retry", async () => {
    const outage = () => {
      budget.spend(5);
      return fault("overloaded");
    };
    const next = inTurn(() => toolCalls(read("a")), outage, curious) as () => (request) => unknown;
    const { model, budget } = await startModel({ reply: (request) => next()(request) });
    expect(await model.ask(prompt({ toolbox: toolbox() }))).toEqual(GOOD);
  });

  it("or the conversation fails, with a model that calls tools even when they are off", async () => {
    const { model, server } = await onChat(() => toolCalls(read("a")));
    expect((await failureOf(model.ask(prompt({ toolbox: toolbox({ turns: 1 }) })))).kind).toBe("invalid");
    expect(server.requests).toHaveLength(4);
  });
});

it("reads all that the last turn sent from the cache, even after more calls than a breakpoint looks back", async () => {
  const many = toolCalls(...Array.from({ length: 15 }, (_, at) => read(`file-${at}`)));
  const { model, server } = await startModel({ reply: inTurn(many, many, many, GOOD) });
  await model.ask(prompt({ shared: DOCUMENT, toolbox: toolbox({ turns: 3 }) }));
  const usages = server.requests.map(({ usage }) => usage);
  const cached = usages.map((usage) => usage.cache_read_input_tokens + usage.cache_creation_input_tokens);
  expect(usages.map((usage) => usage.cache_read_input_tokens)).toEqual([0, ...cached.slice(0, 3)]);
  expect(cached[0]).toBeGreaterThan(5000);
});

it("names the setting when a model refuses tools that nothing can replace", async () => {
  const { model } = await onChat(() => fault("no-tools"));
  expect((await failureOf(model.ask(prompt({ toolbox: toolbox() })))).message).toContain("design.investigate: false");
});

it("does not take a model that has used tools for one that has none", async () => {
  const { model } = await onChat(inTurn(toolCalls(read("a")), fault("no-tools", { message: "Bad tool message" })));
  expect((await failureOf(model.ask(prompt({ toolbox: toolbox() })))).kind).toBe("rejected");
});

describe("a model that refuses images", () => {
  const image = { type: "image", mediaType: "image/png", data: Buffer.from("png") };
  const blind = ({ imageUrls }) => (imageUrls.length > 0 ? fault("no-images") : GOOD);

  it.each(["shared", "own"])("is asked again without the optional ones in its %s material", async (part) => {
    const { model } = await onChat(blind);
    expect(await model.ask(prompt({ [part]: [...text("A plan."), { ...image, optional: true }] }))).toEqual(GOOD);
    expect(model.notes()).toContainEqual(expect.stringContaining("asked again without them"));
  });

  it("fails where the images are the subject", async () => {
    const { model } = await onChat(blind);
    expect((await failureOf(model.ask(prompt({ shared: [image] })))).kind).toBe("no-images");
  });

  it("is not confused with an outage of provisioned capacity", async () => {
    const { model, server } = await onChat(inTurn(fault("overloaded", { message: "Provisioned capacity" }), GOOD));
    await model.ask(prompt({ shared: [{ ...image, optional: true }] }));
    expect(server.requests[1].imageUrls).toHaveLength(1);
  });
});
