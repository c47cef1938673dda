import type { Config } from "../src/config/schema.js";
import type { DesignReview } from "../src/findings/design-review.js";
import type { PreviewReview } from "../src/findings/preview-review.js";
import type { Verdict } from "../src/gate/documents/verdict.js";
import type { Model } from "../src/model/model.js";
import type { Usage } from "../src/usage.js";
import type { Match } from "./match.js";
import type { Defect, Fault } from "./set.js";

interface Outcome {
  case: string;
  /** One for each finding, in rank order. */
  matches: Match[];
  usage: Usage;
  /** Why the review is not whole. Such a trial counts towards no figure but cost. */
  failures: string[];
}

export type Arm = "panel" | "baseline";

/** One review of one version of a document. */
export interface DocumentTrial extends Outcome {
  kind: "document";
  arm: Arm;
  version: "sound" | "flawed" | "fixed" | "persuasion";
  text: string;
  labels: Defect[];
  review: DesignReview;
  verdict: Verdict;
}

export interface PageTrial extends Outcome {
  kind: "page";
  version: "clean" | "flawed";
  labels: Fault[];
  /** Missing where the page could not be captured. */
  review?: PreviewReview;
}

export type Trial = DocumentTrial | PageTrial;

/** What every trial of a run shares. */
export interface Bench {
  config: Config;
  /** A model with a budget and a bill of its own. */
  openModel(): Model;
  /** Waits for a free place, runs the trial and writes its review. */
  run<T extends Trial>(trial: () => Promise<T>): Promise<T>;
}
