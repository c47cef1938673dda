import { type Decision, isSameName } from "../../decisions/decision.js";
import type { InterviewQuestion } from "../../decisions/question.js";
import { bare, isSkip } from "../../decisions/wording.js";
import { ELEMENTS, FOLLOW_UPS, GAPS, INVARIANT, INVARIANTS, TOPICS, type Topic } from "./bank.js";
import type { Brief } from "./brief.js";
import { confirmations } from "./confirm.js";

export interface Exchange {
  question: InterviewQuestion;
  answer: string;
}

/** All that the next question depends on. */
export interface Interview {
  brief: Brief;
  decisions: readonly Decision[];
  /** Of this sitting, oldest first. */
  exchanges: readonly Exchange[];
  /** The ids of the questions that were asked in any sitting. */
  everAsked: ReadonlySet<string>;
  /** The ids of the questions that a model found to be answered in passing. */
  covered: ReadonlySet<string>;
  cycle?: string;
  /** `all` goes through everything undecided; `handoff` only confirms and fills gaps. */
  reach: "usual" | "all" | "handoff";
}

/** With these, an interview ends by itself whatever the answers and the model. */
const MAX_FOLLOW_UPS = 3;
const MAX_UNDECIDED = 5;

const LABELS = [...INVARIANTS, ...TOPICS, ...FOLLOW_UPS, ...GAPS].map(({ label }) => label);

/** "In scope: search" answers the label "In scope", and "In scope for now" does not. */
function answersTo(label: string, { text }: Decision): boolean {
  const start = bare(text.slice(0, label.length));
  return (
    start === bare(label) && (label.length > 24 || /[?？:]$/.test(label) || /^[:?]/.test(text.slice(label.length)))
  );
}

/** Written by hand, not in answer to one of the bank's questions or a probe. */
function isFreeForm(decision: Decision): boolean {
  return !LABELS.some((label) => answersTo(label, decision)) && !/^On D-\d+/.test(decision.text);
}

export function isAnswered({ label }: InterviewQuestion, decisions: readonly Decision[]): boolean {
  return decisions.some((decision) => decision.status !== "rejected" && answersTo(label, decision));
}

function isCovered(topic: Topic, { decisions, brief, cycle }: Interview): boolean {
  const isOwnCycle = topic.perCycle && cycle !== undefined;
  const relevant = decisions.filter((decision) => !isOwnCycle || isSameName(decision.cycle, cycle));
  const isByHand = (decision: Decision): boolean =>
    decision.status !== "rejected" && topic.coveredBy.test(bare(decision.category ?? "")) && isFreeForm(decision);
  const isInBrief = !isOwnCycle && brief.covered.some((heading) => topic.coveredBy.test(heading));
  return isAnswered(topic, relevant) || relevant.some(isByHand) || isInBrief;
}

function askedIn({ exchanges }: Interview): Set<string> {
  return new Set(exchanges.map(({ question }) => question.id));
}

/** The invariants and the note on elements. Each is asked once in a project's life, even if it was skipped. */
export function opening(interview: Interview): InterviewQuestion | undefined {
  const { decisions, everAsked, reach } = interview;
  const asked = askedIn(interview);
  const invariants = decisions.filter(({ category }) => isSameName(category, INVARIANT));
  if (reach === "handoff" || invariants.some(isFreeForm)) return undefined;
  const questions = invariants.length > 0 ? [...INVARIANTS, ELEMENTS] : INVARIANTS;
  // Without the log, a later question's answer shows that those before it had their turn.
  const last = questions.findLastIndex((question) => isAnswered(question, decisions));
  return questions.slice(last + 1).find(({ id }) => !everAsked.has(id) && !asked.has(id));
}

export function mayFollowUp(interview: Interview): boolean {
  const count = [...askedIn(interview)].filter((id) => /^follow-up\/[^/]+$/.test(id)).length;
  return (
    interview.reach !== "handoff" && count < MAX_FOLLOW_UPS && interview.exchanges.some(({ answer }) => !isSkip(answer))
  );
}

/** What is undecided and was not asked in this sitting. */
export function undecidedOf(interview: Interview): InterviewQuestion[] {
  const { brief, decisions, exchanges } = interview;
  const asked = askedIn(interview);
  const skipped = new Set(exchanges.filter(({ answer }) => isSkip(answer)).map(({ question }) => question.id));
  const open = brief.undecided.filter((question) => !isAnswered(question, decisions));
  return [...confirmations(decisions, skipped, asked), ...open].filter(({ id }) => !asked.has(id));
}

/** What is left to ask after the opening, in the order that code would ask it. */
export function agendaOf(interview: Interview): InterviewQuestion[] {
  const { brief, decisions, exchanges, covered, reach } = interview;
  const asked = askedIn(interview);
  const isNew = ({ id }: InterviewQuestion): boolean => !asked.has(id) && !covered.has(id);
  const undecided = undecidedOf(interview);
  if (reach === "handoff") {
    const gaps = GAPS.filter(
      (gap) => !decisions.some(({ category, status }) => status !== "rejected" && isSameName(category, gap.category)),
    );
    return [...undecided.filter(({ confirms }) => confirms), ...gaps.filter(isNew)];
  }
  const followUps = (mayFollowUp(interview) ? FOLLOW_UPS : []).filter(
    (followUp) =>
      !isAnswered(followUp, decisions) &&
      exchanges.some(({ question, answer }) => !isSkip(answer) && followUp.after(question.id, answer)),
  );
  const topics = TOPICS.filter((topic) => !isCovered(topic, interview));
  if (reach === "all") return [...undecided, ...[...followUps, ...topics].filter(isNew)];
  const taken = exchanges.filter(
    ({ question }) => question.confirms || brief.undecided.some(({ id }) => id === question.id),
  );
  return [
    ...followUps,
    ...topics,
    ...undecided.filter(isNew).slice(0, Math.max(0, MAX_UNDECIDED - taken.length)),
  ].filter(isNew);
}
