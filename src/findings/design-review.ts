// The result of reviewing a document. Records on open pull requests store it, so every earlier form must still parse.
import { z } from "zod";
import { problemSchema } from "../problem.js";
import { citationSchema, findingSchema, fixedFindingSchema } from "./finding.js";

const questionSchema = z.object({
  id: z.string(),
  source: z.string(),
  text: z.string(),
  required: z.boolean(),
  /** A hash of what the question was last found open on. A round with the same hash cannot close it. */
  judgedOn: z.string().optional(),
});
export type Question = z.infer<typeof questionSchema>;

/** The binding rules of one version of the repository's standards. */
export const standardsSchema = z.object({
  version: z.string(),
  /** The number of the model's rules that were dropped, because they were not in the files or were over the limit. */
  leftOut: z.number(),
  rules: z.array(
    z.object({
      /** The rule, word for word as its file has it. */
      rule: z.string(),
      context: z.string(),
      path: z.string(),
      kind: z.string(),
      level: z.enum(["MUST", "SHOULD"]),
      appliesTo: z.enum(["code", "tests", "both"]),
    }),
  ),
});
export type Standards = z.infer<typeof standardsSchema>;

/** What the investigation found out about one claim of the design, or about one thing that it would change. */
const observationSchema = z.object({
  subject: z.string(),
  found: z.string(),
  status: z.enum(["problem", "holds", "unchecked"]),
  /** The id of the reviewer who is to weigh a problem. */
  owner: z.string(),
  citations: z.array(citationSchema),
});
export type Observation = z.infer<typeof observationSchema>;

/** A would-be blocker that the chair dropped, or lowered to a suggestion, on the strength of the base's own code. */
const overruledSchema = z.object({
  finding: findingSchema,
  outcome: z.enum(["dropped", "lowered"]),
  reason: z.string(),
  proof: citationSchema,
});
export type Overruled = z.infer<typeof overruledSchema>;

const outlineSchema = z.object({
  title: z.string().optional(),
  /** The paragraph in which the document says what it is for. It stands in where no reviewer gave a `proposal`. */
  opening: z.string().optional(),
  /** The source of the document's first Mermaid diagram. */
  diagram: z.string().optional(),
  /** A phase has a `path` if it stands in a file of a feature, or in the design's plan. */
  phases: z.array(z.object({ title: z.string(), line: z.number(), path: z.string().optional() })),
});
export type Outline = z.infer<typeof outlineSchema>;

/** The outcome of one round on one document. Records store it, so its text is short and capped. */
export const designReviewSchema = z.object({
  /** The list is empty when the measured checks ran alone. A reviewer with a `failure` gave no verdict. */
  reviewers: z.array(z.object({ id: z.string(), failure: problemSchema.optional() })),
  /** All the findings that are open after this round, including those from earlier rounds, in rank order. */
  findings: z.array(findingSchema),
  /** The findings that a team's rule silences. One opens again if its rule is deleted. */
  silenced: z.array(findingSchema).optional(),
  /** The findings that this round closed. */
  fixed: z.array(fixedFindingSchema),
  /** The ids of people's guidance that the changed text meets. */
  guidanceMet: z.array(z.string()),
  questions: z.array(questionSchema),
  /** What the design proposes, in up to three sentences by a reviewer. */
  proposal: z.array(z.string()).optional(),
  useCases: z
    .object({ total: z.number(), clear: z.number(), needingWork: z.number(), missing: z.array(z.string()) })
    .optional(),
  threatModel: z
    .object({ high: z.array(z.string()), medium: z.array(z.string()), mitigations: z.array(z.string()) })
    .optional(),
  /** Where each usual topic is treated. A topic with no `line` was not found. Only a feature's has a `path`. */
  coverage: z.array(z.object({ topic: z.string(), line: z.number().optional(), path: z.string().optional() })),
  /**
   * The scope check's answer, which is present once the reviewers approve. `unrequested` lists what nobody asked for.
   */
  scope: z
    .object({
      answer: z.enum(["yes", "no", "unsure"]),
      reason: z.string(),
      unrequested: z.array(z.string()),
      /** Whether the call failed, in which case a retry asks again. */
      failed: z.boolean().optional(),
    })
    .optional(),
  standards: standardsSchema.optional(),
  outline: outlineSchema.optional(),
  /** The files that an investigation found to bind this design. Later rounds keep them as standards. */
  foundStandards: z.array(z.string()).optional(),
  /** The investigation's results. They are kept only while a reviewer has failed, so that a retry does not pay again. */
  observations: z.array(observationSchema).optional(),
  /** While this holds anything, the design waits for a person in every mode. */
  overruled: z.array(overruledSchema).optional(),
  /** What a reader should know about the review itself: context that was cut, standards that were not found. */
  notes: z.array(z.string()),
});
export type DesignReview = z.infer<typeof designReviewSchema>;
