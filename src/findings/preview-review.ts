// The result of reviewing a preview. Records on open pull requests store it, so every earlier form must still parse.
import { z } from "zod";
import { problemSchema } from "../problem.js";
import { findingSchema, fixedFindingSchema, severitySchema, viewportSchema } from "./finding.js";

export const appTypeSchema = z.enum(["LANDING", "APP_UI", "HYBRID", "DOCS"]);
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

/** A state is what a page shows after a person has done something, such as opening a dialog or choosing dark mode. */
export const screenStateSchema = z.object({
  /** The name is unique within a route and a viewport, and a location's `state` refers to it. */
  name: z.string(),
  /** What a person does to get there, one sentence for each step. The first step opens the route. */
  steps: z.array(z.string()),
});
export type ScreenState = z.infer<typeof screenStateSchema>;

/** One way in which the preview differs from its baseline, named by the screen that shows it best. */
export const changeSchema = z.object({
  /** The id stays the same in every round in which the same screen shows the same difference. */
  id: z.string(),
  /** A screen that only the preview has is `added`, and one that only the baseline has is `removed`. */
  kind: z.enum(["changed", "added", "removed"]),
  route: z.string(),
  viewport: viewportSchema,
  state: screenStateSchema.optional(),
  /** One line that says what code measured to be different. It quotes the page, so it is untrusted. */
  description: z.string(),
  /** The other routes that have the same change. */
  alsoOn: z.array(z.string()),
  /** The number of further routes that were left out of `alsoOn` to keep a stored review small. */
  moreRoutes: z.number().optional(),
  /** The path of a picture of before and after, from the root of the evidence folder. */
  picture: z.string().optional(),
});
export type Change = z.infer<typeof changeSchema>;

/** How much of the two builds was compared. */
export const coverageSchema = z.object({
  /** The routes that were compared, including those that only one build has. */
  routes: z.number(),
  /** How many of them differ, at rest or in a state. */
  differing: z.number(),
  /** How many of them needed no browser, since both builds have the same files for them. */
  sameFiles: z.number(),
  /** The states that were opened on both builds. */
  states: z.number(),
  /** Each sentence says what a cap left out. */
  leftOut: z.array(z.string()),
});
export type Coverage = z.infer<typeof coverageSchema>;

/**
 * What became of one journey. A `failed` one has a finding. One that is `broken` cannot be read or fails on the baseline
 * too, one that is `skipped` lacks a secret, and one that is `edited` passes only as the pull request has changed it.
 */
export const journeyResultSchema = z.object({
  file: z.string(),
  outcome: z.enum(["passed", "failed", "broken", "skipped", "edited"]),
  problem: problemSchema.optional(),
});
export type JourneyResult = z.infer<typeof journeyResultSchema>;

/** The outcome of one round on one preview. Records store it, so screenshots and other evidence stay outside. */
export const previewReviewSchema = z.object({
  url: z.string(),
  appType: appTypeSchema,
  routes: z.array(z.string()),
  /** The list is empty when the measured checks ran alone. A persona with a `failure` gave no review. */
  personas: z.array(z.object({ id: z.string(), failure: problemSchema.optional() })),
  /** The baseline that the findings were compared with, if there was one. */
  baseline: z.string().optional(),
  /** What differs from the baseline, the largest change first. An empty list means that the builds look the same. */
  changes: z.array(changeSchema).optional(),
  coverage: coverageSchema.optional(),
  journeys: z.array(journeyResultSchema).optional(),
  /** What each persona made of each change, which `change` names by its id. */
  opinions: z
    .array(
      z.object({
        change: z.string(),
        persona: z.string(),
        summary: z.string(),
        meant: z.enum(["yes", "no", "unclear"]),
        quality: z.enum(["better", "same", "worse"]),
        reason: z.string(),
      }),
    )
    .optional(),
  /** The findings are in rank order. */
  findings: z.array(findingSchema),
  /** The findings that a team's rule silences. One opens again if its rule is deleted. */
  silenced: z.array(findingSchema).optional(),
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
