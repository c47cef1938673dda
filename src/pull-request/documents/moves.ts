// Git sees a rename only while half of a file's lines stay the same, so it shows a document that was moved and wrapped
// anew as one removed file and one added file. This file pairs the two up again.
import { meaningOf } from "../../design/meaning.js";
import { MAX_DOCUMENTS } from "../../design/subjects.js";
import type { ChangedFile, Pull } from "../../github/github.js";
import { mergeBaseOf, type PullContext } from "../context.js";
import { readEarlierText } from "./earlier-text.js";
import type { ChangedDesigns } from "./features.js";

export async function withMoves(context: PullContext, pull: Pull, changed: ChangedDesigns): Promise<ChangedDesigns> {
  const designs = (wanted: ChangedFile["status"]): ChangedFile[] =>
    changed.files.filter(({ path, status }) => status === wanted && changed.isDesign(path)).slice(0, MAX_DOCUMENTS);
  const [added, removed] = [designs("added"), designs("removed")];
  if (added.length === 0 || removed.length === 0) return changed;
  const meaningsAt = (commit: string, files: ChangedFile[]): Promise<{ path: string; meaning?: string }[]> =>
    Promise.all(
      files.map(async ({ path }) => {
        const text = await readEarlierText(context, commit, path);
        return { path, meaning: text && meaningOf({ path, text }) };
      }),
    );
  const gone = new Set(await meaningsAt(await mergeBaseOf(context, pull), removed));
  const origins = new Map<string, string>();
  for (const { path, meaning } of await meaningsAt(pull.head.sha, added)) {
    // A removed document is the origin of one other only. A copy is a new design.
    const origin = meaning && [...gone].find((old) => old.meaning === meaning);
    if (origin && gone.delete(origin)) origins.set(path, origin.path);
  }
  const files = changed.files.map((file): ChangedFile => {
    const previousPath = origins.get(file.path);
    return previousPath ? { ...file, status: "renamed", previousPath } : file;
  });
  return { ...changed, files };
}
