// The result of reviewing a preview. Records on open pull requests store it, so every earlier form must still parse.
import { z } from "zod";
import { problemSchema } from "../problem.js";
import { findingSchema, fixedFindingSchema, severitySchema } from "./finding.js";

export const appTypeSchema = z.enum(["LANDING", "APP_UI", "HYBRID"]);
export type AppType = z.infer<typeof appTypeSchema>;

/** A tag marks a way in which a review fell short of a full, fresh review by the panel. */
export const TAGS = {
  checksOnly: "checks-only",
  noCrossVote: "no cross-vote",
  /** A persona failed, and the rest went on. */
  partial: "partial",
  /** Too few personas gave a review, so the measured findings stand alone. */
  panelFailed: "panel-failed",
  /** A page or a check was not measured, so finding nothing proves nothing. */
  partialCapture: "partial-capture",
  abortedAtCap: "aborted-at-cap",
  /** The personas' findings are those of an earlier round. */
  reused: "reused",
} as const;

/** The outcome of one round on one preview. Records store it, so screenshots and other evidence stay outside. */
export const previewReviewSchema = z.object({
  url: z.string(),
  appType: appTypeSchema,
  routes: z.array(z.string()),
  /** The list is empty when the measured checks ran alone. A persona with a `failure` gave no review. */
  personas: z.array(z.object({ id: z.string(), failure: problemSchema.optional() })),
  /** The baseline that the findings were compared with, if there was one. */
  baseline: z.string().optional(),
  /** The findings are in rank order. */
  findings: z.array(findingSchema),
  fixed: z.array(fixedFindingSchema),
  tags: z.array(z.string()),
  /** Sentences that say what could not be captured, and what was sampled, silenced or dropped. */
  notes: z.array(z.string()),
  /** The lowest severity that blocks, as `applyBlocking` last worked it out. */
  failOn: z.enum([...severitySchema.options, "never"]).optional(),
  /**
   * Counts the faults against the baseline, element by element. `fixedIds` lists the entries of `fixed` that the
   * baseline has.
   */
  comparison: z
    .object({ new: z.number(), existing: z.number(), fixed: z.number(), fixedIds: z.array(z.string()) })
    .optional(),
  /** Hashes of each persona that reviewed and of each route's evidence, by which a later round knows what changed. */
  seen: z.object({ personas: z.record(z.string(), z.string()), routes: z.record(z.string(), z.string()) }).optional(),
  /** Maps a finding's id to the start of its first element's text, which helps to find the element in the source. */
  elementTexts: z.record(z.string(), z.string()).optional(),
  /** The highest number given to each persona's findings, so that a closed finding's id is never used again. */
  lastNumbers: z.record(z.string(), z.number()).optional(),
});
export type PreviewReview = z.infer<typeof previewReviewSchema>;
