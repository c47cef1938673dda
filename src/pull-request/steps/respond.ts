// Answers what people have said about one finding. The answer and its record are one post, so every remark is answered
// once, whatever the outcome. Only a run that is stopped leaves the remarks to the next.

import { answerDispute, type DisputeRequest } from "../../design/dispute.js";
import { joinedText, visibleFile, visibleFiles } from "../../design/visible.js";
import type { Dispute } from "../../gate/disputes.js";
import type { Gate, Subject } from "../../gate/gate.js";
import type { NewRecord } from "../../gate/records.js";
import { createBudget } from "../../model/budget.js";
import type { Model } from "../../model/model.js";
import { problemOf } from "../../problem.js";
import { type Answer, responseTexts } from "../../report/pull-request/response.js";
import { clip } from "../../text/clip.js";
import { withModelNotes } from "../authoring/request.js";
import { codebaseOf } from "../codebase.js";
import type { PullContext } from "../context.js";
import type { Facts } from "../facts.js";
import { record, recordSpend } from "../record.js";
import { viewOf } from "../view.js";

/** A record keeps this much of each remark, so that the next answer knows what was said. */
const MAX_KEPT = 1000;

function designOf({ documents, implementations }: Facts, subject: Subject): DisputeRequest["design"] {
  switch (subject.kind) {
    case "design": {
      const document = documents.find(({ id }) => id === subject.id);
      return document && { path: document.path, text: joinedText(visibleFiles(document.path, document.text)) };
    }
    case "implementation": {
      const files = implementations.find(({ id }) => id === subject.id)?.files ?? [];
      const shown = files.map(({ path, text }) => ({
        path,
        name: path,
        offset: 0,
        text: visibleFile({ name: path, text }),
      }));
      return { path: subject.name, text: joinedText(shown) };
    }
    case "preview":
      return undefined;
  }
}

async function answerOf(context: PullContext, facts: Facts, dispute: Dispute, model?: Model): Promise<Answer> {
  const { open, obstacle = "no-model", earlier, remarks } = dispute;
  if (!open || !model) return { outcome: obstacle };
  try {
    return await answerDispute({
      finding: open.finding,
      design: designOf(facts, open.subject),
      messages: [...earlier.flatMap(({ to, text }) => (text ? [...to, { text }] : to)), ...remarks],
      config: facts.config,
      codebase: await codebaseOf(context, facts),
      trusted: facts.trusted,
      model,
    });
  } catch (error) {
    if (!context.host.signal?.aborted) return { outcome: "failed", problem: problemOf(error, "The call failed.") };
    await recordSpend(context, facts, model.usage(), "An answer in a thread was stopped, and will be written again.");
    throw error;
  }
}

export async function respond(context: PullContext, facts: Facts, gate: Gate, dispute: Dispute): Promise<void> {
  const { key, id, open, remarks, obstacle } = dispute;
  const { models, signal } = context.host;
  const budget = createBudget(gate.budgetLeft);
  const model = obstacle ? undefined : models?.open({ settings: facts.config.model, budget, signal });
  const answer = await answerOf(context, facts, dispute, model);
  const response: NewRecord = {
    type: "response",
    key,
    head: facts.head,
    usage: model?.usage(),
    withModel: model !== undefined,
    finding: id,
    to: remarks.map((remark) => ({ key: remark.key, by: remark.by, text: clip(remark.text, MAX_KEPT) })),
    outcome: answer.outcome,
    text: "text" in answer ? answer.text : "",
    withdrawn:
      open && "proof" in answer ? { subject: open.subject.id, finding: open.finding, proof: answer.proof } : undefined,
  };
  const { inThread, alone } = responseTexts(viewOf(context, facts, gate), dispute, answer);
  const thread = remarks.at(-1)?.thread ?? facts.conversation.threads.get(id)?.id;
  await record(context, facts, [response], {
    body: withModelNotes(alone, model),
    reply: thread === undefined ? undefined : { thread, body: withModelNotes(inThread, model) },
  });
}
