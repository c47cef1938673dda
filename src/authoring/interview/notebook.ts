import { type Decision, STATE_PATH } from "../../decisions/decision.js";
import { addDecisions, amendDecisions } from "../../decisions/edit.js";
import { parseState } from "../../decisions/parse.js";
import { MAX_STATE_BYTES } from "../../decisions/read.js";
import { type DesignFile, readDesignFile, updateDesignFile } from "./design-folder.js";
import type { Settlement } from "./settle.js";

const STATE_FILE: DesignFile = { path: STATE_PATH, maxBytes: MAX_STATE_BYTES };

export interface Applied {
  file: string;
  /** The decisions that were added or changed, as they now stand. */
  saved: Decision[];
  /** Those that could not be changed, because they are no longer in the file as they were. */
  missed: Decision[];
}

export function applySettlement(
  file: string,
  { additions, amendments }: Settlement,
  options: { cycle?: string; lineEnd: string },
): Applied {
  const amended = amendDecisions(file, amendments);
  const { file: result, added } = addDecisions(amended.file, additions, options);
  const numbers = new Set(
    amendments.filter(({ decision }) => !amended.missed.includes(decision)).map(({ decision }) => decision.number),
  );
  const changed = numbers.size > 0 ? parseState(result).decisions.filter(({ number }) => numbers.has(number)) : [];
  return { file: result, saved: [...changed, ...added], missed: amended.missed };
}

export async function readState(root: string): Promise<Decision[]> {
  return parseState((await readDesignFile(root, STATE_FILE)).text).decisions;
}

export async function saveSettlement(
  root: string,
  settlement: Settlement,
  cycle?: string,
): Promise<Omit<Applied, "file">> {
  let applied: Applied = { file: "", saved: [], missed: [] };
  if (settlement.additions.length + settlement.amendments.length === 0) return applied;
  await updateDesignFile(root, STATE_FILE, (file, lineEnd) => {
    applied = applySettlement(file, settlement, { cycle, lineEnd });
    return applied.file;
  });
  return applied;
}
