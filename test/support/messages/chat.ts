import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { textTokens } from "./cache.js";
import { Fault, type HttpError, httpErrorOf, retryHeaders, ToolCalls, textOf } from "./faults.js";
import { type Incoming, listen, sendJson } from "./listen.js";
import { blocksOf, invalid, schemaNodes } from "./validate.js";

export type ChatRequest = ReturnType<typeof viewOf>;

export interface ChatOptions {
  /** As for `startMessages`. */
  reply(request: ChatRequest): unknown;
  latencyMs?: number;
  /** Null for a local server, which takes any key. */
  key?: string | null;
  models?: string[];
  /** False for a model that does no reasoning and rejects the parameter. */
  takesEffort?: boolean;
  /** Wrap errors in a list, as Gemini does. */
  listsErrors?: boolean;
  cachedTokens?: number;
  /** Send each tool call whole, with no index and no id, as some gateways do. */
  unnumberedCalls?: boolean;
}

const FIELDS =
  "model messages response_format reasoning_effort max_completion_tokens stream stream_options tools tool_choice".split(
    " ",
  );
const THOUGHT = "I should look.";
const FINISH_REASONS = { truncated: "length" };
const NO_QUOTA = { status: 429, type: "insufficient_quota", message: "You exceeded your current quota." };

function viewOf({ body, headers }: Incoming) {
  const parts = body.messages.flatMap((message) => blocksOf(message.content));
  // While tools are open, the schema stands only at the end of the system prompt.
  const told = /fits this schema:\n(.+)$/.exec(body.messages[0].content)?.[1];
  const schema = body.response_format?.json_schema?.schema ?? (told && JSON.parse(told));
  return {
    model: body.model as string,
    text: parts.flatMap((part) => part.text ?? []).join("\n\n") as string,
    /** There is no cache breakpoint here, so this is all of the user's message. */
    own: parts
      .slice(1)
      .flatMap((part) => part.text ?? [])
      .join("\n\n") as string,
    imageUrls: parts.flatMap((part) => part.image_url?.url ?? []) as string[],
    fields: Object.keys(schema?.properties ?? {}),
    tools: (body.tool_choice === "none" ? [] : (body.tools ?? [])).map((tool) => tool.function.name) as string[],
    results: body.messages.flatMap(({ role, content }) => (role === "tool" ? content : [])) as string[],
    turn: body.messages.filter(({ role }) => role === "assistant").length + 1,
    schema,
    body,
    headers,
  };
}

function schemaFault({ name, strict, schema }): string | undefined {
  if (!/^[\w-]{1,64}$/.test(name ?? "")) return "Invalid 'response_format.json_schema.name'";
  if (!strict) return undefined;
  if (schema.type !== "object") return "Invalid schema: the root must be an object";
  const nodes = schemaNodes(schema).filter(Boolean);
  if (nodes.some((node) => node.oneOf || node.allOf || "default" in node))
    return "Invalid schema: keyword not permitted";
  if (nodes.some((node) => !node.type && !node.anyOf && !node.$ref)) return "Invalid schema: must have a 'type' key";
  const objects = nodes.filter((node) => node.type === "object");
  if (objects.some((node) => node.additionalProperties !== false)) return "'additionalProperties' must be false";
  const isOpen = (node) => Object.keys(node.properties).some((key) => !node.required?.includes(key));
  return objects.some(isOpen) ? "Invalid schema: 'required' must include every key in properties" : undefined;
}

/** Each call needs its answer. The stand-in also wants back what Gemini, DeepSeek and vLLM each insist on. */
function historyFault({ messages }): string | undefined {
  const calls = messages.flatMap((message) => message.tool_calls ?? []);
  if (calls.some(({ id }) => !messages.some(({ tool_call_id }) => tool_call_id === id)))
    return "Each of 'tool_calls' must be followed by a tool message";
  if (calls.some((call) => !/^\{.*\}$/s.test(call.function.arguments))) return "'arguments' must be a JSON object";
  if (messages.some((message) => message.tool_calls && message.reasoning_content !== THOUGHT))
    return "Missing 'reasoning_content' in an assistant message";
  return calls.some((call) => call.extra_content?.signature !== call.function.name)
    ? "A thought signature is missing"
    : undefined;
}

function stream(response: ServerResponse, request: ChatRequest, answer: unknown, options: ChatOptions) {
  const kind = answer instanceof Fault ? answer.kind : undefined;
  const emit = (data) => response.write(`data: ${JSON.stringify({ object: "chat.completion.chunk", ...data })}\n\n`);
  const choice = (delta, finish_reason = null) => emit({ choices: [{ index: 0, delta, finish_reason }], usage: null });
  const text = textOf(answer);
  response.writeHead(200, { "content-type": "text/event-stream" });
  choice({ role: "assistant", content: "" });
  if (kind === "refusal") choice({ refusal: "I cannot help with that." });
  else if (answer instanceof ToolCalls) {
    choice({ reasoning_content: THOUGHT });
    for (const [index, [name, input]] of answer.calls.entries()) {
      const extra_content = { signature: name };
      if (options.unnumberedCalls) {
        choice({ tool_calls: [{ id: "", function: { name, arguments: textOf(input) }, extra_content }] });
        continue;
      }
      const id = `call_${request.turn}_${index}`;
      choice({ tool_calls: [{ index, id, type: "function", function: { name }, extra_content }] });
      for (const part of textOf(input).match(/.{1,20}/gsu) ?? [])
        choice({ tool_calls: [{ index, function: { arguments: part } }] });
    }
  } else for (const content of text.match(/.{1,400}/gsu) ?? []) choice({ content });
  if (kind === "hang") return;
  if (kind === "cut") return response.socket?.end();
  if (kind === "stream-error") emit({ error: { type: "server_error", message: "The server had an error." } });
  if (kind === "ended" || kind === "stream-error") return response.end();
  choice({}, FINISH_REASONS[kind] ?? (answer instanceof ToolCalls ? "tool_calls" : "stop"));
  const [prompt_tokens, completion_tokens] = [textTokens(request.text), textTokens(text)];
  const usage = { prompt_tokens, completion_tokens, total_tokens: prompt_tokens + completion_tokens };
  if (request.body.stream_options?.include_usage) {
    emit({ choices: [], usage: { ...usage, prompt_tokens_details: { cached_tokens: options.cachedTokens ?? 0 } } });
  }
  return response.end("data: [DONE]\n\n");
}

/** A loopback Chat Completions endpoint, as strict as OpenAI's. */
export async function startChat(options: ChatOptions) {
  const { key = "sk-test-loopback-key", models = ["gpt-5"], takesEffort = true } = options;
  const state = { reply: options.reply, requests: [] as ChatRequest[], rejected: [] as HttpError[] };

  function rejectionOf({ method, path, headers, body }: Incoming): HttpError | undefined {
    if (method !== "POST" || path !== "/v1/chat/completions") return { ...invalid("Invalid URL"), status: 404 };
    if (key !== null && headers.authorization !== `Bearer ${key}`) {
      return {
        ...invalid(`Incorrect API key provided: ${headers.authorization}`),
        status: 401,
        code: "invalid_api_key",
      };
    }
    if (!models.includes(body?.model)) return { ...invalid("No such model."), status: 404, code: "model_not_found" };
    const extra = Object.keys(body).find(
      (name) => !FIELDS.includes(name) || (name === "reasoning_effort" && !takesEffort),
    );
    if (extra) return invalid(`Unsupported parameter: '${extra}' is not supported with this model.`);
    if (!body.stream) return invalid("stream: this stand-in only streams");
    const message = historyFault(body) ?? (body.response_format && schemaFault(body.response_format.json_schema));
    return message ? invalid(message) : undefined;
  }

  const server = await listen(async (incoming, response) => {
    const refuse = ({ status, ...error }: HttpError, headers = {}) =>
      sendJson(response, status, options.listsErrors ? [{ error }] : { error }, headers);
    const rejection = rejectionOf(incoming);
    if (rejection) {
      state.rejected.push(rejection);
      return refuse(rejection);
    }
    const request = viewOf(incoming);
    state.requests.push(request);
    const [answer] = await Promise.all([state.reply(request), sleep(options.latencyMs ?? 0)]);
    const error = answer instanceof Fault && answer.kind === "credit" ? NO_QUOTA : httpErrorOf(answer);
    if (error) return refuse({ ...error, status: error.status === 529 ? 503 : error.status }, retryHeaders(answer));
    stream(response, request, answer, options);
  });

  const variables = (urlName: string, keyName: string) => ({ [urlName]: `${server.url}/v1`, [keyName]: key ?? "" });
  return Object.assign(state, server, {
    env: variables("OPENAI_BASE_URL", "OPENAI_API_KEY"),
    /** The variables that make it a named endpoint, as in `envAs("GEMINI")`. */
    envAs: (name: string) => variables(`DESIGN_GATE_ENDPOINT_${name}_URL`, `DESIGN_GATE_ENDPOINT_${name}_KEY`),
  });
}
