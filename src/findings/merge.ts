// Decides when two judged findings on a document are the same fault, and merges them so that the fault stands once.
import { holdsApproval } from "./blockers.js";
import { type Finding, lineLocations, raisedBy, SEVERITIES } from "./finding.js";
import { impactOf } from "./rank.js";
import { similarity } from "./similarity.js";

/** The concern of a finding that fits no other kind. Two findings that both have it do not share a concern. */
export const OTHER_CONCERN = "other";

// These are thresholds of `similarity`. A wrong merge hides a finding, while a missed one only repeats it, so they lean
// towards keeping both. In models' replies, two reviewers' accounts of one fault share about half of their terms or
// more, and two faults of one document share up to 0.4. Reviewers often name different concerns for the same fault, and
// give similar titles to two faults of one passage.
const ALIKE_TITLES = 0.6;
const SAME_TITLES = 0.9;
const ALIKE_WORDING = 0.45;
const RELATED_WORDING = 0.3;
const MAX_MERGED_ITEMS = 4;

/** Tells whether any lines of the two findings overlap. */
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

/**
 * Tells whether two judged findings on one document say the same thing. The more they share of place, concern and
 * reviewer, the less alike their words need to be.
 */
export function isDuplicate(a: Finding, b: Finding): boolean {
  const samePlace = inSamePlace(a, b);
  const bothQuoted = isQuoted(a) && isQuoted(b);
  // One reviewer who says the same of two passages has found two faults.
  if (bothQuoted && !samePlace && a.source === b.source) return false;
  const sameConcern = a.trace?.concern === b.trace?.concern && a.trace?.concern !== OTHER_CONCERN;
  const titleThreshold = sameConcern || a.source === b.source ? ALIKE_TITLES : SAME_TITLES;
  if ((samePlace || !bothQuoted) && similarity(a.title, b.title) >= titleThreshold) return true;
  if (a.source === b.source || !(samePlace || sameConcern)) return false;
  return similarity(wording(a), wording(b)) >= (samePlace && sameConcern ? RELATED_WORDING : ALIKE_WORDING);
}

/** Sorts first the finding that holds the merge hardest: a blocker, then an unverified one that waits for a person. */
function byWeight(a: Finding, b: Finding): number {
  const waits = (finding: Finding): number => Number(finding.unverified === true && finding.severity !== "medium");
  return (
    Number(b.blocking) - Number(a.blocking) ||
    waits(b) - waits(a) ||
    Number(a.unverified ?? false) - Number(b.unverified ?? false) ||
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)
  );
}

/** Joins lists, without repeats and up to the number that a record has room for. */
function someOf<Item>(lists: (readonly Item[] | undefined)[], keyOf: (item: Item) => string): Item[] | undefined {
  const all = lists.flatMap((list) => list ?? []);
  const distinct = all.filter((item, at) => all.findIndex((other) => keyOf(other) === keyOf(item)) === at);
  return distinct.length > 0 ? distinct.slice(0, MAX_MERGED_ITEMS) : undefined;
}

/**
 * Merges two findings. The result has the id of the first, the words of the one that holds the merge harder, and the
 * names of all who raised either.
 */
export function merged(first: Finding, second: Finding): Finding {
  const [lead, other] = byWeight(first, second) <= 0 ? [first, second] : [second, first];
  const alsoRaisedBy = [...new Set([...raisedBy(lead), ...raisedBy(other)])].slice(1);
  // A blocker that no rule excuses must not be silenced by merging with a new finding that one does. An earlier finding
  // that is silenced stays so when it is only said again.
  const staysSilenced = other.silencedBy !== undefined || !holdsApproval(other) || (lead === first && lead.id !== "");
  const finding: Finding = {
    ...lead,
    id: first.id,
    silencedBy: staysSilenced ? lead.silencedBy : undefined,
    alsoRaisedBy: alsoRaisedBy.length > 0 ? alsoRaisedBy : undefined,
    locations: inSamePlace(lead, other) ? lead.locations : [...lead.locations, ...other.locations.slice(0, 1)],
    standard: lead.standard ?? other.standard,
    citations: someOf([lead.citations, other.citations], ({ path, line }) => `${path}:${line}`),
    mergedTitles: someOf(
      [lead.mergedTitles, other.title === lead.title ? [] : [other.title], other.mergedTitles],
      String,
    ),
  };
  return { ...finding, impact: impactOf(finding) };
}

/**
 * Adds new findings to the known ones. Known findings keep their ids and are never merged with each other. Neither are
 * the `distinct` ones, which the chair has already told apart.
 */
export function mergeFindings(
  known: readonly Finding[],
  raised: readonly Finding[],
  distinct: readonly Finding[] = [],
): Finding[] {
  const findings = [...known];
  for (const finding of [...distinct, ...raised]) {
    const others = distinct.includes(finding) ? findings.slice(0, known.length) : findings;
    const duplicate =
      findings.find(({ id }) => id !== "" && id === finding.id) ?? others.find((other) => isDuplicate(other, finding));
    if (duplicate) findings[findings.indexOf(duplicate)] = merged(duplicate, finding);
    else findings.push(finding);
  }
  return findings;
}
