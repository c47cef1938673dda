import type { DesignReview } from "../findings/design-review.js";
import { IMPLEMENTATION, type ImplementationReview } from "../findings/implementation-review.js";
import type { PreviewReview } from "../findings/preview-review.js";
import { TAGS } from "../findings/preview-review.js";
import type { State } from "../gate/state.js";
import type { Problem } from "../problem.js";

/** Where a result stands among the rounds that the CLI has kept for a branch. */
export interface History {
  round: number;
  /** Whether a model's result was taken from the kept round, so that no call was made. */
  reused: boolean;
  dismissed: { id: string; title: string; reason: string }[];
}

/** A subject as the CLI reports it. If it could not be reviewed, it has a `problem` in place of a review. */
export type ReportedSubject = { name: string; state: State; tags: string[]; problem?: Problem; history?: History } & (
  | { kind: "design"; review?: DesignReview }
  | { kind: "preview"; review?: PreviewReview }
  | { kind: "implementation"; review?: ImplementationReview }
);

/** Whoever judged the subject, such as the reviewers of a document, each with its failure if it gave no review. */
export function reviewersOf(subject: ReportedSubject): readonly { id: string; failure?: Problem }[] {
  switch (subject.kind) {
    case "design":
      return subject.review?.reviewers ?? [];
    case "preview":
      return subject.review?.personas ?? [];
    case "implementation":
      return subject.review ? [{ id: IMPLEMENTATION, failure: subject.review.failure }] : [];
  }
}

/** A document's review stores no tags, so its one tag is derived from whether any reviewer ran. */
export function documentTags(review: DesignReview | undefined): string[] {
  return review?.reviewers.length === 0 ? [TAGS.checksOnly] : [];
}
