// Decides which other repositories may give settings to this one. A source must have the same owner, because it sets the
// rules of the merge. A private one never serves a public repository, where reviews would quote it for all to read.
import { type Problem, UsageError } from "../problem.js";
import type { Repository } from "../repository/repository.js";
import type { Config } from "./schema.js";
import { isSameName, type SourceName } from "./source-name.js";

/** The repository whose config the App gives to those of the same owner that have none. */
export const ORGANISATION_REPOSITORY = ".github";

/** A repository as GitHub names it today, which differs from the name that was asked for after a rename or a transfer. */
export interface Neighbour {
  owner: string;
  name: string;
  isPublic: boolean;
  /** The files of its default branch, all at one commit. */
  files: Repository;
}

/** The way from a repository to the others of its owner. */
export interface Neighbours {
  owner: string;
  /** The name of the repository whose settings are being read. */
  name: string;
  /** Whether a repository that has no config takes the organisation's. */
  fallsBack: boolean;
  /** Returns undefined if there is no such repository, or the token cannot see it. An outage throws. */
  open(name: string): Promise<Neighbour | undefined>;
  /** A sentence that tells this host's user how to give it access to a repository. */
  accessFix: string;
}

/** A repository that gives its personas, rulings and standards. */
export interface SharedSource {
  /** `OWNER/REPO`. */
  name: string;
  isPublic: boolean;
  files: Repository;
  /** What this source's own config says about its standards. A repository that extends it cannot ask for other files. */
  design: Config["design"];
}

/** The files from which a repository's rules come. */
export interface Trusted extends Repository {
  /** The repositories that it extends, the nearest first. */
  shared?: readonly SharedSource[];
}

/** The fault lies in a shared source or in the way to it, so it can end with no change to this repository. */
export class SharedSettingsError extends UsageError {
  constructor(
    details: Problem,
    /** Whether the details may quote a file of a private repository. */
    readonly quotesPrivate = false,
  ) {
    super(details);
  }
}

/** Reads something from a shared source, and names that source in any mistake, whose problem starts with a path. */
export async function readingFrom<Value>(
  source: Pick<SharedSource, "name" | "isPublic">,
  read: () => Promise<Value>,
): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const problem = `In ${source.name}, ${error.details.problem}`;
    throw new SharedSettingsError({ ...error.details, problem }, !source.isPublic);
  }
}

export function refusal({ owner, repo }: SourceName, cause: string, fix: string): SharedSettingsError {
  return new SharedSettingsError({ problem: `The shared settings of ${owner}/${repo} cannot be used.`, cause, fix });
}

/** Opens a repository of the same owner, unless it cannot be seen or may not serve this one. */
export async function openPermitted(neighbours: Neighbours, repo: string): Promise<Neighbour | undefined> {
  const found = await neighbours.open(repo);
  if (!found || !isSameName(found.owner, neighbours.owner)) return undefined;
  // If the token cannot see this repository itself, that counts as public, which is the safe side.
  return found.isPublic || (await neighbours.open(neighbours.name))?.isPublic === false ? found : undefined;
}

/**
 * Opens a repository that a config names, or says why it cannot be used. A public repository gets the same words for a
 * private source as for a missing one, so that a stranger's pull request cannot learn which private repositories exist.
 */
export async function openNamed(neighbours: Neighbours, named: SourceName): Promise<Neighbour> {
  const { owner, name, accessFix } = neighbours;
  if (!isSameName(named.owner, owner)) {
    throw refusal(
      named,
      `\`extends\` takes only repositories of the same owner, and ${owner}/${name} belongs to ${owner}.`,
      `Copy the settings to a repository of ${owner}, and name that one.`,
    );
  }
  const found = await openPermitted(neighbours, named.repo);
  if (found) return found;
  const unseen = `${owner} has no such repository, or the token has no access to it`;
  if ((await neighbours.open(name))?.isPublic !== true)
    throw refusal(named, `${unseen}.`, `Check the name in \`extends\`. ${accessFix}`);
  throw refusal(
    named,
    `${unseen}, or it is private or internal. A public repository takes settings only from a public one.`,
    "Check the name in `extends`, and keep the settings for public repositories in a public one.",
  );
}
