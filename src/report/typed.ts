import type { Config } from "../config/schema.js";
import { PREFIX } from "../gate/commands/spelling.js";

/** Returns a Markdown code span that shows a command the way people must type it in this repository. */
export function typed(config: Config, command: string): string {
  return config.commands.prefixOnly ? `\`/${PREFIX} ${command}\`` : `\`/${command}\``;
}
