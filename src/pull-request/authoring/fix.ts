import { fixDocument } from "../../authoring/fix/fix.js";
import { readSaved, textOf } from "../../authoring/fix/saved.js";
import { versionOf } from "../../design/meaning.js";
import type { Finding } from "../../findings/finding.js";
import { fixedByDefault, isFixable } from "../../findings/fixable.js";
import { idsIn } from "../../gate/commands/writing.js";
import { type DocumentSubject, documentsOf, type Gate } from "../../gate/gate.js";
import type { NewRecord } from "../../gate/records.js";
import { createBudget } from "../../model/budget.js";
import type { Model } from "../../model/model.js";
import { ProblemError, problemOf } from "../../problem.js";
import { paragraphs } from "../../report/layout.js";
import { problemText } from "../../report/pull-request/problem.js";
import { fixReply } from "../../report/pull-request/written.js";
import { counted } from "../../text/counted.js";
import { hashOf } from "../../text/hash.js";
import { codebaseOf } from "../codebase.js";
import type { PullContext } from "../context.js";
import type { Facts } from "../facts.js";
import { readIntent } from "../intent.js";
import { record, recordSpend } from "../record.js";
import { BRANCH_MOVED, deliver, reviewOfCommit } from "./deliver.js";
import { modelOf, type RequestStep, withModelNotes } from "./request.js";

// These steps have a model revise a document to fix its findings, for `/fix` or for an autonomous mode. A fix closes no
// finding by itself: the next round decides whether it worked.

interface FixJob {
  key: string;
  subject: DocumentSubject;
  findings: Finding[];
  /** The commit to build on. */
  head: string;
}

interface FixResult {
  reply: string;
  entry: NewRecord & { type: "fix" };
  commit?: string;
}

/**
 * Tries to fix one document. A failed fix is recorded like any other, so that it is not tried again unless someone
 * asks. This throws only when the run is stopped.
 */
async function tryFix(
  context: PullContext,
  facts: Facts,
  model: Model,
  { key, subject, findings, head }: FixJob,
): Promise<FixResult> {
  const { id, name: path, version } = subject;
  const ids = findings.map((finding) => finding.id);
  const entry: FixResult["entry"] = { type: "fix", key, head, subject: id, version, findings: ids, questions: [] };
  try {
    const saved = await readSaved(context.files(facts.head), path);
    if (!saved) throw new ProblemError(BRANCH_MOVED);
    const fix = await fixDocument({
      ...(await readIntent(context, facts, facts.documents.find((document) => document.id === id)?.source)),
      config: facts.config,
      codebase: await codebaseOf(context, facts),
      trusted: facts.trusted,
      model,
      path,
      saved,
      findings,
    });
    const message = `Revise the design for ${counted(findings.length, "finding")}\n\n${ids.join("\n")}`;
    const delivery =
      fix.changes.length > 0 ? await deliver(context, facts.pull, head, message, fix.changes) : undefined;
    const questions = fix.questions.map(({ id: finding, text }) => ({
      id: `question-${hashOf(id, finding).slice(0, 5)}`,
      finding,
      text,
    }));
    const revised = textOf(saved, fix.changes);
    const to = delivery?.commit ? versionOf({ path, text: revised }) : undefined;
    return {
      reply: fixReply({ path, findings, addressed: fix.addressed, questions, delivery: delivery?.reply }),
      entry: { ...entry, to, questions },
      commit: delivery?.commit,
    };
  } catch (error) {
    if (context.host.signal?.aborted) throw error;
    return { reply: problemText(problemOf(error, `${path} was not changed.`), facts.config), entry };
  }
}

/** Runs `/fix`, which makes one commit for each document that has findings to fix. */
export const fixOnRequest: RequestStep = async (task) => {
  const { context, facts, gate, request } = task;
  const model = modelOf(task);
  if (request.head !== facts.head) throw new ProblemError(BRANCH_MOVED);
  const ids = idsIn(request.text);
  const done: FixResult[] = [];
  for (const subject of documentsOf(gate).filter(({ round }) => round)) {
    const named = subject.findings.filter((finding) => ids.includes(finding.id) && isFixable(finding));
    const findings = ids.length > 0 ? named : fixedByDefault(subject.findings);
    const head = done.findLast(({ commit }) => commit)?.commit ?? facts.head;
    const key = `fix:${hashOf(request.key, subject.id)}`;
    if (findings.length > 0) done.push(await tryFix(context, facts, model, { key, subject, findings, head }));
  }
  const changed = done.flatMap(({ commit, entry }) => (commit ? entry.subject : []));
  return {
    reply:
      paragraphs(...done.map(({ reply }) => reply)) || "The present text has no open finding that a model can fix.",
    records: [
      ...done.map(({ entry }) => entry),
      ...(changed.length > 0 ? [reviewOfCommit(facts, request, changed)] : []),
    ],
  };
};

/** Runs the fix that an autonomous mode has found to be due. */
export async function runAutoFix(
  context: PullContext,
  facts: Facts,
  gate: Gate,
  subject: DocumentSubject,
): Promise<void> {
  const { models, signal } = context.host;
  const model = modelOf({
    model: models?.open({ settings: facts.config.model, budget: createBudget(gate.budgetLeft), signal }),
  });
  const findings = subject.fixDue ?? [];
  const earlier = facts.ledger.records.filter(({ type }) => type === "fix").length;
  const key = `fix:${hashOf(subject.round?.key, earlier)}`;
  try {
    const { reply, entry } = await tryFix(context, facts, model, { key, subject, findings, head: facts.head });
    const polish = findings.every(({ blocking }) => !blocking) || undefined;
    await record(context, facts, [{ ...entry, polish, usage: model.usage() }], { body: withModelNotes(reply, model) });
  } catch (error) {
    await recordSpend(context, facts, model.usage(), "A fix was stopped before it could be posted.");
    throw error;
  }
}
