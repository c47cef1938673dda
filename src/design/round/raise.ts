// Turns what the reviewers raised into findings, and decides which of them block. A finding blocks only if it is
// critical or high, its evidence is verified, and it is about text that the change touched. So that reviews converge, a
// new high finding on text that the same reviewer has already passed becomes a suggestion.

import { type Finding, isAtLeast, type LineLocation, SEVERITY_WEIGHT, type Severity } from "../../findings/finding.js";
import { inSamePlace, isDuplicate } from "../../findings/merge.js";
import { excused } from "../../rulings/silence.js";
import type { Changes } from "../changes.js";
import type { LineRange } from "../quote.js";
import type { Opinion, Verified } from "./ask.js";
import { CAPS, capped } from "./reply.js";
import type { Round } from "./round.js";
import { type Evidence, replacementOf } from "./verify.js";

/** An edit that changes this share of the lines or more is a rewrite, and answers for any omission in the document. */
const REWRITE_SHARE = 0.5;

/** A finding of this round that the chair has yet to merge and rate. */
export interface Candidate {
  /** It has an id only if it repeats an open finding. */
  finding: Finding;
  /** Whether it is a suggestion only because its text had already passed. */
  demoted: boolean;
  /** Returns the finding as if its reviewer had given this severity, so that the same rules decide whether it blocks. */
  rated(severity: Severity): Finding;
}

export function locationOf(path: string, { line, endLine }: LineRange): LineLocation {
  return { path, line, ...(endLine > line && { endLine }) };
}

/** Tells whether a finding is about changed text. A finding that has no place counts if anything changed. */
function isOnChangedText({ document }: Round, { range, section }: Evidence, changes: Changes): boolean {
  if (!range) return changes.diff !== "";
  if (section === undefined) return changes.touches(range.line, range.endLine);
  // A deleted section leaves no heading to name, so any deletion may be the cause of an omission.
  if (changes.gaps.length > 0 || changes.share >= REWRITE_SHARE) return true;
  const at = document.sections.findIndex(({ line }) => line === range.line);
  // A title's section spans the whole document, so only the text before the next heading is taken as its own.
  const spansAll = at === 0 && document.sections[0]?.endLine === document.lines.length;
  const end = spansAll ? (document.sections[1]?.line ?? Number.POSITIVE_INFINITY) - 1 : document.sections[at]?.endLine;
  return changes.touches(range.line, end ?? document.lines.length);
}

function evidenceText({ raised, evidence }: Verified): string {
  const section = evidence.section ?? raised.section;
  return capped(raised.quote.trim() || `Missing from "${section}"`, CAPS.quote);
}

function candidateOf(round: Round, reviewer: string, verified: Verified): Candidate {
  const { path, baseText, earlier, teamRules } = round.request;
  const { raised, evidence } = verified;
  const isUnchangedSince = (text: string | undefined): boolean =>
    text !== undefined && !isOnChangedText(round, evidence, round.changesSince(text));
  const existing = isUnchangedSince(baseText);
  const demoted = raised.severity === "high" && !existing && isUnchangedSince(earlier?.finished.get(reviewer));
  const unverified = evidence.fault !== undefined;
  // An unverified blocker waits for a person. Text that the change left alone must not cause that wait either.
  const severity = demoted || (existing && unverified) ? "medium" : raised.severity;
  const finding: Finding = {
    // The id is left empty for `conclude` to fill in, unless the reviewer named an open finding that this repeats.
    id: round.open.some(({ id }) => id === raised.repeats) ? raised.repeats : "",
    source: reviewer,
    basis: "judged",
    severity,
    blocking: isAtLeast(severity, "high") && !existing && !unverified,
    impact: SEVERITY_WEIGHT[severity],
    title: capped(raised.title.trim() || raised.why, CAPS.title),
    why: capped(raised.why, CAPS.why),
    fix: capped(raised.fix, CAPS.fix),
    locations: [locationOf(path, evidence.range ?? { line: 1, endLine: 1 })],
    evidence: evidenceText(verified),
    unverified: unverified || undefined,
    existing: existing || undefined,
    replacement: evidence.range && !evidence.fault ? replacementOf(round, raised, evidence.range) : undefined,
    standard: evidence.standard,
    citations: evidence.citations,
    trace: { concern: raised.concern, section: evidence.section, judgedOn: round.judgedOn },
  };
  const rated = (given: Severity): Finding =>
    candidateOf(round, reviewer, { raised: { ...raised, severity: given }, evidence }).finding;
  return { finding: excused(finding, teamRules, raised.excusedBy), demoted, rated };
}

/**
 * Tells whether a new finding says again what a person dismissed. The caller must first move `dismissed` to its place
 * in the present text.
 */
function repeatsDismissed(finding: Finding, repeats: string, dismissed: Finding): boolean {
  if (repeats === dismissed.id) return true;
  // Dismissing a small point must not silence a grave one that reads alike.
  if (finding.severity === "critical" && dismissed.severity !== "critical") return finding.title === dismissed.title;
  const samePoint =
    finding.trace?.concern === dismissed.trace?.concern &&
    inSamePlace(finding, dismissed) &&
    isAtLeast(dismissed.severity, finding.severity) &&
    (finding.source === dismissed.source || dismissed.alsoRaisedBy?.includes(finding.source) === true);
  // The source is blanked because `isDuplicate` skips some of its tests for two findings of the same reviewer.
  return samePoint || isDuplicate(finding, { ...dismissed, source: "" }) || finding.title === dismissed.title;
}

/** Returns this round's findings, less those that repeat a dismissed one. */
export function candidatesOf(round: Round, opinions: readonly Opinion[], dismissed: readonly Finding[]): Candidate[] {
  return opinions.flatMap(({ reviewer, findings }) =>
    findings.flatMap((verified) => {
      const made = candidateOf(round, reviewer, verified);
      return dismissed.some((closed) => repeatsDismissed(made.finding, verified.raised.repeats, closed)) ? [] : [made];
    }),
  );
}

/** Counts the new blockers that became suggestions because their text had already passed. */
export function countDemoted(round: Round, candidates: readonly Candidate[]): number {
  const isNew = (finding: Finding): boolean => !finding.id && !round.open.some((open) => isDuplicate(open, finding));
  return candidates.filter(({ finding, demoted }) => demoted && !finding.silencedBy && isNew(finding)).length;
}
