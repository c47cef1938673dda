import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { createCache, textTokens } from "./cache.js";
import { Fault, HTTP_FAULTS, type HttpError, httpErrorOf, retryHeaders, ToolCalls, textOf } from "./faults.js";
import { imageOf } from "./images.js";
import { type Incoming, listen, sendJson } from "./listen.js";
import { blocksOf, bodyRejection, CURRENT_MODELS, headerRejection, invalid, signatureOf } from "./validate.js";

export { fault, toolCalls } from "./faults.js";

export type MessagesRequest = ReturnType<typeof viewOf>;
export type MessagesServer = Awaited<ReturnType<typeof startMessages>>;

export interface MessagesOptions {
  /**
   * Returns an object (sent as JSON), a string (sent as it is) or a `fault(…)`. While an async one is pending the
   * model "thinks": the first token is out, so calls that wait for the cache go ahead.
   */
  reply(request: MessagesRequest): unknown;
  firstTokenMs?: number;
  /** The time from the first token to the last. */
  writingMs?: number | ((request: MessagesRequest) => number);
  key?: string;
  models?: string[];
}

const STOP_REASONS = { refusal: "refusal", truncated: "max_tokens", "schema-failed": "schema_enforcement_failed" };
const joined = (blocks) => blocks.flatMap((block) => block.text ?? []).join("\n\n");

function viewOf({ body, headers }: Incoming) {
  const blocks = body.messages.flatMap((message) => blocksOf(message.content));
  const breakpoint = blocksOf(body.messages[0].content).findLastIndex((block) => block.cache_control) + 1;
  const told = /fits this schema:\n(.+)$/.exec(joined(blocksOf(body.system)))?.[1];
  const schema = body.output_config?.format?.schema ?? (told && JSON.parse(told));
  return {
    model: body.model as string,
    system: joined(blocksOf(body.system)) as string,
    /** The message's text up to the first message's cache breakpoint, and after it. */
    shared: joined(blocks.slice(0, breakpoint)) as string,
    own: joined(blocks.slice(breakpoint)) as string,
    /** All text, the system prompt included. */
    text: joined([...blocksOf(body.system), ...blocks]) as string,
    images: blocks.filter((block) => block.type === "image").map(imageOf),
    /** The names of the tools that the model may call now, and the results of its calls so far. */
    tools: (body.tool_choice?.type === "none" ? [] : (body.tools ?? [])).map(({ name }) => name) as string[],
    results: blocks.flatMap((block) => (block.type === "tool_result" ? block.content : [])) as string[],
    /** The first request of a conversation is turn 1. */
    turn: (body.messages.length + 1) / 2,
    schema,
    /** The names of the reply's top-level fields, which tell one kind of call from another. */
    fields: Object.keys(schema?.properties ?? {}),
    /** What was billed. */
    usage: { input_tokens: 0, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 0 },
    receivedAt: performance.now(),
    body,
    headers,
  };
}

function errorBody({ type, message, code }: HttpError) {
  return { type: "error", error: { type, message, ...(code && { details: { error_code: code } }) } };
}

function emit(response: ServerResponse, type: string, data = {}) {
  response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
}

function startStream(response: ServerResponse, { model, usage }: MessagesRequest) {
  response.writeHead(200, { "content-type": "text/event-stream" });
  const message = { id: "msg_01", type: "message", role: "assistant", model, content: [], stop_reason: null };
  emit(response, "message_start", { message: { ...message, usage: { ...usage, output_tokens: 1 } } });
  emit(response, "content_block_start", { index: 0, content_block: { type: "thinking", thinking: "", signature: "" } });
  emit(response, "ping");
}

function sendToolCalls(response: ServerResponse, request: MessagesRequest, { calls }: ToolCalls) {
  emit(response, "content_block_start", { index: 1, content_block: { type: "redacted_thinking", data: "c2VhbGVk" } });
  emit(response, "content_block_start", { index: 2, content_block: { type: "text", text: "" } });
  for (const [at, [name, input]] of calls.entries()) {
    const [index, id] = [at + 3, `toolu_${request.turn}_${at}`];
    emit(response, "content_block_start", { index, content_block: { type: "tool_use", id, name, input: {} } });
    for (const partial_json of textOf(input).match(/.{1,20}/gsu) ?? [])
      emit(response, "content_block_delta", { index, delta: { type: "input_json_delta", partial_json } });
    emit(response, "content_block_stop", { index });
  }
  request.usage.output_tokens = textTokens(JSON.stringify(calls));
  emit(response, "message_delta", { delta: { stop_reason: "tool_use" }, usage: request.usage });
  emit(response, "message_stop");
  return response.end();
}

function finishStream(response: ServerResponse, request: MessagesRequest, answer: unknown) {
  const kind = answer instanceof Fault ? answer.kind : undefined;
  const error = kind === "stream-error" ? HTTP_FAULTS.overloaded : httpErrorOf(answer);
  if (error) {
    emit(response, "error", errorBody(error));
    return response.end();
  }
  const signature = signatureOf(request.body, request.body.messages);
  emit(response, "content_block_delta", { index: 0, delta: { type: "signature_delta", signature } });
  emit(response, "content_block_stop", { index: 0 });
  if (answer instanceof ToolCalls) return sendToolCalls(response, request, answer);
  const whole = textOf(answer);
  const text = whole.slice(0, request.body.max_tokens * 4);
  request.usage.output_tokens = textTokens(text);
  emit(response, "content_block_start", { index: 1, content_block: { type: "text", text: "" } });
  for (const part of text.match(/.{1,400}/gsu) ?? []) {
    emit(response, "content_block_delta", { index: 1, delta: { type: "text_delta", text: part } });
  }
  if (kind === "hang" || kind === "silence") return;
  if (kind === "cut") return response.socket?.end();
  if (kind === "ended") return response.end();
  emit(response, "content_block_stop", { index: 1 });
  const stop_reason = STOP_REASONS[kind] ?? (text === whole ? "end_turn" : "max_tokens");
  const stop_details = kind === "refusal" ? { type: "refusal", category: "cyber", explanation: null } : null;
  emit(response, "message_delta", { delta: { stop_reason, stop_details }, usage: request.usage });
  emit(response, "message_stop");
  return response.end();
}

/** A loopback Messages endpoint that rejects what the real one rejects and accounts for caching as it does. */
export async function startMessages(options: MessagesOptions) {
  const { key = "sk-ant-test-loopback-key", models = CURRENT_MODELS, firstTokenMs = 0, writingMs = 0 } = options;
  const account = createCache();
  const state = {
    /** Replace it to change the answers from now on. */
    reply: options.reply,
    /** Requests that passed validation, in order of arrival. */
    requests: [] as MessagesRequest[],
    /** Why each of the others was refused. */
    rejected: [] as HttpError[],
  };

  function rejectionOf({ method, path, headers, body, bytes }: Incoming): HttpError | undefined {
    if (method !== "POST" || path !== "/v1/messages") return { ...HTTP_FAULTS.retired, message: "Not found" };
    const rejection = headerRejection(headers, key) ?? bodyRejection(body, bytes, models);
    return rejection ?? (body.stream ? undefined : invalid("stream: this stand-in only streams"));
  }

  const server = await listen(async (incoming, response) => {
    const rejection = rejectionOf(incoming);
    if (rejection) {
      state.rejected.push(rejection);
      return sendJson(response, rejection.status, errorBody(rejection));
    }
    const request = viewOf(incoming);
    const { usage, commit } = account(incoming.body);
    state.requests.push(request);
    const firstToken = sleep(firstTokenMs);
    const answer = Promise.resolve(state.reply(request));
    const early = await Promise.race([answer, firstToken]);
    const error = httpErrorOf(early);
    if (error) return sendJson(response, error.status, errorBody(error), retryHeaders(early));
    if (early instanceof Fault && early.kind === "silence") return;
    await firstToken;
    request.usage = usage;
    commit();
    startStream(response, request);
    await Promise.all([answer, sleep(typeof writingMs === "number" ? writingMs : writingMs(request))]);
    finishStream(response, request, await answer);
  });

  return Object.assign(state, server, { key, env: { ANTHROPIC_API_KEY: key, ANTHROPIC_BASE_URL: server.url } });
}
