import type { Config } from "../../config/schema.js";

export const PREFIX = "design-gate";

/** A command as this repository must type it, as a Markdown code span. */
export function typed(config: Config, command: string): string {
  return config.commands.prefixOnly ? `\`/${PREFIX} ${command}\`` : `\`/${command}\``;
}
