import { join } from "node:path";
import type { Config } from "../../../config/schema.js";
import type { PreviewRequest } from "../../../preview/review-request.js";
import { UsageError } from "../../../problem.js";
import { describeChange } from "../../../pull-request/previews/described-change.js";
import { readBranch } from "../../../repository/branch.js";
import { type LocalRepository, pathWithin } from "../../../repository/local.js";

/**
 * Describes the current branch as a pull request would, with its commit messages as the description. A site can be
 * reviewed from any folder, so where there is no checkout or no base branch there is simply no description.
 */
export async function branchChange(
  repository: LocalRepository,
  config: Config,
  out: string,
): Promise<PreviewRequest["change"]> {
  if (!repository.git) return undefined;
  const branch = await readBranch(repository.git).catch((error: unknown) => {
    if (!(error instanceof UsageError)) throw error;
  });
  if (!branch?.base) return undefined;
  // The reports of earlier runs are no part of the change.
  const changed = branch.changed.filter(({ path }) => pathWithin(out, join(repository.root, path)) === undefined);
  if (changed.length === 0) return undefined;
  const { description } = branch;
  const [title = ""] = description.split("\n");
  return describeChange({ title, description, paths: changed.map(({ path }) => path) }, repository, config);
}
