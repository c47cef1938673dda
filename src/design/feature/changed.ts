// Works out which of a layout's subjects a change touches, and what each was before. The CLI and a pull request share this.
import pLimit from "p-limit";
import type { Config } from "../../config/schema.js";
import { ProblemError } from "../../problem.js";
import type { Repository } from "../../repository/repository.js";
import type { Placed } from "../layouts/layouts.js";
import { meaningOf } from "../meaning.js";
import { configuredPlaceOf, readDocument } from "../subjects.js";

const SUBJECTS_AT_ONCE = 4;

export interface ChangedSubject extends Placed {
  /** Where it is on the base. A new one has none, and nor has one that moved in from outside the layouts. */
  basePath?: string;
  /** A hash of what it says. It is unset if the subject cannot be read. */
  meaning?: string;
}

export interface FileChange {
  path: string;
  previousPath?: string;
}

/**
 * Lists the subjects of the configured layouts that hold one of the changed files, removed ones included. A subject
 * that is gone as a whole is left out. `isAboutContent` tells a file that cannot be reviewed from an outage.
 */
export async function changedSubjects(
  config: Config,
  changes: readonly FileChange[],
  { head, base }: { head: Repository; base?: Repository },
  isAboutContent = (error: unknown): boolean => error instanceof ProblemError,
): Promise<ChangedSubject[]> {
  const placeOf = configuredPlaceOf(config);
  const moves = changes.map(({ path, previousPath = path }) => ({ to: placeOf(path), from: placeOf(previousPath) }));
  const places = moves.flatMap(({ to, from }) => [to ?? [], from ?? []].flat());
  const touched = [...new Map(places.map((placed) => [placed.path, placed])).values()];
  const meaningIn = async (side: Repository | undefined, { path }: Placed): Promise<string | Error | undefined> => {
    try {
      const text = side && (await readDocument(side, path));
      return text === undefined ? undefined : meaningOf({ path, text });
    } catch (error) {
      if (error instanceof Error && isAboutContent(error)) return error;
      throw error;
    }
  };
  const read = await pLimit(SUBJECTS_AT_ONCE).map(touched, async (placed) => {
    const [now, before] = await Promise.all([meaningIn(head, placed), meaningIn(base, placed)]);
    return { ...placed, now, before };
  });

  // Only a subject that is gone can be the origin of another, and of one only. A copy is a new design.
  const gone = new Set(read.filter(({ now, before }) => now === undefined && before !== undefined));
  return read.flatMap(({ now, before, ...placed }): ChangedSubject[] => {
    if (now === undefined) return [];
    const isOrigin = (old: (typeof read)[number]): boolean =>
      old.before === now ||
      old.path === placed.layout.unarchived?.(placed.path) ||
      moves.some(({ to, from }) => to?.path === placed.path && from?.path === old.path);
    const origin = before === undefined ? [...gone].find(isOrigin) : undefined;
    if (origin) gone.delete(origin);
    const meaning = typeof now === "string" ? now : undefined;
    const basePath = before === undefined ? origin?.path : placed.path;
    return [{ ...placed, basePath, meaning }];
  });
}
