import { createHash } from "node:crypto";
import type { HttpError } from "./faults.js";
import { imageOf } from "./images.js";

export const CURRENT_MODELS = [
  ...["5-6", "5-5", "5", "4-8", "4-7", "4-6"].map((version) => `claude-opus-${version}`),
  ...["5-6", "5-5", "5", "4-6"].map((version) => `claude-sonnet-${version}`),
  ...["5-5", "4-5", "4-5-20251001"].map((version) => `claude-haiku-${version}`),
  ...["5-2", "5-1", "5"].map((version) => `claude-fable-${version}`),
];

const VERSIONS = ["2023-06-01", "2026-10-21"];
const FIELDS =
  "model max_tokens messages system stream output_config thinking tools tool_choice metadata stop_sequences";
const UNSUPPORTED_KEYWORDS =
  "minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength maxItems uniqueItems oneOf not";

export function blocksOf(content): any[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
}

/** System blocks, then every message's: the order in which the cache reads them. */
export function promptBlocks(body): any[] {
  return [...blocksOf(body.system || []), ...body.messages.flatMap((message) => blocksOf(message.content))];
}

/** Every node of a schema, with references followed. Recursion yields `undefined`. */
export function schemaNodes(node, root = node, path: unknown[] = []): any[] {
  if (path.includes(node)) return [undefined];
  const target = node.$ref === "#" ? root : node.$ref && root.$defs?.[node.$ref.split("/").at(-1)];
  const children = [...Object.values(node.properties ?? {}), node.items, ...(node.anyOf ?? []), ...(node.allOf ?? [])];
  return [node, ...[target, ...children].filter(Boolean).flatMap((child) => schemaNodes(child, root, [...path, node]))];
}

function schemaFault(format): string | undefined {
  if (format.type !== "json_schema" || !format.schema) return "output_config.format: expected a json_schema";
  const nodes = schemaNodes(format.schema);
  if (nodes.includes(undefined)) return "output_config.format.schema: recursive schemas are not supported";
  const keyword = UNSUPPORTED_KEYWORDS.split(" ").find((name) => nodes.some((node) => name in node));
  if (keyword) return `output_config.format.schema: property '${keyword}' is not supported`;
  if (nodes.some((node) => node.minItems > 1)) return "output_config.format.schema: 'minItems' must be 0 or 1";
  const objects = nodes.filter((node) => node.type === "object");
  if (objects.some((node) => node.additionalProperties !== false)) return "'additionalProperties' must be false";
  const optional = objects.flatMap((node) =>
    Object.keys(node.properties).filter((key) => !node.required?.includes(key)),
  );
  if (optional.length > 24) return `Schemas contain too many optional parameters (${optional.length}, limit 24)`;
  const unions = nodes.filter((node) => node.anyOf || Array.isArray(node.type));
  if (unions.length > 16) return `Schemas contain too many parameters with union types (${unions.length}, limit 16)`;
  return undefined;
}

function contentFault(blocks): string | undefined {
  const texts = blocks.filter((block) => block.type === "text").map((block) => block.text);
  if (texts.some((text) => !text?.trim())) return "messages: text content blocks must contain non-whitespace text";
  if (texts.some((text) => /\p{Cs}/u.test(text))) return "The request body is not valid JSON: no low surrogate";
  if (blocks.filter((block) => block.cache_control).length > 4) return "A maximum of 4 blocks with cache_control";
  const images = blocks.filter((block) => block.type === "image").map(imageOf);
  if (images.length > 600) return "Too many images";
  if (images.some((image) => !image.width)) return "Image does not match the provided media type";
  if (images.some((image) => (image.data.length * 4) / 3 > 5 * 2 ** 20)) return "Image exceeds 5 MB maximum";
  const side = images.length > 20 ? 2000 : 8000;
  if (images.some((image) => Math.max(image.width, image.height) > side))
    return `Image dimensions exceed ${side} pixels`;
  return undefined;
}

/** The stand-in's signature on a thinking block covers all that came before it, as the real one does. */
export function signatureOf({ system, tools }, earlier): string {
  const json = JSON.stringify([system, tools, earlier], (key, value) => (key === "cache_control" ? undefined : value));
  return createHash("sha256").update(json).digest("hex");
}

function historyFault(body): string | undefined {
  if (body.tools?.some(({ name, input_schema }) => !/^[\w-]{1,128}$/.test(name) || input_schema?.type !== "object"))
    return "tools: each needs a name and an object schema";
  for (const [at, { role, content }] of body.messages.entries()) {
    if (role !== "assistant") continue;
    if (content[0].signature !== signatureOf(body, body.messages.slice(0, at))) return "Invalid signature in thinking";
    const uses = content.filter(({ type }) => type === "tool_use");
    if (uses.some(({ input }) => input?.constructor !== Object)) return "tool_use.input: expected an object";
    const answered = blocksOf(body.messages[at + 1]?.content).slice(0, uses.length);
    if (uses.some(({ id }) => !answered.some(({ tool_use_id }) => tool_use_id === id)))
      return "Each tool_use needs a tool_result at the start of the next message";
  }
  return undefined;
}

function bodyFault(body): string | undefined {
  const extra = Object.keys(body).find((key) => !FIELDS.split(" ").includes(key));
  if (extra) return `${extra}: not supported for this model`;
  if (!Number.isInteger(body.max_tokens) || body.max_tokens < 1) return "max_tokens: expected a positive integer";
  if (body.max_tokens > (body.model.includes("haiku-4-5") ? 64_000 : 128_000)) return "max_tokens: above the maximum";
  if (!body.messages?.length) return "messages: at least one message is required";
  if (body.messages.some((message) => !message.content?.length)) return "messages: content must not be empty";
  if (body.messages.at(-1).role !== "user") return "This model does not support assistant message prefill";
  if (["any", "tool"].includes(body.tool_choice?.type)) return "tool_choice: forced tool use is not supported";
  const { effort, format } = body.output_config ?? {};
  if (effort && body.model.includes("haiku-4-5")) return "This model does not support the effort parameter";
  if (effort && !["low", "medium", "high", "xhigh", "max"].includes(effort)) return "output_config.effort: invalid";
  return historyFault(body) ?? contentFault(promptBlocks(body)) ?? (format && schemaFault(format));
}

export const invalid = (message: string): HttpError => ({ status: 400, type: "invalid_request_error", message });

export function headerRejection(headers, key: string): HttpError | undefined {
  if (headers.authorization !== `Bearer ${key}` && headers["x-api-key"] !== key) {
    return { status: 401, type: "authentication_error", message: "invalid API key" };
  }
  return VERSIONS.includes(headers["anthropic-version"]) ? undefined : invalid("anthropic-version: header is required");
}

export function bodyRejection(body, bytes: number, models: string[]): HttpError | undefined {
  if (bytes > 32 * 2 ** 20)
    return { status: 413, type: "request_too_large", message: "Request exceeds the maximum size" };
  if (typeof body?.model !== "string") return invalid("model: field required");
  if (!models.includes(body.model)) return { status: 404, type: "not_found_error", message: `model: ${body.model}` };
  const message = bodyFault(body);
  return message ? invalid(message) : undefined;
}
