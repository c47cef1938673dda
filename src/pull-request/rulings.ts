// Reads what the team's rules mean for one pull request. The rules come from the default branch, so that a pull request
// cannot silence its own findings. Its own edit of them is only checked, and shown to whoever approves it.

import type { Ledger } from "../gate/ledger.js";
import type { ChangedFile, Pull, SettingsIds } from "../github/github.js";
import { type Problem, UsageError } from "../problem.js";
import { NO_FILES } from "../repository/repository.js";
import { editBetween, type RulingsEdit } from "../rulings/edit.js";
import { loadRulings } from "../rulings/load.js";
import { RULINGS_PATH, type TeamRule } from "../rulings/rule.js";
import { compareCommits, mergeBaseOf, type PullContext } from "./context.js";
import { readTrustedConfig } from "./settings.js";

/** Each earlier head costs one request. */
const MAX_SAME_HEADS = 20;

/** Makes no request where there is no rulings file. A file that cannot be read is returned as `broken`. */
export async function readTrustedRules(
  context: PullContext,
  settings: SettingsIds,
): Promise<{ teamRules: TeamRule[]; broken?: Problem }> {
  const { shared, sharedVersion } = await readTrustedConfig(context, settings);
  const id = settings.ids[RULINGS_PATH];
  const own = id ? context.files(settings.commit) : NO_FILES;
  return context.once(`rules ${id} ${sharedVersion}`, async () => {
    try {
      return { teamRules: await loadRulings({ ...own, shared }) };
    } catch (error) {
      if (error instanceof UsageError) return { teamRules: [], broken: error.details };
      throw error;
    }
  });
}

const isRulings = ({ path, previousPath }: ChangedFile): boolean => [path, previousPath].includes(RULINGS_PATH);

/** Goes back through the heads that the records name, for as long as each step changed the rulings file and no other. */
async function sameHeadsOf(context: PullContext, head: string, { records }: Ledger): Promise<string[]> {
  const earlier = [...new Set(records.map((record) => record.head))].filter((each) => each !== head);
  const same: string[] = [];
  for (const before of earlier.slice(-MAX_SAME_HEADS).toReversed()) {
    const step = await compareCommits(context, before, same[0] ?? head);
    const [only, ...others] = step?.mergeBase === before ? step.files : [];
    if (only?.path !== RULINGS_PATH || (only.previousPath ?? only.path) !== only.path || others.length > 0) break;
    same.unshift(before);
  }
  return same;
}

/** Makes no request unless the pull request changes the rulings file. */
export async function readRulingsEdit(
  context: PullContext,
  pull: Pull,
  files: readonly ChangedFile[],
  ledger: Ledger,
): Promise<{ rulingsEdit?: RulingsEdit; sameHeads?: string[]; problem?: Problem }> {
  if (!files.some(isRulings)) return {};
  const head = pull.head.sha;
  try {
    const after = await loadRulings(context.files(head));
    // The pull request may be mending a file that cannot be read.
    const before = await loadRulings(context.files(await mergeBaseOf(context, pull))).catch((error: unknown) =>
      error instanceof UsageError ? [] : Promise.reject(error),
    );
    return { rulingsEdit: editBetween(before, after), sameHeads: await sameHeadsOf(context, head, ledger) };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const problem = `This pull request would break the gate's settings. ${error.details.problem}`;
    return { problem: { ...error.details, problem } };
  }
}
