import { type Decision, isSameName } from "../../decisions/decision.js";
import type { InterviewQuestion } from "../../decisions/question.js";
import { comparable, isSkip } from "../../decisions/wording.js";
import type { WithLookups } from "../lookups.js";
import { ELEMENTS, type Fitted, FOLLOW_UPS, GAPS, INVARIANT, INVARIANTS, TOPICS, type Topic } from "./bank.js";
import type { Brief } from "./brief.js";
import { confirmations } from "./confirm.js";
import { deniesScreens, JUDGED, mentionsScreens, type Screens } from "./screens.js";

// Decides which questions an interview still has to ask, and in what order. A model may choose among them and reword
// them, but code keeps the list, so that nothing decided is asked again and every interview ends.

export interface Exchange {
  question: InterviewQuestion;
  answer: string;
}

/** The state of an interview, which is all that the choice of the next question depends on. */
export interface Interview {
  brief: Brief;
  decisions: readonly Decision[];
  /** The questions and answers of this session, oldest first. */
  exchanges: readonly Exchange[];
  /** The ids of the questions that were asked in any session. */
  everAsked: ReadonlySet<string>;
  /** The ids of the questions that a model found to be answered in passing. */
  covered: ReadonlySet<string>;
  /** The cycle of work that new decisions are filed under, if the person named one. */
  cycle?: string;
  /** Lets the model read the repository. */
  lookups?: WithLookups;
  /** `all` goes through everything undecided; `handoff` only confirms and fills gaps. */
  reach: "usual" | "all" | "handoff";
}

/** These limits make an interview end by itself, whatever the person answers and whatever the model proposes. */
const MAX_FOLLOW_UPS = 3;
const MAX_UNDECIDED = 5;

const LABELS = [...INVARIANTS, ...TOPICS, ...FOLLOW_UPS, ...GAPS].map(({ label }) => label);

/**
 * Tells whether a decision was recorded under a question's label. "In scope: search" answers the label "In scope", and
 * "In scope for now" does not. A long label, or one that ends in punctuation, needs no separator after it.
 */
function answersTo(label: string, { text }: Decision): boolean {
  const start = comparable(text.slice(0, label.length));
  return (
    start === comparable(label) &&
    (label.length > 24 || /[?？:]$/.test(label) || /^[:?]/.test(text.slice(label.length)))
  );
}

/** Tells whether a decision is free-form, which means that it does not answer a built-in question or a probe. */
function isFreeForm(decision: Decision): boolean {
  return !LABELS.some((label) => answersTo(label, decision)) && !/^On D-\d+/.test(decision.text);
}

export function isAnswered({ label }: InterviewQuestion, decisions: readonly Decision[]): boolean {
  return decisions.some((decision) => decision.status !== "rejected" && answersTo(label, decision));
}

/**
 * A topic is covered by an answer, a free-form decision in its category, or a section of the brief or the design. In a
 * named cycle, a topic that each cycle must answer is covered only by the design and by that cycle's decisions.
 */
function isCovered(topic: Topic, { decisions, brief, cycle }: Interview): boolean {
  const isOwnCycle = topic.perCycle && cycle !== undefined;
  const relevant = decisions.filter((decision) => !isOwnCycle || isSameName(decision.cycle, cycle));
  const isByHand = (decision: Decision): boolean =>
    decision.status !== "rejected" && topic.coveredBy.test(comparable(decision.category ?? "")) && isFreeForm(decision);
  const headings = [...brief.coveredByDesign, ...(isOwnCycle ? [] : brief.covered)];
  const isWritten = headings.some((heading) => topic.coveredBy.test(heading));
  return isAnswered(topic, relevant) || relevant.some(isByHand) || isWritten;
}

/**
 * Says whether the design has screens. What the person answers outweighs what was written, and a model's opinion counts
 * only where neither tells.
 */
export function screensOf({ brief, decisions, exchanges, covered }: Interview): Screens {
  const scope = exchanges.findLast(({ question }) => question.id === "scope/in")?.answer ?? "";
  if (mentionsScreens(scope)) return "some";
  // An invariant speaks for the whole project, and a design that is named may still be its first screen.
  const invariants = [
    ...exchanges.filter(({ question }) => question.category === INVARIANT).map(({ answer }) => answer),
    ...decisions.filter(({ category }) => !brief.design && isSameName(category, INVARIANT)).map(({ text }) => text),
  ];
  if ([scope, ...invariants].some(deniesScreens)) return "none";
  if (brief.screens !== "unknown") return brief.screens;
  return covered.has(JUDGED.some) ? "some" : covered.has(JUDGED.none) ? "none" : "unknown";
}

/** Keeps the questions that suit the design. Until it is known to have screens, it is asked as one that has none. */
function suited<Question extends Fitted>(questions: readonly Question[], interview: Interview): Question[] {
  if (screensOf(interview) === "some") return questions.filter(({ only }) => only !== "without screens");
  return questions
    .filter(({ only }) => only !== "with screens")
    .map((question) => ({ ...question, example: question.exampleWithoutScreens ?? question.example }));
}

function askedIn({ exchanges }: Interview): Set<string> {
  return new Set(exchanges.map(({ question }) => question.id));
}

/**
 * Returns the next opening question: the three invariants, and then the one on interface elements. Each is asked once
 * in a project's life, even if it was skipped, and only about a design that has screens.
 */
export function nextOpeningQuestion(interview: Interview): InterviewQuestion | undefined {
  const { decisions, everAsked, reach } = interview;
  const asked = askedIn(interview);
  const invariants = decisions.filter(({ category }) => isSameName(category, INVARIANT));
  if (reach === "handoff" || screensOf(interview) !== "some" || invariants.some(isFreeForm)) return undefined;
  const questions = invariants.length > 0 ? [...INVARIANTS, ELEMENTS] : INVARIANTS;
  // The log of asked questions may be missing, but an answer to a later question shows that the earlier ones were
  // asked.
  const last = questions.findLastIndex((question) => isAnswered(question, decisions));
  return questions.slice(last + 1).find(({ id }) => !everAsked.has(id) && !asked.has(id));
}

/** A follow-up needs an answer to follow from, and a session has only a few. A handoff has none. */
export function mayFollowUp(interview: Interview): boolean {
  // The pattern leaves out ids that end in "/specifics", which belong to a follow-up that is counted already.
  const count = [...askedIn(interview)].filter((id) => /^follow-up\/[^/]+$/.test(id)).length;
  return (
    interview.reach !== "handoff" && count < MAX_FOLLOW_UPS && interview.exchanges.some(({ answer }) => !isSkip(answer))
  );
}

/** Lists the tentative decisions and the brief's open items that this session has not asked about. */
export function undecidedOf(interview: Interview): InterviewQuestion[] {
  const { brief, decisions, exchanges } = interview;
  const asked = askedIn(interview);
  const skipped = new Set(exchanges.filter(({ answer }) => isSkip(answer)).map(({ question }) => question.id));
  const open = brief.undecided.filter((question) => !isAnswered(question, decisions));
  return [...confirmations(decisions, skipped, asked), ...open].filter(({ id }) => !asked.has(id));
}

/** Lists what is left to ask after the opening questions, in the order that is used when there is no model. */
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
  const followUps = (mayFollowUp(interview) ? suited(FOLLOW_UPS, interview) : []).filter(
    (followUp) =>
      !isAnswered(followUp, decisions) &&
      exchanges.some(({ question, answer }) => !isSkip(answer) && followUp.after(question.id, answer)),
  );
  const topics = suited(TOPICS, interview).filter((topic) => !isCovered(topic, interview));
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
