import { type Decision, storable } from "../../decisions/decision.js";
import { type Amendment, addDecisions, amendDecisions, type NewDecision } from "../../decisions/edit.js";
import { parseState } from "../../decisions/parse.js";
import type { InterviewQuestion } from "../../decisions/question.js";
import { assentOf, bare, genericWordIn, isOnlyGeneric, isSkip } from "../../decisions/wording.js";
import type { Exchange } from "./agenda.js";

/** What one answer does to STATE.md. */
export interface Settlement {
  additions: NewDecision[];
  amendments: Amendment[];
}

const NOTHING: Settlement = { additions: [], amendments: [] };

export function decisionText({ label }: InterviewQuestion, answer: string): string {
  return storable(`${label}${/[?？:]$/.test(label) ? "" : ":"} ${answer}`);
}

function recording(question: InterviewQuestion, answer: string, status?: Decision["status"]): Settlement {
  return { additions: [{ category: question.category, text: decisionText(question, answer), status }], amendments: [] };
}

function settleConfirmation(
  { question, answer }: Exchange,
  decisions: NonNullable<InterviewQuestion["confirms"]>,
): Settlement {
  const marking = (status: Decision["status"]): Settlement => ({
    additions: [],
    amendments: decisions.map((decision) => ({ decision, change: { status } })),
  });
  const [only] = decisions.length === 1 ? decisions : [];
  const [, name, value] = /^(.{1,120}?) is (.+)$/.exec(only?.text ?? "") ?? [];
  const assent = value !== undefined && answer.toLowerCase() === value.toLowerCase() ? "yes" : assentOf(answer);
  if (assent === "yes") return marking("locked");
  if (assent === "unsure") return NOTHING;
  if (assent === "no") return only ? marking("rejected") : NOTHING;
  if (!only) return recording(question, answer);
  const instead = answer
    .replace(/^(?:no|nope|n)\s*[,.:;–—-]+\s*(?=\S)/i, "")
    .replace(/^(?:no )?(?:use|make it|change it to) (?=\S)/i, "");
  const text = name ? `${name} is ${instead.replace(/ instead\.?$/i, "")}` : decisionText(question, instead);
  return { ...marking("rejected"), additions: [{ category: question.category, text, status: "locked" }] };
}

function settleProposal({ question, answer }: Exchange, proposal: string): Settlement {
  const assent = assentOf(answer);
  if (assent === "yes") return recording(question, proposal);
  if (assent === "unsure") return recording(question, proposal, "tentative");
  return assent === "no" ? NOTHING : recording(question, `${proposal} Corrected: ${answer}`);
}

export function settle(exchange: Exchange, decisions: readonly Decision[]): Settlement {
  const { question, answer } = exchange;
  if (question.confirms) return settleConfirmation(exchange, question.confirms);
  if (question.proposal) return settleProposal(exchange, question.proposal);
  if (isSkip(answer)) return NOTHING;
  if (question.sharpens === undefined) return recording(question, answer);
  // The generic answer was saved at once, in case there was no second one.
  const first = question.sharpens;
  const decision = decisions.findLast(({ text }) => text === decisionText(question, first));
  const better = isOnlyGeneric(first) || bare(answer).includes(bare(first)) ? answer : `${first}; ${answer}`;
  if (!decision) return recording(question, better);
  return { additions: [], amendments: [{ decision, change: { text: decisionText(question, better) } }] };
}

/** The one question that a generic answer earns. */
export function pushBack({ question, answer }: Exchange): InterviewQuestion | undefined {
  const { id, category, label, example, sharpens, confirms, proposal } = question;
  const word = sharpens === undefined && !confirms && !proposal && genericWordIn(answer);
  if (!word) return undefined;
  const text = `"${word}" could describe almost any product. Can you be more specific? Give an example, a number, or something that it rules out.`;
  return { id: `${id}/specifics`, category, label, example, text, sharpens: answer };
}

export interface Applied {
  file: string;
  /** The decisions that were added or changed, as they now stand. */
  saved: Decision[];
  /** Those that could not be changed, because they are no longer in the file as they were. */
  missed: Decision[];
}

export function applySettlement(
  file: string,
  { additions, amendments }: Settlement,
  options: { cycle?: string; lineEnd: string },
): Applied {
  const amended = amendDecisions(file, amendments);
  const { file: result, added } = addDecisions(amended.file, additions, options);
  const numbers = new Set(
    amendments.filter(({ decision }) => !amended.missed.includes(decision)).map(({ decision }) => decision.number),
  );
  const changed = numbers.size > 0 ? parseState(result).decisions.filter(({ number }) => numbers.has(number)) : [];
  return { file: result, saved: [...changed, ...added], missed: amended.missed };
}
