import type { Config } from "../../config/schema.js";
import { blockersOf, isUnverifiedBlocker } from "../../findings/blockers.js";
import type { DesignReview } from "../../findings/design-review.js";
import { raisedBy } from "../../findings/finding.js";

/** Why a document with no blocker still waits for a person. */
export type Wait = "no-model" | "unverified" | "question" | "scope" | "sign-off";

export interface Verdict {
  state: "incomplete" | "needs_revision" | "awaiting_approval" | "approved";
  waits: Wait[];
}

export function hasFailedReviewer(review: DesignReview): boolean {
  return review.reviewers.some((reviewer) => reviewer.failure);
}

/** A model's own opinion of the outcome is never asked for: its blockers decide. */
export function reviewerVerdict(review: DesignReview, id: string): "APPROVED" | "NEEDS_REVISION" | "FAILED" {
  if (review.reviewers.some((reviewer) => reviewer.id === id && reviewer.failure)) return "FAILED";
  return blockersOf(review.findings).some((finding) => raisedBy(finding).includes(id)) ? "NEEDS_REVISION" : "APPROVED";
}

/** What a review amounts to before any person has ruled on it. */
export function documentVerdict(review: DesignReview, mode: Config["mode"]): Verdict {
  if (hasFailedReviewer(review)) return { state: "incomplete", waits: [] };
  if (blockersOf(review.findings).length > 0) return { state: "needs_revision", waits: [] };
  const waits: Wait[] = [];
  if (review.reviewers.length === 0) waits.push("no-model");
  if (review.findings.some(isUnverifiedBlocker)) waits.push("unverified");
  if (review.questions.some((question) => question.required)) waits.push("question");
  if (review.reviewers.length > 0 && review.scope?.answer !== "yes" && !waits.includes("unverified"))
    waits.push("scope");
  if (mode === "interactive") waits.push("sign-off");
  return { state: waits.length > 0 ? "awaiting_approval" : "approved", waits };
}
