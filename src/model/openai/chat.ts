// Sends a call to OpenAI's Chat Completions API, or to any endpoint that is compatible with it.
import OpenAI, { APIConnectionError, APIError } from "openai";
import { z } from "zod";
import { classify, rootMessage } from "./classify.js";
import { CLIENT_OPTIONS, withoutAmbientHeaders } from "./client.js";
import { CallFailure } from "./failure.js";
import type { Block } from "./model.js";
import { type Chunks, readChunks } from "./openai-stream.js";
import type { Call, Send, Turn } from "./provider.js";
import { strictSchema } from "./strict-schema.js";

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

function toolsOf({ tools, mustAnswer }: Call): Pick<OpenAI.ChatCompletionCreateParams, "tools" | "tool_choice"> {
  if (tools.length === 0) return {};
  return {
    tools: tools.map(({ name, description, input }) => {
      const { $schema: _, ...parameters } = z.toJSONSchema(input, { io: "input" });
      return { type: "function", function: { name, description, parameters } };
    }),
    tool_choice: mustAnswer ? "none" : undefined,
  };
}

function requestOf(call: Call): OpenAI.ChatCompletionCreateParamsStreaming {
  const schema = strictSchema(call.schema);
  const blocks = [...call.shared, ...call.own];
  const texts = blocks.flatMap((block) => (block.type === "text" ? [block.text] : []));
  return {
    model: call.model,
    messages: [
      // Ollama and llama.cpp hold the model to the schema but never show it, so it would miss the descriptions.
      {
        role: "system",
        content: `${call.system}\n\nAnswer with JSON that fits this schema:\n${JSON.stringify(schema)}`,
      },
      // Endpoints for text-only models may not take a list of parts.
      { role: "user", content: texts.length === blocks.length ? texts.join("\n\n") : blocks.map(partOf) },
      ...call.turns.flatMap(historyOf),
    ],
    ...toolsOf(call),
    // A local server that is held to a schema can no longer call tools. While tools are open, the prompt alone asks
    // for the schema, and a reply that does not fit is asked for again with it.
    response_format:
      call.tools.length === 0 || call.mustAnswer
        ? { type: "json_schema", json_schema: { name: "reply", strict: true, schema } }
        : undefined,
    reasoning_effort: call.effort,
    max_completion_tokens: call.maxTokens,
    stream: true,
    stream_options: { include_usage: true },
  };
}

function failureOf(error: unknown, isStreaming: boolean): CallFailure {
  if (error instanceof CallFailure) return error;
  if (error instanceof APIConnectionError) return new CallFailure("unreachable", rootMessage(error));
  if (!(error instanceof APIError)) return new CallFailure(isStreaming ? "cut" : "rejected", rootMessage(error));
  const { status, headers } = error;
  return classify({ status, headers, codes: [error.type, error.code], message: error.message.replace(/^\d+ /, "") });
}

/** Gemini wraps an error in a list, where the SDK does not look and reports "no body". */
async function fetchUnwrapped(...request: Parameters<typeof fetch>): Promise<Response> {
  const response = await fetch(...request);
  if (response.ok) return response;
  const text = (await response.text()).trim();
  return new Response(/^\[\s*\{/.test(text) ? text.slice(1, -1) : text || null, response);
}

export function connectOpenAi(key: string | undefined, baseURL: string): Send {
  // Unless they are null, the SDK reads these options from the process's own variables.
  const ambient = { adminAPIKey: null, organization: null, project: null, webhookSecret: null };
  // The SDK insists on a key, and local servers ignore it.
  const options = { ...CLIENT_OPTIONS, ...ambient, apiKey: key ?? "none", baseURL, fetch: fetchUnwrapped };
  const client = withoutAmbientHeaders(new OpenAI(options));

  async function start(call: Call, signal: AbortSignal): Promise<Chunks> {
    try {
      return await client.chat.completions.create(requestOf(call), { signal });
    } catch (error) {
      const failure = failureOf(error, false);
      // Nothing says beforehand whether a model takes an effort, and the rejected request is free.
      const refusesEffort = failure.kind === "rejected" && /reasoning|think/i.test(failure.message);
      if (call.effort && refusesEffort) return start({ ...call, effort: undefined }, signal);
      throw failure;
    }
  }

  return async (call, progress, signal) =>
    readChunks(await start(call, signal), progress).catch((error: unknown) => {
      throw failureOf(error, true);
    });
}
