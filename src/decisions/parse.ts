import { ProblemError } from "../problem.js";
import { type Decision, STATE_PATH } from "./decision.js";
import { isListItem, parseLine } from "./line.js";

// Reads the `<decisions>` block of STATE.md. The parser is lenient about how a line is written, but refuses a file
// whose block it cannot locate for sure, because an edit in the wrong place could lose decisions.

/** A decision with the offsets of its text and marks in the file. */
export interface StoredDecision extends Decision {
  from: number;
  to: number;
  /** The text of the indented lines that continue the decision. `text` ends with it. */
  continued: string;
}

/** The part of the block before any cycle's heading, or under one. */
export interface Section {
  cycle?: string;
  /** The offset at which a new line goes, which is after the section's last line that has content. */
  end: number;
}

export interface StateFile {
  decisions: StoredDecision[];
  /** The list is empty if the file has no block yet. */
  sections: Section[];
  /** The end of the block's last line that has content. */
  end: number;
  /** A number is never used again, not even if its line was commented out or moved elsewhere in the file. */
  nextNumber: number;
}

interface Line {
  /** The line as a reader sees it: empty inside fenced code, and with HTML comments blanked out. */
  text: string;
  raw: string;
  start: number;
  number: number;
}

function damaged(cause: string, fix: string): ProblemError {
  return new ProblemError({ problem: `${STATE_PATH} is damaged, so it was left as it is.`, cause, fix });
}

/**
 * Splits the file into lines, and blanks examples in fenced code and text that was commented out. `unclosed` is the
 * line that opens a code block or comment that never ends.
 */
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

/** Returns the lines between the tags, and cuts off a tag that shares a line with them. A damaged block throws. */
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
    // A cycle's heading starts a section, and another heading of the same or a higher level ends that cycle.
    if (cycle || (hashes && !isNumbered && hashes.length <= cycleLevel)) {
      section = { cycle, end };
      sections.push(section);
      cycleLevel = cycle ? hashes.length : 0;
    }
    // An indented line continues the decision above it. A decision starts with an id, a bullet or a category.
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

/** Reads STATE.md, whatever its line ends. It throws a `ProblemError` if the block cannot be located for sure. */
export function parseState(file: string): StateFile {
  const { lines, unclosed } = visibleLines(file);
  const block = blockLines(lines, unclosed);
  const highest = lines
    .filter(({ raw }) => /\d/.test(raw))
    .reduce((most, { raw }) => Math.max(most, parseLine(raw.trimStart().replace(/^<!--/, "")).number ?? 0), 0);
  const read = readBlock(block);
  return { ...read, nextNumber: read.decisions.reduce((most, { number = 0 }) => Math.max(most, number), highest) + 1 };
}
