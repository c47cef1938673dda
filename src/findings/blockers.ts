// Decides which findings hold a merge. The gate, the reviewers' round and the reports all ask here, so they agree.
import { type Finding, isAtLeast } from "./finding.js";

export function blockersOf(findings: readonly Finding[]): Finding[] {
  return findings.filter((finding) => finding.blocking);
}

/** Whether the finding would block if code had been able to find its evidence. Such a finding waits for a person. */
export function isUnverifiedBlocker(finding: Finding): boolean {
  return finding.unverified === true && !finding.existing && isAtLeast(finding.severity, "high");
}

/** Whether the reviewers cannot be said to approve while this finding is open. */
export function holdsApproval(finding: Finding): boolean {
  return finding.blocking || isUnverifiedBlocker(finding);
}
