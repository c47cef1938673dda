// Defines the finding, the one form in which every check, probe, reviewer and person reports a fault. Records on open
// pull requests store findings, so every earlier form must still parse.
import { z } from "zod";

/** The severities are ordered from the worst to the mildest, and comparisons rely on that order. */
export const SEVERITIES = ["critical", "high", "medium"] as const;
export const severitySchema = z.enum(SEVERITIES);
export type Severity = z.infer<typeof severitySchema>;

/** A finding's impact, by which it is ranked, is a multiple of the weight of its severity. */
export const SEVERITY_WEIGHT: Record<Severity, number> = { critical: 1.5, high: 1, medium: 0.6 };

export function isAtLeast(severity: Severity, floor: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(floor);
}

/** The `source` of findings that code measured and no persona owns. */
export const CHECKS = "checks";

/** The rule for something that only the baseline has. Its removal may be meant, so its findings never block. */
export const DISAPPEARED = "disappeared";

export const viewportSchema = z.enum(["desktop", "mobile", "tablet"]);
export type Viewport = z.infer<typeof viewportSchema>;

const lineLocationSchema = z.object({ path: z.string(), line: z.number(), endLine: z.number().optional() });
export type LineLocation = z.infer<typeof lineLocationSchema>;

const pageLocationSchema = z.object({
  route: z.string(),
  viewport: viewportSchema,
  /** The name of the state in which the page shows the fault, such as `Pressed "Edit"`. A page at rest has none. */
  state: z.string().optional(),
  selector: z.string(),
  /** Names the element across builds, whatever happens to hashed classes, generated ids and siblings. */
  element: z.string().optional(),
  /** The element's rectangle, in CSS pixels from the page's top left corner. */
  box: z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }).optional(),
  /** What was measured at this place, with its numbers. */
  detail: z.string().optional(),
});
export type PageLocation = z.infer<typeof pageLocationSchema>;

/** A passage of the repository that code has found where a model said it was. */
export const citationSchema = z.object({
  path: z.string(),
  line: z.number(),
  endLine: z.number(),
  quote: z.string(),
  /** Whether the passage is in the repository without the change, or in the change's own version. */
  side: z.enum(["base", "head"]),
  /** The commit that the line numbers belong to. A review of files on disk has none. */
  commit: z.string().optional(),
});
export type Citation = z.infer<typeof citationSchema>;

export const findingSchema = z.object({
  /** The id is short enough to type after `/dismiss`, and stays the same in every round. */
  id: z.string(),
  /** Who raised the finding: a persona's id, `checks`, or `@login` for a person's guidance. */
  source: z.string(),
  /** The other reviewers who raised the same thing. */
  alsoRaisedBy: z.array(z.string()).optional(),
  /** Says whether code measured the fault or a model or a person judged it. */
  basis: z.enum(["measured", "judged"]),
  /** The id of the rule that made a measured finding. */
  rule: z.string().optional(),
  /** Names each fault that a check found in a document, in the form in which a team's rule can match it. */
  marks: z.array(z.string()).optional(),
  /** The team's rule that silences the finding, with a hash of the words that the rule had. */
  silencedBy: z.object({ name: z.string(), version: z.string() }).optional(),
  severity: severitySchema,
  blocking: z.boolean(),
  impact: z.number(),
  title: z.string(),
  why: z.string(),
  fix: z.string(),
  locations: z.array(z.union([lineLocationSchema, pageLocationSchema])),
  /** The quote, the omission and its section, or the measurement. */
  evidence: z.string().optional(),
  /**
   * Whether code failed to find the evidence. Such a finding never blocks, but if it is critical or high, it waits for
   * a person.
   */
  unverified: z.boolean().optional(),
  /** Whether the finding is about text or elements that this change left alone, in which case it does not block. */
  existing: z.boolean().optional(),
  /** The text that replaces the whole lines of the first location. Only a fix that is this exact has one. */
  replacement: z.string().optional(),
  /** The rule in the repository's standards on which the finding rests. */
  standard: z.object({ path: z.string(), quote: z.string() }).optional(),
  /** What a later round needs to recognise a reviewer's finding. */
  trace: z
    .object({
      /** The kind of fault, from a fixed list. */
      concern: z.string(),
      /** For an omission, this is the heading that it belongs under. Without it, `evidence` is a quote. */
      section: z.string().optional(),
      /**
       * A hash of the text, source and answers on which the finding was last found open. A round with the same hash
       * cannot close it.
       */
      judgedOn: z.string(),
    })
    .optional(),
  /** The code that shows the fault. */
  citations: z.array(citationSchema).optional(),
  /** The titles of the findings that were merged into this one. A later round closes it only when they are all fixed. */
  mergedTitles: z.array(z.string()).optional(),
  /** What a person does to reach the first location, one sentence for each step. A page at rest needs none. */
  steps: z.array(z.string()).optional(),
  /** The ids of the findings that the voters traced to the same cause. It is absent if no model compared this one. */
  sameFault: z.array(z.string()).optional(),
  wcag: z.string().optional(),
  /** How to tell that the fix worked. */
  verify: z.string().optional(),
  /** The source file in which the fault probably lies. */
  fileHint: z.string().optional(),
  /** The path of a file that shows the fault, from the root of the evidence folder. */
  evidencePath: z.string().optional(),
  /** The number of further places that were left out of `locations` to keep a stored review small. */
  morePlaces: z.number().optional(),
  votes: z.array(z.object({ voter: z.string(), score: z.number(), reason: z.string() })).optional(),
});
export type Finding = z.infer<typeof findingSchema>;

export function raisedBy(finding: Finding): string[] {
  return [finding.source, ...(finding.alsoRaisedBy ?? [])];
}

export function lineLocations(finding: Finding): LineLocation[] {
  return finding.locations.filter((location) => "path" in location);
}

export function pageLocations(finding: Finding): PageLocation[] {
  return finding.locations.filter((location) => "route" in location);
}

/** Only the id and the title of a fixed finding are kept. */
export const fixedFindingSchema = findingSchema.pick({ id: true, title: true });
export type FixedFinding = z.infer<typeof fixedFindingSchema>;
