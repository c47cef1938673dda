import type { EarlierRound } from "../../design/request.js";
import { reviewDocument } from "../../design/review.js";
import { readDocument } from "../../design/subjects.js";
import type { DesignReview } from "../../findings/design-review.js";
import { hasSameBase } from "../../gate/documents/fold.js";
import { hasFailedReviewer } from "../../gate/documents/verdict.js";
import type { DocumentSubject } from "../../gate/gate.js";
import { type RecordOf, type Round, roundsIn } from "../../gate/records.js";
import type { Model } from "../../model/model.js";
import { codebaseOf } from "../codebase.js";
import type { PullContext } from "../context.js";
import type { Facts } from "../facts.js";
import { readIntent } from "../intent.js";
import type { PullDocument } from "./read.js";

// This file gathers what a round of a document needs from the pull request: the text on the base branch, the earlier
// round, and people's rulings. With those, a later round judges what changed and keeps each finding's id.

type DesignRound = RecordOf<"design-round">;

async function readEarlier(
  context: PullContext,
  facts: Facts,
  subject: DocumentSubject,
  document: PullDocument,
): Promise<EarlierRound | undefined> {
  const last = subject.round ?? subject.rounds.at(-1);
  if (!last) return undefined;
  const textOf = async (round: DesignRound): Promise<string | undefined> =>
    round.version === document.version ? document.text : readDocument(context.files(round.head), round.path);

  // Only the rounds up to `last` count, so that a reverted version continues from its own round.
  const comparable = subject.rounds.filter(
    (round) => round.seq <= last.seq && round.setup === document.setup && hasSameBase(round, document, facts),
  );
  // This maps each reviewer to the text that it last reviewed to the end.
  const finished = new Map<string, string>();
  for (const id of new Set(comparable.flatMap(({ review }) => review.reviewers.map((reviewer) => reviewer.id)))) {
    const round = comparable.findLast(({ review }) =>
      review.reviewers.some((reviewer) => reviewer.id === id && !reviewer.failure),
    );
    const text = round && (await textOf(round));
    if (text !== undefined) finished.set(id, text);
  }
  const lacksScope = last.review.scope?.failed ?? (subject.waits.includes("scope") && !last.review.scope);
  const isOpen = (id: string): boolean => !subject.dismissed.some((finding) => finding.id === id);
  // What was old text against another base may be part of the change now, so the reviewers must be free to raise it.
  const isSameBase = hasSameBase(last, document, facts);
  const findings = last.review.findings.filter(({ id, existing }) => isOpen(id) && (isSameBase || !existing));
  return {
    review: { ...last.review, findings },
    text: isSameBase ? await textOf(last) : undefined,
    finished,
    retry: last === subject.round && (hasFailedReviewer(last.review) || lacksScope),
  };
}

/** The ids in a round that a document's new findings and questions must not reuse. */
function reservedIds(round: Round): string[] {
  switch (round.type) {
    case "design-round":
      return [...round.review.findings, ...round.review.questions].map(({ id }) => id);
    case "preview-round":
      // These ids start with the names of probes and preview personas, which review no document.
      return [];
    case "implementation-round":
      // These ids start with "promise".
      return [];
  }
}

/** Commands name a finding or a question by its id alone, so ids must differ across the subjects of a pull request. */
function idsOfOthers({ ledger }: Facts, { id }: DocumentSubject): Set<string> {
  const others = roundsIn(ledger.records).filter(({ subject }) => subject !== id);
  return new Set(others.flatMap(reservedIds));
}

export async function runDocumentRound(
  context: PullContext,
  facts: Facts,
  subject: DocumentSubject,
  document: PullDocument,
  model?: Model,
): Promise<DesignReview> {
  const earlier = await readEarlier(context, facts, subject, document);
  return reviewDocument({
    path: document.path,
    text: document.text,
    baseText: document.baseText,
    ...(model ? await readIntent(context, facts, document.source) : { description: "" }),
    takenIds: idsOfOthers(facts, subject),
    config: facts.config,
    reviewers: facts.reviewers,
    codebase: await codebaseOf(context, facts),
    trusted: context.files(facts.pull.defaultBranch),
    model,
    earlier,
    dismissed: subject.dismissed,
    guidance: subject.guidance.filter(({ id }) => !subject.guidedHere.includes(id)),
    onProgress: (reviewer, status) => context.host.log(`${document.path}: ${reviewer} ${status}`),
  });
}
