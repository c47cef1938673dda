import { type Finding, isAtLeast, type LineLocation, SEVERITY_WEIGHT } from "../../findings/finding.js";
import { inSamePlace, isDuplicate } from "../../findings/merge.js";
import type { Changes } from "../changes.js";
import type { LineRange } from "../quote.js";
import type { Opinion, Verified } from "./ask.js";
import { CAPS, capped } from "./reply.js";
import type { Round } from "./round.js";
import { type Evidence, replacementOf } from "./verify.js";

/** From this share of changed lines on, an edit is a rewrite, and answers for what the whole leaves out. */
const REWRITE_SHARE = 0.5;

export function locationOf(path: string, { line, endLine }: LineRange): LineLocation {
  return { path, line, ...(endLine > line && { endLine }) };
}

function isOnChangedText({ document }: Round, { range, section }: Evidence, changes: Changes): boolean {
  if (!range) return changes.diff !== "";
  if (section === undefined) return changes.touches(range.line, range.endLine);
  // A deleted section leaves no heading to name, so any deletion may be the cause of an omission.
  if (changes.gaps.length > 0 || changes.share >= REWRITE_SHARE) return true;
  const at = document.sections.findIndex(({ line }) => line === range.line);
  const spansAll = at === 0 && document.sections[0]?.endLine === document.lines.length;
  const end = spansAll ? (document.sections[1]?.line ?? Number.POSITIVE_INFINITY) - 1 : document.sections[at]?.endLine;
  return changes.touches(range.line, end ?? document.lines.length);
}

function evidenceText({ raised, evidence }: Verified): string {
  const section = evidence.section ?? raised.section;
  return capped(raised.quote.trim() || `Missing from "${section}"`, CAPS.quote);
}

function findingOf(round: Round, reviewer: string, verified: Verified): { finding: Finding; demoted: boolean } {
  const { path, baseText, earlier } = round.request;
  const { raised, evidence } = verified;
  const isUnchangedSince = (text: string | undefined): boolean =>
    text !== undefined && !isOnChangedText(round, evidence, round.changesSince(text));
  const existing = isUnchangedSince(baseText);
  const demoted = raised.severity === "high" && !existing && isUnchangedSince(earlier?.finished.get(reviewer));
  const unverified = evidence.fault !== undefined;
  // An unverified blocker waits for a person, which old text must not cause either.
  const severity = demoted || (existing && unverified) ? "medium" : raised.severity;
  const finding: Finding = {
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
    trace: { concern: raised.concern, section: evidence.section, judgedOn: round.judgedOn },
  };
  return { finding, demoted };
}

/** `dismissed` must be located in the present text. */
function repeatsDismissed(finding: Finding, repeats: string, dismissed: Finding): boolean {
  if (repeats === dismissed.id) return true;
  // Dismissing a small point must not silence a grave one that reads alike.
  if (finding.severity === "critical" && dismissed.severity !== "critical") return finding.title === dismissed.title;
  const sameGround =
    finding.trace?.concern === dismissed.trace?.concern &&
    inSamePlace(finding, dismissed) &&
    isAtLeast(dismissed.severity, finding.severity) &&
    (finding.source === dismissed.source || dismissed.alsoRaisedBy?.includes(finding.source) === true);
  return sameGround || isDuplicate(finding, { ...dismissed, source: "" }) || finding.title === dismissed.title;
}

/** This round's findings, without ids unless they repeat an open one. `demoted` counts blockers on text that had passed. */
export function raiseFindings(
  round: Round,
  opinions: readonly Opinion[],
  dismissed: readonly Finding[],
): { findings: Finding[]; demoted: number } {
  const all = opinions.flatMap(({ reviewer, findings }) =>
    findings.flatMap((verified) => {
      const made = findingOf(round, reviewer, verified);
      return dismissed.some((closed) => repeatsDismissed(made.finding, verified.raised.repeats, closed)) ? [] : [made];
    }),
  );
  const isNew = (finding: Finding): boolean => !finding.id && !round.open.some((open) => isDuplicate(open, finding));
  return {
    findings: all.map(({ finding }) => finding),
    demoted: all.filter(({ finding, demoted }) => demoted && isNew(finding)).length,
  };
}
