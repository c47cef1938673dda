import { type Finding, type FixedFinding, pageLocations } from "../../findings/finding.js";
import { isSameFault } from "../../findings/preview-identity.js";
import { type PreviewReview, TAGS } from "../../findings/preview-review.js";
import { isOnScreen } from "../../report/panel/crop.js";
import { clip } from "../../text/clip.js";
import { counted } from "../../text/counted.js";
import type { Evidence } from "../evidence.js";
import type { PanelOutcome } from "./run.js";

// Decides which earlier findings count as fixed. A finding that is absent is fixed only if its page was really checked
// again, so that a partial capture cannot clear a blocker.

const SIGNED_IN_NOTE = "The browser was signed in, so the screenshots are kept out of the repository.";

/** Whether this capture ran to its end and included at least one of the finding's routes. */
function wasRechecked(evidence: Evidence, finding: Finding): boolean {
  const isCaptured = (route: string): boolean => evidence.routes.some((captured) => captured.route === route);
  return !evidence.partial && !evidence.aborted && pageLocations(finding).some(({ route }) => isCaptured(route));
}

/** Removes dismissed findings from the evidence, and adds each earlier blocker whose page was not measured again. */
export function withStandingFindings(
  evidence: Evidence,
  earlier: readonly Finding[],
  dismissed: readonly Finding[],
): Evidence {
  const has = (findings: readonly Finding[], { id }: Finding): boolean => findings.some((other) => other.id === id);
  const carried = earlier.filter(
    (finding) =>
      finding.basis === "measured" &&
      finding.blocking &&
      !has([...evidence.findings, ...dismissed], finding) &&
      !wasRechecked(evidence, finding),
  );
  const note = `Kept ${counted(carried.length, "earlier blocker")} on pages that were not measured again.`;
  return {
    ...evidence,
    findings: [...evidence.findings.filter((finding) => !has(dismissed, finding)), ...carried],
    notes: [...evidence.notes, ...(carried.length > 0 ? [note] : [])],
  };
}

/** Maps each new finding's id to the text of its first element, by which a reader can recognise the element. */
function elementTexts(evidence: Evidence, findings: readonly Finding[]): Record<string, string> {
  const entries = findings.flatMap((finding) => {
    const [place] = finding.existing ? [] : pageLocations(finding);
    const page = place && evidence.pages.find((each) => isOnScreen(place, each));
    const text = page?.elements.find(({ selector }) => selector === place?.selector)?.text;
    return text ? [[finding.id, clip(text, 48)]] : [];
  });
  return Object.fromEntries(entries);
}

/** Combines the capture and the panel's outcome into a review, and works out which findings are fixed. */
export function concludeReview(
  evidence: Evidence,
  outcome: PanelOutcome,
  round: { earlier: readonly Finding[]; dismissed: readonly Finding[]; capped: boolean },
): PreviewReview {
  const { baseline } = evidence;
  const accounted = new Set([...outcome.findings, ...round.dismissed, ...(baseline?.fixed ?? [])].map(({ id }) => id));
  // The finding of a persona that has left the panel is dropped, but is not credited as fixed.
  const hadReviewer = (finding: Finding): boolean =>
    finding.basis === "measured" ||
    outcome.personas.length === 0 ||
    outcome.personas.some(({ id }) => id === finding.source);
  const closed: FixedFinding[] = round.earlier
    .filter((finding) => !accounted.has(finding.id) && !finding.existing)
    .filter((finding) => wasRechecked(evidence, finding) && hadReviewer(finding))
    // A fault that the baseline turns out to have too is still there, under another id.
    .filter((finding) => !outcome.findings.some((now) => now.existing && isSameFault(now, finding)))
    .map(({ id, title }) => ({ id, title }));
  const tags = [
    ...outcome.tags,
    ...(evidence.partial || evidence.aborted ? [TAGS.partialCapture] : []),
    ...(round.capped ? [TAGS.abortedAtCap] : []),
  ];
  return {
    ...outcome,
    url: evidence.url,
    appType: evidence.classification.type,
    routes: evidence.routes.map(({ route }) => route),
    baseline: baseline?.name,
    changes: baseline?.changes.map(({ before: _before, after: _after, regions: _regions, ...change }) => change),
    coverage: baseline?.coverage,
    journeys: evidence.journeys,
    comparison: baseline && { ...baseline.counts, fixedIds: baseline.fixed.map(({ id }) => id) },
    fixed: [...(baseline?.fixed ?? []), ...closed],
    elementTexts: elementTexts(evidence, outcome.findings),
    tags: [...new Set(tags)],
    notes: [...evidence.gaps, ...outcome.notes, ...evidence.notes, ...(evidence.signedIn ? [SIGNED_IN_NOTE] : [])],
  };
}
