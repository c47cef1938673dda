import { type Decision, storable } from "../../decisions/decision.js";
import { type Amendment, addDecisions, amendDecisions, type NewDecision } from "../../decisions/edit.js";
import { parseState } from "../../decisions/parse.js";
import type { InterviewQuestion } from "../../decisions/question.js";
import { assentOf, comparable, genericWordIn, isOnlyGeneric, isSkip } from "../../decisions/wording.js";
import type { Exchange } from "./agenda.js";

// Decides what an answer changes in STATE.md. The CLI and the pull request interview share these rules, and no model
// takes part, so a decision holds only words that the person gave or confirmed.

/** The changes that one answer, or one handoff, makes to STATE.md. */
export interface DecisionChanges {
  additions: NewDecision[];
  amendments: Amendment[];
}

const NO_CHANGES: DecisionChanges = { additions: [], amendments: [] };

export function decisionText({ label }: InterviewQuestion, answer: string): string {
  return storable(`${label}${/[?？:]$/.test(label) ? "" : ":"} ${answer}`);
}

function recordAnswer(question: InterviewQuestion, answer: string, status?: Decision["status"]): DecisionChanges {
  return { additions: [{ category: question.category, text: decisionText(question, answer), status }], amendments: [] };
}

/**
 * Reads an answer to "is this right?". Yes locks the decisions. For a single decision, no rejects it, and a replacement
 * rejects it and is locked in its place.
 */
function changesFromConfirmation(
  { question, answer }: Exchange,
  decisions: NonNullable<InterviewQuestion["confirms"]>,
): DecisionChanges {
  const setStatus = (status: Decision["status"]): DecisionChanges => ({
    additions: [],
    amendments: decisions.map((decision) => ({ decision, change: { status } })),
  });
  const [only] = decisions.length === 1 ? decisions : [];
  // A token's decision reads "name is value", so an answer that repeats the value means yes.
  const [, name, value] = /^(.{1,120}?) is (.+)$/.exec(only?.text ?? "") ?? [];
  const assent = value !== undefined && answer.toLowerCase() === value.toLowerCase() ? "yes" : assentOf(answer);
  if (assent === "yes") return setStatus("locked");
  if (assent === "unsure") return NO_CHANGES;
  if (assent === "no") return only ? setStatus("rejected") : NO_CHANGES;
  if (!only) return recordAnswer(question, answer);
  const instead = answer
    .replace(/^(?:no|nope|n)\s*[,.:;–—-]+\s*(?=\S)/i, "")
    .replace(/^(?:no )?(?:use|make it|change it to) (?=\S)/i, "");
  const text = name ? `${name} is ${instead.replace(/ instead\.?$/i, "")}` : decisionText(question, instead);
  return { ...setStatus("rejected"), additions: [{ category: question.category, text, status: "locked" }] };
}

/** Reads an answer to a model's proposal. An unsure answer records the proposal as tentative. */
function changesFromProposal({ question, answer }: Exchange, proposal: string): DecisionChanges {
  const assent = assentOf(answer);
  if (assent === "yes") return recordAnswer(question, proposal);
  if (assent === "unsure") return recordAnswer(question, proposal, "tentative");
  return assent === "no" ? NO_CHANGES : recordAnswer(question, `${proposal} Corrected: ${answer}`);
}

/** Works out what an answer adds to the decisions or changes in them. It writes nothing. */
export function changesFromAnswer(exchange: Exchange, decisions: readonly Decision[]): DecisionChanges {
  const { question, answer } = exchange;
  if (question.confirms) return changesFromConfirmation(exchange, question.confirms);
  if (question.proposal) return changesFromProposal(exchange, question.proposal);
  if (isSkip(answer)) return NO_CHANGES;
  if (question.sharpens === undefined) return recordAnswer(question, answer);
  // The generic answer was saved at once, in case no better one came, so its decision is amended here.
  const first = question.sharpens;
  const decision = decisions.findLast(({ text }) => text === decisionText(question, first));
  const better =
    isOnlyGeneric(first) || comparable(answer).includes(comparable(first)) ? answer : `${first}; ${answer}`;
  if (!decision) return recordAnswer(question, better);
  return { additions: [], amendments: [{ decision, change: { text: decisionText(question, better) } }] };
}

/**
 * Returns a request for specifics if the answer was generic. The answer to such a request is never challenged again.
 */
export function requestForSpecifics({ question, answer }: Exchange): InterviewQuestion | undefined {
  const { id, category, label, example, sharpens, confirms, proposal } = question;
  const word = sharpens === undefined && !confirms && !proposal && genericWordIn(answer);
  if (!word) return undefined;
  const text = `"${word}" could describe almost any product. Can you be more specific? Give an example, a number, or something that it rules out.`;
  return { id: `${id}/specifics`, category, label, example, text, sharpens: answer };
}

export interface AppliedChanges {
  file: string;
  /** The decisions that were added or changed, as they now stand. */
  saved: Decision[];
  /** The decisions that could not be changed, because someone edited or removed them after they were read. */
  missed: Decision[];
}

/** Returns the text of STATE.md with the changes made, and says which decisions they touched. */
export function applyChanges(
  file: string,
  { additions, amendments }: DecisionChanges,
  options: { cycle?: string; lineEnd: string },
): AppliedChanges {
  const amended = amendDecisions(file, amendments);
  const { file: result, added } = addDecisions(amended.file, additions, options);
  const numbers = new Set(
    amendments.filter(({ decision }) => !amended.missed.includes(decision)).map(({ decision }) => decision.number),
  );
  const changed = numbers.size > 0 ? parseState(result).decisions.filter(({ number }) => numbers.has(number)) : [];
  return { file: result, saved: [...changed, ...added], missed: amended.missed };
}
