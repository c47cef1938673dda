import { z } from "zod";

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
