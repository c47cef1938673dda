import pLimit from "p-limit";
import { fold } from "../../gate/fold.js";
import type { Due, Gate, Subject } from "../../gate/gate.js";
import { readHistory } from "../../gate/history.js";
import { allowanceLeft } from "../../gate/implementations/fold.js";
import { stamp, withRecords } from "../../gate/ledger.js";
import { previewAttempt } from "../../gate/previews/fold.js";
import type { NewRecord, Round } from "../../gate/records.js";
import { createBudget } from "../../model/budget.js";
import type { Model } from "../../model/model.js";
import { messageOf } from "../../problem.js";
import { roundReview } from "../../report/pull-request/review.js";
import { hashOf } from "../../text/hash.js";
import { totalUsage } from "../../usage.js";
import type { PullContext } from "../context.js";
import { runDocumentRound } from "../documents/round.js";
import type { Facts } from "../facts.js";
import { anchorsOf } from "../publish/anchors.js";
import { MAX_ANNOUNCEMENT_BYTES, record, recordSpend } from "../record.js";
import { viewOf } from "../view.js";

/** Calls under way can overdraw the budget, so only a few subjects are reviewed at once. */
const SUBJECTS_AT_ONCE = 3;

/** The fields of a round's record that its kind of subject decides. `runRound` adds those that every round has. */
type RoundResult<Entry = Extract<NewRecord, { type: Round["type"] }>> = Entry extends unknown
  ? Omit<Entry, "key" | "head" | "subject" | "version" | "withModel" | "seconds">
  : never;

function notInThisRun({ name }: Subject): Error {
  return new Error(`${name} is due, but this run does not have it.`);
}

async function reviewSubject(
  context: PullContext,
  facts: Facts,
  subject: Subject,
  due: Due,
  model?: Model,
): Promise<RoundResult> {
  switch (subject.kind) {
    case "design": {
      const document = facts.documents.find(({ id }) => id === subject.id);
      if (!document) throw notInThisRun(subject);
      const rechecked = due.isHousekeeping ? document.housekeeping?.review : undefined;
      return {
        type: "design-round",
        attempt: facts.run.attempt,
        path: document.path,
        blob: document.file?.blob,
        written: hashOf(document.text),
        housekeeping: due.isHousekeeping,
        setup: document.setup,
        base: document.base,
        draft: facts.draft,
        review: rechecked ?? (await runDocumentRound(context, facts, subject, document, model)),
      };
    }
    case "preview": {
      const preview = facts.previews.find(({ name }) => name === subject.id);
      const browsing = context.host.previews;
      if (!preview?.location || !browsing) throw notInThisRun(subject);
      const { runPreviewRound } = await import("../previews/round.js");
      return {
        type: "preview-round",
        attempt: previewAttempt(facts, preview),
        url: preview.url,
        inputs: preview.inputs,
        hadCredentials: browsing.hasCredentials,
        folder: preview.folder,
        ...(await runPreviewRound(context, facts, browsing, subject, due, preview.location, model)),
      };
    }
    case "implementation": {
      const implementation = facts.implementations.find(({ id }) => id === subject.id);
      if (!implementation || !model) throw notInThisRun(subject);
      const { runImplementationRound } = await import("../implementations/round.js");
      return {
        type: "implementation-round",
        attempt: facts.run.attempt,
        ...(await runImplementationRound(context, facts, subject, implementation, due, model)),
      };
    }
  }
}

async function runRound(
  context: PullContext,
  facts: Facts,
  subject: Subject,
  due: Due,
  model?: Model,
): Promise<NewRecord> {
  const started = Date.now();
  const result = await reviewSubject(context, facts, subject, due, model);
  return {
    key: due.key,
    head: facts.head,
    subject: subject.id,
    version: subject.version,
    request: due.request?.key,
    withModel: model !== undefined,
    usage: model?.usage(),
    seconds: Math.round((Date.now() - started) / 100) / 10,
    ...result,
  };
}

/** Posts a round as a review of the commit that it saw, and returns the facts with that round among them. */
async function postRound(
  context: PullContext,
  facts: Facts,
  round: NewRecord,
  maxInline: number,
): Promise<{ after: Facts; inline: number }> {
  // The review describes the state after the round, so the round is folded in before it is posted.
  const rounds = stamp(facts.ledger, [round], 0);
  const after = { ...facts, ledger: withRecords(facts.ledger, rounds) };
  const review = roundReview(
    viewOf(context, after, fold(after)),
    rounds,
    { canAnchor: anchorsOf(facts.files), files: facts.files },
    MAX_ANNOUNCEMENT_BYTES,
    maxInline,
  );
  await record(context, facts, [round], { body: review.body, review });
  return { after, inline: review.comments.length };
}

/** Runs every round that is due. Each is posted as soon as it ends, so that nothing that happens later can waste it. */
export async function runReview(
  context: PullContext,
  facts: Facts,
  gate: Gate,
  subjects: readonly Subject[],
): Promise<void> {
  const { models, signal, log } = context.host;
  // Checks of an implementation are a step of their own.
  const isCheck = subjects.some(({ kind }) => kind === "implementation");
  const budget = createBudget(isCheck ? allowanceLeft(facts, readHistory(facts)) : gate.budgetLeft);
  // A model stays in this set until its round is posted, so that its cost is recorded even if the round fails.
  const unposted = new Set<Model>();
  const [reviewing, posting] = [pLimit(SUBJECTS_AT_ONCE), pLimit(1)];
  let current = facts;
  // The rounds share the limit on inline comments, and what one leaves unused goes to the later ones.
  let [inlineLeft, roundsLeft] = [facts.config.inlineComments, subjects.length];

  async function reviewAndPost(subject: Subject, due: Due): Promise<void> {
    const model = due.withModel ? models?.open({ settings: facts.config.model, budget, signal }) : undefined;
    if (model) unposted.add(model);
    const round = await reviewing(() => {
      signal?.throwIfAborted();
      if (context.hasUnposted) throw new Error("An earlier round could not be posted.");
      return runRound(context, facts, subject, due, model);
    });
    // A round that ends after a stop has only failed reviewers to show.
    signal?.throwIfAborted();
    await posting(async () => {
      const { after, inline } = await postRound(context, current, round, Math.ceil(inlineLeft / roundsLeft--));
      inlineLeft -= inline;
      current = after;
      if (model) unposted.delete(model);
    });
  }

  const failures: unknown[] = [];
  await Promise.all(
    subjects.map(
      (subject) => subject.due && reviewAndPost(subject, subject.due).catch((error) => failures.push(error)),
    ),
  );
  if (failures.length === 0) return;
  const usage = totalUsage([...unposted].map((model) => model.usage()));
  await recordSpend(context, facts, usage, "A review was stopped before it could be posted.").catch((error: unknown) =>
    log(`The cost of the stopped review is not recorded. ${messageOf(error)}`),
  );
  throw failures[0];
}
