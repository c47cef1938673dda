import { type Decision, formatDecision, idOf, storable } from "../../decisions/decision.js";
import type { InterviewQuestion } from "../../decisions/question.js";
import type { Model } from "../../model/model.js";
import { ProblemError, problemOf, sentencesOf } from "../../problem.js";
import { counted } from "../../text/counted.js";
import type { Exchange, Interview } from "./agenda.js";
import { changesFromAnswer, type DecisionChanges } from "./apply-answer.js";
import { contradictedBy } from "./contradiction.js";
import { logContradiction, logExchange } from "./logs.js";
import { readState, saveChanges } from "./state-file.js";

/** The person being interviewed. */
export interface Respondent {
  /** Resolves to the person's answer, or to undefined once they have left. */
  ask(question: InterviewQuestion): Promise<string | undefined>;
  tell(text: string): void;
  warn(text: string): void;
  /** Shows the person that the interview is waiting for a model, until `work` ends. */
  wait<Result>(work: Promise<Result>): Promise<Result>;
}

/** One run of the interview in a local project. */
export interface InterviewSession extends Interview {
  root: string;
  respondent: Respondent;
  /** The model is dropped after its first failure, and the session goes on without it. */
  model?: Model;
  signal: AbortSignal;
  exchanges: Exchange[];
  covered: Set<string>;
  /** The decisions that were added or changed, by number. */
  saved: Map<number | undefined, Decision>;
}

const MAX_SHOWN = 3;

/** Writes changes to STATE.md and tells the person. It then reads the file again, to take in any edit made by hand. */
export async function save(session: InterviewSession, changes: DecisionChanges): Promise<Decision[]> {
  const { root, cycle, respondent } = session;
  const { saved, missed } = await saveChanges(root, changes, cycle);
  for (const decision of saved) session.saved.set(decision.number, decision);
  session.decisions = await readState(root);
  const lines = saved.length > MAX_SHOWN ? [counted(saved.length, "decision")] : saved.map(formatDecision);
  for (const line of lines) respondent.tell(`Saved ${line}`);
  for (const decision of missed)
    respondent.warn(`This was edited meanwhile, so it is left alone: ${formatDecision(decision)}`);
  return saved;
}

/**
 * Warns that `later` contradicts each of the `earlier` decisions, and lowers the rating of the answers behind those.
 */
export async function reportContradictions(
  session: InterviewSession,
  earlier: readonly Decision[],
  later?: Decision,
): Promise<void> {
  if (later?.number === undefined) return;
  for (const { number, text } of earlier) {
    if (number === undefined || number === later.number) continue;
    await logContradiction(session.root, number, `contradicted by ${idOf(later.number)}`);
    session.respondent.warn(
      `${idOf(later.number)} seems to contradict ${idOf(number)} (${text}). Edit or remove the one that no longer holds.`,
    );
  }
}

/** Asks a question, and has the answer on disk before it returns. Returns false if the person has left. */
export async function askAndSave(session: InterviewSession, question: InterviewQuestion): Promise<boolean> {
  const typed = session.signal.aborted ? undefined : await session.respondent.ask(question);
  if (typed === undefined) return false;
  const exchange = { question, answer: storable(typed) };
  const saved = await save(session, changesFromAnswer(exchange, session.decisions)).catch((error: unknown) => {
    const details = problemOf(error, "The answer could not be saved.");
    throw new ProblemError({ ...details, fix: `${details.fix} Your last answer was not saved: ${exchange.answer}` });
  });
  session.exchanges.push(exchange);
  const latest = saved.at(-1);
  await logExchange(session.root, exchange, latest, session.cycle);
  if (latest && !question.confirms)
    await reportContradictions(session, contradictedBy(latest, session.decisions), latest);
  return true;
}

/**
 * Runs `work` with the model, and again without it if that fails. A model's failure thus never ends the interview: the
 * built-in questions take over.
 */
export async function withModelIfAny<Result>(
  session: InterviewSession,
  work: (model?: Model) => Promise<Result>,
): Promise<Result> {
  if (!session.model) return work();
  try {
    return await session.respondent.wait(work(session.model));
  } catch (error) {
    const reason = sentencesOf(problemOf(error, "The model call failed."));
    if (!session.signal.aborted) session.respondent.warn(`${reason} Going on with the built-in questions.`);
    session.model = undefined;
    return work();
  }
}
