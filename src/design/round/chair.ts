// The chair merges a round's findings by root cause and rates them by consequence. Code limits what it can do: it may
// raise freely, but it can lower or drop a would-be blocker only with a verified quote from the base, and what it
// overrules is kept for a person to see. It may also name a team's rule that excuses a fault.
// A finding that it does not mention, or all of them if it fails, stand as raised.

import { holdsApproval } from "../../findings/blockers.js";
import type { Overruled } from "../../findings/design-review.js";
import { type Finding, isAtLeast } from "../../findings/finding.js";
import { merged } from "../../findings/merge.js";
import type { Block, Model } from "../../model/model.js";
import { withTeamRules } from "../../model/rulings.js";
import type { Allowance, Toolbox } from "../../model/tools.js";
import { problemOf } from "../../problem.js";
import { excused, ruleNamed, rulesInWords } from "../../rulings/silence.js";
import { ALLOWANCES } from "../allowances.js";
import { blockOf, records } from "../material.js";
import { proofsOnBase } from "../proof.js";
import { CHAIR_RULES_DUTY, chairInstructions, chairSchema, type Fault } from "./chair-prompt.js";
import { summary } from "./prompt.js";
import type { Candidate } from "./raise.js";
import { CAPS, capped } from "./reply.js";
import type { Round } from "./round.js";

/** The new findings of a round after the chair's turn. */
export interface Chaired {
  /** Each of these is a fault of its own. */
  distinct: Finding[];
  /** The chair did not rule on these, so they may still repeat each other. */
  unruled: Finding[];
  overruled: Overruled[];
  notes: string[];
}

export interface Chair {
  model: Model;
  shared: Block[];
  toolbox(allowance: Allowance): Toolbox | undefined;
}

export function unchaired(candidates: readonly Candidate[], notes: string[] = []): Chaired {
  return { distinct: [], unruled: candidates.map(({ finding }) => finding), overruled: [], notes };
}

/** Applies the chair's ruling to the findings of one fault. `openId` names the earlier finding that they repeat. */
async function applyRuling(
  round: Round,
  fault: Fault,
  members: readonly Candidate[],
  openId = "",
): Promise<{ finding?: Finding; overruled?: Overruled }> {
  const joined = (findings: Finding[]): Finding => ({
    ...findings.reduce((all, next) => merged(all, next)),
    id: openId,
  });
  const asRaised = joined(members.map(({ finding }) => finding));
  const { severity, excusedBy } = fault;
  const { teamRules } = round.request;
  if (ruleNamed(teamRules, excusedBy)) return { finding: excused(asRaised, teamRules, excusedBy) };
  if (severity === asRaised.severity) return { finding: asRaised };
  if (severity !== "none" && isAtLeast(severity, asRaised.severity)) {
    // Only the weightiest accounts are raised, so that a blocker never comes to stand under a lesser point's words.
    const raised = members.map((each) =>
      each.finding.severity === asRaised.severity ? each.rated(severity) : each.finding,
    );
    return { finding: joined(raised) };
  }
  const { codebase, path } = round.request;
  const [proof] = holdsApproval(asRaised) && !openId ? await proofsOnBase(codebase, path, fault.proof) : [];
  if (!proof) return { finding: asRaised };
  const reason = capped(fault.reason, CAPS.why);
  if (severity === "none") return { overruled: { finding: asRaised, outcome: "dropped", reason, proof } };
  const lowered = joined(
    members.map((each) => (isAtLeast(each.finding.severity, severity) ? each.rated(severity) : each.finding)),
  );
  if (holdsApproval(lowered)) return { finding: lowered };
  return { finding: lowered, overruled: { finding: asRaised, outcome: "lowered", reason, proof } };
}

/** This never throws. `open` are the findings of earlier rounds that still stand, which the chair cannot rate. */
export async function askChair(
  round: Round,
  { model, shared, toolbox }: Chair,
  candidates: readonly Candidate[],
  open: readonly Finding[],
): Promise<Chaired> {
  const unsettled = candidates.filter(({ finding }) => !finding.id && !finding.silencedBy);
  const fresh = new Map(unsettled.map((each, at) => [`new-${at + 1}`, each]));
  const findings = [...fresh.values()].map(({ finding }) => finding);
  const hasWork = findings.length + open.length > 1 || findings.some(({ existing }) => !existing);
  if (findings.length === 0 || !hasWork) return unchaired(candidates);

  const { config, teamRules, onProgress } = round.request;
  onProgress?.("chair", "running");
  try {
    const listed = [...fresh].map(([id, { finding }]) => ({
      ...summary({ ...finding, id }),
      by: finding.source,
      standard: finding.standard,
    }));
    const instructions = chairInstructions(config.design.strictness, toolbox(ALLOWANCES.chair) !== undefined);
    const { faults } = await model.ask({
      role: "chair",
      system: withTeamRules(instructions, teamRules, CHAIR_RULES_DUTY),
      shared: [
        ...shared,
        ...blockOf(records("open findings of earlier rounds", open.map(summary)), records("new findings", listed)),
      ],
      own: [],
      schema: chairSchema(rulesInWords(teamRules).length > 0),
      effort: "medium",
      toolbox: toolbox(ALLOWANCES.chair),
    });
    const left = new Set(candidates);
    const rulings = faults.flatMap((fault) => {
      const ids = fault.findings.map((id) => id.trim());
      const members = ids.flatMap((id) => fresh.get(id) ?? []).filter((member) => left.delete(member));
      const openId = open.find(({ id }) => ids.includes(id))?.id;
      return members.length > 0 ? [applyRuling(round, fault, members, openId)] : [];
    });
    const results = await Promise.all(rulings);
    onProgress?.("chair", "done");
    return {
      ...unchaired([...left]),
      distinct: results.flatMap(({ finding }) => finding ?? []),
      overruled: results.flatMap(({ overruled }) => overruled ?? []),
    };
  } catch (error) {
    onProgress?.("chair", "failed");
    const { cause } = problemOf(error, "The call failed.");
    return unchaired(candidates, [
      `The chair did not finish, so the findings stand as the reviewers raised them. ${cause}`,
    ]);
  }
}
