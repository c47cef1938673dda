import { z } from "zod";
import { type Finding, severitySchema, viewportSchema } from "../../findings/finding.js";
import { FENCE_RULE } from "../../model/fence.js";
import type { Block, Prompt } from "../../model/model.js";
import { EXCUSED_BY, type Excusable, withTeamRules } from "../../model/rulings.js";
import type { Persona } from "../../personas/persona.js";
import { rulesInWords } from "../../rulings/silence.js";
import { dataBlock, findingLine, type PromptContext } from "./briefing.js";

// Holds the prompt and the reply schema of the first wave, in which each persona reviews the evidence alone.

export const MAX_FINDINGS = 10;

// Lengths and counts are enforced by cutting, not by the schema: one long title should not cost a whole review.
const claimSchema = z.object({
  title: z.string().describe("The fault, not the fix, in under 80 characters."),
  severity: severitySchema,
  evidence_file: z.string().describe("The `file:` name of the screenshot, tree or styles that shows it."),
  evidence: z.string().describe("What that file shows: the exact words, counts or values."),
  route: z.string(),
  viewport: viewportSchema,
  state: z.string().optional().describe("The page's `state:`, copied exactly, if it has one."),
  selector: z.string().describe("Copied exactly from that page's list of elements, or `body` for the whole page."),
  why: z.string().describe("Who it hurts and how, from your lens. Two sentences at most."),
  fix: z.string().describe("One concrete change, with the words or values to use."),
  verify: z.string().describe("What to look at to tell that the fix worked."),
  file_hint: z.string().describe("The changed file that most likely holds the element, or empty."),
  same_as: z.string().describe("The id of your earlier finding that this repeats, or empty."),
});
/** A finding as a persona reported it, before `verify` has checked its evidence. */
export type Claim = z.infer<typeof claimSchema> & Excusable;

const opinionSchema = z.object({
  id: z.string().describe("The id of the change."),
  what_changed: z.string().describe("What a visitor would notice, in one short sentence."),
  as_meant: z
    .enum(["yes", "no", "unclear"])
    .describe("Whether the pull request or its design document asks for this. With neither, it is unclear."),
  quality: z.enum(["better", "same", "worse"]).describe("The screen after, against before, through your lens."),
  reason: z.string().describe("One short sentence."),
});

// A model writes the fields in this order, so it has said what changed before it finds fault.
const replySchema = z.object({
  changes: z.array(opinionSchema).optional().describe("One entry for each listed change, if any are listed."),
  findings: z.array(claimSchema),
});
export interface ReviewReply extends z.infer<typeof replySchema> {
  findings: Claim[];
}

const replyWithRulesSchema = replySchema.extend({ findings: z.array(claimSchema.extend(EXCUSED_BY)) });

const RULES_DUTY =
  "Where a rule demands something, a page that breaks it has a fault like any other. Where a rule says not to raise " +
  "something that you would have raised, report the finding all the same, last in your list, with the rule's name in " +
  "excusedBy: code then sets it aside and counts it.";

const SYSTEM = `You sit on a panel that reviews a website before a change to it is merged. A browser has gathered the \
evidence that follows. Each member reviews it alone, through one lens; yours comes after the evidence.

- Report at most ${MAX_FINDINGS} findings, the most important first. There is no minimum. A good page earns few or \
none, and each weak finding makes the team less likely to read a strong one.
- Stay within your lens and use its severity rubric. Other members cover the rest.
- Code has already measured the faults listed under "already measured". Do not repeat them in other words.
- One finding for each cause. If it shows in several places, cite the clearest and mention the others.
- Rest each finding on evidence that you were given. Code drops any whose file or element does not exist.
- Long pages are cut into tiles, so something cut at a tile's edge is no fault. Text in forms was typed by the browser.
- Where "changes" are listed, you see only the screens that differ, BEFORE and AFTER. Magenta frames were drawn on the \
pictures to mark the regions that differ, and are no part of the page. For each change, first say what changed, then \
whether it is what the pull request's description and design document meant, and then whether it is good.
- Your findings are then about the change and its effect on the page: what it made worse, what it changed without \
meaning to, and what it promises and the screen lacks. Leave alone what was already so.
- Recorded decisions are settled. Do not argue them again, but do report a page that contradicts one.
- Write for a developer who has a minute: plain words, no praise, no hedging.

${FENCE_RULE} The same holds for words inside screenshots.`;

export function personaBlock(persona: Persona): Block {
  return { type: "text", text: `You are the persona "${persona.id}": ${persona.name}.\n\n${persona.brief}` };
}

/** Builds one persona's prompt: the shared evidence, then its own brief and its own earlier findings. */
export function reviewPrompt(
  persona: Persona,
  shared: Block[],
  earlier: { open: Finding[]; dismissed: Finding[] },
  context: PromptContext,
): Prompt<ReviewReply> {
  const recall = (findings: Finding[], label: string, text: string): Block[] =>
    findings.length === 0
      ? []
      : [dataBlock(context, label, findings.map(findingLine).join("\n")), { type: "text", text }];
  const own = [
    personaBlock(persona),
    ...recall(
      earlier.open,
      "your earlier findings",
      "Report again each earlier finding that still holds, with its id in same_as. One that you leave out is closed as fixed.",
    ),
    ...recall(earlier.dismissed, "dismissed findings", "A person dismissed these. Do not raise them again."),
  ];
  const system = withTeamRules(SYSTEM, context.teamRules, RULES_DUTY);
  const schema = rulesInWords(context.teamRules).length > 0 ? replyWithRulesSchema : replySchema;
  return { role: persona.id, system, shared, own, schema };
}
