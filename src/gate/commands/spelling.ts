import type { Config } from "../../config/schema.js";

export const PREFIX = "design-gate";

/** Returns a Markdown code span that shows a command the way people must type it in this repository. */
export function typed(config: Config, command: string): string {
  return config.commands.prefixOnly ? `\`/${PREFIX} ${command}\`` : `\`/${command}\``;
}

/** Splits a leading id from the words after it. The id may be in backticks, and a colon or comma may follow it. */
export function idAndRest(text: string): [id: string, rest: string] {
  const [, id = "", rest = ""] = /^`?([^\s`:,]+)`?[\s:,]*(.*)$/s.exec(text) ?? [];
  return [id, rest];
}
