// Asks one reviewer and verifies the evidence of each finding. Where the evidence does not hold, the reviewer gets one
// chance to correct it.

import type { Block, Model } from "../../model/model.js";
import { withTeamRules } from "../../model/rulings.js";
import type { Allowance, Toolbox } from "../../model/tools.js";
import type { Persona } from "../../personas/persona.js";
import { type Problem, problemOf } from "../../problem.js";
import { rulesInWords } from "../../rulings/silence.js";
import { ALLOWANCES } from "../allowances.js";
import type { ContextFile } from "../context/read-files.js";
import { RULES_DUTY, reviewInstructions } from "./instructions.js";
import { ownMaterial, repairMaterial } from "./prompt.js";
import { CAPS, capped, cappedReply, type Raised, type Reply, replySchema, replyWithRulesSchema } from "./reply.js";
import type { Round } from "./round.js";
import { type Evidence, verify } from "./verify.js";

/** What all the reviewers of a round work with. */
export interface Panel {
  model: Model;
  shared: Block[];
  standards: readonly ContextFile[];
  toolbox(allowance: Allowance): Toolbox | undefined;
  /** The reviewers start even if the investigation has spent the last of the budget. */
  mayOverdraw?: boolean;
}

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
async function repaired(
  faulty: Verified,
  repairs: readonly Raised[],
  check: (raised: Raised) => Promise<Verified>,
): Promise<Verified> {
  const repair = repairs.find(({ title }) => title.trim() === faulty.raised.title.trim());
  if (!repair || !faulty.evidence.fault) return faulty;
  const { quote, line, section, code, replacement, standardPath, standardQuote } = repair;
  // A finding that rested on code cannot be repaired by leaving the code out.
  if (faulty.raised.code.length > 0 && code.length === 0) return faulty;
  const checked = await check({
    ...faulty.raised,
    quote,
    line,
    section,
    code,
    replacement,
    standardPath,
    standardQuote,
  });
  return checked.evidence.fault ? faulty : checked;
}

/** This never throws: a call that fails is returned as the reviewer's `failure`. */
export async function askReviewer(
  round: Round,
  reviewer: Persona,
  { model, shared, standards, toolbox, mayOverdraw }: Panel,
): Promise<Opinion> {
  const { config, teamRules } = round.request;
  const instructions = reviewInstructions(config.design.strictness, toolbox(ALLOWANCES.reviewer) !== undefined);
  const system = withTeamRules(instructions, teamRules, RULES_DUTY);
  const ask = (own: Block[], allowance: Allowance): Promise<Reply> =>
    model.ask({
      role: reviewer.id,
      system,
      shared,
      own,
      schema: rulesInWords(teamRules).length > 0 ? replyWithRulesSchema : replySchema,
      effort: "medium",
      toolbox: toolbox(allowance),
      mayOverdraw,
    });
  const check = async (raised: Raised): Promise<Verified> => ({
    raised,
    evidence: await verify(round, standards, raised),
  });
  try {
    const { reply, dropped } = cappedReply(await ask(ownMaterial(round, reviewer), ALLOWANCES.reviewer));
    const findings = await Promise.all(reply.findings.map(check));
    const faults = findings.flatMap(({ raised, evidence: { fault } }) => (fault ? [{ ...raised, fault }] : []));
    // If the repair call fails, the review still stands, and the findings in question are labelled unverified.
    const repair =
      faults.length > 0
        ? await ask(repairMaterial(reviewer, faults), ALLOWANCES.repair).catch(() => undefined)
        : undefined;
    return {
      reviewer: reviewer.id,
      reply,
      findings: await Promise.all(findings.map((each) => repaired(each, repair?.findings ?? [], check))),
      dropped,
    };
  } catch (error) {
    return failedOpinion(reviewer, error);
  }
}
