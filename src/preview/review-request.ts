import type { Config } from "../config/schema.js";
import type { Finding } from "../findings/finding.js";
import type { PreviewReview } from "../findings/preview-review.js";
import type { Model } from "../model/model.js";
import type { Persona } from "../personas/persona.js";
import type { Repository } from "../repository/repository.js";
import type { CaptureRequest, Detected } from "./capture-request.js";
import type { PersonaProgress } from "./panel/ask-persona.js";

type Browsing = "target" | "baseline" | "env" | "routes" | "viewports" | "offline" | "confinement" | "onProgress";

export interface PreviewRequest extends Pick<CaptureRequest, Browsing> {
  /** `preview.deep` and `preview.failOn` are read from here, so a host sets them for `--deep` and `--fail-on`. */
  config: Config;
  /** All that exist, from `loadPersonas("preview", trusted)`. */
  personas: Persona[];
  /** This run's `a,b`, `+c` and `-d`, applied after the config's. */
  selection?: string[];
  /** Without one, the measured checks run alone and the personas' earlier findings stay open. */
  model?: Model;
  /** Why there is no model, as a sentence for the report. */
  whyNoModel?: string;
  change?: { title: string; paths: string[] };
  /** Where hinted files must exist. Without it, only the changed paths count. */
  repository?: Repository;
  /** Recorded decisions, a line each. */
  decisions?: string[];
  /** The last round, whose ids, findings and votes carry over wherever the evidence is the same. */
  earlier?: PreviewReview;
  /** Closed by a person: left out, and never raised again. */
  dismissed?: Finding[];
  /** A person asked for this round, so the personas run even under `personas-on: first-preview`. */
  requested?: boolean;
  /** Ask the personas even about evidence that they have seen. */
  fresh?: boolean;
  /** The folder for the reports and the evidence. It is created, and nothing in it is overwritten. */
  out: string;
  /** Abandons the review: it then throws the signal's reason. The time cap needs no signal. */
  signal?: AbortSignal;
  /** Before the slow part. `expectedSeconds` includes the personas. */
  onDetected?: (detected: Detected & { personas: string[] }) => void;
  onPersona?: (progress: PersonaProgress) => void;
}

export interface PreviewResult {
  /** Small enough for a record: places beyond a limit are only counted. */
  review: PreviewReview;
  /** The same with every place. */
  full: PreviewReview;
  /** Absolute. `evidence` is a folder. */
  paths: { report: string; fixPlan: string; html: string; evidence: string };
  /** Cropped, marked pictures of the top findings and the first blockers. `path` is inside the evidence folder. */
  screenshots: { findingId: string; path: string; data: Uint8Array }[];
  /** By finding id: the latest earlier report in `out` that had it too. */
  seenIn: Record<string, string>;
}
