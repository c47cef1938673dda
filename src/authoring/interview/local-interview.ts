import { type Decision, formatDecision, idOf, storable } from "../../decisions/decision.js";
import type { InterviewQuestion } from "../../decisions/question.js";
import type { Model } from "../../model/model.js";
import { ProblemError, problemOf, sentencesOf } from "../../problem.js";
import { counted } from "../../text/counted.js";
import type { Exchange, Interview } from "./agenda.js";
import { type Settlement, settle } from "./apply-answer.js";
import { contradictedBy } from "./contradiction.js";
import { logContradiction, logExchange } from "./logs.js";
import { readState, saveSettlement } from "./notebook.js";

/** The person being interviewed. */
export interface Respondent {
  /** Undefined once they have left. */
  ask(question: InterviewQuestion): Promise<string | undefined>;
  tell(text: string): void;
  warn(text: string): void;
  /** Shows that a model is being waited for. */
  wait<Result>(work: Promise<Result>): Promise<Result>;
}

/** One run of the interview in a local project. */
export interface Sitting extends Interview {
  root: string;
  respondent: Respondent;
  /** Dropped after its first failure. */
  model?: Model;
  signal: AbortSignal;
  exchanges: Exchange[];
  covered: Set<string>;
  /** The decisions that were added or changed, by number. */
  saved: Map<number | undefined, Decision>;
}

const MAX_SHOWN = 3;

export async function save(sitting: Sitting, settlement: Settlement): Promise<Decision[]> {
  const { root, cycle, respondent } = sitting;
  const { saved, missed } = await saveSettlement(root, settlement, cycle);
  for (const decision of saved) sitting.saved.set(decision.number, decision);
  sitting.decisions = await readState(root);
  const lines = saved.length > MAX_SHOWN ? [counted(saved.length, "decision")] : saved.map(formatDecision);
  for (const line of lines) respondent.tell(`Saved ${line}`);
  for (const decision of missed)
    respondent.warn(`This was edited meanwhile, so it is left alone: ${formatDecision(decision)}`);
  return saved;
}

export async function noteContradictions(
  sitting: Sitting,
  earlier: readonly Decision[],
  later?: Decision,
): Promise<void> {
  if (later?.number === undefined) return;
  for (const { number, text } of earlier) {
    if (number === undefined || number === later.number) continue;
    await logContradiction(sitting.root, number, `contradicted by ${idOf(later.number)}`);
    sitting.respondent.warn(
      `${idOf(later.number)} seems to contradict ${idOf(number)} (${text}). Edit or remove the one that no longer holds.`,
    );
  }
}

/** Asks, and has the answer on disk before it returns. False once the person has left. */
export async function put(sitting: Sitting, question: InterviewQuestion): Promise<boolean> {
  const typed = sitting.signal.aborted ? undefined : await sitting.respondent.ask(question);
  if (typed === undefined) return false;
  const exchange = { question, answer: storable(typed) };
  const saved = await save(sitting, settle(exchange, sitting.decisions)).catch((error: unknown) => {
    const details = problemOf(error, "The answer could not be saved.");
    throw new ProblemError({ ...details, fix: `${details.fix} Your last answer was not saved: ${exchange.answer}` });
  });
  sitting.exchanges.push(exchange);
  const latest = saved.at(-1);
  await logExchange(sitting.root, exchange, latest, sitting.cycle);
  if (latest && !question.confirms)
    await noteContradictions(sitting, contradictedBy(latest, sitting.decisions), latest);
  return true;
}

/** A model's failure never ends the interview: the built-in questions take over. */
export async function withModelIfAny<Result>(
  sitting: Sitting,
  work: (model?: Model) => Promise<Result>,
): Promise<Result> {
  if (!sitting.model) return work();
  try {
    return await sitting.respondent.wait(work(sitting.model));
  } catch (error) {
    const reason = sentencesOf(problemOf(error, "The model call failed."));
    if (!sitting.signal.aborted) sitting.respondent.warn(`${reason} Going on with the built-in questions.`);
    sitting.model = undefined;
    return work();
  }
}
