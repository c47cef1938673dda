import { posix } from "node:path";
import { isHousekeeping } from "../../design/meaning.js";
import { MAX_DOCUMENTS } from "../../design/subjects.js";
import { type GateRecord, ofType, type RecordOf } from "../../gate/records.js";
import type { ChangedFile } from "../../github/github.js";
import type { PullContext } from "../context.js";
import { compareCommits } from "../context.js";
import { readEarlierText } from "./earlier-text.js";
import type { ChangedDesigns } from "./features.js";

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

/** Where a document was when the gate last dealt with it. */
type Sighting = Pick<RecordOf<"design-round">, "subject" | "head" | "path" | "blob">;

/** A document that has guidance and no round yet is still at the path that is its id. */
function lastSightings(records: readonly GateRecord[]): Map<string, Sighting> {
  const guided = ofType(records, "iterate").flatMap(({ head, guided }) =>
    guided.map(({ subject }) => ({ subject, head, path: subject })),
  );
  return new Map([...guided, ...ofType(records, "design-round")].map((each) => [each.subject, each]));
}

const PROSE = /\.(md|mdx|markdown|txt|rst|adoc)$/i;
/** Git takes a file to be renamed from this likeness upwards. */
const LEAST_LIKENESS = 0.5;

/** The share of the longer text that lies in lines which both texts have. */
function likenessOf(before: string, after: string): number {
  const linesOf = (text: string): string[] => text.split("\n").map((line) => line.trim());
  const old = new Set(linesOf(before));
  const shared = [...new Set(linesOf(after))].filter((line) => old.has(line));
  return shared.join("").length / Math.max([...old].join("").length, [...new Set(linesOf(after))].join("").length, 1);
}

/**
 * Finds the new path of a reviewed document among the `unclaimed` files. GitHub shows renames only against the merge
 * base, which loses those of a file that the pull request added, so this compares the texts themselves.
 */
async function successorOf(
  context: PullContext,
  round: Sighting,
  unclaimed: readonly ChangedFile[],
  head: string,
  isDesign: (path: string) => boolean,
): Promise<string | undefined> {
  const obvious = unclaimed.find(({ previousPath, blob }) => previousPath === round.path || blob === round.blob);
  if (obvious || unclaimed.length === 0) return obvious?.path;
  const since = await compareCommits(context, round.head, head);
  const moved = since?.files.find(({ previousPath }) => previousPath === round.path);
  if (unclaimed.some(({ path }) => path === moved?.path)) return moved?.path;

  const rank = (path: string): number =>
    Number(isDesign(path)) + 2 * Number(posix.basename(path) === posix.basename(round.path));
  const paths = unclaimed
    .map(({ path }) => path)
    .filter((path) => isDesign(path) || PROSE.test(path) || posix.extname(path) === posix.extname(round.path))
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, MAX_DOCUMENTS);
  const before = paths.length > 0 ? await readEarlierText(context, round.head, round.path) : undefined;
  if (before === undefined) return undefined;
  const scored = await Promise.all(
    paths.map(async (path) => {
      const text = (await readEarlierText(context, head, path)) ?? "";
      // A formatter may have changed every line.
      const isSame = isHousekeeping({ path: round.path, text: before }, { path, text });
      return { path, likeness: isSame ? 1 : likenessOf(before, text) };
    }),
  );
  return scored.sort((a, b) => b.likeness - a.likeness).find(({ likeness }) => likeness >= LEAST_LIKENESS)?.path;
}

/**
 * Finds the changed documents that match the globs, those that people named, and those that were renamed from either.
 */
export async function findDocuments(
  context: PullContext,
  pull: ChangedDesigns & { head: string },
  records: readonly GateRecord[],
): Promise<Candidate[]> {
  const { isDesign } = pull;
  const present = new Map(pull.files.filter(({ status }) => status !== "removed").map((file) => [file.path, file]));
  const named = ofType(records, "review").flatMap(({ path }) => path ?? []);
  const lastRounds = lastSightings(records);

  const ids = new Map([...lastRounds.values()].map((round) => [round.path, round.subject]));
  const renamed: string[] = [];
  for (const round of lastRounds.values()) {
    if (present.has(round.path)) continue;
    const unclaimed = [...present.values()].filter(({ path, status }) => status !== "modified" && !ids.has(path));
    const path = await successorOf(context, round, unclaimed, pull.head, isDesign);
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
