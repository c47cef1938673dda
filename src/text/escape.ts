// Documents, pages, comments and model replies are untrusted. All of their text leaves the product through this file.
import { markdown } from "./markdown.js";

const ZERO_WIDTH_SPACE = "\u200b";

/** Drops terminal escapes and other control characters, direction overrides and invisible tag characters. */
function printable(text: string): string {
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/(?![\n\t])\p{Cc}|\p{Cs}|[\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu, "");
}

/**
 * Alters text so that none of it can be read as one of the gate's hidden markers, or as an Actions workflow command.
 */
function inert(text: string): string {
  return printable(text)
    .replace(/<!--(?=\s*design-gate)/gi, `<!${ZERO_WIDTH_SPACE}--`)
    .replace(/##\[/g, `##${ZERO_WIDTH_SPACE}[`)
    .replace(/^([^\S\n]*):(?=:)/gm, `$1\\:`);
}

function oneLine(text: string): string {
  return inert(printable(text).replace(/\s+/g, " ").trim());
}

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

/** Wraps text in a Markdown code span that the text cannot close. */
export function code(text: string): string {
  const content = oneLine(text) || " ";
  const ticks = "`".repeat(longestBacktickRun(content) + 1);
  const pad = ticks.length > 1 ? " " : "";
  return `${ticks}${pad}${content}${pad}${ticks}`;
}

/** Escapes Markdown and HTML. A zero-width space keeps GitHub from linking mentions, issue references and addresses. */
function words(text: string): string {
  return text
    .replace(/[\\`*_[\]~$]/g, "\\$&")
    .replace(/&(?=#?\w+;)/g, "&amp;")
    .replace(/</g, "&lt;")
    .replace(/@(?=\S)|#(?=\d)|\bGH-(?=\d)|:(?=\/\/)|\bwww(?=\.)/gi, `$&${ZERO_WIDTH_SPACE}`);
}

/**
 * Makes one line of Markdown that keeps simple code spans and is otherwise only text: no link, image, HTML or mention.
 */
export function prose(text: string): string {
  return (
    oneLine(text)
      .split(/((?<!`)`[^`]+`(?!`))/)
      .map((part, index) => (index % 2 === 1 ? part : words(part)))
      .join("")
      // The start of the line must not open a heading, a quote, a list, a table or a slash command.
      .replace(/^[#>+=|/-]/, "\\$&")
      .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2")
  );
}

/**
 * Makes one line for a Markdown file in a repository, where a mention or an address does nothing. Text that reads as it
 * was typed is left alone, so that the file stays easy to edit.
 */
export function literal(text: string): string {
  const line = oneLine(text);
  const tokens = markdown.parseInline(line, {})[0]?.children ?? [];
  const read = tokens.map(({ type, content }) =>
    type === "code_inline" ? `\`${content}\`` : type === "text" && content,
  );
  return read.join("") === line ? line : words(line).replace(/(?<=[@:-]|www|[^#]#)\u200b/gi, "");
}

/** Makes Markdown from the functions above safe inside a table cell. */
export function cell(markdown: string): string {
  return markdown.replace(/(\\*)\|/g, (_, slashes: string) => (slashes ? `${slashes}${ZERO_WIDTH_SPACE}\\|` : "\\|"));
}

/** Wraps text in a fenced code block that the text cannot close. */
export function codeBlock(text: string, language = ""): string {
  const content = inert(text);
  const fence = "`".repeat(Math.max(3, longestBacktickRun(content) + 1));
  return `${fence}${language}\n${content}${content === "" ? "" : "\n"}${fence}`;
}

/** Tells whether `codeBlock` leaves this text unchanged, which a suggestion or a patch depends on. */
export function isCarriedExactly(text: string): boolean {
  return inert(text) === text;
}

/** Makes a link, or returns only the label if the address is not HTTP. `label` must be escaped Markdown already. */
export function link(label: string, url: string): string {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) return label;
  const address = new URL(url).href.replace(/[()|\\`[\]]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `[${label}](${address})`;
}

/** Escapes text for an HTML element or a quoted attribute. */
export function html(text: string): string {
  return printable(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Makes text safe for a terminal or a CI log. Line breaks are kept. */
export function plain(text: string): string {
  return inert(text);
}
