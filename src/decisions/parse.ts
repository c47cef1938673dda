import { ProblemError } from "../problem.js";
import { type Decision, STATE_PATH } from "./decision.js";
import { isListItem, parseLine } from "./line.js";

/** A decision with the offsets of its text and marks in the file. */
export interface StoredDecision extends Decision {
  from: number;
  to: number;
  /** The indented lines that carry on its text, which `text` includes. */
  continued: string;
}

/** The part of the block before any cycle's heading, or under one. */
export interface Section {
  cycle?: string;
  /** Where a new line goes: after the last one that has content. */
  end: number;
}

export interface StateFile {
  decisions: StoredDecision[];
  /** Empty where the file has no block yet. */
  sections: Section[];
  /** The end of the block's last line that has content. */
  end: number;
  /** Numbers are never used again, not even one that was commented out or moved elsewhere in the file. */
  nextNumber: number;
}

interface Line {
  /** Blank inside fenced code, and with HTML comments blanked. */
  text: string;
  raw: string;
  start: number;
  number: number;
}

function damaged(cause: string, fix: string): ProblemError {
  return new ProblemError({ problem: `${STATE_PATH} is damaged, so it was left as it is.`, cause, fix });
}

/** Splits the file, and hides what Markdown hides: examples in code and lines that were commented out. */
function visibleLines(file: string): { lines: Line[]; unclosed?: Line } {
  const lines: Line[] = [];
  let hidden: { until: string; line: Line } | undefined;
  for (const match of file.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    const raw = match[1] ?? "";
    const line = { text: "", raw, start: match.index, number: lines.length + 1 };
    lines.push(line);
    const fence = /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(raw)?.[1];
    if (hidden && hidden.until !== "-->") hidden = fence?.startsWith(hidden.until) ? undefined : hidden;
    else if (fence && !hidden) hidden = { until: fence, line };
    else {
      const opens = !hidden && raw.trimStart().startsWith("<!--") && !raw.includes("-->");
      const shown = opens || (hidden && !raw.includes("-->")) ? "" : raw;
      const comments = hidden ? /^.*?-->/g : /<!--(?:(?!<!--).)*?-->/g;
      line.text = shown.replace(comments, (comment) => " ".repeat(comment.length));
      hidden = opens ? { until: "-->", line } : shown === "" ? hidden : undefined;
    }
  }
  return { lines, unclosed: hidden?.line };
}

function onlyOne(lines: Line[], tag: RegExp, name: string): Line | undefined {
  const [first, second] = lines.filter((line) => tag.test(line.text));
  if (!second) return first;
  throw damaged(`Lines ${first?.number} and ${second.number} both hold ${name}.`, "Join the two blocks into one.");
}

const OPEN = /^\s*<decisions(?:\s[^<>]*)?>/i;
const CLOSE = /<\/decisions\s?>(?!`)/i;

/** The lines between the tags, cut where a tag shares a line with them. */
function blockLines(lines: Line[], unclosed?: Line): Line[] {
  const conflict = lines.find(({ text }) => /^(<{7}|>{7})( |$)/.test(text));
  if (conflict) throw damaged(`Line ${conflict.number} is a merge conflict marker.`, "Resolve the conflict.");
  const open = onlyOne(lines, OPEN, "<decisions>");
  const close = onlyOne(lines, CLOSE, "</decisions>");
  if (unclosed && !close)
    throw damaged(`The code block or comment on line ${unclosed.number} never ends.`, "Close it.");
  if (!open && !close) return [];
  if (!open || (close && close.number < open.number)) {
    throw damaged(
      `Line ${close?.number} closes a block that was never opened.`,
      "Add <decisions> above the decisions.",
    );
  }
  if (!close)
    throw damaged(`<decisions> on line ${open.number} is never closed.`, "Add </decisions> below the decisions.");
  return lines.slice(open.number - 1, close.number).map((line) => {
    const from = line === open ? (OPEN.exec(line.text)?.[0].length ?? 0) : 0;
    const to = line === close ? line.text.search(CLOSE) : undefined;
    return { ...line, text: line.text.slice(from, to), raw: line.raw.slice(from, to), start: line.start + from };
  });
}

function readBlock(lines: Line[]): Omit<StateFile, "nextNumber"> {
  const decisions: StoredDecision[] = [];
  let end = lines[0]?.start ?? 0;
  let section: Section = { end };
  const sections = lines.length > 0 ? [section] : [];
  let cycleLevel = 0;
  let previous: StoredDecision | undefined;
  for (const { text, raw, start } of lines) {
    if (raw === "") {
      previous = undefined;
      continue;
    }
    const [, hashes = "", title = ""] = /^\s*(#{1,6})(.*)/.exec(text) ?? [];
    const cycle = /^[\s*_]*cycle[*_]*[:：\s–—-]+(?:[*_]+\s)?(\S.*)/i.exec(title)?.[1]?.trim().replace(/\*\*$/, "");
    const parts = parseLine(text);
    const isNumbered = parts.number !== undefined;
    if (cycle || (hashes && !isNumbered && hashes.length <= cycleLevel)) {
      section = { cycle, end };
      sections.push(section);
      cycleLevel = cycle ? hashes.length : 0;
    }
    if (!isNumbered && previous && /^(\t| {2})/.test(text) && !isListItem(text) && text.trim()) {
      previous.continued += ` ${text.trim()}`;
      previous.text += ` ${text.trim()}`;
    } else if (isNumbered || (!hashes && parts.text && (isListItem(text) || parts.category))) {
      previous = { ...parts, cycle: section.cycle, from: start + parts.from, to: start + parts.to, continued: "" };
      decisions.push(previous);
    } else previous = undefined;
    if (raw.trim()) section.end = end = start + raw.length;
  }
  return { decisions, sections, end };
}

/** Reads STATE.md, whatever its line ends. One whose block cannot be told for sure throws a `ProblemError`. */
export function parseState(file: string): StateFile {
  const { lines, unclosed } = visibleLines(file);
  const block = blockLines(lines, unclosed);
  const highest = lines
    .filter(({ raw }) => /\d/.test(raw))
    .reduce((most, { raw }) => Math.max(most, parseLine(raw.trimStart().replace(/^<!--/, "")).number ?? 0), 0);
  const read = readBlock(block);
  return { ...read, nextNumber: read.decisions.reduce((most, { number = 0 }) => Math.max(most, number), highest) + 1 };
}
