// Decides what a model may read of a Markdown text: only what a person sees on the rendered page, and no secrets.
// Hidden text could otherwise steer a review without the knowledge of whoever approves it.
import { withoutEmbeddedData } from "../text/embedded.js";
import { numberedLines } from "../text/lines.js";
import { maskSecrets } from "../text/secrets.js";
import { splitHtml } from "./document/hidden.js";
import { type Document, parseDocument } from "./document.js";
import { type DesignFile, filesOf, isProse, withoutTicks } from "./feature/files.js";
import type { LineRange } from "./quote.js";

// Joiners and direction marks stay, because many scripts need them, unless they come in a run that could spell something.
const INVISIBLE =
  /[\u{e0000}-\u{e007f}\u202a-\u202e\u200b\u2060-\u2064\ufeff]|(?:\u200c|\u200d|\p{Variation_Selector}){4,}/gu;

/** Returns the ranges of lines that hold comments and hidden elements. Ranges that share a line are joined. */
function hiddenRanges({ hidden }: Document): LineRange[] {
  const ranges: LineRange[] = [];
  for (const { line, endLine } of hidden.filter(({ kind }) => kind !== "characters")) {
    const last = ranges.at(-1);
    if (last && line <= last.endLine) last.endLine = Math.max(last.endLine, endLine);
    else ranges.push({ line, endLine });
  }
  return ranges;
}

/** Masks the secrets, and removes embedded files and what the rendered page hides. Every line keeps its number. */
export function visibleText(text: string): string {
  const document = parseDocument("", maskSecrets(withoutEmbeddedData(text)));
  const lines = document.text.split("\n");
  for (const { line, endLine } of hiddenRanges(document)) {
    const written = lines.slice(line - 1, endLine).join("\n");
    const isDefinition = /^ {0,3}\[[^\]]+\]: *(?:#|<>) /.test(written);
    const shown = isDefinition ? [] : splitHtml(written, line).shown.split("\n");
    for (let at = line; at <= endLine; at++) lines[at - 1] = shown[at - line] ?? "";
  }
  // Masking runs again, because removing hidden text can join the two halves of a secret.
  return maskSecrets(lines.join("\n").replace(INVISIBLE, ""));
}

/** A contract in YAML or code is shown as it is written, so nothing in it is hidden but invisible characters. */
export function visibleFile(file: Pick<DesignFile, "name" | "text">): string {
  return isProse(file) ? visibleText(file.text) : maskSecrets(withoutEmbeddedData(file.text).replace(INVISIBLE, ""));
}

/**
 * Returns the files of a design as reviewers see them. Each is treated apart, so that one cannot hide the next. A
 * feature's ticks are taken out, since they are no part of its version.
 */
export function visibleFiles(path: string, text: string): [DesignFile, ...DesignFile[]] {
  const [main, ...others] = filesOf(path, text);
  const shown = (file: DesignFile): DesignFile => ({
    ...file,
    text: file.name ? withoutTicks(visibleFile(file)) : visibleFile(file),
  });
  return [shown(main), ...others.map(shown)];
}

/** Joins visible files under their names. Every line has the number that it has in the design's own text. */
export function joinedText(files: readonly DesignFile[]): string {
  return files.map(({ name, text }) => (name ? `=== file: ${maskSecrets(name)} ===\n${text}` : text)).join("");
}

/** Puts each line's number in front of it, so that a model can say where a quote is. */
export function numbered(text: string): string {
  return numberedLines(text.replace(/\n$/, "").split("\n")).join("\n");
}
