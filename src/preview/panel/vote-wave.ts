import { z } from "zod";
import { type Finding, pageLocations, raisedBy } from "../../findings/finding.js";
import { placeCount } from "../../findings/preview-compact.js";
import { FENCE_RULE } from "../../model/fence.js";
import type { Block, Prompt } from "../../model/model.js";
import type { Persona } from "../../personas/persona.js";
import { dataBlock, type PromptContext } from "./briefing.js";
import { personaBlock } from "./review-wave.js";

// Holds the prompt and the reply schema of the second wave, in which each persona scores the others' findings and
// says which findings have one cause.

// The range is checked when ballots are counted, so that one wild score does not void the others.
const ballotSchema = z.object({
  scores: z.array(
    z.object({
      id: z.string(),
      score: z.number().describe("From 0 to 10."),
      reason: z.string().describe("One short sentence."),
    }),
  ),
  same_cause: z
    .array(z.array(z.string()))
    .optional()
    .describe("Groups of ids. The findings of one group have the same root cause, so one fix closes them all."),
});

const SYSTEM = `You sit on a panel that has reviewed a website, each member through one lens. Now you vote on the \
findings of the others, so that the team fixes the right things first.

Score each finding that you are asked about for how much fixing it would matter to this site's users, as seen through \
your own lens. Take its facts as given. Ignore its severity, which is weighed separately.

- 9 or 10: you would hold the release for it.
- 7 or 8: it clearly harms what you care about.
- 5 or 6: worth doing, though it hardly touches your concerns.
- 3 or 4: marginal.
- 0 to 2: not a fault, or the fix would do harm.

Use the whole scale, and do not aim to agree: an honest split tells the team where a person must decide. Give one \
short sentence of reason for each score.

Members often report one fault in different words, from different elements, or after code has measured it. In \
same_cause, group such findings, among all that are listed, your own included. Findings that only share an element or \
a theme, and need different fixes, stay apart. Leave out a finding that stands alone, and give an empty list if all do.

${FENCE_RULE}`;

/** Lists the findings to be scored and compared, as one line of JSON each. */
export function ballotPaper(findings: readonly Finding[], context: PromptContext): Block {
  const lines = findings.map((finding) => {
    const { id, source, basis, severity, title, evidence, why, fix } = finding;
    const [first] = pageLocations(finding);
    const where = first && `${first.route} ${first.viewport} ${first.selector}`;
    return JSON.stringify({
      id,
      source,
      basis,
      severity,
      title,
      where,
      places: placeCount(finding),
      evidence,
      why,
      fix,
    });
  });
  return dataBlock(context, "findings", lines.join("\n"));
}

/** Whether a persona still has to score a finding. A persona never scores a finding that it raised. */
export function awaitsVoteOf(voter: string, finding: Finding): boolean {
  return !raisedBy(finding).includes(voter) && !finding.votes?.some((vote) => vote.voter === voter);
}

export function votePrompt(persona: Persona, shared: Block[], ids: string[]): Prompt<z.infer<typeof ballotSchema>> {
  const own: Block[] = [personaBlock(persona), { type: "text", text: `Score exactly these: ${ids.join(", ")}` }];
  return { role: persona.id, system: SYSTEM, shared, own, schema: ballotSchema, effort: "low" };
}
