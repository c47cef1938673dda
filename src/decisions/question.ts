import { z } from "zod";
import { clip } from "../text/clip.js";
import { hashOf } from "../text/hash.js";
import { storable } from "./decision.js";
import { bare } from "./wording.js";

/** One question of the interview, with all that it takes to turn an answer into a decision. Records store it. */
export const interviewQuestionSchema = z.object({
  /** The same whenever this is asked, in whatever words. */
  id: z.string(),
  text: z.string(),
  category: z.string(),
  /** Put before the answer, so that the decision reads on its own and later runs can tell that it was answered. */
  label: z.string(),
  example: z.string().optional(),
  /** What "yes" records. */
  proposal: z.string().optional(),
  /** The tentative decisions that "yes" locks. */
  confirms: z.array(z.object({ number: z.number(), text: z.string() })).optional(),
  /** The generic answer that this pushes back on. */
  sharpens: z.string().optional(),
});
export type InterviewQuestion = z.infer<typeof interviewQuestionSchema>;

const MAX_LABEL = 300;

/** The question for something undecided: an item of the brief, a gray area, or a reviewer's question. */
export function openQuestion(item: string, id?: string): InterviewQuestion {
  const label = clip(
    storable(item)
      .replace(/^\[ \] /, "")
      .replace(/[\s:–—(-]{0,5}\b(TBD|TBC|TODO)\b[).]{0,2}$/, ""),
    MAX_LABEL,
  );
  const text = /[?？]/.test(label) ? label : `Still undecided: ${label.replace(/\.$/, "")}. What do you choose?`;
  return { id: id ?? `open/${hashOf(bare(label)).slice(0, 8)}`, category: "Resolved", label, text };
}
