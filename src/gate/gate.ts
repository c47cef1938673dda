import type { Config } from "../config/schema.js";
import type { DesignReview } from "../findings/design-review.js";
import type { Finding } from "../findings/finding.js";
import type { ImplementationReview } from "../findings/implementation-review.js";
import type { PreviewReview } from "../findings/preview-review.js";
import type { Problem } from "../problem.js";
import type { RulingsEdit } from "../rulings/edit.js";
import type { TeamRule } from "../rulings/rule.js";
import type { Usage } from "../usage.js";
import type { Remark } from "./disputes.js";
import type { FixStop } from "./documents/auto-fix.js";
import type { Wait } from "./documents/verdict.js";
import type { StoredScreen } from "./implementations/screens.js";
import type { ImplementationWait } from "./implementations/verdict.js";
import type { Ledger } from "./ledger.js";
import type { RecordOf } from "./records.js";
import type { State } from "./state.js";
import type { Withdrawal } from "./withdrawals.js";
import type { Silence } from "./witness.js";

// These types are the input of the fold (`GateFacts`) and its output (`Gate`). A subject is one thing that the gate
// reviews, and a round is one review of one version of a subject.

export interface DocumentFact {
  /** The path that the document had when it was first reviewed. The id stays the same through renames. */
  id: string;
  path: string;
  version: string;
  /** A hash of what a verdict depends on besides the text, such as the reviewers. A change calls for a new round. */
  setup: string;
  /** The version of the text that the document is a change from, or "" if it is reviewed whole. */
  base?: string;
  /** True when the document's primary source is named and its text was read, or when the source is named as "none". */
  hasSource?: boolean;
  /** The primary source's name: an issue such as `#12`, a path or a URL. */
  sourceName?: string;
  /**
   * The review as it stands after housekeeping. `round` is the key of the round that it carries on. Without one, the
   * document says what it says on the base, and the review holds only what the measured checks have newly found.
   */
  housekeeping?: { review: DesignReview; round?: string };
  /** Says why the document cannot be reviewed. */
  problem?: Problem;
}

/** The name of a preview that no host named. */
export const UNNAMED_PREVIEW = "preview";

/** What is known of one preview of the head commit. */
export interface PreviewFact {
  name: string;
  /** `elsewhere` means that the preview is ready, but only another run has its folder or its credentials. */
  status: "ready" | "elsewhere" | "building" | "failed" | "skipped";
  url?: string;
  /** The optional inputs that this run has for the preview: `credentials`, `baseline`, or both. */
  inputs: string[];
  /** True when this run may review the preview only if a person asks. */
  onRequest?: boolean;
  /** True when a workflow supplied the preview. The gate then waits for its review even if no preview is required. */
  isPromised?: boolean;
}

/** The code of the pull request, as it is held to one design. */
export interface ImplementationFact {
  id: string;
  /** The design's path. */
  path: string;
  /** A hash of the design and of all the changed code. */
  version: string;
  /** Hashes of the design, and of the words in which the pull request describes itself. */
  design: string;
  description: string;
  /** Git's id for the content of each file that the pull request changes. */
  blobs: Record<string, string>;
  /** Says why the code cannot be checked. */
  problem?: Problem;
}

/** An approval on GitHub that does not sign off what waits, because of who gave it, a later ruling, or its age. */
export interface UncountedApproval {
  by: string;
  why: "not-allowed" | "withdrawn" | "too-early";
}

export interface GateFacts {
  head: string;
  /**
   * The earlier heads that differ from this one only in the rulings file, oldest first. What was reviewed or decided for
   * one of them holds for this head, so that remembering a rule costs no round and no approval.
   */
  sameHeads?: string[];
  author: string;
  draft: boolean;
  /** True for a pull request from a fork or Dependabot. A model then runs only when someone with write access asks. */
  outsider: boolean;
  /** The repository's config, or the defaults if that config is broken. */
  config: Config;
  configBroken: boolean;
  /** The team's rules on the default branch. They are read only for a pull request that has something to review. */
  teamRules?: readonly TeamRule[];
  /** Which blockers the summary last showed as silenced by those rules. */
  silenceShown?: Silence;
  /** What the pull request itself does to those rules, which counts for nothing until it is merged. */
  rulingsEdit?: RulingsEdit;
  /** The problems that stop the pull request as a whole from being reviewed. */
  problems: Problem[];
  documents: DocumentFact[];
  /** The merged documents that the pull request changes only by housekeeping. */
  housekept?: Pick<DocumentFact, "path">[];
  /** The layouts whose files the pull request changes, and that `design.layouts` does not list. */
  unsetLayouts?: string[];
  previews: PreviewFact[];
  /** The previews of this commit that `preview.names` does not pick. */
  previewsLeftOut?: string[];
  previewRequired: boolean;
  implementations?: ImplementationFact[];
  /** True when the pull request changes more than prose. */
  changesCode?: boolean;
  /** The time since the gate first saw the head commit. GitHub does not say when a commit was pushed. */
  minutesSinceHead: number;
  ledger: Ledger;
  /** The replies in findings' threads that have had no answer, oldest first. */
  remarks?: Remark[];
  /** The ids of the reviews whose approval stands on GitHub. It is absent while `native-approvals` is off. */
  standingApprovals?: number[];
  uncountedApprovals?: UncountedApproval[];
  /** When a person last changed the base branch. */
  retargetedAt?: string;
  /** Describes this run. `attempt` is the head commit, or the name of a re-run that a person asked for. */
  run: { attempt: string; hasModel: boolean; hasSecret: boolean };
}

/** A round that should run now. */
export interface Due {
  /** The key that the round's record will have. Every run computes the same key, so the round counts only once. */
  key: string;
  withModel: boolean;
  /** The command that asked for the round. A round that starts by itself has none. */
  request?: RecordOf<"review" | "iterate">;
  /** True if nothing is to be reviewed, and the post only announces what the checks found after housekeeping. */
  isHousekeeping?: boolean;
}

interface SubjectBase {
  id: string;
  name: string;
  version: string;
  state: State;
  /** The findings that are still open after every ruling, in rank order. */
  findings: Finding[];
  /** The findings that are closed for good: those that a person dismissed, and those that a reviewer withdrew. */
  dismissed: Finding[];
  withdrawn: Withdrawal[];
  /** Says why the subject's review is incomplete or, if its state is `not_applicable`, why it was left out. */
  problem?: Problem;
  /** The `/approve` that signed off or overrode the subject. */
  approval?: RecordOf<"approve">;
  due?: Due;
}

export interface DocumentSubject extends SubjectBase {
  kind: "design";
  /** The round that reviewed the current version, if there is one. */
  round?: RecordOf<"design-round">;
  /**
   * The review from `round`, with every ruling applied. An escalated or overridden version that had no round shows the
   * document's last review instead.
   */
  review?: DesignReview;
  /**
   * Is set if only housekeeping has happened to the text since it was `reviewed` at that commit, or else since the base.
   * `round` then points at the lines of the head.
   */
  housekeeping?: { reviewed?: string };
  /** Every round of this document, oldest first. */
  rounds: RecordOf<"design-round">[];
  /** The N and M of "round N of M". The document escalates if round M fails, and a round that passes raises M. */
  roundNumber: number;
  roundLimit: number;
  waits: Wait[];
  /** The guidance from `/iterate` that the document has yet to meet. */
  guidance: Finding[];
  /** The ids of the guidance that was given on the current version. Only a changed text can meet that guidance. */
  guidedHere: string[];
  /** The findings that an autonomous mode should fix now. */
  fixDue?: Finding[];
  fixStop?: FixStop;
}

export interface PreviewSubject extends SubjectBase {
  kind: "preview";
  /** The latest round. Until the head commit's preview is reviewed, this is a round of an earlier commit. */
  round?: RecordOf<"preview-round">;
  /** The latest round that reached the site. `review` comes from this round. */
  seen?: RecordOf<"preview-round">;
  review?: PreviewReview;
  url?: string;
}

export interface ImplementationSubject extends SubjectBase {
  kind: "implementation";
  /** The latest check, if it still stands. */
  round?: RecordOf<"implementation-round">;
  /** The latest check, whether or not it stands. `review` comes from it. */
  last?: RecordOf<"implementation-round">;
  review?: ImplementationReview;
  screens: readonly StoredScreen[];
  waits: (ImplementationWait | "unchecked" | "withdrawn")[];
  /** The subject cannot hold the merge, so its state is always `not_applicable`. */
  isAdvice: boolean;
}

export type Subject = DocumentSubject | PreviewSubject | ImplementationSubject;

/**
 * Code that treats the kinds differently uses a `switch` with no default, or a `Record<SubjectKind, ...>`, so that the
 * compiler lists every place that a new kind must touch.
 */
export type SubjectKind = Subject["kind"];

export interface Gate {
  state: State;
  subjects: Subject[];
  problems: Problem[];
  /** True when a step is due that cannot be taken, because the conversation is locked. */
  isLocked?: boolean;
  /** The `/approve` that overrode `problems` for the head commit. */
  problemsOverride?: RecordOf<"approve">;
  /** The `/defer` or `/cancel` that is in force. */
  shelved?: RecordOf<"shelve">;
  /** The commands whose step has not run yet, oldest first. */
  requests: RecordOf<"request">[];
  usage: Usage;
  /** The time that all rounds took together. */
  seconds: number;
  /** What may still be spent, in US dollars. Calls that were under way can take it below zero. */
  budgetLeft: number;
}

/** The version of the pull request's previews: its head, or the commit that later changes of the rulings file stand on. */
export function previewVersion({ head, sameHeads }: Pick<GateFacts, "head" | "sameHeads">): string {
  return sameHeads?.[0] ?? head;
}

/** A deferred, cancelled or escalated pull request spends nothing until a person asks for more work. */
export function isPaused({ shelved, state }: Gate): boolean {
  return shelved !== undefined || state === "escalated";
}

/** Selects the design documents, for what applies to them alone, such as fixes, questions and epics. */
export function documentsOf({ subjects }: Gate): DocumentSubject[] {
  return subjects.filter((subject) => subject.kind === "design");
}

export function implementationsOf({ subjects }: Gate): ImplementationSubject[] {
  return subjects.filter((subject) => subject.kind === "implementation");
}

export function isAdvice(subject: Subject): boolean {
  return subject.kind === "implementation" && subject.isAdvice;
}
