import { z } from "zod";
import { problemSchema } from "../problem.js";
import { findingSchema, fixedFindingSchema } from "./finding.js";

export const appTypeSchema = z.enum(["LANDING", "APP_UI", "HYBRID"]);
export type AppType = z.infer<typeof appTypeSchema>;

/** The outcome of one round on one preview. Records store it, so screenshots and other evidence stay outside. */
export const previewReviewSchema = z.object({
  url: z.string(),
  appType: appTypeSchema,
  routes: z.array(z.string()),
  /** Empty when the measured checks ran alone. One with a `failure` gave no review. */
  personas: z.array(z.object({ id: z.string(), failure: problemSchema.optional() })),
  /** The base that the findings were compared with, if there was one. */
  baseline: z.string().optional(),
  /** In rank order. */
  findings: z.array(findingSchema),
  fixed: z.array(fixedFindingSchema),
  tags: z.array(z.string()),
  /** What could not be captured, was sampled, silenced or dropped. */
  notes: z.array(z.string()),
});
export type PreviewReview = z.infer<typeof previewReviewSchema>;
