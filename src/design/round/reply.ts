// Defines a reviewer's reply and the limits on its size, which keep a review small enough to store in a record.

import { z } from "zod";
import { SEVERITIES, severitySchema } from "../../findings/finding.js";
import { OTHER_CONCERN } from "../../findings/merge.js";
import { SIDES } from "../../lookup/codebase.js";
import { EXCUSED_BY, type Excusable } from "../../model/rulings.js";
import { clip } from "../../text/clip.js";
import { maskSecrets } from "../../text/secrets.js";

/**
 * `findings`, `questions`, `items`, `citations` and `proposal` are counts, and the other limits are in characters. The
 * API cannot enforce them, so code does.
 */
export const CAPS = {
  title: 140,
  why: 700,
  fix: 600,
  quote: 300,
  replacement: 2000,
  question: 400,
  item: 240,
  findings: 10,
  questions: 4,
  items: 8,
  citations: 3,
  proposal: 3,
};

/** A reviewer files each finding under one of these kinds of fault, which helps to recognise duplicates. */
const CONCERNS = [
  "use-case",
  "scope",
  "success-criteria",
  "contradiction",
  "existing-code",
  "contract",
  "data-integrity",
  "failure-handling",
  "performance",
  "usability",
  "access-control",
  "untrusted-input",
  "sensitive-data",
  "abuse",
  "testing",
  "compatibility",
  "planning",
  OTHER_CONCERN,
] as const;

export const citedSchema = z.object({
  path: z.string().describe("From the repository's root."),
  line: z.number().describe("The line on which the quote starts."),
  quote: z.string().describe("The one or two lines that show it, copied exactly, without line numbers."),
  side: z.enum(SIDES),
});
/** What a model says that a file holds, before code has looked. */
export type Cited = z.infer<typeof citedSchema>;

const raisedSchema = z.object({
  quote: z.string().describe("The shortest passage that shows the fault, copied exactly. Empty for an omission."),
  line: z.number().describe("The line on which the quote or the section starts."),
  section: z.string().describe("For an omission, the existing heading that it belongs under. Otherwise empty."),
  code: z
    .array(citedSchema)
    .default([])
    .describe(`Up to ${CAPS.citations} places in the repository that show the fault, or none.`),
  title: z.string().describe("The fault in one line, at most 100 characters."),
  why: z.string().describe("What goes wrong when it is built as written, for whom and when. At most three sentences."),
  fix: z.string().describe("The smallest change to the design that removes it. At most three sentences."),
  severity: severitySchema,
  concern: z.enum(CONCERNS),
  replacement: z.string().describe("Text to put in place of the quote, if that alone is the whole fix. Else empty."),
  standardPath: z.string().describe("The standards file that the finding rests on, or empty."),
  standardQuote: z.string().describe("The rule in that file, copied exactly, or empty."),
  repeats: z.string().describe("The id of an open or dismissed finding that this says again, or empty."),
});
export type Raised = z.infer<typeof raisedSchema> & Excusable;

const judgementSchema = z.object({
  id: z.string(),
  reason: z.string().describe("One sentence."),
  status: z.enum(["fixed", "open"]),
  quote: z.string().describe("If it is open and its passage was reworded, the passage as it now reads."),
});
export type Judgement = z.infer<typeof judgementSchema> & Excusable;

/** Every reviewer and every repair uses this schema, since a different one would miss the prompt cache. */
export const replySchema = z.object({
  judgements: z.array(judgementSchema).describe("One for each item that you were asked to judge."),
  findings: z.array(raisedSchema).describe("New findings, worst first."),
  questions: z.array(z.object({ text: z.string(), required: z.boolean() })),
  proposal: z.array(z.string()).default([]).describe("Empty unless your brief asks for it."),
  useCases: z
    .object({ total: z.number(), clear: z.number(), missing: z.array(z.string()) })
    .nullable()
    .describe("Null unless your brief asks for it."),
  threatModel: z
    .object({ high: z.array(z.string()), medium: z.array(z.string()), mitigations: z.array(z.string()) })
    .nullable()
    .describe("Null unless your brief asks for it."),
  verdict: z.enum(["APPROVED", "NEEDS_REVISION"]),
});
export interface Reply extends z.infer<typeof replySchema> {
  judgements: Judgement[];
  findings: Raised[];
}

/** Takes the place of `replySchema` where the team has rules in words. */
export const replyWithRulesSchema = replySchema.extend({
  judgements: z.array(judgementSchema.extend(EXCUSED_BY)).describe(replySchema.shape.judgements.description ?? ""),
  findings: z.array(raisedSchema.extend(EXCUSED_BY)).describe(replySchema.shape.findings.description ?? ""),
});

/** Makes a model's words fit to be stored and shown, by masking secrets and cutting them to `max` characters. */
export function capped(text: string, max: number): string {
  return clip(maskSecrets(text.trim()), max);
}

export function cappedList(items: readonly string[]): string[] {
  const distinct = [...new Set(items.map((item) => capped(item, CAPS.item)).filter(Boolean))];
  const rest = distinct.length - CAPS.items;
  return rest > 0 ? [...distinct.slice(0, CAPS.items), `… and ${rest} more`] : distinct;
}

/** Cuts a reply to the limits, keeping the worst findings and the required questions. `dropped` counts the rest. */
export function cappedReply(reply: Reply): { reply: Reply; dropped: number } {
  const findings = [...new Map(reply.findings.map((raised) => [JSON.stringify(raised), raised])).values()].sort(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  );
  const questions = reply.questions
    .filter(({ text }) => text.trim())
    .sort((a, b) => Number(b.required) - Number(a.required));
  return {
    reply: { ...reply, findings: findings.slice(0, CAPS.findings), questions: questions.slice(0, CAPS.questions) },
    dropped: Math.max(0, findings.length - CAPS.findings) + Math.max(0, questions.length - CAPS.questions),
  };
}
