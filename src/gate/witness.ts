import { z } from "zod";
import { STATES } from "./state.js";

/** What the summary and the check remember about a pull request, so that lost records and lost events show. */
const witnessSchema = z.object({
  head: z.string(),
  state: z.enum(STATES),
  records: z.number(),
  lastCommand: z.number(),
  /** The newest comment that looks like a command and was left unanswered on purpose. */
  passedOver: z.number().optional(),
  /** The newest comment, and the time, when the gate first saw this head. */
  seenAfterComment: z.number(),
  seenAt: z.number(),
  /** The gate saw no other head before it, so whatever a host has said is about this one. */
  isFirstHead: z.boolean().optional(),
  /** A workflow handed over this head's preview: a URL, or a folder or secret URL that only its run holds. */
  givenPreview: z.object({ url: z.url().optional() }).optional(),
  /** While this head has no preview of its own: the heads before it, newest first, back to one that had. */
  earlierHeads: z.array(z.string()).optional(),
  /** A preview of this head may still appear. Its event can be lost, and its deadline has none. */
  awaitsPreview: z.boolean().optional(),
  /** A hash of what can change without a push or a comment, such as the base branch. */
  shape: z.string(),
  /** A long step was still to run. */
  working: z.boolean().optional(),
  /** The work that runs have in hand, and since when. */
  claims: z.array(z.object({ work: z.string(), lane: z.string(), at: z.number() })).optional(),
  /** The run broke off, so the sweep should try again. */
  retry: z.boolean().optional(),
});
export type Witness = z.infer<typeof witnessSchema>;

export type FirstSeen = Pick<Witness, "seenAt" | "seenAfterComment" | "isFirstHead">;

/** By pull request number: a commit's check serves every pull request that has it as its head. */
export type Witnesses = Record<string, Witness>;

export const WITNESS_PREFIX = "<!-- design-gate:summary v1 ";

export function witnessLine(witnesses: Witnesses): string {
  return `${WITNESS_PREFIX}${JSON.stringify(witnesses)} -->`;
}

export function readWitnesses(text: string): Witnesses {
  if (!text.startsWith(WITNESS_PREFIX)) return {};
  try {
    const json: unknown = JSON.parse(text.slice(WITNESS_PREFIX.length, text.indexOf(" -->")));
    return z.record(z.string().regex(/^\d+$/), witnessSchema).parse(json);
  } catch {
    return {};
  }
}
