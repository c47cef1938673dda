import { z } from "zod";
import { clip } from "../text/clip.js";
import { hashOf } from "../text/hash.js";
import { storable } from "./decision.js";
import { comparable } from "./wording.js";

/**
 * One question of the interview, with all that is needed to turn an answer into a decision. Records store it, so its
 * fields must stay readable across versions.
 */
export const interviewQuestionSchema = z.object({
  /** The id stays the same whenever the question is asked, however it is worded. */
  id: z.string(),
  text: z.string(),
  category: z.string(),
  /**
   * The label is put before the answer, so that the decision reads on its own and later sessions can tell that the
   * question was answered.
   */
  label: z.string(),
  example: z.string().optional(),
  /** The text that is recorded if the person answers yes. */
  proposal: z.string().optional(),
  /** The tentative decisions that "yes" locks. */
  confirms: z.array(z.object({ number: z.number(), text: z.string() })).optional(),
  /** The generic answer for which this question asks for specifics. */
  sharpens: z.string().optional(),
});
export type InterviewQuestion = z.infer<typeof interviewQuestionSchema>;

const MAX_LABEL = 300;

/** Makes the question for something undecided: an item of the brief, a gray area, or a reviewer's question. */
export function openQuestion(item: string, id?: string): InterviewQuestion {
  const label = clip(
    storable(item)
      .replace(/^\[ \] /, "")
      .replace(/[\s:–—(-]{0,5}\b(TBD|TBC|TODO)\b[).]{0,2}$/, ""),
    MAX_LABEL,
  );
  const text = /[?？]/.test(label) ? label : `Still undecided: ${label.replace(/\.$/, "")}. What do you choose?`;
  return { id: id ?? `open/${hashOf(comparable(label)).slice(0, 8)}`, category: "Resolved", label, text };
}
