// Decides what a check of an implementation amounts to where it may hold a merge. Only a whole check in which every
// promise is met passes by itself. One that found nothing to check, or could not settle a promise, waits for a person.
import type { ImplementationReview } from "../../findings/implementation-review.js";

export type ImplementationWait = "no-promises" | "unclear" | "later";

export interface ImplementationVerdict {
  state: "incomplete" | "needs_revision" | "awaiting_approval" | "approved";
  waits: ImplementationWait[];
}

/** The caller first takes the dismissed gaps out of `findings`. */
export function implementationVerdict({ findings, promises, failure }: ImplementationReview): ImplementationVerdict {
  if (failure) return { state: "incomplete", waits: [] };
  if (findings.length > 0) return { state: "needs_revision", waits: [] };
  const open = (["unclear", "later"] as const).filter((wait) => promises.some(({ status }) => status === wait));
  const waits: ImplementationWait[] = promises.length === 0 ? ["no-promises"] : open;
  return { state: waits.length > 0 ? "awaiting_approval" : "approved", waits };
}
