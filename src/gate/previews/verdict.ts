// Decides what one round on a preview means: which findings block, and whether the preview passes. The check, the CLI
// and the reports all take their answer from `previewVerdict`, so that they cannot disagree.
import type { Config } from "../../config/schema.js";
import { blockersOf } from "../../findings/blockers.js";
import { DISAPPEARED, type Finding, isAtLeast, type Severity } from "../../findings/finding.js";
import { type PreviewReview, TAGS } from "../../findings/preview-review.js";
import type { Problem } from "../../problem.js";
import type { RecordOf } from "../records.js";

/** What a verdict needs to know of a round, whether it is a stored record or a run of the CLI. */
type RoundResult = Pick<RecordOf<"preview-round">, "review" | "failure" | "withModel">;

export interface PreviewVerdict {
  state: "needs_revision" | "incomplete" | "approved";
  /** Why the round is incomplete. A round that needs revision may have one too. */
  problem?: Problem;
}

const NO_PERSONAS: Problem = {
  problem: "The personas have not reviewed this preview.",
  cause: "`preview.judged-block` is on, and no model ran: there was no key or budget, or it is a draft or a fork.",
  fix: "Comment `/review`.",
};

/**
 * The lowest severity that blocks. Without a baseline, old faults cannot be told from new ones, so nothing blocks
 * unless `preview.fail-on` says so.
 */
function blockingFloor(review: Pick<PreviewReview, "baseline">, config: Config["preview"]): Severity | "never" {
  return config.failOn ?? (review.baseline === undefined ? "never" : "critical");
}

/** Decides afresh which findings block, so that a change of config needs no new round. */
export function applyBlocking(review: PreviewReview, config: Config["preview"]): PreviewReview {
  const floor = blockingFloor(review, config);
  const blocks = (finding: Finding): boolean =>
    floor !== "never" &&
    isAtLeast(finding.severity, floor) &&
    (finding.basis === "measured" || config.judgedBlock) &&
    finding.rule !== DISAPPEARED &&
    !finding.existing &&
    !finding.unverified;
  return {
    ...review,
    failOn: floor,
    findings: review.findings.map((finding) => ({ ...finding, blocking: blocks(finding) })),
  };
}

/** Whether the personas' findings can block. If they cannot, they are advice, and a preview can pass without them. */
export function personasCanBlock(review: Pick<PreviewReview, "baseline">, config: Config["preview"]): boolean {
  return config.judgedBlock && blockingFloor(review, config) !== "never";
}

/** Why finding no blocker proves nothing in this round, or undefined if the round can count as a pass. */
function incompleteBecause(
  { review, failure, withModel }: RoundResult,
  config: Config["preview"],
): Problem | undefined {
  if (!review) return failure;
  const edited = review.journeys?.find(({ outcome }) => outcome === "edited");
  if (edited) return edited.problem;
  if (review.tags.includes(TAGS.partialCapture)) {
    return {
      problem: "Part of the preview was not measured.",
      cause: review.notes.slice(0, 3).join(" ") || "A page failed.",
      fix: review.tags.includes(TAGS.abortedAtCap)
        ? "Raise preview.time-cap-seconds or review fewer routes, then review again."
        : "Check that the pages load, then review again.",
    };
  }
  if (!personasCanBlock(review, config)) return undefined;
  return review.personas.find((persona) => persona.failure)?.failure ?? (withModel ? undefined : NO_PERSONAS);
}

/**
 * A blocker makes the preview need revision, even if the round is also incomplete. `open` defaults to the round's own
 * findings. A pull request passes the findings that its rulings leave open, with `applyBlocking` applied to them.
 */
export function previewVerdict(
  round: RoundResult,
  config: Config["preview"],
  open: readonly Finding[] = round.review ? applyBlocking(round.review, config).findings : [],
): PreviewVerdict {
  const problem = incompleteBecause(round, config);
  if (blockersOf(open).length > 0) return { state: "needs_revision", problem };
  return problem ? { state: "incomplete", problem } : { state: "approved" };
}
