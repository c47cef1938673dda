import type { Config } from "../config/schema.js";
import { type Finding, isAtLeast, type Severity } from "./finding.js";
import type { PreviewReview } from "./preview-review.js";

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
