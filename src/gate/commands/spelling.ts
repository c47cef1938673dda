import type { Config } from "../../config/schema.js";

export const PREFIX = "design-gate";

/** A command as this repository must type it, as a Markdown code span. */
export function typed(config: Config, command: string): string {
  return config.commands.prefixOnly ? `\`/${PREFIX} ${command}\`` : `\`/${command}\``;
}

/** Splits `ID words`, where the id may be in backticks or end in a colon or comma. */
export function idAndRest(text: string): [id: string, rest: string] {
  const [, id = "", rest = ""] = /^`?([^\s`:,]+)`?[\s:,]*(.*)$/s.exec(text) ?? [];
  return [id, rest];
}
