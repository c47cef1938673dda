import { z } from "zod";

/** Worst first. */
export const SEVERITIES = ["critical", "high", "medium"] as const;
export const severitySchema = z.enum(SEVERITIES);
export type Severity = z.infer<typeof severitySchema>;

export const SEVERITY_WEIGHT: Record<Severity, number> = { critical: 1.5, high: 1, medium: 0.6 };

export function isAtLeast(severity: Severity, floor: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(floor);
}

/** The `source` of findings that code measured and no persona owns. */
export const CHECKS = "checks";

export const viewportSchema = z.enum(["desktop", "mobile", "tablet"]);
export type Viewport = z.infer<typeof viewportSchema>;

const lineLocationSchema = z.object({ path: z.string(), line: z.number(), endLine: z.number().optional() });
export type LineLocation = z.infer<typeof lineLocationSchema>;

const pageLocationSchema = z.object({
  route: z.string(),
  viewport: viewportSchema,
  selector: z.string(),
  /** Names the element across builds, whatever happens to hashed classes, generated ids and siblings. */
  element: z.string().optional(),
  /** In CSS pixels from the top left of the page. */
  box: z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }).optional(),
  /** What was measured here, with its numbers. */
  detail: z.string().optional(),
});
export type PageLocation = z.infer<typeof pageLocationSchema>;

export const findingSchema = z.object({
  /** Short enough to type after `/dismiss`, and the same in every round. */
  id: z.string(),
  /** A persona's id, `checks`, or `@login` for a person's guidance. */
  source: z.string(),
  /** The other reviewers who raised the same thing. */
  alsoRaisedBy: z.array(z.string()).optional(),
  basis: z.enum(["measured", "judged"]),
  rule: z.string().optional(),
  severity: severitySchema,
  blocking: z.boolean(),
  impact: z.number(),
  title: z.string(),
  why: z.string(),
  fix: z.string(),
  locations: z.array(z.union([lineLocationSchema, pageLocationSchema])),
  /** The quote, the omission and its section, or the measurement. */
  evidence: z.string().optional(),
  /** Code could not find the evidence. Such a finding never blocks; a critical or high one waits for a person. */
  unverified: z.boolean().optional(),
  /** It is about text or elements that this change left alone, so it does not block. */
  existing: z.boolean().optional(),
  /** New text for the whole lines of the first location, where the fix is that exact. */
  replacement: z.string().optional(),
  /** The repository standard that it rests on. */
  standard: z.object({ path: z.string(), quote: z.string() }).optional(),
  /** What a later round needs to recognise a reviewer's finding. */
  trace: z
    .object({
      /** The kind of fault, from a fixed list. */
      concern: z.string(),
      /** For an omission, the heading that it belongs under. Otherwise `evidence` is a quote. */
      section: z.string().optional(),
      /** A hash of the text, source and answers on which it was last found open. The same ones cannot close it. */
      judgedOn: z.string(),
    })
    .optional(),
  wcag: z.string().optional(),
  /** How to tell that the fix worked. */
  verify: z.string().optional(),
  fileHint: z.string().optional(),
  /** A file of the evidence folder, by its path inside it. */
  evidencePath: z.string().optional(),
  /** How many more places it has than a stored review keeps in `locations`. */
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

/** What is left of a finding once it is fixed. */
export const fixedFindingSchema = findingSchema.pick({ id: true, title: true });
export type FixedFinding = z.infer<typeof fixedFindingSchema>;
