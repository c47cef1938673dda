import { decodeExactly, encodeExactly, encodeText } from "../../text/decode.js";

// Applies a model's edits to a document. The model sees text with LF line ends, so each edit is located in that text
// and then mapped onto the file as it was saved. An edit that is ambiguous is refused, never guessed at.

export interface Edit {
  /** The passage to replace, as the document has it but with LF line ends. */
  old: string;
  new: string;
  /** The line on which `old` starts. It is used only to choose among several occurrences. */
  line: number;
}

/** A range of the text with LF line ends, and the text that replaces it. */
interface Splice {
  start: number;
  end: number;
  text: string;
}

export type Applied = { text: string; content: Uint8Array } | { faults: string[] };

function startsOf(text: string, part: string): number[] {
  const starts: number[] = [];
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) starts.push(at);
  return starts;
}

/** Finds the place of an edit. If there is no single place, it returns the reason as the rest of a sentence. */
function spliceOf(text: string, edit: Edit): Splice | string {
  const old = edit.old.replace(/\r\n?/g, "\n");
  if (old === "") return "has no old text";
  // A model cannot tell a no-break space from a plain one.
  const spaced = (words: string): string => words.replace(/[\u00a0\u202f]/g, " ");
  const all = text.includes(old) ? startsOf(text, old) : startsOf(spaced(text), spaced(old));
  const lines = text.split("\n", Math.max(0, edit.line));
  const lineEnd = lines.join("\n").length;
  const lineStart = lineEnd - (lines.at(-1)?.length ?? 0);
  const isOnLine = (at: number): boolean =>
    lines.length === edit.line && edit.line > 0 && at >= lineStart && at <= lineEnd;
  const [start, ...others] = all.length > 1 ? all.filter(isOnLine) : all;
  if (all.length === 0) return "has old text that is not in the document";
  if (start === undefined || others.length > 0) return `has old text that occurs ${all.length} times`;
  return { start, end: start + old.length, text: edit.new.replace(/\r\n?/g, "\n") };
}

/** Trims what an edit repeats unchanged at either end, so that the line ends there stay as they were saved. */
function narrowed(text: string, splice: Splice): Splice {
  let { start, end } = splice;
  let [from, to] = [0, splice.text.length];
  for (; start < end && from < to && text[start] === splice.text[from]; from++) start++;
  for (; start < end && from < to && text[end - 1] === splice.text[to - 1]; to--) end--;
  return { start, end, text: splice.text.slice(from, to) };
}

function spliced(text: string, splices: readonly Splice[]): string {
  const parts = splices.flatMap((splice, at) => [text.slice(splices[at - 1]?.end ?? 0, splice.start), splice.text]);
  return parts.join("") + text.slice(splices.at(-1)?.end ?? 0);
}

/** Maps offsets in the LF text to offsets in the saved text. They must be asked for in rising order. */
function offsetsIn(saved: string): (offset: number) => number {
  let [plain, exact] = [0, 0];
  return (offset) => {
    for (; plain < offset; plain++) exact += saved.startsWith("\r\n", exact) ? 2 : 1;
    return exact;
  };
}

/** Applies all of the edits or none. The file keeps its encoding, and every byte outside the edits. */
export function applyEdits(bytes: Uint8Array, name: string, edits: readonly Edit[]): Applied {
  const { text: saved, form } = decodeExactly(bytes, name);
  const before = saved.replace(/\r\n?/g, "\n");
  const found = edits.map((edit) => spliceOf(before, edit));
  const faults = found.flatMap((each, at) => (typeof each === "string" ? `Edit ${at + 1} ${each}.` : []));
  const whole = found.filter((each) => typeof each !== "string").sort((a, b) => a.start - b.start);
  for (const [at, splice] of whole.entries()) {
    const previous = whole[at - 1];
    if (previous && splice.start < previous.end) {
      faults.push(`Edits ${found.indexOf(previous) + 1} and ${found.indexOf(splice) + 1} overlap.`);
    }
  }
  const splices = whole.map((splice) => narrowed(before, splice));
  const text = spliced(before, splices);
  // A NUL, half of a surrogate pair or a leading BOM would not read back from the saved file as the same text.
  if (faults.length === 0 && /\0|\p{Cs}|^\ufeff/u.test(text)) faults.push("The new text holds invalid characters.");
  if (faults.length > 0) return { faults };

  const exactAt = offsetsIn(saved);
  const exact = spliced(
    saved,
    splices.map((each) => ({
      start: exactAt(each.start),
      end: exactAt(each.end),
      text: each.text.replaceAll("\n", form.lineEnd),
    })),
  );
  // Among mixed line ends, an edit can bring a lone CR next to an LF, which would merge two line breaks into one. The
  // whole file is then saved with its most common line end.
  const isFaithful = exact.replace(/\r\n?/g, "\n") === text;
  return { text, content: isFaithful ? encodeExactly(exact, form) : encodeText(text, form) };
}
