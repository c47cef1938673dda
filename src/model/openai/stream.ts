// Reads a streamed Chat Completions reply. Compatible servers frame one in many ways, and this takes them all.
import type OpenAI from "openai";
import { APIError } from "openai";
import { CallFailure } from "../failure.js";
import type { Answer, Progress } from "../provider.js";
import { argumentsOf } from "../tools.js";

/** Mistral sends content as a list of parts, and a reply that is not streamed has `message` in place of `delta`. */
interface Delta extends Omit<OpenAI.ChatCompletionChunk.Choice.Delta, "content"> {
  content?: string | { type: string; text?: string }[] | null;
  reasoning_content?: string | null;
}
interface Chunk extends Pick<OpenAI.ChatCompletionChunk, "usage"> {
  choices?: { delta?: Delta; message?: Delta; finish_reason?: string | null }[];
  error?: object;
}
type Piece = OpenAI.ChatCompletionChunk.Choice.Delta.ToolCall;

interface StreamedCall extends Pick<Piece, "index" | "id"> {
  name: string;
  json: string;
  /** Any further fields. Gemini refuses a history that lacks a call's `extra_content`. */
  extra: object;
}

/** Reports the tokens to bill, and returns the size of the prompt. */
function count(usage: OpenAI.CompletionUsage, progress: Progress): number {
  const cacheRead = usage.prompt_tokens_details?.cached_tokens ?? 0;
  // Gemini counts thinking only in the total.
  const output = Math.max(usage.completion_tokens || 0, usage.total_tokens - usage.prompt_tokens || 0);
  // Some gateways leave the cached tokens out of the prompt's count.
  const input = usage.prompt_tokens < cacheRead ? usage.prompt_tokens : usage.prompt_tokens - cacheRead;
  progress.counted({ input, cacheRead, output });
  return input + cacheRead;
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

async function* linesOf({ body }: Response): AsyncGenerator<string> {
  let rest = "";
  for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const lines = (rest + text).split(/\r|\n/);
    rest = lines.pop() ?? "";
    yield* lines;
  }
  yield rest;
}

/**
 * Yields the chunks of a reply, and then "done" if the server marked its end. The SDK's own reader hides that mark,
 * which is all that some servers send. Others ignore `stream`, and answer with one piece of JSON.
 */
async function* chunksOf(response: Response): AsyncGenerator<Chunk | "done"> {
  const other: string[] = [];
  for await (const line of linesOf(response)) {
    const data = line.startsWith("data:") ? line.slice("data:".length).trim() : undefined;
    if (data === "[DONE]") return yield "done";
    if (data) yield JSON.parse(data);
    else other.push(line);
  }
  const whole = other.join("").trim();
  if (whole.startsWith("{")) yield* [JSON.parse(whole), "done"];
}

function textOf(content: Delta["content"]): string {
  return Array.isArray(content)
    ? content.map(({ type, text }) => (type === "text" && text) || "").join("")
    : (content ?? "");
}

export async function readReply(response: Response, progress: Progress): Promise<Answer & { promptTokens?: number }> {
  const streamed: StreamedCall[] = [];
  let text = "";
  let thinking = "";
  let stop: string | undefined;
  let promptTokens: number | undefined;
  for await (const chunk of chunksOf(response)) {
    if (chunk === "done") {
      stop ??= "stop";
      continue;
    }
    const { choices, usage, error } = chunk;
    if (error) throw new APIError(undefined, error, undefined, response.headers);
    if (typeof usage?.prompt_tokens === "number") promptTokens = count(usage, progress);
    const [choice] = choices ?? [];
    const delta = choice?.delta ?? choice?.message ?? {};
    const [written, thought] = [textOf(delta.content), delta.reasoning_content ?? ""];
    thinking += thought;
    text += written;
    progress.wrote(thought + written);
    for (const piece of delta.tool_calls ?? []) extend(streamed, piece);
    stop = delta.refusal ? "content_filter" : (stop ?? (choice?.finish_reason?.toLowerCase() || undefined));
  }
  if (stop === undefined || stop === "error") throw new CallFailure("cut");
  if (stop === "length" || stop === "max_tokens") throw new CallFailure("truncated");
  if (stop.startsWith("content_filter")) throw new CallFailure("refusal");
  const calls = streamed.map(({ id, ...call }, at) => ({ ...call, id: id || `call_${at}` }));
  return {
    text,
    promptTokens,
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
