import type { Config } from "../config/schema.js";
import type { DesignReview, Standards } from "../findings/design-review.js";
import type { Finding } from "../findings/finding.js";
import type { Codebase } from "../lookup/codebase.js";
import type { Model } from "../model/model.js";
import type { Persona } from "../personas/persona.js";
import type { Repository } from "../repository/repository.js";
import type { TeamRule } from "../rulings/rule.js";

/** The primary source is the request that a design answers, as a person named it. */
export interface PrimarySource {
  kind: "issue" | "file" | "url" | "text" | "none";
  /** An issue number such as `#12`, a path or a URL. It is empty for the kinds `text` and `none`. */
  name: string;
  /**
   * The source's own words. The kind `none` has no text. A URL is never fetched, so it has only the text that a person
   * wrote after it.
   */
  text?: string;
}

/** Keeps the rules that were extracted from each version of the standards, so that each version costs one call. */
export interface StandardsCache {
  /** Returns the rules if they are already at hand. It never waits for a model. */
  known(version: string): Promise<Standards | undefined>;
  /** Returns the rules, and calls `extract` only if they are neither known nor being extracted. */
  get(version: string, extract: () => Promise<Standards>): Promise<Standards>;
}

export interface EarlierRound {
  review: DesignReview;
  /** The text that the earlier round reviewed, if it can still be read. */
  text?: string;
  /** Maps each reviewer to the last text that they finished reviewing under the present setup. */
  finished: ReadonlyMap<string, string>;
  /**
   * Whether the text and the setup are the same as in that round. If so, only the reviewers that failed and a missing
   * scope check are run, and what the other reviewers said is kept.
   */
  retry: boolean;
}

/** Holds all that one round on one document needs. Every host describes a review in this form. */
export interface DocumentRequest {
  /** The document, or a feature's folder. */
  path: string;
  /** The text as `readDocument` gives it, with LF line ends and no BOM. Its secrets are not masked yet. */
  text: string;
  /** The text before the change. A new document has none. */
  baseText?: string;
  /** Where `baseText` is, if the change moves the document. */
  basePath?: string;
  /** The paths that the document had in earlier rounds. */
  earlierPaths?: string[];
  /** The title of the pull request. The scope check ignores it, and takes only the description for a request. */
  title?: string;
  description: string;
  config: Config;
  reviewers: Persona[];
  codebase: Codebase;
  /** The default branch. Standards are read from here, because a pull request cannot edit it. */
  trusted: Repository;
  /** Without a model, the measured checks run alone and the earlier judged findings stay open. */
  model?: Model;
  earlier?: EarlierRound;
  /** The findings that a person has dismissed. They are never raised again. */
  dismissed?: Finding[];
  /** The team's rules, from the default branch. */
  teamRules?: readonly TeamRule[];
  /** The guidance that people gave on an earlier text. The reviewers judge whether this text meets it. */
  guidance?: Finding[];
  source?: PrimarySource;
  /** The decisions that people have recorded, each as one line. */
  decisions?: string[];
  /** People's answers to the reviewers' questions. An answer closes its question. */
  answers?: { id: string; question: string; text: string }[];
  /** The ids that the pull request's other documents use, which new findings must avoid. */
  takenIds?: ReadonlySet<string>;
  /** The cache is consulted when the earlier round does not hold the rules of the present standards. */
  standardsCache?: StandardsCache;
  onProgress?: (reviewer: string, status: "running" | "done" | "failed") => void;
}
