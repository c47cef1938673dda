import { z } from "zod";
import { problemSchema } from "../problem.js";
import { citationSchema, type Finding, findingSchema, fixedFindingSchema, SEVERITY_WEIGHT } from "./finding.js";

export const PROMISE_KINDS = ["behaviour", "interface", "data", "security", "test", "exclusion"] as const;
export const PROMISE_STATUSES = ["met", "missing", "contradicted", "later", "unclear"] as const;
export type PromiseStatus = (typeof PROMISE_STATUSES)[number];

/** The `source` of the findings that report a gap between a design and its code. */
export const IMPLEMENTATION = "implementation";

/** One thing that a design commits to. Code has found `quote` at `path` and `line`. */
const designPromiseSchema = z.object({
  /** It is made from the quote, so it outlasts edits elsewhere in the design. A gap has the id of its promise. */
  id: z.string(),
  kind: z.enum(PROMISE_KINDS),
  text: z.string(),
  quote: z.string(),
  path: z.string(),
  line: z.number(),
  /** Whether a person could see on a screen that it is kept. */
  onScreen: z.boolean().optional(),
});
export type DesignPromise = z.infer<typeof designPromiseSchema>;

const checkedPromiseSchema = designPromiseSchema.extend({
  status: z.enum(PROMISE_STATUSES),
  reason: z.string(),
  citations: z.array(citationSchema),
  /** For a missing promise, the places and the words that were searched. */
  lookedIn: z.string().optional(),
  /** The screen of the preview that shows it, and the address of its picture if one is stored. */
  screen: z.object({ name: z.string(), url: z.string().optional() }).optional(),
  /** The check did not get to this promise, so the next one does. */
  unchecked: z.boolean().optional(),
});
export type CheckedPromise = z.infer<typeof checkedPromiseSchema>;

/** The outcome of holding the code of one change to one design. */
export const implementationReviewSchema = z.object({
  /** The version of the design from which the promises were listed. It is unset if they could not be. */
  listedFrom: z.string().optional(),
  promises: z.array(checkedPromiseSchema),
  /** The gaps: one finding for each promise that is missing or contradicted. */
  findings: z.array(findingSchema),
  /** The gaps of the last check that this one closed. */
  fixed: z.array(fixedFindingSchema),
  /** Notable behaviour of the change that the design does not mention. */
  unmentioned: z.array(z.object({ text: z.string(), citations: z.array(citationSchema) })),
  /** What the check rested on, as hashes, so that the next one can tell what a push touched. */
  seen: z.object({
    code: z.string(),
    description: z.string(),
    screens: z.string(),
    files: z.record(z.string(), z.string()),
  }),
  /** Why the check is not whole. */
  failure: problemSchema.optional(),
  notes: z.array(z.string()),
});
export type ImplementationReview = z.infer<typeof implementationReviewSchema>;

export function isGap({ status }: Pick<CheckedPromise, "status">): boolean {
  return status === "missing" || status === "contradicted";
}

/** Words a gap as a finding. It is marked as blocking, and the gate takes that back where the check only advises. */
export function gapOf({ id, status, text, quote, path, line, reason, lookedIn, citations }: CheckedPromise): Finding {
  return {
    id,
    source: IMPLEMENTATION,
    basis: "judged",
    severity: "high",
    blocking: true,
    impact: SEVERITY_WEIGHT.high,
    title: `${status === "missing" ? "Missing" : "Contradicted"}: ${text}`,
    why: lookedIn ? `${reason} Looked in: ${lookedIn}` : reason,
    fix: `${status === "missing" ? "Build it" : "Change the code"}, or change the design to say what was built.`,
    locations: [{ path, line }],
    evidence: quote,
    citations: citations.length > 0 ? citations : undefined,
  };
}

/** Counts the promises in one line, such as "14 of 16 promises met, 1 missing, 1 contradicted". */
export function promiseTally(promises: readonly CheckedPromise[]): string {
  if (promises.length === 0) return "No promises were found in the design";
  const count = (status: PromiseStatus): number => promises.filter((promise) => promise.status === status).length;
  const others = PROMISE_STATUSES.filter((status) => status !== "met" && count(status) > 0);
  const met = `${count("met")} of ${promises.length} ${promises.length === 1 ? "promise" : "promises"} met`;
  return [met, ...others.map((status) => `${count(status)} ${status === "later" ? "for later" : status}`)].join(", ");
}
