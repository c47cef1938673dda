// Decides which lines of a comment are commands. A line counts only in a plain top-level paragraph, so that quoting a
// command, or showing one as an example, never carries it out.

import { hashOf } from "../../text/hash.js";
import { markdown } from "../../text/markdown.js";
import type { Call } from "./command.js";
import { commandNamed } from "./commands.js";
import { isAttribution, ownLineCount, quotedCommand } from "./mail.js";
import { PREFIX } from "./spelling.js";

/**
 * The HTML elements that can enclose text in a comment. Other tags are ignored, because GitHub drops a tag that it
 * does not know, such as the one in `Promise<void>`.
 */
const CONTAINERS =
  /^(a|b|blockquote|code|del|details|div|dl|em|h[1-6]|i|ins|kbd|ol|p|pre|q|s|samp|script|span|strike|strong|style|su[bp]|table|textarea|tt|ul|var)$/i;

/** Returns how many of those elements are open after this HTML, given that `depth` were open before it. */
function depthAfter(html: string, depth: number): number {
  let open = depth;
  for (const [, closing, name = ""] of html.matchAll(/<!--[\s\S]*?(?:-->|$)|<(\/?)([a-z][a-z0-9]*)/gi)) {
    if (CONTAINERS.test(name)) open = Math.max(0, open + (closing ? -1 : 1));
  }
  return open;
}

/** Returns the indexes of the lines that start with a slash and are not inside a quote, a list, code or HTML. */
function topLevelSlashLines(lines: readonly string[]): number[] {
  // The parser gives no positions inside a paragraph, so each candidate line is tagged with its index first.
  // The tag is a hash of the whole comment, which the comment therefore cannot contain.
  const tag = hashOf(lines);
  const tagged = lines.map((line, index) => line.replace(/^\s*(?=\/[a-z])/i, `$&${tag}x${index}x`));
  const found: number[] = [];
  let htmlDepth = 0;
  const blocks = markdown.parse(tagged.join("\n"), {});
  blocks.forEach((block, position) => {
    if (block.type === "html_block") htmlDepth = depthAfter(block.content, htmlDepth);
    // A rule of dashes straight under a paragraph makes it a heading, which nobody who types a command means.
    const opening = blocks[position - 1];
    const isTopLevel = block.level === 1 && (opening?.type === "paragraph_open" || opening?.markup === "-");
    for (const token of block.children ?? []) {
      if (token.type === "html_inline") htmlDepth = depthAfter(token.content, htmlDepth);
      if (!isTopLevel || htmlDepth > 0 || token.type !== "text" || token.level > 0) continue;
      const line = new RegExp(`${tag}x(\\d+)x`).exec(token.content)?.[1];
      if (line) found.push(Number(line));
    }
  });
  return found;
}

/** An unknown name may be meant for another bot, so it is ignored. After `/design-gate`, it gets the help. */
function parseLine(line: string, prefixOnly: boolean): Call | undefined {
  const [, first = "", rest = ""] = /^\/([\w-]+)[.:,!]?(?:\s+(.*))?$/s.exec(line.trim()) ?? [];
  if (first.toLowerCase() !== PREFIX) {
    const command = prefixOnly ? undefined : commandNamed(first);
    return command && !command.prefixOnly ? { command, text: rest, typedAs: first.toLowerCase() } : undefined;
  }
  const [, name = "", text = ""] = /^\/?([\w-]+)[.:,!]?(?:\s+(.*))?$/s.exec(rest) ?? [];
  const command = commandNamed(name);
  if (command) return { command, text, typedAs: name.toLowerCase() };
  const help = commandNamed("help");
  return help && { command: help, text: rest };
}

function callsIn(lines: readonly string[], prefixOnly: boolean): Call[] {
  const starts = topLevelSlashLines(lines).flatMap((index) => {
    const call = parseLine(lines[index] ?? "", prefixOnly);
    return call ? { index, call } : [];
  });
  return starts.map(({ index, call }, position) => {
    if (!call.command.multiline) return call;
    const following = lines.slice(index + 1, starts[position + 1]?.index);
    const end = following.findIndex((line) => /^\s*>/.test(line) || isAttribution(line));
    return { ...call, text: [call.text, ...following.slice(0, end < 0 ? undefined : end)].join("\n").trim() };
  });
}

export function parseCommands(body: string, prefixOnly: boolean): Call[] {
  const lines = body.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const own = lines.slice(0, ownLineCount(lines));
  const calls = callsIn(own, prefixOnly);
  if (calls.length > 0 || own.length === lines.length) return calls;
  const [quoted] = callsIn(lines, prefixOnly);
  return quoted ? [{ command: quotedCommand, text: quoted.command.name }] : [];
}
