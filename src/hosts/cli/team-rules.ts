// Reads the team's rules for the CLI. As on a pull request they come from the default branch, so that neither a person
// nor a coding agent can pass a review by writing a rule. The working folder counts only on that branch, or outside git.

import { memoize } from "../../memoize.js";
import { defaultBranchElsewhere } from "../../repository/branch.js";
import { repositoryAt } from "../../repository/commit.js";
import { loadRulings } from "../../rulings/load.js";
import type { TeamRule } from "../../rulings/rule.js";
import type { Project } from "./project.js";

/** The documents of one project share its rules, which are read once. */
export const teamRulesOf = memoize(async (project: Project): Promise<TeamRule[]> => {
  const { git, shared } = project;
  const commit = git && (await defaultBranchElsewhere(git));
  return loadRulings(git && commit ? { ...repositoryAt(git, commit), shared } : project);
});
