// Asks one reviewer and verifies the evidence of each finding. Where the evidence does not hold, the reviewer gets one
// chance to correct it.
import type { Block, Model } from "../../model/model.js";
import type { Persona } from "../../personas/persona.js";
import { type Problem, problemOf } from "../../problem.js";
import type { ContextPack } from "../context/pack.js";
import { reviewInstructions } from "./instructions.js";
import { ownMaterial, repairMaterial } from "./prompt.js";
import { CAPS, capped, cappedReply, type Raised, type Reply, replySchema } from "./reply.js";
import type { Round } from "./round.js";
import { type Evidence, verify } from "./verify.js";

export interface Verified {
  raised: Raised;
  evidence: Evidence;
}

/** An opinion is what one reviewer said in a round. A reviewer who failed has a `failure` and no `reply`. */
export interface Opinion {
  reviewer: string;
  reply?: Reply;
  findings: Verified[];
  /** The number of findings and questions that were dropped for being over the limits. */
  dropped: number;
  failure?: Problem;
}

export function failedOpinion({ id, name }: Persona, error: unknown): Opinion {
  const { problem, cause, fix } = problemOf(error, `The ${name} review did not finish.`);
  const failure = { problem: capped(problem, CAPS.why), cause: capped(cause, CAPS.why), fix: capped(fix, CAPS.why) };
  return { reviewer: id, findings: [], dropped: 0, failure };
}

/**
 * Applies a reviewer's repair to a finding. Only the evidence can change, so a finding that the repair leaves out or
 * softens stays as it was raised.
 */
function repaired(faulty: Verified, repairs: readonly Raised[], check: (raised: Raised) => Evidence): Verified {
  const repair = repairs.find(({ title }) => title.trim() === faulty.raised.title.trim());
  if (!repair) return faulty;
  const { quote, line, section, replacement, standardPath, standardQuote } = repair;
  const raised = { ...faulty.raised, quote, line, section, replacement, standardPath, standardQuote };
  const evidence = check(raised);
  return evidence.fault ? faulty : { raised, evidence };
}

/** This never throws: a call that fails is returned as the reviewer's `failure`. */
export async function askReviewer(
  round: Round,
  reviewer: Persona,
  { model, pack, shared }: { model: Model; pack: ContextPack; shared: Block[] },
): Promise<Opinion> {
  const system = reviewInstructions(round.request.config.design.strictness);
  const ask = (own: Block[]): Promise<Reply> =>
    model.ask({ role: reviewer.id, system, shared, own, schema: replySchema });
  const check = (raised: Raised): Evidence => verify(round, pack, raised);
  try {
    const { reply, dropped } = cappedReply(await ask(ownMaterial(round, reviewer)));
    const findings = reply.findings.map((raised) => ({ raised, evidence: check(raised) }));
    const faults = findings.flatMap(({ raised, evidence: { fault } }) => (fault ? [{ ...raised, fault }] : []));
    // If the repair call fails, the review still stands, and the findings in question are labelled unverified.
    const repair = faults.length > 0 ? await ask(repairMaterial(reviewer, faults)).catch(() => undefined) : undefined;
    return {
      reviewer: reviewer.id,
      reply,
      findings: findings.map((each) => (each.evidence.fault ? repaired(each, repair?.findings ?? [], check) : each)),
      dropped,
    };
  } catch (error) {
    return failedOpinion(reviewer, error);
  }
}
