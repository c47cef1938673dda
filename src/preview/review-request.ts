import type { Config } from "../config/schema.js";
import type { Finding } from "../findings/finding.js";
import type { PreviewReview } from "../findings/preview-review.js";
import type { Model } from "../model/model.js";
import type { Persona } from "../personas/persona.js";
import type { Repository } from "../repository/repository.js";
import type { TeamRule } from "../rulings/rule.js";
import type { CaptureRequest, Detected } from "./capture-request.js";
import type { PersonaProgress } from "./panel/ask-persona.js";

type Browsing = "target" | "baseline" | "env" | "journeys" | "routes" | "viewports" | "offline" | "confinement";

export interface PreviewRequest extends Pick<CaptureRequest, Browsing> {
  /** `preview.deep` and `preview.failOn` are read from here, so a host sets them for `--deep` and `--fail-on`. */
  config: Config;
  /** Every available persona, as `loadPersonas("preview", trusted)` returns them. The panel is chosen from these. */
  personas: Persona[];
  /** This run's choice of personas (`a,b`, `+c` or `-d`). It is applied after the config's choice. */
  selection?: string[];
  /** Without a model, the measured checks run alone and the personas' earlier findings stay open. */
  model?: Model;
  /** Why there is no model, as a sentence for the report. */
  whyNoModel?: string;
  change?: { title: string; paths: string[]; description?: string; documents?: { path: string; text: string }[] };
  /** A persona's file hint must name a file of this repository. Without one, it must name a changed path. */
  repository?: Repository;
  /** The decisions that the team has recorded, one line for each. */
  decisions?: string[];
  /** The team's rules, from the default branch. */
  teamRules?: readonly TeamRule[];
  /** The last round, whose ids, findings and votes carry over wherever the evidence is the same. */
  earlier?: PreviewReview;
  /** The findings that a person closed. They are left out of the review and never raised again. */
  dismissed?: Finding[];
  /** A person asked for this round, so the personas run even under `personas-on: first-preview`. */
  requested?: boolean;
  /** Asks the personas even about evidence that they have already seen. */
  fresh?: boolean;
  /** The folder for the reports and the evidence. It is created, and nothing in it is overwritten. */
  out: string;
  /** Abandons the review, which then throws the signal's reason. The time cap works without this signal. */
  signal?: AbortSignal;
  /** Is called before the slow part of the capture. Here `expectedSeconds` includes the personas. */
  onDetected?: (detected: Detected & { personas: string[] }) => void;
  onCaptured?: () => void;
  onPersona?: (progress: PersonaProgress) => void;
}

export interface PreviewResult {
  /** The review at a size that fits a record. Places beyond a limit are counted but not listed. */
  review: PreviewReview;
  /** The same review with every place listed. */
  full: PreviewReview;
  /** These paths are absolute, and `evidence` is a folder. */
  paths: { report: string; fixPlan: string; html: string; evidence: string };
  /** Cropped, marked pictures of the top findings and the first blockers. `path` is inside the evidence folder. */
  screenshots: { findingId: string; path: string; data: Uint8Array }[];
  /** A picture of before and after for each of the first changes. */
  changePictures?: { changeId: string; path: string; data: Uint8Array }[];
  /** The browser was signed in for some page, so no screenshot may be stored in the repository. */
  signedIn?: boolean;
  /** Maps a finding's id to the latest earlier report in `out` that had the same fault. */
  seenIn: Record<string, string>;
}
