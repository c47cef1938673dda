import type { Config } from "../../config/schema.js";
import { isDesignPath } from "../../design/subjects.js";
import { type GateRecord, ofType, type RecordOf } from "../../gate/records.js";
import type { ChangedFile } from "../../github/github.js";
import type { PullContext } from "../context.js";
import { compareCommits } from "../context.js";

// This file decides which files of a pull request are design documents. It follows a document through renames, so that
// moving a file neither sheds its blockers nor takes it out of the gate.

/** A document that the gate covers. */
export interface Candidate {
  id: string;
  path: string;
  /** The change to the file. There is none if a person named a file that the pull request does not change. */
  file?: ChangedFile;
  /** The document's path on the base branch, if it was a design document there too. */
  basePath?: string;
}

/**
 * Finds the new path of a reviewed document among the `unclaimed` files. GitHub shows renames only against the base, so
 * for a file that the pull request added, this compares contents or the commits since the round.
 */
async function successorOf(
  context: PullContext,
  round: RecordOf<"design-round">,
  unclaimed: readonly ChangedFile[],
  head: string,
): Promise<string | undefined> {
  const obvious = unclaimed.find(({ previousPath, blob }) => previousPath === round.path || blob === round.blob);
  if (obvious || unclaimed.length === 0) return obvious?.path;
  const since = await compareCommits(context, round.head, head);
  const moved = since?.files.find(({ previousPath }) => previousPath === round.path);
  return unclaimed.find(({ path }) => path === moved?.path)?.path;
}

/**
 * Finds the changed documents that match the globs, those that people named, and those that were renamed from either.
 */
export async function findDocuments(
  context: PullContext,
  pull: { head: string; files: readonly ChangedFile[] },
  config: Config,
  records: readonly GateRecord[],
): Promise<Candidate[]> {
  const isDesign = isDesignPath(config);
  const present = new Map(pull.files.filter(({ status }) => status !== "removed").map((file) => [file.path, file]));
  const named = ofType(records, "review").flatMap(({ path }) => path ?? []);
  const lastRounds = new Map(ofType(records, "design-round").map((round) => [round.subject, round]));

  const ids = new Map([...lastRounds.values()].map((round) => [round.path, round.subject]));
  const renamed: string[] = [];
  for (const round of lastRounds.values()) {
    if (present.has(round.path)) continue;
    const unclaimed = [...present.values()].filter(({ path, status }) => status !== "modified" && !ids.has(path));
    const path = await successorOf(context, round, unclaimed, pull.head);
    if (path === undefined) continue;
    ids.set(path, round.subject);
    renamed.push(path);
  }

  // A document that was renamed out of the globs stays covered after its next round, too.
  const hasMoved = (path: string): boolean => renamed.includes(path) || (ids.has(path) && ids.get(path) !== path);
  const changed = [...present.values()].filter(
    ({ path, previousPath }) =>
      isDesign(path) || (previousPath !== undefined && isDesign(previousPath)) || hasMoved(path),
  );
  return [...new Set([...changed.map(({ path }) => path), ...named])].map((path) => {
    const file = present.get(path);
    const before = file && file.status !== "added" ? (file.previousPath ?? path) : undefined;
    return {
      // A new file at the first path of a renamed document must not take over that document's id and rounds.
      id: ids.get(path) ?? (lastRounds.has(path) ? `${path}#${lastRounds.size}` : path),
      path,
      file,
      basePath: before !== undefined && (isDesign(before) || before === path) ? before : undefined,
    };
  });
}
