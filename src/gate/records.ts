import { z } from "zod";
import { interviewQuestionSchema } from "../decisions/question.js";
import { designReviewSchema, standardsSchema } from "../findings/design-review.js";
import { findingSchema } from "../findings/finding.js";
import { previewReviewSchema } from "../findings/preview-review.js";
import { problemSchema } from "../problem.js";
import { usageSchema } from "../usage.js";
import type { SubjectKind } from "./gate.js";

// Records outlive releases: add optional fields and new types, and change nothing that was stored.

/** Filled in when a record is posted. */
const stamp = z.object({
  /** One more than the number of records that its writer saw. It orders records and reveals missing ones. */
  seq: z.number(),
  /** The newest comment at that time: a comment with a greater id was written with this record in view. */
  afterComment: z.number(),
});

const base = stamp.extend({
  /** The same for the same work, whichever run did it. The fold keeps the first. */
  key: z.string(),
  head: z.string(),
  usage: usageSchema.optional(),
});

const round = base.extend({
  subject: z.string(),
  version: z.string(),
  /** The key of the command that asked for it. */
  request: z.string().optional(),
  /** The push or re-run that it belongs to. An unfinished round is tried again once for each. */
  attempt: z.string(),
  withModel: z.boolean(),
  seconds: z.number(),
});

const designRound = round.extend({
  type: z.literal("design-round"),
  path: z.string(),
  blob: z.string().optional(),
  /** A hash of all but the text that the verdict rests on. */
  setup: z.string(),
  draft: z.boolean(),
  review: designReviewSchema,
});

const previewRound = round.extend({
  type: z.literal("preview-round"),
  /** Missing for a folder. */
  url: z.string().optional(),
  /** What its run had that another run may lack: `credentials`, `baseline`. */
  inputs: z.array(z.string()),
  review: previewReviewSchema.optional(),
  failure: problemSchema.optional(),
  /** Stored screenshots, by finding id. */
  images: z.record(z.string(), z.string()),
  reportUrl: z.string().optional(),
});

const ruling = base.extend({
  by: z.string(),
  /** Missing for a button. */
  comment: z.number().optional(),
  text: z.string(),
});

const binding = z.object({ subject: z.string(), version: z.string() });

const approve = ruling.extend({
  type: z.literal("approve"),
  signedOff: z.array(binding),
  overridden: z.array(
    binding.extend({ accepted: z.array(findingSchema.pick({ id: true, title: true })), round: z.string().optional() }),
  ),
  /** It also overrides the problems of the whole pull request, for as long as `head` is its head. */
  overridesProblems: z.boolean(),
});

const iterate = ruling.extend({
  type: z.literal("iterate"),
  subjects: z.array(z.string()),
  /** The versions that `text` is guidance on. */
  guided: z.array(binding),
  /** The escalated subjects, which get a fresh allowance of rounds. */
  renewed: z.array(z.string()),
  /** It also asks for the guided document to be drafted anew, and is open until a `result` names it. */
  redesign: z.boolean().optional(),
});

const review = ruling.extend({
  type: z.literal("review"),
  subjects: z.array(z.string()),
  /** A document outside the globs, which is a subject from now on. */
  path: z.string().optional(),
  url: z.string().optional(),
  personas: z.array(z.string()).optional(),
  deep: z.boolean().optional(),
  renewsBudget: z.boolean(),
});

const dismiss = ruling.extend({ type: z.literal("dismiss"), subject: z.string(), finding: findingSchema });

const shelve = ruling.extend({ type: z.literal("shelve"), state: z.enum(["deferred", "cancelled"]) });

/** A command that changed nothing: help, or a refusal. */
const reply = ruling.extend({ type: z.literal("reply") });

/** A command whose work is a step of its own. It is open until a `result` names it. */
const request = ruling.extend({ type: z.literal("request"), command: z.string() });
const result = base.extend({
  type: z.literal("result"),
  request: z.string(),
  /** Rules that the step extracted, which later rounds reuse. */
  standards: standardsSchema.optional(),
});

/** Its `text` names the primary source of the pull request's designs. */
const source = ruling.extend({ type: z.literal("source") });

/** One attempt to revise a version of a document. */
const fix = base.extend({
  type: z.literal("fix"),
  ...binding.shape,
  /** The version that was committed, if one was. */
  to: z.string().optional(),
  findings: z.array(z.string()),
  /** What a person must decide before a finding can be fixed. */
  questions: z.array(z.object({ id: z.string(), finding: z.string(), text: z.string() })),
  /** The one pass for suggestions that follows an approval. */
  polish: z.boolean().optional(),
});

/** One with no `issue` says that GitHub refused. */
const epic = base.extend({ type: z.literal("epic"), subject: z.string(), issue: z.number().optional() });

/** Its `text` answers a question of the interview, or a reviewer's. */
const answer = ruling.extend({ type: z.literal("answer"), question: interviewQuestionSchema, byWriter: z.boolean() });

/** One turn of the interview. With no `question`, none is under way. */
const interview = base.extend({
  type: z.literal("interview"),
  question: interviewQuestionSchema.optional(),
  /** The questions that turned out to be answered in passing. */
  covered: z.array(z.string()),
  /** The keys of the answers that this turn put into STATE.md. */
  committed: z.array(z.string()),
});

/** Money spent on work that left no other record. */
const spend = base.extend({ type: z.literal("spend") });

/** Records were lost or altered. Nothing before this one can make the gate pass. */
const gap = base.extend({
  type: z.literal("gap"),
  unreadable: z.array(z.string()),
  lastCommand: z.number(),
  subjects: z.array(binding),
});

export const recordSchema = z.discriminatedUnion("type", [
  designRound,
  previewRound,
  approve,
  iterate,
  review,
  dismiss,
  shelve,
  reply,
  request,
  result,
  source,
  fix,
  epic,
  answer,
  interview,
  spend,
  gap,
]);

export type GateRecord = z.infer<typeof recordSchema>;
export type RecordOf<Type extends GateRecord["type"]> = Extract<GateRecord, { type: Type }>;
export type Binding = z.infer<typeof binding>;

/** The type of record that stores a round, for each kind of subject. */
const ROUND_TYPES = {
  design: "design-round",
  preview: "preview-round",
} as const satisfies Record<SubjectKind, GateRecord["type"]>;

export type Round = RecordOf<(typeof ROUND_TYPES)[keyof typeof ROUND_TYPES]>;

type Without<Union, Key extends PropertyKey> = Union extends unknown ? Omit<Union, Key> : never;

/** A record that is not posted yet. */
export type NewRecord = Without<GateRecord, keyof z.infer<typeof stamp>>;

/** The part of a ruling that its command decides. */
export type Effect = Without<Extract<GateRecord, { by: string }>, keyof z.infer<typeof ruling>>;

export function ofType<Type extends GateRecord["type"]>(
  records: readonly GateRecord[],
  ...types: Type[]
): RecordOf<Type>[] {
  return records.filter((record): record is RecordOf<Type> => types.some((type) => type === record.type));
}

/** Selects the rounds of every kind of subject. */
export function roundsIn(records: readonly GateRecord[]): Round[] {
  return ofType(records, ...Object.values(ROUND_TYPES));
}

export function binds(bindings: readonly Binding[], subject: string, version: string): boolean {
  return bindings.some((bound) => bound.subject === subject && bound.version === version);
}
