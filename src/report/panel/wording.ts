import { blockersOf } from "../../findings/blockers.js";
import {
  type Finding,
  type FixedFinding,
  type PageLocation,
  pageLocations,
  SEVERITIES,
} from "../../findings/finding.js";
import { placeCount } from "../../findings/preview-compact.js";
import { type PreviewReview, TAGS } from "../../findings/preview-review.js";
import { agreedCritical, faultsOf, seatedPersonas, spreadOf, viewsOf } from "../../findings/votes.js";
import type { State } from "../../gate/state.js";
import { sentencesOf } from "../../problem.js";
import { clip } from "../../text/clip.js";
import { counted } from "../../text/counted.js";

// These are the plain sentences that every format of a preview's report shares. Each format escapes them in its own
// way.

export const VIEW_TEXT = {
  dissent: "The panel split on these, so a person should decide.",
  noDissent: "No finding split the panel.",
  directional: "With three personas the vote is only directional.",
  personaOnly: "Serious through one lens, and scored 4 or less by all the others.",
  noPersonaOnly: "No persona stood alone on a serious finding.",
};

/** Words a state that the gate has decided. It decides nothing itself, so that it always agrees with the check. */
export function verdictSentence(review: PreviewReview, state: State): string {
  const blockers = blockersOf(review.findings).length;
  if (blockers > 0) return `${counted(blockers, "finding blocks", "findings block")}.`;
  if (state === "incomplete") return "Nothing blocks so far, but the review is incomplete.";
  const agreed = agreedCritical(review.findings).length;
  return agreed > 0
    ? `Nothing blocks, but the personas agree on ${counted(agreed, "critical finding")}.`
    : "Nothing blocks.";
}

const SHORTFALLS: string[] = [TAGS.partial, TAGS.panelFailed, TAGS.partialCapture, TAGS.abortedAtCap];

/** Says what to do about a review that has no new finding. That is nothing only if the review did all of its work. */
export function withoutFindings(review: PreviewReview, state: State): string {
  if (state === "incomplete" || review.tags.some((tag) => SHORTFALLS.includes(tag))) {
    return "The review is incomplete, so finding no fault proves nothing. Remove the cause that the report names, and run the panel again.";
  }
  if (review.journeys?.some(({ problem }) => problem))
    return "Mend the journey that the report names, and run the panel again.";
  return review.findings.length > 0 ? "There is nothing new to fix." : "There is nothing to fix.";
}

/** Returns the other findings that have the same cause as this one. */
export function repeatsOf(review: PreviewReview, finding: Finding): Finding[] {
  const faults = faultsOf(review.findings.filter(({ existing }) => !existing));
  return faults.find((fault) => fault.includes(finding))?.filter((other) => other !== finding) ?? [];
}

export function stepsText(steps: readonly string[] = []): string {
  return steps.join(" ");
}

/** Names the viewport of a place, and the state if the page was not at rest. */
export function screenText({ viewport, state }: PageLocation, viewports: string = viewport): string {
  return state ? `${viewports}, ${clip(state, 120)}` : viewports;
}

/** Counts the findings by severity. Those that the baseline has too appear only in the comparison at the end. */
export function tally(review: PreviewReview): string {
  const { comparison } = review;
  const fresh = review.findings.filter((finding) => !finding.existing);
  const bySeverity = SEVERITIES.flatMap((severity) => {
    const count = fresh.filter((finding) => finding.severity === severity).length;
    return count === 0 ? [] : [`${count} ${severity}`];
  });
  const noun = comparison ? "new finding" : "finding";
  const findings = fresh.length === 0 ? `No ${noun}s` : `${counted(fresh.length, noun)} (${bySeverity.join(", ")})`;
  // The routes that were compared are counted with what changed.
  const sentence = review.coverage ? `${findings}.` : `${findings} on ${counted(review.routes.length, "route")}.`;
  if (!comparison) return sentence;
  return `${sentence} Measured against the baseline, by element: ${comparison.new} new, ${comparison.existing} existing, ${comparison.fixed} fixed.`;
}

export function panelLine(review: PreviewReview): string {
  const seated = seatedPersonas(review);
  return seated.length === 0 || review.tags.includes(TAGS.panelFailed) ? "measured checks only" : seated.join(", ");
}

/** Says what went wrong in the review. Personas that failed in the same words share one warning. */
export function warnings(review: PreviewReview): string[] {
  const meanings: [string, string][] = [
    [TAGS.panelFailed, "The panel failed: too few personas gave a review, so the measured findings stand alone."],
    [TAGS.abortedAtCap, "The time cap was reached. This is what was done by then."],
    [TAGS.partialCapture, "Part of the preview was not measured; the notes say which."],
  ];
  const failed = new Map<string, string[]>();
  for (const { id, failure } of review.personas) {
    const text = failure && sentencesOf(failure);
    if (text) failed.set(text, [...(failed.get(text) ?? []), id]);
  }
  return [
    ...meanings.filter(([tag]) => review.tags.includes(tag)).map(([, meaning]) => meaning),
    ...[...failed].map(([text, ids]) => `No review from ${ids.join(", ")}. ${text}`),
    // An edited journey holds the gate, which tells its problem.
    ...(review.journeys ?? []).flatMap(({ outcome, problem }) =>
      problem && outcome !== "edited" ? sentencesOf(problem) : [],
    ),
  ];
}

/** Explains the order of the top five, and why it skips ranks if it does. */
export function rankingBasis(review: PreviewReview): string {
  const order = review.findings.some((finding) => finding.votes?.length)
    ? "Ranked by impact: the others' mean score, weighted by severity."
    : "In order of severity, with no cross-vote.";
  const skipsRanks = viewsOf(review).top.some((finding, rank) => finding !== review.findings[rank]);
  return skipsRanks ? `${order} A fault that several personas report is here once.` : order;
}

/**
 * Says how to turn on blocking and a baseline while they are off, in the terms of a pull request or of the command
 * line.
 */
export function setupHints(review: PreviewReview, host: "pull-request" | "cli"): string[] {
  if (review.baseline !== undefined) return [];
  const [failOn, baseline] =
    host === "cli"
      ? ["pass `--fail-on critical`", "pass `--baseline URL|DIR`"]
      : [
          "set `preview.fail-on: critical` in `.github/design-gate.yml`",
          "set `preview.baseline-url`, or the Action's `baseline-url` or `baseline-dir`",
        ];
  return [
    ...((review.failOn ?? "never") === "never"
      ? [`Findings only advise. To make measured ones block, ${failOn}.`]
      : []),
    `There is no baseline. To tell new faults from old ones and block only on the new, ${baseline}.`,
  ];
}

/** Splits the fixed findings into those that the baseline had and those that an earlier round had. */
export function fixedGroups({ fixed, comparison }: PreviewReview): { heading: string; findings: FixedFinding[] }[] {
  const onBaseline = ({ id }: FixedFinding): boolean => comparison?.fixedIds.includes(id) ?? false;
  return [
    { heading: "Fixed by this change", findings: fixed.filter(onBaseline) },
    { heading: "Fixed since the last round", findings: fixed.filter((finding) => !onBaseline(finding)) },
  ].filter(({ findings }) => findings.length > 0);
}

export function placeText(place: PageLocation): string {
  return `${place.route} (${screenText(place)}) ${place.selector}`;
}

/** A suffix such as " and 3 more places", or an empty string if all of the finding's places are shown. */
export function morePlacesText(finding: Finding, shown: number): string {
  const more = placeCount(finding) - shown;
  return more > 0 ? ` and ${counted(more, "more place")}` : "";
}

export function whereText(finding: Finding): string {
  const [first] = pageLocations(finding);
  return first ? `${placeText(first)}${morePlacesText(finding, 1)}` : "the whole site";
}

export function originText(finding: Finding): string {
  return finding.basis === "measured" ? `measured, ${finding.rule ?? finding.source}` : `judged by ${finding.source}`;
}

export function scoresText(finding: Finding): string {
  const scores = (finding.votes ?? []).map(({ voter, score }) => `${voter} ${score}`).join(", ");
  return `${scores}; spread ${Math.round(spreadOf(finding) * 10) / 10}`;
}

/** The highest and the lowest vote. */
export function extremes(finding: Finding): NonNullable<Finding["votes"]> {
  const votes = (finding.votes ?? []).toSorted((a, b) => b.score - a.score);
  return votes.filter((_, index) => index === 0 || index === votes.length - 1);
}

/** A measured finding is fixed only when all of its places are, so its check never names just one of them. */
export function verifyText(finding: Finding): string {
  const count = placeCount(finding);
  if (finding.basis === "measured" && count > 1) {
    return `Run the panel again: ${finding.id} must be gone from the report. It stays while any of its ${count} places has the fault.`;
  }
  return finding.verify || `Run the panel again: ${finding.rule ?? finding.id} is no longer reported here.`;
}
