// Sends a call to Anthropic's Messages API and reads the streamed reply. Bedrock and Vertex use the same code.
import Anthropic, { APIConnectionError, APIError, type ClientOptions } from "@anthropic-ai/sdk";
import { zodOutputFormat } from "@anthropic-ai/sdk/helpers/zod";
import { memoizeWeakly } from "../../memoize.js";
import { classify, rootMessage } from "../classify.js";
import { CLIENT_OPTIONS, withoutAmbientHeaders } from "../client.js";
import { CallFailure } from "../failure.js";
import type { Block } from "../model.js";
import { type Feature, negotiating } from "../negotiate.js";
import type { Answer, Call, Progress, Send, Turn } from "../provider.js";
import { jsonSchemaOf, withSchema } from "../reply.js";
import { argumentsOf } from "../tools.js";

type Content = Anthropic.TextBlockParam | Anthropic.ImageBlockParam;
type Events = AsyncIterable<Anthropic.RawMessageStreamEvent>;

/** The part of a client that the direct API and the clouds have in common. */
interface Client {
  messages: { create(body: Anthropic.MessageCreateParamsStreaming, options: { signal: AbortSignal }): Promise<Events> };
}

type Optional = "schema" | "effort";

const POLICY = "constraints/vertexai.allowedPartnerModelFeatures";
/** Vertex forbids structured output until a policy allows it, and Bedrock lacks it for some models. */
const FEATURES: Feature<Optional>[] = [
  { name: "effort", named: /effort/i },
  {
    name: "schema",
    named: /output_(?:config|format)(?!\.format\.schema)|structured.output|allowedPartnerModelFeatures/i,
  },
];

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

/**
 * The results of each of the last two turns end in a cache breakpoint. The newest writes the cache. The one before it
 * finds what the last request wrote, which may lie further back than the 20 blocks that a breakpoint searches.
 */
function historyOf(turns: readonly Turn[]): Anthropic.MessageParam[] {
  return turns.flatMap(({ message, results, note }, at): Anthropic.MessageParam[] => [
    { role: "assistant", content: message as Anthropic.ContentBlockParam[] },
    {
      role: "user",
      content: [
        ...results.map(({ id, text, isError }) => ({
          type: "tool_result" as const,
          tool_use_id: id,
          content: wellFormed(text),
          is_error: isError || undefined,
        })),
        { type: "text", text: note, cache_control: at >= turns.length - 2 ? { type: "ephemeral" } : undefined },
      ],
    },
  ]);
}

function toolsOf({ tools, mustAnswer }: Call): Pick<Anthropic.MessageCreateParams, "tools" | "tool_choice"> {
  if (tools.length === 0) return {};
  return {
    tools: tools.map(({ name, description, input }) => ({
      name,
      description,
      input_schema: jsonSchemaOf(input) as Anthropic.Tool.InputSchema,
    })),
    tool_choice: mustAnswer ? { type: "none" } : undefined,
  };
}

const outputFormatOf = memoizeWeakly((schema: Call["schema"]) => zodOutputFormat(schema));

function requestOf(call: Call, refused: ReadonlySet<Optional>): Anthropic.MessageCreateParamsStreaming {
  const shared = contentOf(call.shared);
  // A cache breakpoint on the last shared block caches everything up to it, the tools and the system prompt included.
  const last = shared.at(-1);
  if (last) last.cache_control = { type: "ephemeral" };
  // The helper's own parser throws before the stop reason and the usage can be read, so it is left behind.
  const { type, schema } = outputFormatOf(call.schema);
  const effort = WITHOUT_EFFORT.test(call.model) || refused.has("effort") ? undefined : call.effort;
  const format = refused.has("schema") ? undefined : { type, schema };
  return {
    model: call.model,
    max_tokens: call.maxTokens,
    stream: true,
    system: wellFormed(format ? call.system : withSchema(call.system, schema)),
    messages: [{ role: "user", content: [...shared, ...contentOf(call.own)] }, ...historyOf(call.turns)],
    ...toolsOf(call),
    output_config: format || effort ? { format, effort } : undefined,
  };
}

/** Returns the failure that a stop reason stands for, or undefined if the model finished its reply. */
function stopFailure({ stop_reason, stop_details }: Anthropic.RawMessageDeltaEvent["delta"]): CallFailure | undefined {
  if (stop_reason === "end_turn" || stop_reason === "stop_sequence" || stop_reason === "tool_use") return undefined;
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

/** A block of the reply while it streams in. The arguments of a tool call arrive as pieces of JSON. */
interface Streamed {
  block: Anthropic.ContentBlock;
  json: string;
}

/** Adds a piece to its block, and returns the text that the model wrote with it. */
function extend(streamed: Streamed, delta: Anthropic.RawContentBlockDelta): string {
  const { block } = streamed;
  if (delta.type === "text_delta" && block.type === "text") {
    block.text += delta.text;
    return delta.text;
  }
  if (delta.type === "thinking_delta" && block.type === "thinking") {
    block.thinking += delta.thinking;
    return delta.thinking;
  }
  if (delta.type === "signature_delta" && block.type === "thinking") block.signature = delta.signature;
  if (delta.type !== "input_json_delta") return "";
  streamed.json += delta.partial_json;
  return delta.partial_json;
}

function answerOf(streamed: readonly Streamed[]): Answer {
  return {
    text: streamed.map(({ block }) => (block.type === "text" ? block.text : "")).join(""),
    calls: streamed.flatMap(({ block, json }) =>
      block.type === "tool_use" ? [{ id: block.id, name: block.name, json }] : [],
    ),
    // A model may write a blank text block before its calls, and the API refuses to take one back. It also wants
    // an object back where the model wrote broken arguments, which `runTool` reports to the model.
    message: streamed
      .filter(({ block }) => block.type !== "text" || block.text.trim())
      .map(({ block, json }) => (block.type === "tool_use" ? { ...block, input: argumentsOf(json) ?? {} } : block)),
  };
}

async function read(events: Events, progress: Progress): Promise<Answer> {
  const blocks = new Map<number, Streamed>();
  let stop: Anthropic.RawMessageDeltaEvent["delta"] | undefined;
  for await (const event of events) {
    if (event.type === "message_start") countInput(event.message.usage, progress);
    if (event.type === "content_block_start") {
      blocks.set(event.index, { block: event.content_block, json: "" });
      // Thinking may be hidden, and then the start of its block is the only sign of the first token.
      if (event.content_block.type !== "text") progress.wrote("");
    }
    if (event.type === "content_block_delta") {
      const streamed = blocks.get(event.index);
      if (streamed) progress.wrote(extend(streamed, event.delta));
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
  return answerOf([...blocks.values()]);
}

function failureOf(error: unknown, isStreaming: boolean): CallFailure {
  if (error instanceof CallFailure) return error;
  // The SDK wraps what goes wrong while it signs in.
  if (error instanceof Error && error.cause instanceof CallFailure) return error.cause;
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
export function sendThrough(client: Client, workspace?: string): Send {
  return negotiating(FEATURES, async (refused, call, progress, signal) => {
    const request = { ...requestOf(call, refused), ...(workspace && { workspace_id: workspace }) };
    const events = await client.messages.create(request, { signal }).catch((error: unknown) => {
      throw failureOf(error, false);
    });
    const answer = await read(events, progress).catch((error: unknown) => {
      throw failureOf(error, true);
    });
    const note = `The provider refused structured output for ${call.model}, so the prompt stated the reply's form. On Vertex AI, the policy ${POLICY} must allow structured_outputs.`;
    return refused.has("schema") ? { ...answer, note } : answer;
  });
}

export function connectAnthropic(
  signIn: Pick<ClientOptions, "apiKey" | "authToken" | "credentials">,
  baseURL: string,
  workspace?: string,
): Send {
  const client = new Anthropic({ ...CLIENT_OPTIONS, ...signIn, baseURL, webhookKey: null });
  return sendThrough(withoutAmbientHeaders(client), workspace);
}
