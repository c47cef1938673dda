import type { Config } from "../config/schema.js";
import type { DesignReview, Standards } from "../findings/design-review.js";
import type { Finding } from "../findings/finding.js";
import type { Model } from "../model/model.js";
import type { Persona } from "../personas/persona.js";
import type { Repository } from "../repository/repository.js";

/** What a design answers to, as a person named it. */
export interface PrimarySource {
  kind: "issue" | "file" | "url" | "text" | "none";
  /** `#12`, a path or a URL; empty for the other kinds. */
  name: string;
  /** Word for word. Missing for `none`, and for a URL, which is never fetched. */
  text?: string;
}

/** The rules of each version of the standards. */
export interface StandardsCache {
  /** Those that are at hand, with no wait for a model. */
  known(version: string): Promise<Standards | undefined>;
  /** Calls `extract` only if they are neither known nor being extracted. */
  get(version: string, extract: () => Promise<Standards>): Promise<Standards>;
}

export interface EarlierRound {
  review: DesignReview;
  /** The text that it reviewed, if that can still be read. */
  text?: string;
  /** For each reviewer, the last text that they finished reviewing under the present setup. */
  finished: ReadonlyMap<string, string>;
  /** The same text and setup: run only the reviewers that failed and any scope check that is missing, and keep what the others said. */
  retry: boolean;
}

export interface DocumentRequest {
  path: string;
  /** Decoded, with LF line ends and no BOM. Secrets are not masked yet. */
  text: string;
  /** The text before the change, for a document that already existed. */
  baseText?: string;
  /** The pull request's. The scope check takes only its description for a request. */
  title?: string;
  description: string;
  config: Config;
  reviewers: Persona[];
  /** The files beside the document: links, cited files and the tree. */
  head: Repository;
  /** Where standards come from: the default branch, which a pull request cannot edit. */
  trusted: Repository;
  /** Without one, the measured checks run alone and earlier judged findings stay open. */
  model?: Model;
  earlier?: EarlierRound;
  /** Closed by a person: never raised again. */
  dismissed?: Finding[];
  /** People's guidance, given on an earlier text, to be judged met or not. */
  guidance?: Finding[];
  source?: PrimarySource;
  /** Recorded decisions, a line each. */
  decisions?: string[];
  /** People's answers to reviewers' questions, which close them. */
  answers?: { id: string; question: string; text: string }[];
  /** The ids in use in the pull request's other documents. */
  takenIds?: ReadonlySet<string>;
  /** Asked when the earlier round does not hold the rules of the present standards. */
  standardsCache?: StandardsCache;
  onProgress?: (reviewer: string, status: "running" | "done" | "failed") => void;
}
