import type { PreviewReview } from "../../findings/preview-review.js";
import type { PreviewVerdict } from "../../gate/previews/verdict.js";

/** What the report files need to know about one run of the panel. File names are relative to the output folder. */
export interface PanelRun {
  /** The full review, with every place of every finding. */
  review: PreviewReview;
  state: PreviewVerdict["state"];
  generatedAt: Date;
  /** How sure the classification of the site's type is, from 0 to 1. */
  confidence: number;
  files: { report: string; fixPlan: string; html: string; evidence: string };
  /** The path of each finding's marked screenshot inside the evidence folder, by the finding's id. */
  marked: Record<string, string>;
  /** The latest earlier report that had the same finding, by the finding's id. */
  seenIn: Record<string, string>;
}
