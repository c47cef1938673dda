import type { Brainstorm, Pass } from "../../findings/brainstorm.js";
import type { Usage } from "../../usage.js";
import { jsonReport } from "../json.js";

function passJson({ number, judges, byHost, winner, runnersUp, tieBreak, strengths, text }: Pass): object {
  return {
    number,
    judges,
    judged_by_host: byHost,
    winner: winner.proposal.id,
    tie_break: tieBreak,
    standings: [winner, ...runnersUp].map(({ proposal, score, marks }) => ({
      ...proposal,
      score: score ?? null,
      marks,
    })),
    strengths: strengths.map(({ seenBy, ...strength }) => ({ ...strength, seen_by: seenBy })),
    text,
  };
}

/**
 * The usual JSON report with a `brainstorm` field. It has no subjects, because a brainstorm has no bearing on the gate.
 */
export function brainstormJson(result: Brainstorm, usage: Usage, folder: string): object {
  const { best, passes, ...rest } = result;
  const outcome = {
    title: best?.winner.proposal.title ?? null,
    text: best?.text ?? null,
    from_pass: best?.number ?? null,
  };
  const state = result.ending === "interrupted" ? "incomplete" : "not_applicable";
  return { ...jsonReport([], usage, state), brainstorm: { ...outcome, ...rest, passes: passes.map(passJson), folder } };
}
