import { z } from "zod";
import type { Pass, Ranking, Strength } from "../../findings/brainstorm.js";
import { fenced } from "../../model/fence.js";
import { counted } from "../../text/counted.js";
import { WEAVE } from "./prompts.js";
import { mergeStrengths, strengthsOf } from "./score.js";
import type { Session } from "./session.js";
import { proposalText } from "./write.js";

const weaveSchema = z.object({
  ideas: z
    .array(
      z.object({
        idea: z.string().max(200),
        strengths: z.array(z.int()).max(60).describe("The numbers of all strengths that are this idea."),
        woven: z.boolean().describe("Whether you put it into the text."),
      }),
    )
    .max(60),
  text: proposalText,
});

/** Shows the host model the winner, the numbered strengths, and the runners-up that those strengths came from. */
function briefOf({ winner, runnersUp }: Ranking, strengths: readonly Strength[]): string {
  const sources = runnersUp.filter(({ proposal }) => strengths.some(({ from }) => from.includes(proposal.id)));
  const placeOf = (id: string): string => `runner-up ${sources.findIndex(({ proposal }) => proposal.id === id) + 1}`;
  const lines = strengths.map(
    ({ idea, from, seenBy }, index) =>
      `${index + 1}. ${idea} (${from.map(placeOf).join(", ")}; seen by ${counted(seenBy.length, "judge")})`,
  );
  return [
    fenced("the winner", winner.proposal.text),
    ...sources.map(({ proposal }) => fenced(placeOf(proposal.id), proposal.text)),
    fenced("strengths", lines.join("\n")),
  ].join("\n\n");
}

/**
 * Asks the host model to group the runners-up's strengths and work the useful ones into the winner. Code counts the
 * judges behind each idea, so an idea that no judge noted is never credited.
 */
export async function weave(
  session: Session,
  pass: number,
  ranking: Ranking,
): Promise<Pick<Pass, "strengths" | "text">> {
  const noted = strengthsOf(ranking.runnersUp);
  const question = { step: `Pass ${pass} weaving`, system: WEAVE, schema: weaveSchema, text: briefOf(ranking, noted) };
  const reply = noted.length > 0 ? (await session.askHost(question))?.reply : undefined;
  const groups = (reply?.ideas ?? [])
    .map(({ idea, strengths, woven }) => ({
      idea,
      woven,
      same: strengths.flatMap((number) => noted[number - 1] ?? []),
    }))
    .filter(({ same }) => same.length > 0);
  const ungrouped = noted.filter((strength) => !groups.some(({ same }) => same.includes(strength)));
  const strengths = [
    ...groups.map(({ idea, woven, same }) => ({ ...mergeStrengths(idea, same), woven })),
    ...ungrouped.map((strength) => ({ ...strength, woven: false })),
  ].sort((a, b) => b.seenBy.length - a.seenBy.length);
  // The model's text is taken only if a noted strength went into it. Otherwise the text that won stays as it is.
  const isChanged = reply && strengths.some(({ woven }) => woven);
  return { strengths, text: isChanged ? reply.text : ranking.winner.proposal.text };
}
