import { z } from "zod";
import { STATES } from "./state.js";

// A witness is a short note about a pull request, kept as JSON in the hidden first line of the summary comment and of
// the check's text. It counts the records, so that a deleted record is noticed. It also keeps what only an earlier run
// can know, such as when the head first appeared.

const givenPreview = z.object({ url: z.url().optional() });

/** What was true of an approval on GitHub when the gate first saw it. */
const firstSight = z.object({
  commit: z.string().optional(),
  /** True if that commit was certainly the head when the person approved. */
  sawHead: z.boolean(),
});
export type FirstSight = z.infer<typeof firstSight>;

/** A hash of the blockers that the summary shows as silenced, and the id of the newest review when it first did. */
const silence = z.object({ blockers: z.string(), afterReview: z.number() });
export type Silence = z.infer<typeof silence>;

const witnessSchema = z.looseObject({
  head: z.string(),
  state: z.enum(STATES),
  /** How many records had been written. */
  records: z.number(),
  lastCommand: z.number(),
  /** The id of the newest comment when the gate first saw this head. `seenAt` is that time, in milliseconds. */
  seenAfterComment: z.number(),
  seenAt: z.number(),
  /** True when the gate saw no earlier head, so whatever a preview host has posted must be about this one. */
  isFirstHead: z.boolean().optional(),
  /**
   * Set when a workflow supplied this head's preview. A folder, or a URL with a secret in it, is stored with no `url`.
   */
  givenPreview: givenPreview.optional(),
  /** The same for the supplied previews that have a name. */
  namedPreviews: z.record(z.string(), givenPreview).optional(),
  /** While this head has no preview of its own, this lists the earlier heads, newest first, back to one that had. */
  earlierHeads: z.array(z.string()).optional(),
  /** The designs that the code is held to where that can block, so that an edit before the first check removes none. */
  implemented: z.array(z.string()).optional(),
  /** The approvals that stood on GitHub, by the id of the review. It is absent while `native-approvals` is off. */
  approvals: z.record(z.string(), firstSight).optional(),
  silence: silence.optional(),
  /** The gate answers the replies in threads that have a greater id. A release that ignored replies stored none. */
  repliesAfter: z.number().optional(),
  /** When a release that had no `/remember` last looked at the pull request. */
  rememberAfter: z.string().optional(),
  /** The work that runs have claimed: which run, when, and how many records there were. */
  claims: z
    .array(z.object({ work: z.string(), lane: z.string(), at: z.number(), records: z.number().optional() }))
    .optional(),
});
export type Witness = z.infer<typeof witnessSchema>;

export type FirstSeen = Pick<Witness, "seenAt" | "seenAfterComment" | "isFirstHead">;

/** The witnesses by pull request number. A commit has one check, which serves every pull request with that head. */
export type Witnesses = Record<string, Witness>;

export const WITNESS_PREFIX = "<!-- design-gate:summary v1 ";

export function witnessLine(witnesses: Witnesses): string {
  return `${WITNESS_PREFIX}${JSON.stringify(witnesses)} -->`;
}

/** Reads the witnesses from a summary or from a check's text. Text that is damaged, or is neither, holds none. */
export function readWitnesses(text: string): Witnesses {
  if (!text.startsWith(WITNESS_PREFIX)) return {};
  try {
    const json: unknown = JSON.parse(text.slice(WITNESS_PREFIX.length, text.indexOf(" -->")));
    return z.record(z.string().regex(/^\d+$/), witnessSchema).parse(json);
  } catch {
    return {};
  }
}
