import pLimit from "p-limit";
import { fold } from "../../gate/fold.js";
import type { Due, Gate, Subject } from "../../gate/gate.js";
import { stamp, withRecords } from "../../gate/ledger.js";
import { previewAttempt } from "../../gate/previews/fold.js";
import type { NewRecord, Round } from "../../gate/records.js";
import { createBudget } from "../../model/budget.js";
import type { Model } from "../../model/model.js";
import { roundReview } from "../../report/pull-request/review.js";
import { totalUsage } from "../../usage.js";
import type { PullContext } from "../context.js";
import { runDocumentRound } from "../documents/round.js";
import type { Facts } from "../facts.js";
import { anchorsOf } from "../publish/anchors.js";
import { resolveThreads } from "../publish/threads.js";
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
      return {
        type: "design-round",
        attempt: facts.run.attempt,
        path: document.path,
        blob: document.file?.blob,
        setup: document.setup,
        draft: facts.draft,
        review: await runDocumentRound(context, facts, subject, document, model),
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
        ...(await runPreviewRound(context, facts, browsing, subject, due, preview.location, model)),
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

/** Runs every round that is due, and posts them as one review of the commit that they saw. */
export async function runReview(
  context: PullContext,
  facts: Facts,
  gate: Gate,
  subjects: readonly Subject[],
): Promise<void> {
  const { models, signal } = context.host;
  const budget = createBudget(gate.budgetLeft);
  // A model stays in this map until its round is posted, so that its cost is recorded even if the step fails.
  const unposted = new Map<string, Model>();
  const limit = pLimit(SUBJECTS_AT_ONCE);
  const results = await Promise.allSettled(
    subjects.flatMap((subject) => {
      const { due } = subject;
      if (!due) return [];
      const model = due.withModel ? models?.open({ settings: facts.config.model, budget, signal }) : undefined;
      if (model) unposted.set(due.key, model);
      return limit(() => runRound(context, facts, subject, due, model));
    }),
  );

  try {
    signal?.throwIfAborted();
    // One subject's failure does not waste the others' rounds.
    const records = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
    const failed = results.find((result) => result.status === "rejected");
    if (failed && records.length === 0) throw failed.reason;
    // The review describes the state after these rounds, so they are folded in before they are posted.
    const rounds = stamp(facts.ledger, records, 0);
    const after = { ...facts, ledger: withRecords(facts.ledger, rounds) };
    const { closed, ...review } = roundReview(
      viewOf(context, after, fold(after)),
      rounds,
      { canAnchor: anchorsOf(facts.files), files: facts.files },
      MAX_ANNOUNCEMENT_BYTES,
    );
    await record(context, facts, records, { body: review.body, review });
    for (const { key } of records) unposted.delete(key);
    await resolveThreads(context, closed);
    if (failed) throw failed.reason;
  } catch (error) {
    await recordSpend(
      context,
      facts,
      totalUsage([...unposted.values()].map((model) => model.usage())),
      "A review was stopped before it could be posted.",
    );
    throw error;
  }
}
