// Sends a call to OpenAI's Chat Completions API, or to any endpoint that is compatible with it.
import OpenAI, { APIConnectionError, APIError } from "openai";
import { z } from "zod";
import { classify, rootMessage } from "../classify.js";
import { CLIENT_OPTIONS, withoutAmbientHeaders } from "../client.js";
import { CallFailure } from "../failure.js";
import type { Block } from "../model.js";
import { type Feature, negotiating } from "../negotiate.js";
import type { Call, Send, Turn } from "../provider.js";
import { withSchema } from "../reply.js";
import { readReply } from "./stream.js";
import { strictSchema } from "./strict-schema.js";
import { requireWholePrompt } from "./whole-prompt.js";

type Optional =
  | "effort"
  | "max_completion_tokens"
  | "max_tokens"
  | "stream_options"
  | "stream"
  | "json_schema"
  | "json_object"
  | "tool_choice";

const FEATURES: Feature<Optional>[] = [
  { name: "effort", named: /reasoning|think/i },
  { name: "max_completion_tokens", named: /max_completion_tokens/i },
  { name: "max_tokens", named: /max_tokens/i, replaces: "max_completion_tokens" },
  { name: "stream_options", named: /\bstream|include_usage/i },
  { name: "json_schema", named: /response.?format|json.?(?:schema|mode)|structured.output|\bstrict\b/i },
  { name: "json_object", named: /response.?format|json.?(?:object|mode)/i, replaces: "json_schema" },
  { name: "tool_choice", named: /tool_choice/i },
  { name: "stream", named: /\bstream(?:ing)?\b/i, replaces: "stream_options" },
];

function partOf(block: Block): OpenAI.ChatCompletionContentPart {
  if (block.type === "text") return block;
  const url = `data:${block.mediaType};base64,${Buffer.from(block.data).toString("base64")}`;
  return { type: "image_url", image_url: { url } };
}

function historyOf({ message, results, note }: Turn): OpenAI.ChatCompletionMessageParam[] {
  return [
    message as OpenAI.ChatCompletionAssistantMessageParam,
    // The note rides on the last result, because some servers refuse a user's message straight after a tool's.
    ...results.map(({ id, text }, at) => ({
      role: "tool" as const,
      tool_call_id: id,
      content: at === results.length - 1 ? `${text}\n\n${note}` : text,
    })),
  ];
}

function toolsOf(
  { tools, mustAnswer }: Call,
  canChoose: boolean,
): Pick<OpenAI.ChatCompletionCreateParams, "tools" | "tool_choice"> {
  if (tools.length === 0) return {};
  return {
    tools: tools.map(({ name, description, input }) => {
      const { $schema: _, ...parameters } = z.toJSONSchema(input, { io: "input" });
      return { type: "function", function: { name, description, parameters } };
    }),
    tool_choice: mustAnswer && canChoose ? "none" : undefined,
  };
}

function requestOf(call: Call, refused: ReadonlySet<Optional>): OpenAI.ChatCompletionCreateParams {
  const unless = <Value>(feature: Optional, value: Value): Value | undefined =>
    refused.has(feature) ? undefined : value;
  const schema = strictSchema(call.schema);
  const blocks = [...call.shared, ...call.own];
  const texts = blocks.flatMap((block) => (block.type === "text" ? [block.text] : []));
  return {
    model: call.model,
    messages: [
      // Ollama and llama.cpp hold the model to the schema but never show it, so it would miss the descriptions.
      { role: "system", content: withSchema(call.system, schema) },
      // Endpoints for text-only models may not take a list of parts.
      { role: "user", content: texts.length === blocks.length ? texts.join("\n\n") : blocks.map(partOf) },
      ...call.turns.flatMap(historyOf),
    ],
    ...toolsOf(call, !refused.has("tool_choice")),
    // A local server that is held to a schema can no longer call tools. While tools are open, the prompt alone asks
    // for the schema, and a reply that does not fit is asked for again with it.
    response_format:
      call.tools.length === 0 || call.mustAnswer
        ? (unless("json_schema", {
            type: "json_schema" as const,
            json_schema: { name: "reply", strict: true, schema },
          }) ?? unless("json_object", { type: "json_object" as const }))
        : undefined,
    reasoning_effort: unless("effort", call.effort),
    max_completion_tokens: unless("max_completion_tokens", call.maxTokens),
    max_tokens: refused.has("max_completion_tokens") ? unless("max_tokens", call.maxTokens) : undefined,
    stream: unless("stream", true),
    stream_options: unless("stream_options", { include_usage: true }),
  };
}

function failureOf(error: unknown, isStreaming: boolean): CallFailure {
  if (error instanceof CallFailure) return error;
  if (error instanceof APIConnectionError) return new CallFailure("unreachable", rootMessage(error));
  if (!(error instanceof APIError)) return new CallFailure(isStreaming ? "cut" : "rejected", rootMessage(error));
  const { status, headers } = error;
  const message = error.message.replace(/^\d+ /, "") + (error.param ? ` (${error.param})` : "");
  return classify({ status, headers, codes: [error.type, error.code], message });
}

/**
 * The SDK finds an error only under the key `error`, and otherwise reports "no body". Gemini wraps it in a list, and
 * other servers use `detail` or `message`. They may echo the prompt as `input`, where its words would be misread.
 */
function standardError(body: string): string {
  try {
    const [parsed] = [JSON.parse(body, (key, value: unknown) => (key === "input" ? undefined : value))].flat();
    return JSON.stringify({ error: parsed.error ?? parsed });
  } catch {
    return body;
  }
}

async function fetchWithStandardErrors(...request: Parameters<typeof fetch>): Promise<Response> {
  const response = await fetch(...request);
  return response.ok ? response : new Response(standardError(await response.text()) || null, response);
}

export function connectOpenAi(key: string | undefined, baseURL: string): Send {
  // Unless they are null, the SDK reads these options from the process's own variables.
  const ambient = { adminAPIKey: null, organization: null, project: null, webhookSecret: null };
  // The SDK insists on a key, and local servers ignore it.
  const options = { ...CLIENT_OPTIONS, ...ambient, apiKey: key ?? "none", baseURL, fetch: fetchWithStandardErrors };
  const client = withoutAmbientHeaders(new OpenAI(options));

  return negotiating(FEATURES, async (refused, call, progress, signal) => {
    const sent = client.chat.completions.create(requestOf(call, refused), { signal });
    const response = await sent.asResponse().catch((error: unknown) => {
      throw failureOf(error, false);
    });
    const { promptTokens, ...answer } = await readReply(response, progress).catch((error: unknown) => {
      throw failureOf(error, true);
    });
    requireWholePrompt(call, promptTokens);
    return answer;
  });
}
