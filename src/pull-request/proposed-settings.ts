// Says what would break if a pull request's changes to the settings were merged. They are checked, and never used.
import { CONFIG_PATHS } from "../config/load.js";
import { loadSettings, type Settings } from "../config/settings.js";
import { type Neighbours, SharedSettingsError } from "../config/shared.js";
import { selectReviewers } from "../design/reviewers.js";
import type { ChangedFile } from "../github/github.js";
import { PERSONAS_FOLDER } from "../personas/load.js";
import { type Problem, UsageError } from "../problem.js";
import type { Repository } from "../repository/repository.js";

export interface ProposalFault {
  problem: Problem;
  /** Whether the fault lies in another repository, where it can be mended with no event on this pull request. */
  isElsewhere: boolean;
}

/** Anyone who can open a pull request can name a file in `extends`, so its words are not shown until that is merged. */
const WITHHELD = {
  cause: "That repository is private, so the mistake is not quoted here.",
  fix: "Run `design-gate doctor` on this branch, with a token that can read it.",
};

/** `current` is what judges the pull request. Its chain may hold further config files of this repository. */
export async function proposalFault(
  files: readonly ChangedFile[],
  head: Repository,
  neighbours: Neighbours,
  current: Settings,
): Promise<ProposalFault | undefined> {
  const configs = [...CONFIG_PATHS, ...current.extended.flatMap(({ holder, path }) => (holder ? [] : path))];
  const paths = files.flatMap(({ path, previousPath }) => [path, previousPath ?? path]);
  if (!paths.some((path) => configs.includes(path) || path.startsWith(`${PERSONAS_FOLDER}/`))) return undefined;
  try {
    const { config, shared } = await loadSettings(head, neighbours);
    await selectReviewers(config, { ...head, shared });
    return undefined;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const isElsewhere = error instanceof SharedSettingsError;
    const problem = `This pull request would break the gate's settings. ${error.details.problem}`;
    return { problem: { ...error.details, problem, ...(isElsewhere && error.quotesPrivate && WITHHELD) }, isElsewhere };
  }
}
