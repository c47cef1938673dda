import type { GitHubReads } from "./github.js";

/**
 * Copies the reads out of a client. A type only hides the writes, and spreading the object would bring them along, so
 * each read is named here and whatever is not named stays behind.
 */
export function readsOf(github: GitHubReads): GitHubReads {
  return {
    repository: github.repository,
    neighbours: github.neighbours,
    self: github.self,
    permission: github.permission,
    inTeam: github.inTeam,
    getPull: github.getPull,
    readPull: github.readPull,
    surveyOpenPulls: github.surveyOpenPulls,
    pastPulls: github.pastPulls,
    listOpenPulls: github.listOpenPulls,
    listPullsMergedSince: github.listPullsMergedSince,
    listPullsOfCommit: github.listPullsOfCommit,
    listPullsOfMergeGroup: github.listPullsOfMergeGroup,
    listFiles: github.listFiles,
    compare: github.compare,
    listCommits: github.listCommits,
    files: github.files,
    labelledBy: github.labelledBy,
    listComments: github.listComments,
    listChecks: github.listChecks,
    listStatuses: github.listStatuses,
    listDeployments: github.listDeployments,
    getIssue: github.getIssue,
    listOwnIssues: github.listOwnIssues,
  };
}
