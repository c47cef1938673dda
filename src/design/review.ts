// Reviews one design document. The measured checks run first. An investigation then reads the code, the reviewers judge
// in parallel, and a chair merges and rates their findings. Code decides from those replies what is open. The scope check
// runs last, and only on a design that the reviewers approve.
import { holdsApproval } from "../findings/blockers.js";
import type { DesignReview, Standards } from "../findings/design-review.js";
import type { Model } from "../model/model.js";
import { problemOf } from "../problem.js";
import { coverageOf, runChecks } from "./checks/run.js";
import { embeddedImages } from "./context/images.js";
import { type ContextPack, contextPack } from "./context/pack.js";
import { readPlan } from "./context/plan.js";
import { parseDocument } from "./document.js";
import { type Briefing, briefingOf } from "./investigation/briefing.js";
import { blockOf, planMaterial, repositoryMaterial } from "./material.js";
import { outlineOf } from "./outline.js";
import type { DocumentRequest } from "./request.js";
import { askReviewer, failedOpinion, type Opinion } from "./round/ask.js";
import type { Chair } from "./round/chair.js";
import { conclude } from "./round/conclude.js";
import { designMaterial, WEIGH_OBSERVATIONS } from "./round/prompt.js";
import { type Round, roundOf } from "./round/round.js";
import { checkScope } from "./scope.js";
import { standardsNotes, standardsOf, standardsVersion } from "./standards.js";

interface ReviewerResults {
  opinions: Opinion[];
  briefing?: Briefing;
  chair?: Chair;
  /** The list of rules may still be on its way, since nothing in the round waits for it. */
  rules?: Promise<{ standards?: Standards; notes: string[] }>;
  notes: string[];
}

async function askWithContext(round: Round, model: Model, pack: ContextPack): Promise<ReviewerResults> {
  const { earlier, standardsCache, codebase, onProgress } = round.request;
  const version = standardsVersion(pack);
  const last = earlier?.review.standards;
  const known = last?.version === version ? last : await standardsCache?.known(version);
  // Reviewers have the standards word for word, so they need not wait for the list of rules.
  const rules = Promise.resolve(known ?? standardsOf(pack, model, standardsCache)).then(
    (standards) => ({ standards, notes: standardsNotes(standards) }),
    (error) => ({ notes: [`The standards' rules were not listed. ${problemOf(error, "The call failed.").problem}`] }),
  );
  const images = await embeddedImages(round.document, codebase.head.repository);
  const plan = await readPlan(codebase, round.request.path, round.document.text);
  const briefing = await briefingOf(round, model, pack);
  const { standards, toolbox } = briefing;
  const design = [...briefing.cited, ...designMaterial(round)];
  const shared = [
    ...repositoryMaterial(standards, pack.tree, known),
    ...images.blocks,
    ...planMaterial(plan.files),
    ...design,
    ...briefing.evidence,
    ...blockOf(briefing.observations.length > 0 && WEIGH_OBSERVATIONS),
  ];
  const opinions = round.running.map(async (reviewer) => {
    onProgress?.(reviewer.id, "running");
    const opinion = await askReviewer(round, reviewer, {
      model,
      shared,
      standards,
      toolbox,
      mayOverdraw: briefing.isPaidFor,
    });
    onProgress?.(reviewer.id, opinion.failure ? "failed" : "done");
    return opinion;
  });
  const chair = { model, shared: design, toolbox };
  return { opinions: await Promise.all(opinions), briefing, chair, rules, notes: [...plan.notes, ...images.notes] };
}

async function askReviewers(round: Round, model: Model): Promise<ReviewerResults> {
  const { request, running } = round;
  if (running.length === 0) return { opinions: [], notes: request.earlier?.review.notes ?? [] };
  try {
    return await askWithContext(round, model, await contextPack({ ...request, text: round.document.text }));
  } catch (error) {
    // A review that could not read the repository must not pass as one that did.
    for (const { id } of running) request.onProgress?.(id, "failed");
    return { opinions: running.map((reviewer) => failedOpinion(reviewer, error)), notes: [] };
  }
}

/** Runs one round on one document. A failed model call never throws: it is returned as that reviewer's `failure`. */
export async function reviewDocument(request: DocumentRequest): Promise<DesignReview> {
  const { earlier, codebase, baseText } = request;
  const document = parseDocument(request.path, request.text);
  const round = roundOf(request);
  const measured = await runChecks(document, {
    head: codebase.head.repository,
    base: codebase.base.repository,
    baseText,
  });
  const isEmpty = !round.document.text.trim() || measured.some(({ rule }) => rule === "empty-document");
  const model = isEmpty ? undefined : request.model;
  const { opinions, briefing, chair, rules, notes }: ReviewerResults = model
    ? await askReviewers(round, model)
    : { opinions: [], notes: [] };

  const outcome = await conclude(round, measured, opinions, chair);
  const reviewers = (model ? request.reviewers : []).map(({ id }) => {
    const failure = opinions.find(({ reviewer }) => reviewer === id)?.failure;
    return failure ? { id, failure } : { id };
  });
  const hasFailure = reviewers.some(({ failure }) => failure);
  const approved = !hasFailure && !outcome.findings.some(holdsApproval);
  // A retry reuses the earlier answer of the scope check, unless that call failed.
  const knownScope = earlier?.retry && !earlier.review.scope?.failed ? earlier.review.scope : undefined;
  const hasHidden = model !== undefined && document.hidden.length > 0;
  const scope = model && approved ? (knownScope ?? (await checkScope(model, round.document, request))) : undefined;
  const listed = await rules;
  return {
    ...outcome,
    reviewers,
    coverage: coverageOf(document),
    scope,
    standards: listed?.standards ?? earlier?.review.standards,
    foundStandards: briefing?.foundStandards ?? earlier?.review.foundStandards,
    observations: hasFailure && briefing?.observations.length ? briefing.observations : undefined,
    outline: outlineOf(round.document),
    notes: [
      ...new Set([
        ...(briefing?.notes() ?? []),
        ...notes,
        ...(listed?.notes ?? []),
        ...(hasHidden ? ["Reviewers were not shown the document's comments and other hidden text."] : []),
        ...outcome.notes,
        ...(model?.notes() ?? []),
      ]),
    ],
  };
}
