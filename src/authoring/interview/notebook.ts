import { type Decision, STATE_PATH } from "../../decisions/decision.js";
import { parseState } from "../../decisions/parse.js";
import { MAX_STATE_BYTES } from "../../decisions/read.js";
import { type Applied, applySettlement, type Settlement } from "./apply-answer.js";
import { type DesignFile, readDesignFile, updateDesignFile } from "./design-folder.js";

const STATE_FILE: DesignFile = { path: STATE_PATH, maxBytes: MAX_STATE_BYTES };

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
