import { splitHtml } from "./document/hidden.js";
import { parseDocument } from "./document.js";
import { linesIn } from "./quote.js";

// The line may be plain text, a list item, a quote, a table row or a front matter key, with or without emphasis.
const SOURCE_LINE = /^[ \t>|]{0,8}(?:[-*+] {1,4})?[*_]{0,2}primary[ _-]source[*_]{0,2} ?[:：|][*_]{0,2}(.*)$/i;
/** Matches a line that cannot continue a wrapped sentence: a blank line, a new Markdown block or another label. */
const STARTS_NEW_BLOCK = /^\s*(?:$|[-*+#>|`<]|\d+[.)] |[\p{L} _-]{1,30}[:：](?:\s|$))/u;

/** Returns what a `Primary source:` line names, and where it is. A line in a code block or a comment is ignored. */
export function sourceLineOf(text: string): { value: string; line: number; endLine: number } | undefined {
  if (!/primary[ _-]source/i.test(text)) return undefined;
  const { lines, codeBlocks, hidden } = parseDocument("", text);
  const skipped = linesIn([...codeBlocks, ...hidden.map(({ line, endLine }) => ({ line: line + 1, endLine }))]);
  for (const [at, written] of lines.entries()) {
    if (skipped.has(at + 1) || !SOURCE_LINE.test(written)) continue;
    const first = SOURCE_LINE.exec(splitHtml(written, 1).shown)?.[1]?.trimEnd().replace(/\|$/, "");
    if (!first?.trim()) continue;
    // A sentence may be wrapped over several lines; a reference is not.
    const isSentence = first.trim().split(/\s+/).length > 3;
    const rest = isSentence ? lines.slice(at + 1) : [];
    const end = rest.findIndex((line) => STARTS_NEW_BLOCK.test(line));
    const more = end === -1 ? rest : rest.slice(0, end);
    return { value: [first, ...more].join("\n").trim(), line: at + 1, endLine: at + 1 + more.length };
  }
  return undefined;
}

export function withoutSourceLine(text: string): string {
  const found = sourceLineOf(text);
  if (!found) return text;
  return text
    .split(/\r\n?|\n/)
    .toSpliced(found.line - 1, found.endLine - found.line + 1)
    .join("\n");
}
