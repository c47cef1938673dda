// Ollama cuts a prompt that is longer than its context, answers as usual, and says so only in its log. A reviewer that has
// lost the document would approve it. The one sign is the server's own count of the tokens that it read.
import { CallFailure } from "../failure.js";
import { estimateTextTokens } from "../prices.js";
import type { Call } from "../provider.js";

/** Tokenizers first split text into pieces much like these, and each piece takes at least one token. */
const PIECE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,3}|[^\s\p{L}\p{N}]?[\p{L}\p{M}]{1,12}|\p{N}{1,3}|[^\s\p{L}\p{N}]{1,80}/gu;
/** This allows for a tokenizer that is more frugal than either estimate. */
const MARGIN = 0.75;

/** Throws if the endpoint read far fewer tokens than the call's text must have. Some servers give no count, or 0. */
export function requireWholePrompt(call: Call, promptTokens: number | undefined): void {
  if (!promptTokens) return;
  const text = [
    call.system,
    ...[...call.shared, ...call.own].flatMap((block) => (block.type === "text" ? block.text : [])),
    ...call.turns.flatMap(({ results }) => results.map((result) => result.text)),
  ].join("\n");
  const estimate = estimateTextTokens(text);
  // No server has a context under 512 tokens, so a lower count is a placeholder.
  if (promptTokens < 500 || promptTokens >= MARGIN * Math.min(estimate, text.match(PIECE)?.length ?? 0)) return;
  throw new CallFailure("prompt-cut", `it read ${promptTokens} tokens of about ${estimate}`);
}
