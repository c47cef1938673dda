// Sends a call to Anthropic's Messages API and reads the streamed reply. Bedrock and Vertex use the same code.
import Anthropic, { APIConnectionError, APIError } from "@anthropic-ai/sdk";
import { zodOutputFormat } from "@anthropic-ai/sdk/helpers/zod";
import { classify, rootMessage } from "./classify.js";
import { CLIENT_OPTIONS, withoutAmbientHeaders } from "./client.js";
import { CallFailure } from "./failure.js";
import type { Block } from "./model.js";
import type { Call, Progress, Send } from "./provider.js";

type Content = Anthropic.TextBlockParam | Anthropic.ImageBlockParam;
type Events = AsyncIterable<Anthropic.RawMessageStreamEvent>;

/** The part of a client that the direct API and the clouds have in common. */
interface Client {
  messages: { create(body: Anthropic.MessageCreateParamsStreaming, options: { signal: AbortSignal }): Promise<Events> };
}

/** These models do not take the `effort` parameter. */
const WITHOUT_EFFORT = /(haiku|sonnet)-4-5/;

/** The API rejects blank text blocks, and lone surrogates anywhere. */
function contentOf(blocks: Block[]): Content[] {
  return blocks.flatMap((block): Content[] => {
    if (block.type === "text") return block.text.trim() ? [{ type: "text", text: wellFormed(block.text) }] : [];
    const data = Buffer.from(block.data).toString("base64");
    return [{ type: "image", source: { type: "base64", media_type: block.mediaType, data } }];
  });
}

function wellFormed(text: string): string {
  return text.replace(/\p{Cs}/gu, "\uFFFD");
}

function requestOf(call: Call): Anthropic.MessageCreateParamsStreaming {
  const shared = contentOf(call.shared);
  const last = shared.at(-1);
  // A cache breakpoint on the last shared block caches everything up to it, the system prompt included.
  if (last) last.cache_control = { type: "ephemeral" };
  // The helper's own parser throws before the stop reason and the usage can be read, so it is left behind.
  const { type, schema } = zodOutputFormat(call.schema);
  const effort = WITHOUT_EFFORT.test(call.model) ? undefined : call.effort;
  return {
    model: call.model,
    max_tokens: call.maxTokens,
    stream: true,
    system: wellFormed(call.system),
    messages: [{ role: "user", content: [...shared, ...contentOf(call.own)] }],
    output_config: { format: { type, schema }, effort },
  };
}

/** Returns the failure that a stop reason stands for, or undefined if the model finished its reply. */
function stopFailure({ stop_reason, stop_details }: Anthropic.RawMessageDeltaEvent["delta"]): CallFailure | undefined {
  if (stop_reason === "end_turn" || stop_reason === "stop_sequence") return undefined;
  if (stop_reason === "max_tokens") return new CallFailure("truncated");
  if (stop_reason === "model_context_window_exceeded") return new CallFailure("too-long");
  if (stop_reason === "refusal") return new CallFailure("refusal", stop_details?.category ?? "");
  return new CallFailure("invalid", `it stopped with ${stop_reason}`);
}

function countInput(usage: Anthropic.Usage | Anthropic.MessageDeltaUsage, progress: Progress): void {
  if (typeof usage.input_tokens === "number") progress.counted({ input: usage.input_tokens });
  if (usage.cache_creation_input_tokens) progress.counted({ cacheWrite: usage.cache_creation_input_tokens });
  if (usage.cache_read_input_tokens) progress.counted({ cacheRead: usage.cache_read_input_tokens });
}

async function read(events: Events, progress: Progress): Promise<string> {
  let text = "";
  let stop: Anthropic.RawMessageDeltaEvent["delta"] | undefined;
  for await (const event of events) {
    if (event.type === "message_start") countInput(event.message.usage, progress);
    // Thinking may be hidden, and then the start of its block is the only sign of the first token.
    if (event.type === "content_block_start" && event.content_block.type !== "text") progress.wrote("");
    if (event.type === "content_block_delta") {
      if (event.delta.type === "thinking_delta") progress.wrote(event.delta.thinking);
      if (event.delta.type !== "text_delta") continue;
      text += event.delta.text;
      progress.wrote(event.delta.text);
    }
    if (event.type === "message_delta") {
      stop = event.delta;
      countInput(event.usage, progress);
      progress.counted({ output: event.usage.output_tokens });
    }
  }
  // A stream that ends without a stop reason was cut off, even if its text happens to be valid JSON.
  const failure = stop ? stopFailure(stop) : new CallFailure("cut");
  if (failure) throw failure;
  return text;
}

function failureOf(error: unknown, isStreaming: boolean): CallFailure {
  if (error instanceof CallFailure) return error;
  if (error instanceof APIConnectionError)
    return new CallFailure(isStreaming ? "cut" : "unreachable", rootMessage(error));
  if (!(error instanceof APIError)) return new CallFailure(isStreaming ? "cut" : "rejected", rootMessage(error));
  const { status, headers } = error;
  return classify({
    status,
    headers,
    codes: [error.type, error.errorCode],
    message: error.apiMessage ?? error.message,
  });
}

/** Adapts the client of the direct API, Bedrock or Vertex to the `Send` that every provider offers. */
export function sendThrough(client: Client): Send {
  return async (call, progress, signal) => {
    const events = await client.messages.create(requestOf(call), { signal }).catch((error: unknown) => {
      throw failureOf(error, false);
    });
    return read(events, progress).catch((error: unknown) => {
      throw failureOf(error, true);
    });
  };
}

export function connectAnthropic(apiKey: string, baseURL: string): Send {
  return sendThrough(withoutAmbientHeaders(new Anthropic({ ...CLIENT_OPTIONS, apiKey, baseURL, webhookKey: null })));
}
