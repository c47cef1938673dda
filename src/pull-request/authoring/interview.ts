import { type Interview, undecidedOf } from "../../authoring/interview/agenda.js";
import { readBrief } from "../../authoring/interview/brief.js";
import { type Choice, nextQuestion } from "../../authoring/interview/choose.js";
import { lookupsFor } from "../../authoring/lookups.js";
import { STATE_PATH, storable } from "../../decisions/decision.js";
import { openQuestion } from "../../decisions/question.js";
import { discussOptions } from "../../gate/commands/discuss.js";
import { documentsOf } from "../../gate/gate.js";
import { openTurn } from "../../gate/interview.js";
import { type NewRecord, ofType } from "../../gate/records.js";
import { type Problem, ProblemError, problemOf } from "../../problem.js";
import { interviewReply } from "../../report/pull-request/interview.js";
import { encodeExactly } from "../../text/decode.js";
import { codebaseOf } from "../codebase.js";
import { interviewStartOf, readStateFile, type StateFile } from "../decisions.js";
import { BRANCH_MOVED, deliver } from "./deliver.js";
import type { RequestStep, Task } from "./request.js";

/**
 * Commits the pending answers to STATE.md. If someone pushed first, nothing is lost: the answers are records, and go in
 * with the next commit.
 */
async function commitState(
  { context, facts }: Task,
  { before, after, form }: StateFile,
): Promise<{ commit?: string; reply?: string }> {
  if (after === (before ?? "")) return { commit: facts.head };
  const change = {
    path: STATE_PATH,
    before,
    after,
    content: encodeExactly(after, form),
  };
  return deliver(context, facts.pull, facts.head, "Record design decisions", [change]).catch((error: unknown) => {
    if (error instanceof ProblemError && error.details === BRANCH_MOVED) return {};
    throw error;
  });
}

async function readInterview({ context, facts, gate, request }: Task, { decisions }: StateFile): Promise<Interview> {
  const { records } = facts.ledger;
  const start = interviewStartOf(records, request.seq);
  const { all, cycle } = discussOptions(start?.text ?? "");
  const current = records.filter(({ seq }) => seq > (start?.seq ?? 0));
  const brief = await readBrief(context.files(facts.head), {
    designs: facts.documents.flatMap(({ text }) => text || []),
    remarks: [start?.text, facts.pull.title, facts.pull.body].join("\n\n"),
  });
  const reviewers = documentsOf(gate)
    .flatMap(({ review }) => review?.questions ?? [])
    .sort((a, b) => Number(b.required) - Number(a.required));
  return {
    brief: { ...brief, undecided: [...reviewers.map(({ id, text }) => openQuestion(text, id)), ...brief.undecided] },
    decisions,
    exchanges: ofType(current, "answer").map(({ question, text }) => ({ question, answer: storable(text) })),
    everAsked: new Set(ofType(records, "answer").map(({ question }) => question.id)),
    covered: new Set(ofType(current, "interview").flatMap(({ covered }) => covered)),
    cycle,
    reach: all ? "all" : "usual",
  };
}

/**
 * Chooses the next question. Only a comment from someone with write access may spend the budget on a model. With no
 * model, or when it fails, the interview goes on with the built-in questions.
 */
async function choose(task: Task, interview: Interview): Promise<Choice & { failure?: Problem }> {
  const { context, facts, gate, request, model } = task;
  const answer = ofType(facts.ledger.records, "answer").find(({ key }) => key === request.key);
  if (!model || gate.budgetLeft <= 0 || answer?.byWriter === false) return nextQuestion(interview);
  try {
    const lookups = await lookupsFor({ config: facts.config, codebase: await codebaseOf(context, facts) }, "question");
    return await nextQuestion({ ...interview, lookups }, model);
  } catch (error) {
    context.host.signal?.throwIfAborted();
    return { ...(await nextQuestion(interview)), failure: problemOf(error, "The model call failed.") };
  }
}

/** Runs `/discuss` and `/answer`. It commits what was answered and, during an interview, asks the next question. */
export const runInterviewTurn: RequestStep = async (task) => {
  const { context, facts, request } = task;
  const { records } = facts.ledger;
  const state = await readStateFile(context, facts);
  const isOn = request.command === "discuss" || ofType(records, "interview").at(-1)?.question !== undefined;
  // An answer to a reviewer's question leaves the interview's own question waiting, so no new one is chosen.
  const waiting = request.command === "answer" ? openTurn(records)?.question : undefined;
  const interview = isOn && !waiting ? await readInterview(task, state) : undefined;
  const choice = interview && (await choose(task, interview));
  const { commit, reply } = await commitState(task, state);

  const question = waiting ?? choice?.question;
  const turn: NewRecord = {
    type: "interview",
    key: `interview:${request.key}`,
    head: facts.head,
    question,
    covered: choice?.covered ?? [],
    committed: commit ? state.pending.map(({ key }) => key) : [],
  };
  const view = {
    saved: state.saved,
    // A patch is offered only after the last question, because the next answer would put it out of date.
    delivery: commit || !question ? reply : undefined,
    question,
    contradicted: choice?.contradicted ?? [],
    failure: choice?.failure,
    undecided: interview && !question ? undecidedOf(interview).length : undefined,
  };
  return { reply: interviewReply(view, facts.config), records: [turn] };
};
