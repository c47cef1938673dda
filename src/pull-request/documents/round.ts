import type { EarlierRound } from "../../design/request.js";
import { reviewDocument } from "../../design/review.js";
import { earlierRound, type PastRound } from "../../design/round/earlier.js";
import { readDocument } from "../../design/subjects.js";
import type { DesignReview } from "../../findings/design-review.js";
import { hasSameBase } from "../../gate/documents/fold.js";
import { isUnfinished } from "../../gate/documents/verdict.js";
import type { DocumentSubject } from "../../gate/gate.js";
import { sinceGap } from "../../gate/ledger.js";
import { type Round, roundsIn } from "../../gate/records.js";
import type { Model } from "../../model/model.js";
import { codebaseOf } from "../codebase.js";
import type { PullContext } from "../context.js";
import type { Facts } from "../facts.js";
import { readIntent } from "../intent.js";
import type { PullDocument } from "./read.js";

// This file gathers what a round of a document needs from the pull request: the text on the base branch, the earlier
// round, and people's rulings. With those, a later round judges what changed and keeps each finding's id.

async function readEarlier(
  context: PullContext,
  facts: Facts,
  subject: DocumentSubject,
  document: PullDocument,
): Promise<EarlierRound | undefined> {
  const last = subject.round ?? subject.rounds.at(-1);
  if (!last) return undefined;
  // A lost record may have closed a finding, so a round from before the loss holds no reviewer to what it passed.
  const trusted = sinceGap(facts.ledger.records);
  // Only the rounds up to `last` count, so that a reverted version continues from its own round.
  const rounds = subject.rounds
    .filter(({ seq }) => seq < last.seq)
    .concat(last)
    .map(
      (round): PastRound => ({
        review: round.review,
        isSameSetup: round.setup === document.setup && trusted.some(({ key }) => key === round.key),
        isSameBase: hasSameBase(round, document, facts),
        readText: async () =>
          round.version === document.version ? document.text : readDocument(context.files(round.head), round.path),
      }),
    );
  return earlierRound(rounds, subject.dismissed, last === subject.round && isUnfinished(last.review, subject.waits));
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
    basePath: document.basePath,
    earlierPaths: subject.rounds.map(({ path }) => path),
    ...(model ? await readIntent(context, facts, document.source) : { description: "" }),
    takenIds: idsOfOthers(facts, subject),
    config: facts.config,
    reviewers: facts.reviewers,
    codebase: await codebaseOf(context, facts),
    trusted: facts.trusted,
    teamRules: facts.teamRules,
    model,
    earlier,
    dismissed: subject.dismissed,
    guidance: subject.guidance.filter(({ id }) => !subject.guidedHere.includes(id)),
    onProgress: (reviewer, status) => context.host.log(`${document.path}: ${reviewer} ${status}`),
  });
}
