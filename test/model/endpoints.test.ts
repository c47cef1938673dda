// Compatible endpoints as they really answer. Each server here is the few lines of one quirk.
import { describe, expect, it, onTestFinished } from "vitest";
import { listen, sendJson } from "../support/messages/listen.js";
import { modelAt } from "../support/messages/open.js";
import { failureOf, GOOD, prompt, text } from "./prompt.js";

const ANSWER = JSON.stringify(GOOD);
const DRAFT = JSON.stringify({ verdict: "NEEDS_REVISION", findings: [] });
const events = (...chunks) =>
  chunks.map((each) => `data: ${each === "[DONE]" ? each : JSON.stringify(each)}\n\n`).join("");
const said = (content, finish_reason = "stop") => ({ choices: [{ delta: { content }, finish_reason }] });

/** `answer` returns the body of a reply, or `[status, error]`. */
async function start(answer) {
  const bodies = [];
  const server = await listen(async ({ body }, response) => {
    bodies.push(body);
    const given = answer(body) || events(said(ANSWER), "[DONE]");
    if (Array.isArray(given)) sendJson(response, given[0], given[1]);
    else response.end(given);
  });
  onTestFinished(() => server.close());
  return { bodies, ...modelAt({ OPENAI_BASE_URL: server.url }, { settings: { default: "openai/local" } }) };
}

describe("the final answer", () => {
  it.each([
    `Perhaps ${DRAFT}, but no.</think>\n${ANSWER}`,
    `<thinking>${DRAFT} or {"verdict": "</thinking>${ANSWER}`,
    `[THINK]${DRAFT}[/THINK]<think>${DRAFT}</think>${ANSWER}`,
    `Here is my review of {the plan}:\n\`\`\`json\n${ANSWER}\n\`\`\``,
    `${ANSWER}\n\nI hope that helps with {"a": 1}.`,
  ])("is read in one call from %j", async (reply) => {
    const { model, bodies } = await start(() => events(said(reply)));
    expect([await model.ask(prompt()), bodies.length]).toEqual([GOOD, 1]);
  });

  it("may speak of thinking tags", async () => {
    const reply = { ...GOOD, findings: [{ title: 'Strip </think> and "}"' }] };
    expect(await (await start(() => events(said(JSON.stringify(reply))))).model.ask(prompt())).toEqual(reply);
  });

  it.each([`<think>${ANSWER}`, `${ANSWER}</think>I cannot say.`, `${ANSWER} or rather ${DRAFT}`])(
    "is never a draft, as in %j",
    async (reply) => {
      const { model } = await start(() => events(said(reply)));
      expect((await failureOf(model.ask(prompt()))).kind).toBe("invalid");
    },
  );
});

it.each([
  ["no finish reason", events(said(ANSWER, null), "[DONE]")],
  ["comments, CRLF and no last line end", `: waiting\r\n\r\ndata:${JSON.stringify(said(ANSWER, "eos"))}`],
  ["content in parts", events(said([{ type: "thinking" }, { type: "text", text: ANSWER }]))],
  ["no stream", JSON.stringify({ choices: [{ message: { content: ANSWER } }] }, null, 2)],
])("accepts a whole answer with %s", async (_, body) => {
  const { model, bodies } = await start(() => body);
  expect([await model.ask(prompt()), bodies.length]).toEqual([GOOD, 1]);
});

it("takes a stream with neither a finish reason nor an end mark for a cut one", async () => {
  const { model } = await start(() => events(said(ANSWER, null)));
  expect((await failureOf(model.ask(prompt()))).kind).toBe("cut");
});

describe("a refused field", () => {
  const forbidden = (field, body) => [
    422,
    { detail: [{ loc: ["body", field], msg: "Extra inputs are not permitted", input: body }] },
  ];

  it.each(["max_completion_tokens", "reasoning_effort", "stream_options", "response_format", "stream"])(
    "%s is left out, also from later calls",
    async (field) => {
      const { model, bodies } = await start((body) => field in body && forbidden(field, body));
      expect(await model.ask(prompt({ effort: "low", own: text("The credit balance is too long.") }))).toEqual(GOOD);
      const sent = bodies.length;
      await model.ask(prompt({ effort: "low" }));
      expect(bodies).toHaveLength(sent + 1);
      expect(bodies.at(-1).max_completion_tokens ?? bodies.at(-1).max_tokens).toBe(16_000);
      expect(bodies.at(-1).reasoning_effort).toBe(field === "reasoning_effort" ? undefined : "low");
    },
  );

  it("is replaced where there is an older form", async () => {
    const refusal = [400, { message: "This response_format type is unavailable now" }];
    const { model, bodies } = await start((body) => body.response_format.type === "json_schema" && refusal);
    await model.ask(prompt());
    expect(bodies[1].response_format).toEqual({ type: "json_object" });
  });

  it("is found even if the server does not name it", async () => {
    const { model } = await start((body) => body.stream_options && [422, {}]);
    expect(await model.ask(prompt())).toEqual(GOOD);
  });

  it("is reported in the server's words when nothing helps", async () => {
    const { model, bodies } = await start(() => [422, { detail: "The moon is full" }]);
    expect((await failureOf(model.ask(prompt()))).message).toContain("The moon is full");
    expect(bodies).toHaveLength(3);
  });
});

it.each([
  ["max_tokens is too large: 16000. This model supports at most 4096 completion tokens.", 4096],
  ["This model allows 4,096 output tokens.", 4096],
  ["Invalid max_tokens value, the valid range of max_tokens is [1, 8192]", 8192],
  [
    "The maximum context length is 8192 tokens. You requested 18000 (2000 in the messages, 16000 in the completion)",
    6192,
  ],
  ["max_completion_tokens is too large", 4000],
])("asks again within the limit after %j", async (message, limit) => {
  const { model, bodies } = await start((body) => body.max_completion_tokens > limit && [400, { error: { message } }]);
  expect(await model.ask(prompt())).toEqual(GOOD);
  expect(bodies.at(-1).max_completion_tokens).toBe(limit);
});

describe("a prompt that the endpoint cut", () => {
  const counting = (prompt_tokens) => () => events(said(ANSWER), { usage: { prompt_tokens, completion_tokens: 9 } });
  const PROSE = "Sessions are kept in a table. ".repeat(2500);

  it.each([2050, 8192])("to %i tokens gives no answer, and names the context size", async (tokens) => {
    const { model } = await start(counting(tokens));
    const error = await failureOf(model.ask(prompt({ shared: text(PROSE) })));
    expect(error.message).toMatch(new RegExp(`read ${tokens} tokens.*OLLAMA_CONTEXT_LENGTH`));
    expect(model.usage().calls).toBe(1);
  });

  it.each([
    [PROSE, 17_500],
    [PROSE, 0],
    [`| a${" ".repeat(70)}|${"-".repeat(70)}|\n`.repeat(500), 3000],
    ["Сессии хранятся в таблице. ".repeat(2000), 12_000],
  ])("is not suspected of text that takes few tokens, or with no count (%#)", async (content, tokens) => {
    expect(await (await start(counting(tokens))).model.ask(prompt({ shared: text(content) }))).toEqual(GOOD);
  });
});
