// Reads a streamed Chat Completions reply. Compatible servers frame one in many ways, and this takes them all.
import type OpenAI from "openai";
import { CallFailure } from "./failure.js";
import type { Answer, Progress } from "./provider.js";
import { argumentsOf } from "./tools.js";

export type Chunks = AsyncIterable<OpenAI.ChatCompletionChunk>;
type Piece = OpenAI.ChatCompletionChunk.Choice.Delta.ToolCall;

interface StreamedCall extends Pick<Piece, "index" | "id"> {
  name: string;
  json: string;
  /** Any further fields. Gemini refuses a history that lacks a call's `extra_content`. */
  extra: object;
}

function count(usage: OpenAI.CompletionUsage, progress: Progress): void {
  const cacheRead = usage.prompt_tokens_details?.cached_tokens ?? 0;
  // Gemini counts thinking only in the total.
  const output = Math.max(usage.completion_tokens || 0, usage.total_tokens - usage.prompt_tokens || 0);
  progress.counted({ input: usage.prompt_tokens - cacheRead, cacheRead, output });
}

/**
 * Adds a piece of a tool call. Servers tell calls apart by `index`, by a new `id`, or by neither, and then only a name
 * that follows complete arguments shows that another call has begun.
 */
function extend(calls: StreamedCall[], { index, id, type: _, function: part, ...extra }: Piece): void {
  const open = calls.findLast((call) => call.index === index && (!id || call.id === id));
  if (!open || (part?.name && part.arguments && argumentsOf(open.json))) {
    calls.push({ index, id, name: part?.name ?? "", json: part?.arguments ?? "", extra });
    return;
  }
  open.name ||= part?.name ?? "";
  open.json += part?.arguments ?? "";
  open.extra = { ...open.extra, ...extra };
}

export async function readChunks(chunks: Chunks, progress: Progress): Promise<Answer> {
  const streamed: StreamedCall[] = [];
  let text = "";
  let thinking = "";
  let stop: string | undefined;
  for await (const { choices, usage } of chunks) {
    if (typeof usage?.prompt_tokens === "number") count(usage, progress);
    const choice = choices?.[0];
    const thought = (choice?.delta as { reasoning_content?: string } | undefined)?.reasoning_content ?? "";
    thinking += thought;
    text += choice?.delta?.content ?? "";
    progress.wrote(thought + (choice?.delta?.content ?? ""));
    for (const piece of choice?.delta?.tool_calls ?? []) extend(streamed, piece);
    stop = choice?.delta?.refusal ? "content_filter" : (stop ?? (choice?.finish_reason || undefined));
  }
  if (stop === undefined || stop === "error") throw new CallFailure("cut");
  if (stop === "length") throw new CallFailure("truncated");
  if (stop.startsWith("content_filter")) throw new CallFailure("refusal");
  const calls = streamed.map(({ id, ...call }, at) => ({ ...call, id: id || `call_${at}` }));
  return {
    text,
    calls: calls.map(({ id, name, json }) => ({ id, name, json })),
    message: {
      role: "assistant",
      content: text || null,
      // DeepSeek and Kimi refuse a history of tool calls that lacks their thinking.
      reasoning_content: thinking || undefined,
      // Servers parse the arguments to fill in their chat template, and refuse a history with broken ones.
      tool_calls: calls.map(({ id, name, json, extra }) => ({
        ...extra,
        id,
        type: "function",
        function: { name, arguments: argumentsOf(json) ? json : "{}" },
      })),
    },
  };
}
