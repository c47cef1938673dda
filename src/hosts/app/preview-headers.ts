import { z } from "zod";
import { parseHeader, parseSecret } from "../../preview/credentials.js";
import type { Credential } from "../../service/browsing.js";

/**
 * Parses lines that start with `OWNER/REPO HOST`. Where a variable cannot hold line breaks, the two characters `\n` may
 * stand for them.
 */
function linesFor<Rest extends object>(
  form: string,
  parseRest: (text: string) => Rest | undefined,
): z.ZodType<(Rest & Pick<Credential, "repository" | "host">)[]> {
  return z
    .string()
    .default("")
    .transform((text, context) =>
      text.split(/\r\n?|\n|\\n/).flatMap((raw, index) => {
        const line = raw.trim();
        if (!line || line.startsWith("#")) return [];
        const [, repository, host, tail = ""] = /^([\w-]+\/[\w.-]+)\s+(\S*[^\s:])\s+(.*)$/.exec(line) ?? [];
        const rest = parseRest(tail);
        if (repository && host && rest) return [{ repository: repository.toLowerCase(), host, ...rest }];
        context.addIssue(`lines of \`OWNER/REPO HOST ${form}\`, which line ${index + 1} is not`);
        return [];
      }),
    );
}

export const previewHeaders = linesFor("Name: value", (text) => {
  const header = parseHeader(text);
  return header && { header };
});

export const journeySecrets = linesFor("NAME=value", parseSecret);
