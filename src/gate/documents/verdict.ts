import type { Config } from "../../config/schema.js";
import { blockersOf, isUnverifiedBlocker } from "../../findings/blockers.js";
import type { DesignReview } from "../../findings/design-review.js";
import { raisedBy } from "../../findings/finding.js";

// This file turns the review of a document into a verdict. Code computes it from the findings, so no model can approve
// a document by saying so. Blockers fail the document, and anything that is in doubt waits for a person.

/**
 * Why a document with no blocker still waits for a person: no model reviewed it, a blocker could not be verified, a
 * required question is open, the scope check did not say yes, or the mode always asks for a sign-off.
 */
export type Wait = "no-model" | "unverified" | "overruled" | "question" | "scope" | "sign-off";

export interface Verdict {
  state: "incomplete" | "needs_revision" | "awaiting_approval" | "approved";
  waits: Wait[];
}

export function hasFailedReviewer(review: DesignReview): boolean {
  return review.reviewers.some((reviewer) => reviewer.failure);
}

/** Whether a round left work undone: a reviewer failed, or the scope check that it `waits` for failed or never ran. */
export function isUnfinished(review: DesignReview, waits: readonly Wait[]): boolean {
  return hasFailedReviewer(review) || (review.scope?.failed ?? (waits.includes("scope") && !review.scope));
}

/** Derives one reviewer's verdict from the blockers that it raised. The model is never asked for a verdict. */
export function reviewerVerdict(review: DesignReview, id: string): "APPROVED" | "NEEDS_REVISION" | "FAILED" {
  if (review.reviewers.some((reviewer) => reviewer.id === id && reviewer.failure)) return "FAILED";
  return blockersOf(review.findings).some((finding) => raisedBy(finding).includes(id)) ? "NEEDS_REVISION" : "APPROVED";
}

/** Gives the verdict of a review, before any sign-off or override. */
export function documentVerdict(review: DesignReview, mode: Config["mode"]): Verdict {
  if (hasFailedReviewer(review)) return { state: "incomplete", waits: [] };
  if (blockersOf(review.findings).length > 0) return { state: "needs_revision", waits: [] };
  const waits: Wait[] = [];
  if (review.reviewers.length === 0) waits.push("no-model");
  if (review.findings.some(isUnverifiedBlocker)) waits.push("unverified");
  if (review.overruled?.length) waits.push("overruled");
  if (review.questions.some((question) => question.required)) waits.push("question");
  if (review.reviewers.length > 0 && review.scope?.answer !== "yes" && !waits.includes("unverified"))
    waits.push("scope");
  if (mode === "interactive") waits.push("sign-off");
  return { state: waits.length > 0 ? "awaiting_approval" : "approved", waits };
}
