import type { PreviewReview } from "../../findings/preview-review.js";

/** One run, as the files written about it need it. File names are relative to the output folder. */
export interface PanelRun {
  /** With every place of every finding. */
  review: PreviewReview;
  generatedAt: Date;
  /** How sure the classification is, from 0 to 1. */
  confidence: number;
  files: { report: string; fixPlan: string; html: string; evidence: string };
  /** By finding id: its marked screenshot inside the evidence folder. */
  marked: Record<string, string>;
  /** By finding id: the latest earlier report that had it too. */
  seenIn: Record<string, string>;
}
