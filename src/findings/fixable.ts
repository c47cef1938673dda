import type { Finding } from "./finding.js";

/** A model sees neither a secret, which a person must also revoke, nor hidden text; and an empty file wants a draft. */
const FOR_A_PERSON = ["secret", "hidden-instruction", "empty-document"];

export function isFixable({ rule }: Finding): boolean {
  return rule === undefined || !FOR_A_PERSON.includes(rule);
}

/** What a fix takes on when nobody names ids: not what may be imagined, nor text that the change left alone. */
export function fixedByDefault(findings: readonly Finding[]): Finding[] {
  return findings.filter(
    (finding) => isFixable(finding) && !finding.existing && (!finding.unverified || finding.source.startsWith("@")),
  );
}
