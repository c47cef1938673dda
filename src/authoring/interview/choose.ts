import { z } from "zod";
import { type Decision, idOf, storable } from "../../decisions/decision.js";
import type { InterviewQuestion } from "../../decisions/question.js";
import { decisionLines } from "../../decisions/read.js";
import { comparable } from "../../decisions/wording.js";
import { blockOf, data, records } from "../../design/material.js";
import { visibleText } from "../../design/visible.js";
import { FENCE_RULE } from "../../model/fence.js";
import type { Model } from "../../model/model.js";
import { clip } from "../../text/clip.js";
import { hashOf } from "../../text/hash.js";
import { WITHOUT_LOOKUPS } from "../lookups.js";
import { agendaOf, type Interview, isAnswered, mayFollowUp, nextOpeningQuestion, screensOf } from "./agenda.js";
import { requestForSpecifics } from "./apply-answer.js";
import { ELEMENTS } from "./bank.js";
import { JUDGED, mentionsScreens } from "./screens.js";

// Chooses the interview's next question. A model, if there is one, picks from the agenda and words the question for the
// project. Code checks its choice, and otherwise takes the first item of the agenda.

export const MAX_QUESTION = 400;
const FOLLOW_UP = "follow-up";
/** Under `--all` the agenda can be long, and the model needs to see only enough to choose from. */
const AGENDA_SHOWN = 30;
/** Every turn pays for the design's text, so the model sees only this many characters of it. */
const DESIGN_SHOWN = 40_000;
const NO_SCREENS = "This design has no screens. Ask nothing about how it looks or what people see and press.";

const SYSTEM = `You interview the owner of a design, to turn what is in their head into decisions that someone else could build from. You have their brief, the design or topic if they named one, the decisions so far and this session's exchanges.

${FENCE_RULE}

A good question asks one thing, can be answered in a sentence or two, uses the person's own words for their product, and has an answer that would change what gets built. Never ask what the material or the code already says, and check what a question assumes about the code. Write in the language that the person answers in, with no praise or preamble.`;

/** Asks the model to do a task, and shows it the brief, the design, the decisions and this session's exchanges. */
export function askAbout<Reply>(
  model: Model,
  interview: Interview,
  schema: z.ZodType<Reply>,
  ...task: (string | undefined)[]
): Promise<Reply> {
  const exchanges = interview.exchanges.map(({ question, answer }) => ({ question: question.text, answer }));
  return model.ask({
    role: "interview",
    ...(interview.lookups ?? WITHOUT_LOOKUPS)(SYSTEM),
    shared: blockOf(
      data("brief", visibleText(interview.brief.text)),
      data("design or topic", clip(interview.brief.design, DESIGN_SHOWN)),
    ),
    own: blockOf(
      data("decisions", decisionLines(interview.decisions).join("\n")),
      records("exchanges", exchanges),
      screensOf(interview) === "none" ? NO_SCREENS : undefined,
      ...task,
    ),
    schema,
    effort: "low",
  });
}

const elementsSchema = z.object({
  justified: z.array(z.object({ element: z.string(), invariant: z.enum(["body", "attention", "memory"]) })),
  decoration: z.array(z.string()),
});

/**
 * Has the model sort the interface elements, and returns its result as a proposal for the person to confirm. If the
 * material names no element, the person gets the built-in question.
 */
async function elementsQuestion(interview: Interview, model: Model): Promise<InterviewQuestion> {
  const task = `Sort the interface elements that the material names, at most ten, in a few words each. An element is justified if one of the three invariants needs it, and decoration if none does. Invent none: both lists may be empty.`;
  const { justified, decoration } = await askAbout(model, interview, elementsSchema, task);
  if (justified.length + decoration.length === 0) return ELEMENTS;
  const list = (items: string[]): string => clip(items.join(", "), MAX_QUESTION) || "none";
  const needed = list(justified.map(({ element, invariant }) => `${element} (${invariant})`));
  const proposal = storable(`Justified by an invariant: ${needed}. Decoration: ${list(decoration)}.`);
  return { ...ELEMENTS, example: undefined, proposal, text: `${proposal} Is that right? Answer yes, or correct it.` };
}

const choiceSchema = z.object({
  contradicted: z
    .array(z.string())
    .describe("Ids, such as D-02, of earlier decisions that the last answer contradicts."),
  alreadyAnswered: z.array(z.string()).describe("Ids of agenda items that the material already answers in full."),
  next: z.string().describe(`The id of an agenda item, "${FOLLOW_UP}", or "done" once the agenda is empty.`),
  category: z.string().describe("For a follow-up, its topic in one English word."),
  question: z.string().describe(`The question as you would put it, in under ${MAX_QUESTION} characters.`),
});

export interface Choice {
  /** The question to ask next. There is none when the interview is over. */
  question?: InterviewQuestion;
  /** The ids of the agenda items that the model found to be answered already. */
  covered: string[];
  /** The earlier decisions that, in the model's view, the last answer contradicts. */
  contradicted: Decision[];
}

/** Lets the model propose the next question. Code keeps it from repeating itself, ending early or never ending. */
async function chooseWithModel(interview: Interview, agenda: InterviewQuestion[], model: Model): Promise<Choice> {
  const reply = await askAbout(
    model,
    interview,
    choiceSchema,
    records(
      "agenda",
      agenda.slice(0, AGENDA_SHOWN).map(({ id, text }) => ({ id, text })),
    ),
    "Choose the agenda item that the answers so far make most pressing, and word it for this project.",
    mayFollowUp(interview)
      ? "Choose a follow-up instead only if an answer left something important open or in conflict."
      : "Ask no follow-up.",
  );
  // The model may not drop a confirmation, nor an open item when the person asked to go through all of them.
  const mustBeAsked = ({ id, confirms }: InterviewQuestion): boolean =>
    confirms !== undefined || (interview.reach === "all" && interview.brief.undecided.some((open) => open.id === id));
  const left = agenda.filter((item) => mustBeAsked(item) || !reply.alreadyAnswered.includes(item.id));
  const text = storable(reply.question);
  const followUp = {
    id: `${FOLLOW_UP}/${hashOf(comparable(text)).slice(0, 8)}`,
    category: clip(reply.category, 24),
    label: text,
    text,
  };
  const isUsable =
    comparable(text) !== "" &&
    text.length <= MAX_QUESTION &&
    (screensOf(interview) === "some" || !mentionsScreens(text)) &&
    !isAnswered(followUp, interview.decisions) &&
    !interview.exchanges.some(({ question }) => comparable(question.text) === comparable(text));
  const chosen = left.find(({ id }) => id === reply.next);
  const reworded = chosen && isUsable && !chosen.confirms ? { ...chosen, text } : chosen;
  return {
    question: reply.next === FOLLOW_UP && isUsable && mayFollowUp(interview) ? followUp : (reworded ?? left[0]),
    covered: agenda.filter((item) => !left.includes(item)).map(({ id }) => id),
    contradicted: interview.decisions.filter(
      ({ number }) => number !== undefined && reply.contradicted.includes(idOf(number)),
    ),
  };
}

async function choose(interview: Interview, model?: Model): Promise<Choice> {
  const only = (question?: InterviewQuestion): Choice => ({ question, covered: [], contradicted: [] });
  const last = interview.exchanges.at(-1);
  const first = (last && requestForSpecifics(last)) ?? nextOpeningQuestion(interview);
  if (first) return only(first === ELEMENTS && model ? await elementsQuestion(interview, model) : first);
  const agenda = agendaOf(interview);
  // No model is called in a handoff, for a confirmation, or when nothing is left that it could choose.
  const isRoutine =
    interview.reach === "handoff" || agenda[0]?.confirms || (agenda.length === 0 && !mayFollowUp(interview));
  return model && !isRoutine ? chooseWithModel(interview, agenda, model) : only(agenda[0]);
}

const screensSchema = z.object({ hasScreens: z.enum(["no", "unsure", "yes"]) });

/** Asks the model whether the design has screens. If it cannot tell, the interview goes on as for a design with none. */
async function judgeScreens(interview: Interview, model: Model): Promise<string> {
  const task = "Does this design add or change anything that people see and operate on a screen?";
  const reply = await askAbout(model, interview, screensSchema, task).catch(() => undefined);
  return reply?.hasScreens === "yes" ? JUDGED.some : JUDGED.none;
}

/** Chooses the next question, which is a built-in one if there is no model. If the model fails, this throws. */
export async function nextQuestion(interview: Interview, model?: Model): Promise<Choice> {
  if (!model || screensOf(interview) !== "unknown") return choose(interview, model);
  const judged = await judgeScreens(interview, model);
  const choice = await choose({ ...interview, covered: new Set([...interview.covered, judged]) }, model);
  return { ...choice, covered: [judged, ...choice.covered] };
}
