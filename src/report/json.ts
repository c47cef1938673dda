// The JSON that the CLI prints. Scripts depend on it, so fields may be added but not renamed or removed.

import type { DesignReview } from "../findings/design-review.js";
import { type ImplementationReview, promiseTally } from "../findings/implementation-review.js";
import type { PreviewReview } from "../findings/preview-review.js";
import { reviewerVerdict } from "../gate/documents/verdict.js";
import { type State, worst } from "../gate/state.js";
import { type Review, silencedByRule } from "../rulings/silence.js";
import type { Usage } from "../usage.js";
import type { ReportedSubject } from "./subject.js";

export const SCHEMA_VERSION = 1;

function withSnakeCaseKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSnakeCaseKeys);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
      withSnakeCaseKeys(inner),
    ]),
  );
}

export function usageJson(usage: Usage): object {
  return {
    model_calls: usage.calls,
    input_tokens: usage.inputTokens,
    cached_tokens: usage.cachedTokens,
    output_tokens: usage.outputTokens,
    cost_usd: Number(usage.costUsd.toFixed(6)),
  };
}

/** A silenced finding blocks nothing, whatever it would do without its rule. */
function silencedJson(review: Review): object[] {
  return silencedByRule(review).map(({ rule, findings }) => ({
    rule,
    count: findings.length,
    findings: findings.map((finding) => ({ ...finding, blocking: false, silencedBy: rule })),
  }));
}

function designFields(review: DesignReview): object {
  const { proposal = [], findings, overruled = [], questions, useCases, threatModel, coverage, scope, notes } = review;
  const reviewers = review.reviewers.map(({ id, failure }) => ({
    id,
    verdict: reviewerVerdict(review, id),
    error: failure,
  }));
  const silenced = silencedJson(review);
  return {
    proposal,
    reviewers,
    findings,
    silenced,
    overruled,
    questions,
    useCases,
    threatModel,
    coverage,
    scope,
    notes,
  };
}

function previewFields(review: PreviewReview): object {
  const { url, appType, routes, baseline, findings, notes } = review;
  const personas = review.personas.map(({ id }) => id);
  const failedPersonas = review.personas.flatMap(({ id, failure }) => (failure ? [{ id, error: failure }] : []));
  return { url, appType, personas, failedPersonas, routes, baseline, findings, silenced: silencedJson(review), notes };
}

function implementationFields({ promises, findings, unmentioned, notes }: ImplementationReview): object {
  return { summary: promiseTally(promises), findings, promises, unmentioned, notes };
}

function reviewFields(subject: ReportedSubject): object {
  if (!subject.review) return { findings: [] };
  switch (subject.kind) {
    case "design":
      return designFields(subject.review);
    case "preview":
      return previewFields(subject.review);
    case "implementation":
      return implementationFields(subject.review);
  }
}

function subjectJson(subject: ReportedSubject): unknown {
  const { kind, name, state, tags, problem, history, review } = subject;
  const rounds = history && { ...history, fixed: review?.fixed };
  return withSnakeCaseKeys({ kind, name, state, tags, error: problem, ...rounds, ...reviewFields(subject) });
}

/** The object that `--json` prints. Its state is the worst of the subjects' unless one is given. */
export function jsonReport(
  subjects: readonly ReportedSubject[],
  usage: Usage,
  state: State = worst(subjects.map((subject) => subject.state)),
): object {
  return { schema_version: SCHEMA_VERSION, state, subjects: subjects.map(subjectJson), usage: usageJson(usage) };
}
