import type { Config } from "../config/schema.js";
import type { DesignReview } from "../findings/design-review.js";
import type { Finding } from "../findings/finding.js";
import type { PreviewReview } from "../findings/preview-review.js";
import type { Problem } from "../problem.js";
import type { Usage } from "../usage.js";
import type { FixStop } from "./documents/auto-fix.js";
import type { Wait } from "./documents/verdict.js";
import type { Ledger } from "./ledger.js";
import type { RecordOf } from "./records.js";
import type { State } from "./state.js";

// What goes into the fold, and what comes out.

export interface DocumentFact {
  /** Its path when it was first reviewed: it stays through renames. */
  id: string;
  path: string;
  version: string;
  setup: string;
  /** Its primary source is named and, unless that is none, its text is at hand. */
  hasSource?: boolean;
  /** `#12`, a path or a URL. */
  sourceName?: string;
  /** Why it cannot be reviewed. */
  problem?: Problem;
}

/** The name of a preview that no host named. */
export const UNNAMED_PREVIEW = "preview";

/** What is known of one preview of the head commit. */
export interface PreviewFact {
  name: string;
  /** `elsewhere`: another run holds the folder or the credentials. */
  status: "ready" | "elsewhere" | "building" | "failed" | "skipped";
  url?: string;
  /** What this run has for it: `credentials`, `baseline`. */
  inputs: string[];
  /** This run reviews it only if a person asks. */
  onRequest?: boolean;
  /** A workflow has handed it over, so the gate waits for its review even where none is required. */
  isPromised?: boolean;
}

export interface GateFacts {
  head: string;
  author: string;
  draft: boolean;
  /** From a fork or Dependabot: a model runs only when a writer asks. */
  outsider: boolean;
  /** The defaults, when the repository's config is broken. */
  config: Config;
  configBroken: boolean;
  /** What stops the pull request as a whole from being reviewed. */
  problems: Problem[];
  documents: DocumentFact[];
  previews: PreviewFact[];
  /** The previews of this commit that `preview.names` does not pick. */
  previewsLeftOut?: string[];
  previewRequired: boolean;
  minutesSinceHead: number;
  ledger: Ledger;
  /** What this run has to work with. */
  run: { attempt: string; hasModel: boolean; hasSecret: boolean };
}

/** A round that should run now. */
export interface Due {
  key: string;
  withModel: boolean;
  request?: RecordOf<"review" | "iterate">;
}

interface SubjectBase {
  id: string;
  name: string;
  version: string;
  state: State;
  /** Open, in rank order, after every ruling. */
  findings: Finding[];
  dismissed: Finding[];
  /** Why it is incomplete. */
  problem?: Problem;
  approval?: RecordOf<"approve">;
  due?: Due;
}

export interface DocumentSubject extends SubjectBase {
  kind: "design";
  /** The round of this version, if there is one. */
  round?: RecordOf<"design-round">;
  /** That round's review after every ruling; for an escalated version that had no round, the last one's. */
  review?: DesignReview;
  /** Every round of this document, oldest first. */
  rounds: RecordOf<"design-round">[];
  roundNumber: number;
  roundLimit: number;
  waits: Wait[];
  guidance: Finding[];
  /** The ids of the guidance that was given on this very version, which therefore cannot meet it. */
  guidedHere: string[];
  /** The findings that an autonomous mode should fix now. */
  fixDue?: Finding[];
  fixStop?: FixStop;
}

export interface PreviewSubject extends SubjectBase {
  kind: "preview";
  /** The latest round. It is of an earlier commit until this one's preview is reviewed. */
  round?: RecordOf<"preview-round">;
  /** The latest round that reached the site, which `review` comes from. */
  seen?: RecordOf<"preview-round">;
  review?: PreviewReview;
  url?: string;
}

export type Subject = DocumentSubject | PreviewSubject;

/**
 * Code that treats the kinds differently uses a `switch` with no default, or a `Record<SubjectKind, ...>`, so that the
 * compiler lists every place that a new kind must touch.
 */
export type SubjectKind = Subject["kind"];

export interface Gate {
  state: State;
  subjects: Subject[];
  problems: Problem[];
  /** The ruling that set those problems aside. */
  problemsOverride?: RecordOf<"approve">;
  shelved?: RecordOf<"shelve">;
  /** Commands whose step has not run yet. */
  requests: RecordOf<"request">[];
  usage: Usage;
  seconds: number;
  budgetLeft: number;
}

/** Nothing is spent unasked until a person takes the pull request up again. */
export function isPaused({ shelved, state }: Gate): boolean {
  return shelved !== undefined || state === "escalated";
}

export function documentsOf({ subjects }: Gate): DocumentSubject[] {
  return subjects.filter((subject) => subject.kind === "design");
}
