import type { Standards } from "../../findings/design-review.js";
import type { Gate } from "../../gate/gate.js";
import type { NewRecord, RecordOf } from "../../gate/records.js";
import { createBudget } from "../../model/budget.js";
import type { Model } from "../../model/model.js";
import { ProblemError, problemOf } from "../../problem.js";
import { paragraphs } from "../../report/layout.js";
import { problemText } from "../../report/pull-request/problem.js";
import { prose } from "../../text/escape.js";
import type { PullContext } from "../context.js";
import type { Facts } from "../facts.js";
import { record, recordSpend } from "../record.js";

// A command that needs a model, such as `/fix`, is answered at once with a `request` record, and its work is a later
// step. This file runs that step and closes the request with a `result`, so that the work outlives a stopped run.

export interface Task {
  context: PullContext;
  facts: Facts;
  gate: Gate;
  request: RecordOf<"request">;
  /** The model, which spends from the pull request's budget. A host with no key has none. */
  model?: Model;
}

/** Does the work of a command. It throws a `ProblemError` to say why it could not. */
export type RequestStep = (task: Task) => Promise<{ reply: string; records?: NewRecord[]; standards?: Standards }>;

/** Returns the task's model, or throws. The run that does the work may lack the key that the accepting run had. */
export function modelOf({ model }: Pick<Task, "model">): Model {
  if (model) return model;
  throw new ProblemError({
    problem: "Nothing was changed.",
    cause: "That needs a model, and this run has no key for one.",
    fix: "Give the gate a model key, and ask again.",
  });
}

/** Appends the model's notes to a reply, so that people learn of a fallback model or of output that was cut short. */
export function withModelNotes(reply: string, model?: Model): string {
  const notes =
    model
      ?.notes()
      .map(prose)
      .filter((note) => !reply.includes(note)) ?? [];
  return paragraphs(reply, notes.length > 0 && `<sub>${notes.join(" ")}</sub>`);
}

/** The step for each `command` of a `request` record. Each is imported only when it is needed. */
const REQUEST_STEPS: Record<string, () => Promise<RequestStep>> = {
  brainstorm: async () => (await import("./brainstorm.js")).runBrainstorm,
  discuss: async () => (await import("./interview.js")).runInterviewTurn,
  answer: async () => (await import("./interview.js")).runInterviewTurn,
  fix: async () => (await import("./fix.js")).fixOnRequest,
  draft: async () => (await import("./draft.js")).draftOnRequest,
  redesign: async () => (await import("./draft.js")).redesignOnRequest,
};

/**
 * Runs a request and posts one reply, which records the cost even if the work failed. Only a stopped request stays
 * open, to be run again.
 */
export async function runRequest(
  context: PullContext,
  facts: Facts,
  gate: Gate,
  request: RecordOf<"request">,
): Promise<void> {
  const { models, signal } = context.host;
  const model = models?.open({ settings: facts.config.model, budget: createBudget(gate.budgetLeft), signal });
  let done: Awaited<ReturnType<RequestStep>>;
  try {
    const step = await REQUEST_STEPS[request.command]?.();
    if (!step) throw new Error("This release of Design Gate does not know that command.");
    done = await step({ context, facts, gate, request, model });
  } catch (error) {
    if (signal?.aborted) {
      if (model)
        await recordSpend(context, facts, model.usage(), `\`/${request.command}\` was stopped, and will run again.`);
      throw error;
    }
    done = { reply: problemText(problemOf(error, `\`/${request.command}\` did not finish.`), facts.config) };
  }
  const result: NewRecord = {
    type: "result",
    key: `result:${request.key}`,
    head: facts.head,
    request: request.key,
    usage: model?.usage(),
    standards: done.standards,
  };
  await record(context, facts, [result, ...(done.records ?? [])], { body: withModelNotes(done.reply, model) });
}
