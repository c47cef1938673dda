import { z } from "zod";
import { severitySchema } from "../findings/finding.js";
import { canMatchAnything, isExclusion } from "./globs.js";
import { parseSourceName, SOURCE_NAME_FORM } from "./source-name.js";

// Keys are kebab-case in the file and camelCase here; the loader converts them.

/** This limit holds both in the config and on the command line. */
export const MAX_ROUTES = 50;

const names = z.array(z.string().min(1));
const personaId = z
  .string()
  .overwrite((id) => id.toLowerCase().replace(/(?<=\w)[_ ]/g, "-"))
  .regex(/^[+-]?[a-z][a-z0-9-]*$/, "an id such as architect, +architect or -architect");
const glob = z
  .string()
  .min(1)
  .overwrite((written) => written.replace(/^(!?)\.?\/?$/, "$1**").replace(/^(!?)\.?\//, "$1"));

/**
 * Makes the schema of a list of globs. A list that holds only exclusions is subtracted from `whole`, because by itself
 * it would match nothing and so let every pull request pass.
 */
function globsWithin(whole: readonly string[]): z.ZodArray<z.ZodString> {
  return z
    .array(glob)
    .overwrite((all) => (all.length > 0 && all.every(isExclusion) ? [...whole, ...all] : all))
    .refine(
      canMatchAnything,
      "globs that can match a path from the repository's root, with forward slashes, and whose exclusions leave something, such as rfcs/**/*.md",
    );
}

const DESIGN_PATHS = ["docs/plans/**/*-design.md", "docs/superpowers/specs/**/*-design.md"];

const TOKEN_PATHS = [
  "DESIGN.md",
  "**/*.tokens",
  "**/{*.,*-,}tokens.{json,css}",
  "**/{design-,}tokens/**/*.{json,css}",
  "**/{theme,variables}.css",
];

export const LAYOUT_IDS = ["spec-kit", "openspec", "kiro", "adr"] as const;
export type LayoutId = (typeof LAYOUT_IDS)[number];

/** Records which key of a section a lone value stands for. For example, `model: NAME` sets `model.default`. */
export const shorthands = z.registry<{ key: string }>();

const design = z.strictObject({
  paths: globsWithin(DESIGN_PATHS)
    .default(DESIGN_PATHS)
    .describe("Globs or folders of the design documents. A leading ! excludes; exclusions alone narrow the default."),
  layouts: z
    .array(z.enum(LAYOUT_IDS))
    .default([])
    .describe("The spec tools whose files are reviewed. A feature's folder is one subject, with one review."),
  reviewers: z
    .array(personaId)
    .default([])
    .describe("Plain ids replace the five built-in reviewers; +id adds one and -id drops one."),
  strictness: z
    .enum(["proportionate", "strict"])
    .default("proportionate")
    .describe("strict applies each reviewer's full checklist, whatever the size of the change."),
  investigate: z
    .boolean()
    .default(true)
    .describe("Let models search and read the repository. false shows them only the files that a document cites."),
  standards: z
    .array(glob)
    .default([])
    .describe("Globs of the files that state the repository's rules, besides the usual ones."),
  maxRounds: z.int().min(1).max(20).default(3).describe("Failed rounds before the gate escalates to a person."),
  epic: z.boolean().default(false).describe("Create an epic with sub-issues when an approved design merges."),
  readyLabel: z.string().min(1).optional().describe("A label that treats a design as ready without review."),
});

const implementation = z.strictObject({
  mode: z
    .enum(["advise", "block", "off"])
    .optional()
    .describe("Whether code is checked against its design, and can block. Unset: advice, and only when asked for."),
  budget: z.number().min(0).default(3).describe("USD that these checks may spend on one pull request, besides budget."),
});
shorthands.add(implementation, { key: "mode" });

const ignored = z
  .strictObject({
    rule: z.string().min(1).optional().describe("A rule, such as axe/color-contrast."),
    route: z.string().min(1).optional().describe("A route, such as /pricing."),
    selector: z.string().min(1).optional().describe("A selector, such as .chat-widget."),
  })
  .refine((entry) => Object.keys(entry).length > 0, "an entry with a rule, a route or a selector")
  .register(shorthands, { key: "rule" });

const preview = z.strictObject({
  enabled: z.boolean().default(true).describe("false leaves previews alone, and reviews documents only."),
  required: z.boolean().default(false).describe("Keep the gate pending until the preview is reviewed."),
  paths: globsWithin(["**"])
    .default([])
    .describe("Require a preview only when a changed file matches one of these globs."),
  names: names.default([]).describe("Review only the previews with these names. Empty means all."),
  deadlineMinutes: z.number().positive().default(30).describe("How long a required preview may take to appear."),
  personas: z.array(personaId).default([]).describe("Plain ids replace the default panel; +id adds and -id drops."),
  personasOn: z
    .enum(["every-preview", "first-preview"])
    .default("every-preview")
    .describe("first-preview runs the personas once, and after that only on /review."),
  deep: z.boolean().default(false).describe("Run every persona, and add the tablet viewport."),
  routes: names.max(MAX_ROUTES).default([]).describe("Routes to review besides the entry page."),
  baselineUrl: z
    .url({ protocol: /^https?$/, error: "an address that starts with http:// or https://" })
    .optional()
    .describe("The site as it is without the pull request."),
  baselineWrites: z.boolean().default(false).describe("Let journeys write to a baseline that is a URL."),
  failOn: z
    .enum([...severitySchema.options, "never"])
    .optional()
    .describe("The lowest severity that blocks. Unset: critical with a baseline, otherwise never."),
  judgedBlock: z.boolean().default(false).describe("Let the personas' findings block too, from fail-on upward."),
  ignore: z.array(ignored).default([]).describe("Silence findings that match every field of an entry."),
  tokens: globsWithin(TOKEN_PATHS)
    .default(TOKEN_PATHS)
    .describe("Globs of the files that hold design tokens. An empty list turns their check off."),
  readySelector: z.string().min(1).optional().describe("Wait for this element before capturing a page."),
  hide: names.default([]).describe("Selectors of elements to hide, such as a chat widget."),
  click: names.default([]).describe("Selectors to click once a page has loaded, such as a consent button."),
  cookies: names.default([]).describe("Cookies to set on the preview, each as name=value."),
  timeCapSeconds: z.number().positive().optional().describe("The panel's time cap. Unset: 300, or 600 when deep."),
});

const commands = z.strictObject({
  prefixOnly: z.boolean().default(false).describe("Accept commands only behind /design-gate."),
  authorCanApprove: z.boolean().default(true).describe("false demands an approval by someone other than the author."),
  authorCanOverride: z.boolean().default(false).describe("Let authors override and dismiss their own blockers."),
});

const model = z.strictObject({
  default: z.string().min(1).default("claude-sonnet-5-5").describe("The model of every role not listed in roles."),
  roles: z.record(z.string(), z.string().min(1)).default({}).describe("A model for each persona id or step."),
  fallback: z.string().min(1).optional().describe("A lesser model to use when the chosen one is unavailable."),
  onRefusal: z.string().min(1).optional().describe("A model to ask when the chosen one declines a request."),
  brainstorm: names.max(3).default([]).describe("Up to three models that brainstorm. Empty means the default."),
});
shorthands.add(model, { key: "default" });

export const configSchema = z.strictObject({
  extends: z
    .string()
    .refine(parseSourceName, SOURCE_NAME_FORM)
    .optional()
    .describe("OWNER/REPO[:PATH] of the same owner, whose config, personas, rulings and standards apply here too."),
  mode: z
    .enum(["interactive", "unanimous", "mostly_autonomous", "autonomous"])
    .default("interactive")
    .describe("When a document passes, and who fixes it."),
  enforce: z.boolean().default(true).describe("false posts the verdict and always passes the check."),
  design: design.prefault({}),
  implementation: implementation.prefault({}),
  preview: preview.prefault({}),
  approvers: z
    .array(
      z
        .string()
        .min(1)
        .overwrite((name) => name.replace(/^@/, "")),
    )
    .default([])
    .describe("Users and org/team names who may rule. Empty means every writer."),
  nativeApprovals: z.boolean().default(false).describe("Count an approver's approval on GitHub as a sign-off."),
  commands: commands.prefault({}),
  model: model.prefault({}),
  budget: z.number().min(0).default(5).describe("USD that one pull request may spend on models."),
  inlineComments: z.int().min(0).max(50).default(10).describe("How many new findings a review posts inline."),
});
export type Config = z.infer<typeof configSchema>;

export const DEFAULT_CONFIG: Config = configSchema.parse({});
