import type { Config } from "../../config/schema.js";
import { type Finding, isAtLeast, type Severity } from "../../findings/finding.js";
import { type PreviewReview, TAGS } from "../../findings/preview-review.js";
import type { Problem } from "../../problem.js";

/** The lowest severity that blocks. Without a baseline, old faults would block, so then it takes an opt-in. */
export function blockingFloor(review: Pick<PreviewReview, "baseline">, config: Config["preview"]): Severity | "never" {
  return config.failOn ?? (review.baseline === undefined ? "never" : "critical");
}

/** Decides afresh which findings block, so that a change of config needs no new round. */
export function applyBlocking(review: PreviewReview, config: Config["preview"]): PreviewReview {
  const floor = blockingFloor(review, config);
  const blocks = (finding: Finding): boolean =>
    floor !== "never" &&
    isAtLeast(finding.severity, floor) &&
    (finding.basis === "measured" || config.judgedBlock) &&
    !finding.existing &&
    !finding.unverified;
  return {
    ...review,
    failOn: floor,
    findings: review.findings.map((finding) => ({ ...finding, blocking: blocks(finding) })),
  };
}

/** Why a review cannot count as a pass. While personas only advise, their failure is no such reason. */
export function incompleteBecause(review: PreviewReview, config: Config["preview"]): Problem | undefined {
  const has = (tag: string): boolean => review.tags.includes(tag);
  const fix = has(TAGS.abortedAtCap)
    ? "Raise preview.time-cap-seconds or review fewer routes, then review again."
    : "Check that the pages load, then review again.";
  if (has(TAGS.partialCapture)) {
    const cause = review.notes.slice(0, 3).join(" ") || "A page failed.";
    return { problem: "Part of the preview was not measured.", cause, fix };
  }
  const advisory = !config.judgedBlock || blockingFloor(review, config) === "never";
  return advisory ? undefined : review.personas.find((persona) => persona.failure)?.failure;
}
