import { z } from "zod";
import { interviewQuestionSchema } from "../decisions/question.js";
import { designReviewSchema, standardsSchema } from "../findings/design-review.js";
import { citationSchema, findingSchema } from "../findings/finding.js";
import { implementationReviewSchema } from "../findings/implementation-review.js";
import { previewReviewSchema } from "../findings/preview-review.js";
import { problemSchema } from "../problem.js";
import { usageSchema } from "../usage.js";
import type { SubjectKind } from "./gate.js";

// Records are all that the gate stores. Each one is a round, a ruling (a person's command), or the result of some other
// step, and none is ever changed once it is posted.
//
// Records outlive releases. Add optional fields and new types, and change nothing that was stored.

/** These fields are filled in when a record is posted. */
const stamp = z.object({
  /** One more than the number of records that the writing run saw. It orders records and reveals missing ones. */
  seq: z.number(),
  /** The id of the newest comment at that time. A comment with a greater id was written after this record. */
  afterComment: z.number(),
});

const base = stamp.extend({
  /** The same work gets the same key, whichever run did it. Only the first record with a key counts. */
  key: z.string(),
  head: z.string(),
  usage: usageSchema.optional(),
});

const round = base.extend({
  subject: z.string(),
  version: z.string(),
  /** The key of the command that asked for the round. */
  request: z.string().optional(),
  /** Identifies the push or re-run that the round belongs to. An unfinished round is tried once for each attempt. */
  attempt: z.string(),
  withModel: z.boolean(),
  seconds: z.number(),
});

const designRound = round.extend({
  type: z.literal("design-round"),
  path: z.string(),
  /** Git's id for the file's content. It finds the document again after a rename. */
  blob: z.string().optional(),
  /** A hash of the exact text. Where it is missing, `version` is that hash, as an earlier release made it. */
  written: z.string().optional(),
  /** True if the record only announces what the measured checks found after housekeeping. It then counts as no round. */
  housekeeping: z.boolean().optional(),
  /** A hash of everything that the verdict depends on, apart from the document's text. */
  setup: z.string(),
  /** The version of the text that the document was reviewed as a change from, or "" if it was reviewed whole. */
  base: z.string().optional(),
  /** True when the pull request was a draft at the time. */
  draft: z.boolean(),
  review: designReviewSchema,
});

const previewRound = round.extend({
  type: z.literal("preview-round"),
  /** The preview's address. A preview that was served from a folder has none. */
  url: z.string().optional(),
  /** The inputs that the round's run had and another run may lack: `credentials`, `baseline`, or both. */
  inputs: z.array(z.string()),
  /** True when the run had credentials for previews, even if not for this one's address. */
  hadCredentials: z.boolean().optional(),
  /** The folder that was served, as the workflow named it. */
  folder: z.string().optional(),
  review: previewReviewSchema.optional(),
  failure: problemSchema.optional(),
  /** The URLs of the stored screenshots, by finding id. */
  images: z.record(z.string(), z.string()),
  reportUrl: z.string().optional(),
});

const implementationRound = round.extend({
  type: z.literal("implementation-round"),
  /** The design's path. */
  path: z.string(),
  /** Hashes of the design, of the pull request's description and of the preview's screens, as the check saw them. */
  design: z.string(),
  description: z.string(),
  screens: z.string().optional(),
  /** Git's id for each file that a result cites, or "" for one that the pull request did not change. */
  cited: z.record(z.string(), z.string()),
  review: implementationReviewSchema,
});

const ruling = base.extend({
  by: z.string(),
  /** The id of the comment that held the command. A press of a button on the check has none, and nor has a label. */
  comment: z.number().optional(),
  text: z.string(),
});

/** Ties a ruling to one version of one subject, so that the ruling does not cover whatever is pushed later. */
const binding = z.object({ subject: z.string(), version: z.string() });

const approve = ruling.extend({
  type: z.literal("approve"),
  signedOff: z.array(binding),
  /** The versions that pass in spite of their review, each with the blockers that were accepted as technical debt. */
  overridden: z.array(
    binding.extend({
      accepted: z.array(findingSchema.pick({ id: true, title: true })),
      round: z.string().optional(),
      /** The ids of the findings that the team's rules silenced at the time. */
      silenced: z.array(z.string()).optional(),
    }),
  ),
  /** True when the ruling also overrides the pull request's own problems. That lasts only while `head` is the head. */
  overridesProblems: z.boolean(),
  /** The id of the review, if the sign-off is an approval on GitHub. It counts only while that approval stands. */
  review: z.number().optional(),
  /** What each document was a change from, by subject. The ruling does not cover the same text on another base. */
  bases: z.record(z.string(), z.string()).optional(),
});

/** Records an `/approve cancel`, which ends every earlier sign-off and override. */
const withdraw = ruling.extend({ type: z.literal("withdraw") });

const iterate = ruling.extend({
  type: z.literal("iterate"),
  subjects: z.array(z.string()),
  /** The versions that `text` is guidance on. */
  guided: z.array(binding),
  /** The escalated subjects, which get a fresh allowance of rounds. */
  renewed: z.array(z.string()),
  /** True when the ruling also asks for the document to be drafted again. That is open until a `result` names it. */
  redesign: z.boolean().optional(),
});

const review = ruling.extend({
  type: z.literal("review"),
  subjects: z.array(z.string()),
  /** The path of a document outside the configured globs. It stays a subject from this ruling on. */
  path: z.string().optional(),
  /** A `/verify` is recorded with this list of the designs that it names. They stay subjects from this ruling on. */
  verify: z.array(z.string()).optional(),
  url: z.string().optional(),
  personas: z.array(z.string()).optional(),
  deep: z.boolean().optional(),
  renewsBudget: z.boolean(),
});

const dismiss = ruling.extend({ type: z.literal("dismiss"), subject: z.string(), finding: findingSchema });

/** Records an `/iterate` that disputes the findings with these ids. Each is open until a `response` answers it. */
const dispute = ruling.extend({ type: z.literal("dispute"), findings: z.array(z.string()) });

/** Records the gate's answer to what people have said about one finding. */
const response = base.extend({
  type: z.literal("response"),
  /** The finding's id. */
  finding: z.string(),
  /** The remarks that it answers. Each `key` names a reply in a thread, or a `dispute` record. */
  to: z.array(z.object({ key: z.string(), by: z.string(), text: z.string() })),
  withModel: z.boolean(),
  /** What came of it, such as `held` or `withdrawn`, or why no model answered. */
  outcome: z.string(),
  /** The reviewer's own words, if they were posted. */
  text: z.string(),
  withdrawn: z.object({ subject: z.string(), finding: findingSchema, proof: citationSchema }).optional(),
});

/** Records a `/defer` or a `/cancel`. */
const shelve = ruling.extend({ type: z.literal("shelve"), state: z.enum(["deferred", "cancelled"]) });

/** Records a command that changed nothing, such as `/help` or a refused command, so that it is answered only once. */
const reply = ruling.extend({ type: z.literal("reply") });

/** Records a command whose work is a step of its own. The request is open until a `result` names it. */
const request = ruling.extend({ type: z.literal("request"), command: z.string() });
const result = base.extend({
  type: z.literal("result"),
  request: z.string(),
  /** The rules that the step extracted from the repository's standards. Later rounds reuse them. */
  standards: standardsSchema.optional(),
});

/** Records a `/source`. Its `text` names the primary source of the pull request's designs. */
const source = ruling.extend({ type: z.literal("source") });

/** Records one attempt to revise a version of a document, whether or not it succeeded. */
const fix = base.extend({
  type: z.literal("fix"),
  ...binding.shape,
  /** The version that the fix committed, if it committed one. */
  to: z.string().optional(),
  findings: z.array(z.string()),
  /** What a person must decide before a finding can be fixed. */
  questions: z.array(z.object({ id: z.string(), finding: z.string(), text: z.string() })),
  /** True for the single pass over suggestions that follows an approval. */
  polish: z.boolean().optional(),
});

/** Records the epic of a merged design. If it has no `issue`, GitHub refused to create the epic or one of its parts. */
const epic = base.extend({ type: z.literal("epic"), subject: z.string(), issue: z.number().optional() });

/** Records an answer, in `text`, to a question from the interview or from a reviewer. */
const answer = ruling.extend({ type: z.literal("answer"), question: interviewQuestionSchema, byWriter: z.boolean() });

/** Records one turn of the interview. If it has no `question`, no interview is under way. */
const interview = base.extend({
  type: z.literal("interview"),
  question: interviewQuestionSchema.optional(),
  /** The questions that turned out to be answered in passing. */
  covered: z.array(z.string()),
  /** The keys of the answers that this turn put into STATE.md. */
  committed: z.array(z.string()),
});

/** Records money that was spent on work that left no other record. */
const spend = base.extend({ type: z.literal("spend") });

/** Marks the point at which records were found to be lost or altered. No earlier record can make the gate pass. */
const gap = base.extend({
  type: z.literal("gap"),
  /** The names of the damaged posts. Listing them here keeps them from counting as a new loss. */
  unreadable: z.array(z.string()),
  lastCommand: z.number(),
  /** The versions that were current at the loss. They get no round until a person asks. */
  subjects: z.array(binding),
});

export const recordSchema = z.discriminatedUnion("type", [
  designRound,
  previewRound,
  implementationRound,
  approve,
  withdraw,
  iterate,
  review,
  dismiss,
  dispute,
  response,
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
  implementation: "implementation-round",
} as const satisfies Record<SubjectKind, GateRecord["type"]>;

export type Round = RecordOf<(typeof ROUND_TYPES)[keyof typeof ROUND_TYPES]>;

type Without<Union, Key extends PropertyKey> = Union extends unknown ? Omit<Union, Key> : never;

/** A record that is not posted yet, and so has no place in the order. */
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
