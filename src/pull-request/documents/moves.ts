// Git sees a rename only while half of a file's lines stay the same, so it shows a document that was moved and wrapped
// anew as one removed file and one added file. This file pairs the two up again.
import { type DesignText, isHousekeeping, versionOf } from "../../design/meaning.js";
import { MAX_DOCUMENTS } from "../../design/subjects.js";
import { type GateRecord, ofType } from "../../gate/records.js";
import type { ChangedFile, Pull } from "../../github/github.js";
import { mergeBaseOf, type PullContext } from "../context.js";
import { readEarlierText } from "./earlier-text.js";
import type { ChangedDesigns } from "./features.js";

/** Whether `now` says what `old` said, or what a round has reviewed as an edit of `old`. */
function isMoveOf(old: DesignText, now: DesignText, records: readonly GateRecord[]): boolean {
  const [base, version] = [versionOf(old), versionOf(now)];
  const isReviewedEdit = ofType(records, "design-round").some(
    (round) => round.base === base && round.version === version,
  );
  return isReviewedEdit || isHousekeeping(old, now);
}

export async function withMoves(
  context: PullContext,
  pull: Pull,
  changed: ChangedDesigns,
  records: readonly GateRecord[],
): Promise<ChangedDesigns> {
  const designs = (wanted: ChangedFile["status"]): ChangedFile[] =>
    changed.files.filter(({ path, status }) => status === wanted && changed.isDesign(path)).slice(0, MAX_DOCUMENTS);
  const [added, removed] = [designs("added"), designs("removed")];
  if (added.length === 0 || removed.length === 0) return changed;
  const textsAt = async (commit: string, files: ChangedFile[]): Promise<DesignText[]> => {
    const texts = await Promise.all(files.map(({ path }) => readEarlierText(context, commit, path)));
    return files.flatMap(({ path }, at) => (texts[at] ? [{ path, text: texts[at] }] : []));
  };
  const gone = new Set(await textsAt(await mergeBaseOf(context, pull), removed));
  const origins = new Map<string, string>();
  for (const now of await textsAt(pull.head.sha, added)) {
    // A removed document is the origin of one other only. A copy is a new design.
    const origin = [...gone].find((old) => isMoveOf(old, now, records));
    if (origin && gone.delete(origin)) origins.set(now.path, origin.path);
  }
  const files = changed.files.map((file): ChangedFile => {
    const previousPath = origins.get(file.path);
    return previousPath ? { ...file, status: "renamed", previousPath } : file;
  });
  return { ...changed, files };
}
