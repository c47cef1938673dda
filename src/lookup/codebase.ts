import type { Repository } from "../repository/repository.js";
import { openSnapshot, type Snapshot } from "./snapshot.js";

const MAX_FILES = 100_000;
const MAX_MEGABYTES = 500;

export const SIDES = ["base", "head"] as const;
export type Side = (typeof SIDES)[number];

/** The repository on both sides of a change. Nothing is fetched until it is needed. */
export interface Codebase {
  /** The repository as it is without the change. The author of the change cannot write to it. */
  base: Snapshot;
  head: Snapshot;
  /** The paths that the change adds, edits or removes. */
  changed: readonly string[];
  /** The commit of each side, where there is one to link to. */
  commits?: Record<Side, string>;
  /** A reason that the host knows why no model should look around, as a clause that can follow "because". */
  closedBecause?: string;
}

export function openCodebase(base: Snapshot, head: Repository, changed: readonly string[]): Codebase {
  return { base, changed, head: openSnapshot(head, { snapshot: base, changed: new Set(changed) }) };
}

/** Opens files that have no history to compare with, so that both sides are the same. */
export function unchangedCodebase(repository: Repository): Codebase {
  const snapshot = openSnapshot(repository);
  return { base: snapshot, head: snapshot, changed: [] };
}

/** Says why the codebase cannot be looked into, as a clause that can follow "because". Returns undefined if it can. */
export async function obstacleTo({ base, closedBecause }: Codebase): Promise<string | undefined> {
  if (closedBecause) return closedBecause;
  const { files, complete } = await base.repository.list();
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  if (complete && files.length <= MAX_FILES && bytes <= MAX_MEGABYTES * 1e6) return undefined;
  return `the repository is over the limit of ${MAX_MEGABYTES} MB or ${MAX_FILES.toLocaleString("en")} files`;
}
