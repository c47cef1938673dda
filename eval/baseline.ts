// The baseline is one agent in place of the investigation, the five reviewers and the chair. It has the same instructions,
// material, tools and verification, and in one conversation it may look up as much as all of them together.
import { readFileSync } from "node:fs";
import { ALLOWANCES } from "../src/design/allowances.js";
import { contextPack } from "../src/design/context/pack.js";
import { readPlan } from "../src/design/context/plan.js";
import { planMaterial, repositoryMaterial } from "../src/design/material.js";
import type { DocumentRequest } from "../src/design/request.js";
import { DEFAULT_REVIEWERS } from "../src/design/reviewers.js";
import { askReviewer } from "../src/design/round/ask.js";
import { conclude } from "../src/design/round/conclude.js";
import { designMaterial } from "../src/design/round/prompt.js";
import { roundOf } from "../src/design/round/round.js";
import { checkScope } from "../src/design/scope.js";
import { holdsApproval } from "../src/findings/blockers.js";
import type { DesignReview } from "../src/findings/design-review.js";
import { openLookups } from "../src/lookup/tools.js";
import type { Model } from "../src/model/model.js";
import type { Allowance } from "../src/model/tools.js";
import { parsePersona } from "../src/personas/parse.js";

const STEPS = [ALLOWANCES.investigation, ...DEFAULT_REVIEWERS.map(() => ALLOWANCES.reviewer), ALLOWANCES.chair];
const total = (key: keyof Allowance): number => STEPS.reduce((sum, step) => sum + step[key], 0);
const WHOLE_ROUND: Allowance = {
  turns: total("turns"),
  calls: total("calls"),
  bytes: total("bytes"),
  timeShare: total("timeShare"),
  budgetShare: total("budgetShare"),
};

export async function reviewAlone(given: Omit<DocumentRequest, "reviewers">, model: Model): Promise<DesignReview> {
  const { persona } = parsePersona(readFileSync(new URL("generalist.md", import.meta.url)), "generalist.md");
  const request = { ...given, reviewers: [persona] };
  const round = roundOf(request);
  const { standards, tree } = await contextPack(request);
  const plan = await readPlan(request.codebase, request.path, request.text);
  const { tools } = openLookups(request.codebase);
  const opinion = await askReviewer(round, persona, {
    model,
    shared: [...repositoryMaterial(standards, tree), ...planMaterial(plan.files), ...designMaterial(round)],
    standards,
    toolbox: (allowance) => ({ tools, allowance: allowance === ALLOWANCES.reviewer ? WHOLE_ROUND : allowance }),
  });
  const outcome = await conclude(round, [], [opinion]);
  const isApproved = !opinion.failure && !outcome.findings.some(holdsApproval);
  const scope = isApproved ? await checkScope(model, round.document, request) : undefined;
  return { ...outcome, scope, reviewers: [{ id: persona.id, failure: opinion.failure }], coverage: [] };
}
