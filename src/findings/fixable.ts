// Decides which findings a model may be asked to fix.
import type { Finding } from "./finding.js";

/**
 * A person must fix the findings of these rules. A model sees neither hidden text nor a secret, which also has to be
 * revoked, and an empty file needs a draft and not a fix.
 */
const FOR_A_PERSON = ["secret", "hidden-instruction", "empty-document"];

export function isFixable({ rule }: Finding): boolean {
  return rule === undefined || !FOR_A_PERSON.includes(rule);
}

/**
 * Picks the findings that a fix takes on when nobody names ids. It leaves out findings on text that the change left
 * alone, and unverified ones, which a model may have imagined. A person's guidance needs no verifying.
 */
export function fixedByDefault(findings: readonly Finding[]): Finding[] {
  return findings.filter(
    (finding) => isFixable(finding) && !finding.existing && (!finding.unverified || finding.source.startsWith("@")),
  );
}
