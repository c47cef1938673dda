import { type Finding, lineLocations, raisedBy, SEVERITIES } from "./finding.js";
import { impactOf } from "./rank.js";
import { similarity } from "./similarity.js";

/** The concern of a finding that fits no kind. Two of these have nothing in common. */
export const OTHER_CONCERN = "other";

// A wrong merge hides a finding, while a missed one only repeats it, so these lean towards keeping both.
// In models' replies, one fault in two reviewers' words shares about half of its terms or more, and two faults of one
// document up to 0.4. Reviewers often name a different concern for the same fault, and title two faults of a passage alike.
const ALIKE_TITLES = 0.6;
const SAME_TITLES = 0.9;
const ALIKE_WORDING = 0.45;
const RELATED_WORDING = 0.3;

export function inSamePlace(a: Finding, b: Finding): boolean {
  return lineLocations(a).some((one) =>
    lineLocations(b).some(
      (other) => one.line <= (other.endLine ?? other.line) && other.line <= (one.endLine ?? one.line),
    ),
  );
}

function isQuoted(finding: Finding): boolean {
  return finding.trace?.section === undefined && !finding.unverified;
}

function wording({ title, why, fix }: Finding): string {
  return `${title} ${why} ${fix}`;
}

/** Whether two judged findings of one document say the same thing. */
export function isDuplicate(a: Finding, b: Finding): boolean {
  const samePlace = inSamePlace(a, b);
  const bothQuoted = isQuoted(a) && isQuoted(b);
  // One reviewer who says the same of two passages has found two faults.
  if (bothQuoted && !samePlace && a.source === b.source) return false;
  const sameConcern = a.trace?.concern === b.trace?.concern && a.trace?.concern !== OTHER_CONCERN;
  const titlesSuffice = sameConcern || a.source === b.source ? ALIKE_TITLES : SAME_TITLES;
  if ((samePlace || !bothQuoted) && similarity(a.title, b.title) >= titlesSuffice) return true;
  if (a.source === b.source || !(samePlace || sameConcern)) return false;
  return similarity(wording(a), wording(b)) >= (samePlace && sameConcern ? RELATED_WORDING : ALIKE_WORDING);
}

/** The one that holds the merge hardest comes first: a blocker, then a blocker that waits for a person. */
function byWeight(a: Finding, b: Finding): number {
  const waits = (finding: Finding): number => Number(finding.unverified === true && finding.severity !== "medium");
  return (
    Number(b.blocking) - Number(a.blocking) ||
    waits(b) - waits(a) ||
    Number(a.unverified ?? false) - Number(b.unverified ?? false) ||
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)
  );
}

/** One finding with the id of the first, the words of the weightier, and the names of all who raised either. */
export function merged(first: Finding, second: Finding): Finding {
  const [lead, other] = byWeight(first, second) <= 0 ? [first, second] : [second, first];
  const alsoRaisedBy = [...new Set([...raisedBy(lead), ...raisedBy(other)])].slice(1);
  const finding: Finding = {
    ...lead,
    id: first.id,
    alsoRaisedBy: alsoRaisedBy.length > 0 ? alsoRaisedBy : undefined,
    locations: inSamePlace(lead, other) ? lead.locations : [...lead.locations, ...other.locations.slice(0, 1)],
    standard: lead.standard ?? other.standard,
  };
  return { ...finding, impact: impactOf(finding) };
}

/** Adds findings to those already known. Known ones keep their ids and are never merged with each other. */
export function mergeFindings(known: readonly Finding[], raised: readonly Finding[]): Finding[] {
  const findings = [...known];
  for (const finding of raised) {
    const twin =
      findings.find(({ id }) => id !== "" && id === finding.id) ??
      findings.find((other) => isDuplicate(other, finding));
    if (twin) findings[findings.indexOf(twin)] = merged(twin, finding);
    else findings.push(finding);
  }
  return findings;
}
