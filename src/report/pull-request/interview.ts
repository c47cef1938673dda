// The reply that carries one turn of the interview on a pull request.
import type { Config } from "../../config/schema.js";
import { type Decision, formatDecision } from "../../decisions/decision.js";
import type { InterviewQuestion } from "../../decisions/question.js";
import type { Problem } from "../../problem.js";
import { clip } from "../../text/clip.js";
import { counted } from "../../text/counted.js";
import { prose } from "../../text/escape.js";
import { paragraphs } from "../layout.js";
import { typed } from "../typed.js";

export interface InterviewView {
  saved: Decision[];
  /** Markdown that links to the commit with the saved decisions, or holds the patch to apply. */
  delivery?: string;
  question?: InterviewQuestion;
  /** The recorded decisions that the last answer seems to contradict. */
  contradicted: Decision[];
  /** Why the model failed, if the built-in questions were used instead. */
  failure?: Problem;
  /** How many items are still undecided. It is set only when the interview has just ended. */
  undecided?: number;
}

const MAX_SHOWN = 5;

function decisionList(decisions: readonly Decision[]): string {
  const shown = decisions.slice(-MAX_SHOWN).map((decision) => `- ${prose(clip(formatDecision(decision), 500))}`);
  return [...(decisions.length > MAX_SHOWN ? [`- ${decisions.length - MAX_SHOWN} more, and:`] : []), ...shown].join(
    "\n",
  );
}

function ending(undecided: number, config: Config): string {
  if (undecided === 0) return "**The interview is over:** nothing is left to ask.";
  return `**The interview is over.** ${counted(undecided, "item is", "items are")} still undecided: ${typed(config, "discuss --all")} goes through them.`;
}

export function interviewReply(view: InterviewView, config: Config): string {
  const { saved, delivery, question, contradicted, failure, undecided } = view;
  const how = `Reply with ${typed(config, "answer TEXT")}, or ${typed(config, "answer skip")}.`;
  const body = paragraphs(
    saved.length > 0 && decisionList(saved),
    delivery,
    contradicted.length > 0 && `The last answer seems to contradict:\n\n${decisionList(contradicted)}`,
    failure && `${prose(`${failure.problem} ${failure.cause}`)} The built-in questions were used.`,
    question && `**Question**\n\n> ${prose(question.text)}`,
    question && `${question.example ? `For example: ${prose(question.example)}\n\n` : ""}${how}`,
    undecided !== undefined && ending(undecided, config),
  );
  return body || "There was nothing new to commit.";
}
