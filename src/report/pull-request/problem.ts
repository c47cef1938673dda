import type { Config } from "../../config/schema.js";
import { PREFIX } from "../../gate/commands/spelling.js";
import type { Problem } from "../../problem.js";
import { clip } from "../../text/clip.js";
import { prose } from "../../text/escape.js";
import { maskSecrets } from "../../text/secrets.js";

const MAX_SENTENCE = 1500;

/**
 * Writes the problem, cause and fix as one paragraph, with secrets masked. Given a config, it spells the commands in
 * the fix as that repository must type them.
 */
export function problemText({ problem, cause, fix }: Problem, config?: Config): string {
  const safe = (text: string): string => prose(clip(maskSecrets(text), MAX_SENTENCE));
  const spelt = config?.commands.prefixOnly ? fix.replace(/`\/(?!design-gate)(?=[a-z]+[ `])/g, `\`/${PREFIX} `) : fix;
  return `**${safe(problem)}** ${safe(cause)} ${safe(spelt)}`;
}
