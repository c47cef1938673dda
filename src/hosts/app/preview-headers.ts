import { z } from "zod";
import { parseHeader } from "../../preview/credentials.js";
import type { Credential } from "../../service/browsing.js";

function parseLine(line: string): Credential | undefined {
  const [, repository, host, rest = ""] = /^([\w-]+\/[\w.-]+)\s+(\S*[^\s:])\s+(.*)$/.exec(line) ?? [];
  const header = parseHeader(rest);
  return repository && host && header ? { repository: repository.toLowerCase(), host, header } : undefined;
}

/**
 * Parses lines of the form `OWNER/REPO HOST Name: value`. Where a variable cannot hold line breaks, the two characters
 * `\n` may stand for them.
 */
export const previewHeaders = z
  .string()
  .default("")
  .transform((text, context) =>
    text.split(/\r\n?|\n|\\n/).flatMap((raw, index) => {
      const line = raw.trim();
      if (!line || line.startsWith("#")) return [];
      const credential = parseLine(line);
      if (!credential) context.addIssue(`lines of \`OWNER/REPO HOST Name: value\`, which line ${index + 1} is not`);
      return credential ?? [];
    }),
  );
