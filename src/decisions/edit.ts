import { type Decision, formatDecision, isSameName, marksOf, storable } from "./decision.js";
import { parseState, type StoredDecision } from "./parse.js";

// Edits the text of STATE.md. People keep that file by hand too, so each edit only inserts lines or rewrites the end of
// one line, and every other character stays as it was.

export type NewDecision = Pick<Decision, "text" | "status"> & { category: string };

function insertLines(file: string, at: number, lines: string[], lineEnd: string): string {
  const sharesLine = /[^\r\n]/.test(file.charAt(at));
  return `${file.slice(0, at)}${lineEnd}${lines.join(lineEnd)}${sharesLine ? lineEnd : ""}${file.slice(at)}`;
}

function withBlock(file: string, lineEnd: string): string {
  const before = file === "" ? `# Design state${lineEnd}` : /[\r\n]$/.test(file) ? file : file + lineEnd;
  return `${before}${lineEnd}<decisions>${lineEnd}</decisions>${lineEnd}`;
}

/**
 * Numbers new decisions and adds them under their cycle's heading, or above all cycles if no cycle is named. A missing
 * block or heading is created.
 */
export function addDecisions(
  file: string,
  additions: readonly NewDecision[],
  options: { cycle?: string; lineEnd: string },
): { file: string; added: Decision[] } {
  if (additions.length === 0) return { file, added: [] };
  const { sections, end, nextNumber } = parseState(file);
  if (sections.length === 0) return addDecisions(withBlock(file, options.lineEnd), additions, options);
  const cycle = options.cycle && storable(options.cycle);
  const added = additions.map(({ category, text, status }, index) => ({
    number: nextNumber + index,
    category: storable(category.replace(/[[\]]/g, " ")).slice(0, 60).trim() || "General",
    text: storable(text),
    status,
    cycle,
  }));
  const lines = added.map(formatDecision);
  const section = cycle ? sections.findLast((candidate) => isSameName(candidate.cycle, cycle)) : sections[0];
  const inserted = section ? lines : ["", `### cycle: ${cycle}`, ...lines];
  return { file: insertLines(file, section?.end ?? end, inserted, options.lineEnd), added };
}

export interface Amendment {
  /** The decision is found again by its number and text, since the file may have been edited after it was read. */
  decision: Decision;
  change: Partial<Pick<Decision, "text" | "status" | "confidence">>;
}

function keyOf({ number, text }: Decision): string {
  return `${number} ${text}`;
}

/** Changes decisions in place. `missed` lists those that the file does not hold as they were read. */
export function amendDecisions(file: string, amendments: readonly Amendment[]): { file: string; missed: Decision[] } {
  const pending = new Map(amendments.map((amendment) => [keyOf(amendment.decision), amendment]));
  const firstLine = ({ text, continued }: StoredDecision): string => text.slice(0, text.length - continued.length);
  let amended = "";
  let copied = 0;
  for (const stored of parseState(file).decisions) {
    const change = pending.get(keyOf(stored))?.change;
    if (!change) continue;
    pending.delete(keyOf(stored));
    const kept = file.slice(stored.from, stored.from + firstLine(stored).length);
    amended += `${file.slice(copied, stored.from)}${change.text === undefined ? kept : storable(change.text)}`;
    amended += marksOf({ ...stored, ...change });
    copied = stored.to;
  }
  return { file: amended + file.slice(copied), missed: [...pending.values()].map(({ decision }) => decision) };
}
