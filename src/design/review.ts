// Reviews one design document. The measured checks run first, then the reviewers in parallel, and code decides from
// their replies what is open. The scope check runs last, and only on a design that the reviewers approve.
import { holdsApproval } from "../findings/blockers.js";
import type { DesignReview, Standards } from "../findings/design-review.js";
import type { Model } from "../model/model.js";
import { problemOf } from "../problem.js";
import { coverageOf, runChecks } from "./checks/run.js";
import { type ContextPack, contextPack } from "./context/pack.js";
import { parseDocument } from "./document.js";
import { outlineOf } from "./outline.js";
import type { DocumentRequest } from "./request.js";
import { askReviewer, failedOpinion, type Opinion } from "./round/ask.js";
import { conclude } from "./round/conclude.js";
import { sharedMaterial } from "./round/prompt.js";
import { type Round, roundOf } from "./round/round.js";
import { checkScope } from "./scope.js";
import { standardsNotes, standardsOf, standardsVersion } from "./standards.js";

interface ReviewerResults {
  opinions: Opinion[];
  standards?: Standards;
  notes: string[];
}

async function askWithContext(round: Round, model: Model, pack: ContextPack): Promise<ReviewerResults> {
  const { earlier, standardsCache, onProgress } = round.request;
  const version = standardsVersion(pack);
  const last = earlier?.review.standards;
  const known = last?.version === version ? last : await standardsCache?.known(version);
  const shared = sharedMaterial(round, pack, known);
  const opinions = round.running.map(async (reviewer) => {
    const opinion = await askReviewer(round, reviewer, { model, pack, shared });
    onProgress?.(reviewer.id, opinion.failure ? "failed" : "done");
    return opinion;
  });
  // Reviewers have the standards word for word, so they need not wait for the list of rules.
  const rules = Promise.resolve(known ?? standardsOf(pack, model, standardsCache)).then(
    (standards) => ({ standards, notes: standardsNotes(standards) }),
    (error) => ({ notes: [`The standards' rules were not listed. ${problemOf(error, "The call failed.").problem}`] }),
  );
  const [replies, listed] = await Promise.all([Promise.all(opinions), rules]);
  return { ...listed, opinions: replies, notes: [...pack.notes, ...listed.notes] };
}

async function askReviewers(round: Round, model: Model): Promise<ReviewerResults> {
  const { request, running } = round;
  if (running.length === 0) return { opinions: [], notes: request.earlier?.review.notes ?? [] };
  for (const { id } of running) request.onProgress?.(id, "running");
  let pack: ContextPack;
  try {
    pack = await contextPack({ ...request, text: round.document.text });
  } catch (error) {
    // A review that could not read the standards must not pass as one that did.
    for (const { id } of running) request.onProgress?.(id, "failed");
    return { opinions: running.map((reviewer) => failedOpinion(reviewer, error)), notes: [] };
  }
  return askWithContext(round, model, pack);
}

/** Runs one round on one document. A failed model call never throws: it is returned as that reviewer's `failure`. */
export async function reviewDocument(request: DocumentRequest): Promise<DesignReview> {
  const { earlier } = request;
  const document = parseDocument(request.path, request.text);
  const round = roundOf(request);
  const measured = await runChecks(document, request);
  const isEmpty = !round.document.text.trim() || measured.some(({ rule }) => rule === "empty-document");
  const model = isEmpty ? undefined : request.model;
  const { opinions, standards, notes }: ReviewerResults = model
    ? await askReviewers(round, model)
    : { opinions: [], notes: [] };

  const outcome = conclude(round, measured, opinions);
  const reviewers = (model ? request.reviewers : []).map(({ id }) => {
    const failure = opinions.find(({ reviewer }) => reviewer === id)?.failure;
    return failure ? { id, failure } : { id };
  });
  const approved = !reviewers.some(({ failure }) => failure) && !outcome.findings.some(holdsApproval);
  // A retry reuses the earlier answer of the scope check, unless that call failed.
  const knownScope = earlier?.retry && !earlier.review.scope?.failed ? earlier.review.scope : undefined;
  const hasHidden = model !== undefined && document.hidden.length > 0;
  return {
    ...outcome,
    reviewers,
    coverage: coverageOf(document),
    scope: model && approved ? (knownScope ?? (await checkScope(model, round.document, request))) : undefined,
    standards: standards ?? earlier?.review.standards,
    outline: outlineOf(round.document),
    notes: [
      ...new Set([
        ...notes,
        ...(hasHidden ? ["Reviewers were not shown the document's comments and other hidden text."] : []),
        ...outcome.notes,
        ...(model?.notes() ?? []),
      ]),
    ],
  };
}
