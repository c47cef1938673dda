import type { Config } from "../config/schema.js";
import type { ImplementationReview } from "../findings/implementation-review.js";
import type { Codebase } from "../lookup/codebase.js";
import type { Model } from "../model/model.js";

/** One screen of the change's preview, as the panel captured it. */
export interface Screen {
  /** Its route, viewport and state, in a form that a person can read. */
  name: string;
  /** What the screen holds, or what changed on it. This is untrusted text. */
  description: string;
  png?: Uint8Array;
  /** The address of its stored picture. */
  url?: string;
}

/** Holds all that one check of an implementation needs. Every host describes a check in this form. */
export interface ImplementationRequest {
  /** The files of the design: one document, or those of a feature's folder. Their secrets are not masked yet. */
  design: { path: string; text: string }[];
  /** The title and description of the change, in which it may say that it builds only one phase. */
  description: string;
  config: Config;
  codebase: Codebase;
  model: Model;
  earlier?: ImplementationReview;
  /** The ids of the gaps that a person has dismissed. They are not checked again. */
  dismissed?: string[];
  /** A person asked for this check, so every promise is looked at again. */
  afresh?: boolean;
  screens?: Screen[];
  onProgress?: (step: string, status: "running" | "done" | "failed") => void;
}
