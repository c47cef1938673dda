// Reviews one design document. The measured checks run first. An investigation then reads the code, the reviewers judge
// in parallel, and a chair merges and rates their findings. Code decides from those replies what is open. The scope check
// runs last, and only on a design that the reviewers approve.

import { holdsApproval } from "../findings/blockers.js";
import type { DesignReview, Standards } from "../findings/design-review.js";
import type { Model } from "../model/model.js";
import { problemOf } from "../problem.js";
import { withRules, withSilencedAmongOpen } from "../rulings/silence.js";
import { maskSecrets } from "../text/secrets.js";
import { coverageOf, runChecks } from "./checks/run.js";
import { embeddedImages } from "./context/images.js";
import { type ContextPack, contextPack } from "./context/pack.js";
import { readPlan } from "./context/plan.js";
import { listed } from "./context/read-files.js";
import { parseDocument } from "./document.js";
import { featureLayoutOf, filesOf, isProse } from "./feature/files.js";
import { withFileLines, withJoinedLines } from "./feature/lines.js";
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
import { layoutOf } from "./subjects.js";
import { workOf } from "./tasks.js";

const MAX_FILES_NAMED = 20;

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
  const images = await embeddedImages(round.document.documents, codebase.head.repository);
  // A feature has its plan among its own files.
  const plan = featureLayoutOf(round.request.text)
    ? { files: [], notes: [] }
    : await readPlan(codebase, round.request.path, round.document.text);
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
    const from = round.document.documents[0]?.path;
    return await askWithContext(round, model, await contextPack({ ...request, from, text: round.document.text }));
  } catch (error) {
    // A review that could not read the repository must not pass as one that did.
    for (const { id } of running) request.onProgress?.(id, "failed");
    return { opinions: running.map((reviewer) => failedOpinion(reviewer, error)), notes: [] };
  }
}

/**
 * Runs one round on one document or feature. A failed model call never throws: it is returned as that reviewer's
 * `failure`.
 */
export async function reviewDocument(given: DocumentRequest): Promise<DesignReview> {
  const { path, text, config, codebase, baseText, basePath, teamRules } = given;
  const files = filesOf(path, text);
  const written = files.filter(isProse).map((file) => parseDocument(file.path, file.text));
  const sides = { head: codebase.head.repository, base: codebase.base.repository };
  const { findings: open = [], silenced = [] } = given.earlier?.review ?? {};
  const known = { paths: given.earlierPaths ?? [], findings: [...open, ...silenced, ...(given.dismissed ?? [])] };
  const checked = await runChecks(given, { ...sides, baseText, basePath, known, layout: layoutOf(config, path, text) });
  const before = given.earlier && { ...given.earlier, review: withSilencedAmongOpen(given.earlier.review, teamRules) };
  const [request, measured] = withJoinedLines({ ...given, earlier: before }, checked);
  const { earlier } = request;
  const round = roundOf(request);
  // The outline lists what the epic will hold, so a document's plan is read for it only where there will be one.
  const work = await workOf(path, text, config.design.epic ? codebase : undefined);
  const isEmpty = !round.document.text.trim() || measured.some(({ rule }) => rule === "empty-document");
  const model = isEmpty ? undefined : request.model;
  const { opinions, briefing, chair, rules, notes }: ReviewerResults = model
    ? await askReviewers(round, model)
    : { opinions: [], notes: [] };

  const outcome = withRules(withFileLines(request, await conclude(round, measured, opinions, chair)), teamRules);
  const reviewers = (model ? request.reviewers : []).map(({ id }) => {
    const failure = opinions.find(({ reviewer }) => reviewer === id)?.failure;
    return failure ? { id, failure } : { id };
  });
  const hasFailure = reviewers.some(({ failure }) => failure);
  const approved = !hasFailure && !outcome.findings.some(holdsApproval);
  // A retry reuses the earlier answer of the scope check, unless that call failed.
  const knownScope = earlier?.retry && !earlier.review.scope?.failed ? earlier.review.scope : undefined;
  const hasHidden = model !== undefined && written.some(({ hidden }) => hidden.length > 0);
  const scope = model && approved ? (knownScope ?? (await checkScope(model, round.document, request))) : undefined;
  const extracted = await rules;
  return {
    ...outcome,
    reviewers,
    coverage: coverageOf(path, written),
    scope,
    standards: extracted?.standards ?? earlier?.review.standards,
    foundStandards: briefing?.foundStandards ?? earlier?.review.foundStandards,
    observations: hasFailure && briefing?.observations.length ? briefing.observations : undefined,
    outline: outlineOf(path, round.document, work),
    notes: [
      ...new Set([
        ...(files[0].name
          ? [
              `Read as one feature: ${listed(
                files.map(({ name }) => maskSecrets(name)),
                MAX_FILES_NAMED,
              )}.`,
            ]
          : []),
        ...(briefing?.notes() ?? []),
        ...notes,
        ...(extracted?.notes ?? []),
        ...(hasHidden ? ["Reviewers were not shown the document's comments and other hidden text."] : []),
        ...outcome.notes,
        ...(model?.notes() ?? []),
      ]),
    ],
  };
}
