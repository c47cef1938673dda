import { createHash } from "node:crypto";
import { imageOf } from "./images.js";
import { promptBlocks } from "./validate.js";

const LIFETIME_MS = 5 * 60_000;

/** The stand-in has no tokenizer: four bytes count as a token. */
export const textTokens = (text: string) => Math.ceil(Buffer.byteLength(text) / 4);

function blockTokens(block): number {
  if (block.type !== "image") return textTokens(block.text ?? block.content ?? JSON.stringify(block.input) ?? "");
  const { width = 0, height = 0 } = imageOf(block);
  return Math.min(4784, Math.ceil(width / 28) * Math.ceil(height / 28));
}

function minimumPrefix(model: string): number {
  if (model.includes("haiku-4-5")) return 4096;
  return /-5-\d/.test(model) ? 512 : 1024;
}

/** Accounts for one request. What it writes becomes readable only when `commit` is called, at its first token. */
export function createCache() {
  const expiries = new Map<string, number>();
  return (body) => {
    const hash = createHash("sha256").update(
      JSON.stringify([body.model, body.tools, body.tool_choice, body.output_config]),
    );
    let total = textTokens(JSON.stringify(body.output_config?.format?.schema ?? "") + JSON.stringify(body.tools ?? ""));
    const prefixes = promptBlocks(body).map(({ cache_control, ...block }) => {
      total += blockTokens(block);
      return { key: hash.update(JSON.stringify(block)).copy().digest("hex"), tokens: total, marked: !!cache_control };
    });
    const marked = prefixes.filter((prefix) => prefix.marked && prefix.tokens >= minimumPrefix(body.model));
    const last = marked.at(-1);
    const reachable = marked.flatMap((mark) => prefixes.slice(0, prefixes.indexOf(mark) + 1).slice(-20));
    const hit = reachable.filter((prefix) => (expiries.get(prefix.key) ?? 0) > Date.now());
    const read = Math.max(0, ...hit.map((prefix) => prefix.tokens));
    const cached = last?.tokens ?? 0;
    return {
      usage: {
        input_tokens: total - cached,
        cache_creation_input_tokens: cached - read,
        cache_read_input_tokens: read,
        output_tokens: 0,
      },
      commit: () => {
        for (const prefix of marked) expiries.set(prefix.key, Date.now() + LIFETIME_MS);
      },
    };
  };
}
