// What the CLI keeps between runs: the rounds of each subject, and the findings that a person dismissed.
//
// Entries outlive releases. Optional fields may be added freely. Any other change, a new type included, needs a new
// `FORMAT`, so that an older release leaves those entries alone and does not take them for damaged.
import { z } from "zod";
import { designReviewSchema } from "../../../findings/design-review.js";
import { findingSchema } from "../../../findings/finding.js";
import { implementationReviewSchema } from "../../../findings/implementation-review.js";
import type { History } from "../../../report/subject.js";

export const FORMAT = 1;

const round = z.object({
  /** Names the subject, and stays the same when its file is renamed. */
  subject: z.string(),
  /** The design's path from the project's root, or its absolute path if it lies outside the project. */
  path: z.string(),
  number: z.number(),
});

const designRound = round.extend({
  type: z.literal("design-round"),
  /** The text that was reviewed, with its secrets masked. It may never have been committed, so git cannot supply it. */
  text: z.string(),
  /** A hash of the reviewers, the strictness and the primary source. */
  setup: z.string(),
  /** The version of the text that the document was reviewed as a change from, or "" if it was reviewed whole. */
  base: z.string(),
  withModel: z.boolean(),
  review: designReviewSchema,
});

const implementationRound = round.extend({
  type: z.literal("implementation-round"),
  review: implementationReviewSchema,
});

const dismissal = z.object({
  type: z.literal("dismissal"),
  subject: z.string(),
  finding: findingSchema,
  reason: z.string(),
});

export const entrySchema = z.discriminatedUnion("type", [designRound, implementationRound, dismissal]);

export type Entry = z.infer<typeof entrySchema>;
export type DesignRound = z.infer<typeof designRound>;
export type Dismissal = z.infer<typeof dismissal>;
export type KeptRound = Exclude<Entry, Dismissal>;

export function dismissalsOf(entries: readonly Entry[], subject: string): Dismissal[] {
  return entries.filter((entry) => entry.type === "dismissal").filter((entry) => entry.subject === subject);
}

/** The latest round of each subject. */
export function latestRounds(entries: readonly Entry[]): KeptRound[] {
  const rounds = entries.filter((entry) => entry.type !== "dismissal");
  return [...new Map(rounds.map((entry) => [entry.subject, entry])).values()];
}

export function historyOf(round: number, reused: boolean, dismissals: readonly Dismissal[]): History {
  return { round, reused, dismissed: dismissals.map(({ finding: { id, title }, reason }) => ({ id, title, reason })) };
}
