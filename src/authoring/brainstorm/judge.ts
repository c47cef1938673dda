import { randomInt } from "node:crypto";
import { z } from "zod";
import { MAX_MARK, type Mark, type Proposal, type Ranking } from "../../findings/brainstorm.js";
import { fenced } from "../../model/fence.js";
import { BREAK_TIE, JUDGE } from "./prompts.js";
import { leadersOf, standingsOf } from "./score.js";
import type { Session } from "./session.js";

// Decides which proposal wins a pass. Models tend to favour their own work and whatever they read first, so each judge
// sees the proposals unnamed and in its own random order, and a peer's marks for its own work are not counted.

const HOST = "host";

/** Shuffles the proposals and labels them A, B, C and so on. `ids` maps each letter back to its proposal. */
function blind(proposals: readonly Proposal[]): { ids: Map<string, string>; text: string } {
  const rest = [...proposals];
  const shuffled = proposals.flatMap(() => rest.splice(randomInt(rest.length), 1));
  const letter = (index: number): string => String.fromCharCode(65 + index);
  return {
    ids: new Map(shuffled.map(({ id }, index) => [letter(index), id])),
    text: shuffled.map(({ text }, index) => fenced(`proposal ${letter(index)}`, text)).join("\n\n"),
  };
}

type Verdict = Omit<Mark, "judge" | "proposal"> & { label: string };

function verdictsSchema(labels: string[]): z.ZodType<{ verdicts: Verdict[] }> {
  const mark = z.number().min(0).max(MAX_MARK);
  const verdict = z.object({
    label: z.enum(labels),
    reason: z.string().max(400).describe("What is best and worst in it. Call other proposals by idea, not by label."),
    strengths: z.array(z.string().max(200)).max(3),
    quality: mark,
    originality: mark,
    completeness: mark,
    coherence: mark,
  });
  // A judge that skipped a proposal would shift the means of the others against it.
  const isWhole = (verdicts: Verdict[]): boolean =>
    verdicts
      .map(({ label }) => label)
      .sort()
      .join() === labels.join();
  return z.object({ verdicts: z.array(verdict).refine(isWhole, `Judge each of ${labels.join(", ")} exactly once`) });
}

/** Asks one judge to mark every proposal, or the host model if no judge is named. A failed call gives no marks. */
async function marksBy(
  session: Session,
  step: string,
  proposals: readonly Proposal[],
  judge?: string,
): Promise<Mark[]> {
  const { ids, text } = blind(proposals);
  const question = { step, system: JUDGE, schema: verdictsSchema([...ids.keys()]), text };
  session.keep(`${step} ${judge ?? HOST}.labels.json`, JSON.stringify(Object.fromEntries(ids), null, 2));
  const answer = await (judge ? session.ask(judge, question) : session.askHost(question));
  if (!answer) return [];
  return answer.reply.verdicts.map(({ label, ...mark }) => ({
    ...mark,
    judge: answer.by,
    proposal: ids.get(label) ?? "",
  }));
}

async function breakTie(session: Session, pass: number, tied: Proposal[]): Promise<{ id?: string; reason: string }> {
  const { ids, text } = blind(tied);
  const schema = z.object({ reason: z.string().min(1).max(400), winner: z.enum([...ids.keys()]) });
  const answer = await session.askHost({ step: `Pass ${pass} tie`, system: BREAK_TIE, schema, text });
  if (!answer) return { reason: "The host gave no answer, so the first of the tied proposals was taken." };
  return { id: ids.get(answer.reply.winner), reason: answer.reply.reason };
}

/**
 * Has the members judge each other's proposals. The host model judges instead if there is only one member or no peer's
 * mark counts, and it breaks any tie. Returns undefined if neither a peer nor the host could judge.
 */
export async function rank(
  session: Session,
  pass: number,
  proposals: readonly Proposal[],
  members: readonly string[],
): Promise<Ranking | undefined> {
  const step = `Pass ${pass} judging`;
  const peers = members.length > 1 ? members : [];
  const sheets = await Promise.all(peers.map((peer) => marksBy(session, step, proposals, peer)));
  // Two members may have fallen back to one model, which is still one judge.
  const peerMarks = [...new Map(sheets.map((sheet) => [sheet[0]?.judge, sheet])).values()].flat();
  const byHost = leadersOf(standingsOf(proposals, peerMarks, "peers")).length === 0;
  const marks = byHost ? await marksBy(session, step, proposals) : peerMarks;
  const standings = standingsOf(proposals, marks, byHost ? "all" : "peers");
  const leaders = leadersOf(standings);
  const tie =
    leaders.length > 1
      ? await breakTie(
          session,
          pass,
          leaders.map(({ proposal }) => proposal),
        )
      : undefined;
  const winner = leaders.find(({ proposal }) => proposal.id === tie?.id) ?? leaders[0];
  if (!winner) return undefined;
  return {
    judges: [...new Set(marks.map((mark) => mark.judge))],
    byHost,
    winner,
    runnersUp: standings.filter(({ proposal }) => proposal !== winner.proposal),
    tieBreak: tie?.reason,
  };
}
