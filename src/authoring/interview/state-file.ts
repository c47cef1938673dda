import { type Decision, STATE_PATH } from "../../decisions/decision.js";
import { parseState } from "../../decisions/parse.js";
import { MAX_STATE_BYTES } from "../../decisions/read.js";
import { type AppliedChanges, applyChanges, type DecisionChanges } from "./apply-answer.js";
import { type DesignFile, readDesignFile, updateDesignFile } from "./design-folder.js";

const STATE_FILE: DesignFile = { path: STATE_PATH, maxBytes: MAX_STATE_BYTES };

export async function readState(root: string): Promise<Decision[]> {
  return parseState((await readDesignFile(root, STATE_FILE)).text).decisions;
}

/** Applies changes to STATE.md as it is on disk at this moment. If there are no changes, the file is not touched. */
export async function saveChanges(
  root: string,
  changes: DecisionChanges,
  cycle?: string,
): Promise<Omit<AppliedChanges, "file">> {
  let applied: AppliedChanges = { file: "", saved: [], missed: [] };
  if (changes.additions.length + changes.amendments.length === 0) return applied;
  await updateDesignFile(root, STATE_FILE, (file, lineEnd) => {
    applied = applyChanges(file, changes, { cycle, lineEnd });
    return applied.file;
  });
  return applied;
}
