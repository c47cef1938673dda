import { type Decision, STATE_PATH } from "../../decisions/decision.js";
import type { InterviewQuestion } from "../../decisions/question.js";
import { isSkip } from "../../decisions/wording.js";
import type { Model } from "../../model/model.js";
import type { LocalRepository } from "../../repository/local.js";
import { counted } from "../../text/counted.js";
import type { Token } from "../../tokens/token.js";
import type { WithLookups } from "../lookups.js";
import { type Exchange, undecidedOf } from "./agenda.js";
import { readBrief } from "./brief.js";
import { nextQuestion } from "./choose.js";
import { tentativeOf } from "./confirm.js";
import { readDesignFile } from "./design-folder.js";
import { importTokens } from "./handoff.js";
import {
  askAndSave,
  type InterviewSession,
  type Respondent,
  reportContradictions,
  save,
  withModelIfAny,
} from "./local-interview.js";
import { INSIGHTS_LOG, logInsight, QUALITY_LOG, readExchanges } from "./logs.js";
import { confidenceOf, leastSpecified, probesOf } from "./probes.js";
import { readState } from "./state-file.js";

export interface InterviewRequest {
  project: LocalRepository;
  respondent: Respondent;
  model?: Model;
  lookups?: WithLookups;
  signal: AbortSignal;
  cycle?: string;
  /** The text of the designs, or the topic, that the interview is about. */
  designs?: string[];
  /** If this is set, the interview goes through every undecided item, not only the first few. */
  all?: boolean;
  /** If this is set, the interview ends by probing the least specified decisions. */
  spec?: boolean;
  /** The design tokens of a handoff. With them, the interview only confirms tokens and fills gaps. */
  tokens?: Token[];
  /** If this is set, every tentative decision is locked without asking. */
  confirmAll?: boolean;
  reviewerQuestions: InterviewQuestion[];
}

export interface InterviewResult {
  /** This is false if the person left before the last question. */
  finished: boolean;
  exchanges: Exchange[];
  saved: Decision[];
  /** How many undecided items were not reached. */
  undecided: number;
  summary: string;
}

/** If the first two probes of a decision give this confidence, out of 5, the third is not asked. */
const ENOUGH_CONFIDENCE = 4;

/** Asks questions until none is left. Returns false if the person left first. */
async function askAgenda(session: InterviewSession): Promise<boolean> {
  for (;;) {
    const choice = await withModelIfAny(session, (model) => nextQuestion(session, model));
    for (const id of choice.covered) session.covered.add(id);
    await reportContradictions(session, choice.contradicted, [...session.saved.values()].at(-1));
    if (!choice.question) return true;
    if (!(await askAndSave(session, choice.question))) return false;
  }
}

/** Probes the least specified decisions, and records a confidence for each. Returns false if the person left first. */
async function probeDecisions(session: InterviewSession): Promise<boolean> {
  for (const decision of leastSpecified(session.decisions, session.cycle)) {
    const answers: string[] = [];
    for (const question of await withModelIfAny(session, (model) => probesOf(decision, session, model))) {
      if (answers.length === 2 && confidenceOf(answers) >= ENOUGH_CONFIDENCE) break;
      // A probe that an earlier session recorded is not asked again, and its answer still counts.
      const earlier = session.decisions.find(({ text }) => text.startsWith(`${question.label}: `));
      if (!earlier && !(await askAndSave(session, question))) return false;
      answers.push(earlier?.text.slice(question.label.length + 2) ?? session.exchanges.at(-1)?.answer ?? "");
    }
    await save(session, { additions: [], amendments: [{ decision, change: { confidence: confidenceOf(answers) } }] });
  }
  return true;
}

async function importHandoff(session: InterviewSession, tokens: Token[]): Promise<void> {
  const { changes, conflicts } = importTokens(tokens, session.decisions);
  for (const conflict of conflicts) session.respondent.warn(conflict);
  await save(session, changes);
}

function summaryOf({ exchanges, saved }: InterviewSession, finished: boolean): string {
  if (finished && exchanges.length + saved.size === 0) return "Nothing was left to ask.";
  const skipped = exchanges.filter(({ answer }) => isSkip(answer)).length;
  const categories = [...new Set([...saved.values()].flatMap(({ category }) => category ?? []))];
  const asked = `${counted(exchanges.length, "question")}${skipped > 0 ? `, ${skipped} skipped` : ""}`;
  const recorded = `${counted(saved.size, "decision")}${categories.length > 0 ? ` (${categories.join(", ")})` : ""}`;
  return `${finished ? "Finished" : "Stopped"} after ${asked}: saved ${recorded}.`;
}

/** Reads everything before it writes anything, so that a damaged file changes nothing. */
async function startSession(request: InterviewRequest): Promise<InterviewSession> {
  const { project, respondent, model, lookups, signal, cycle } = request;
  const decisions = await readState(project.root);
  const brief = await readBrief(project, { designs: request.designs });
  const { exchanges } = await readExchanges(project.root);
  await readDesignFile(project.root, INSIGHTS_LOG);
  return {
    root: project.root,
    respondent,
    model,
    lookups,
    signal,
    cycle,
    reach: request.tokens ? "handoff" : request.all ? "all" : "usual",
    brief: { ...brief, undecided: [...request.reviewerQuestions, ...brief.undecided] },
    decisions,
    everAsked: new Set(exchanges.map((exchange) => exchange.question_id)),
    exchanges: [],
    covered: new Set(),
    saved: new Map(),
  };
}

/** Runs one session of the interview in a local project. Each answer is saved as soon as it is given. */
export async function runInterview(request: InterviewRequest): Promise<InterviewResult> {
  const session = await startSession(request);
  if (request.tokens) await importHandoff(session, request.tokens);
  if (request.confirmAll) {
    const amendments = tentativeOf(session.decisions).map((decision) => ({
      decision,
      change: { status: "locked" as const },
    }));
    await save(session, { additions: [], amendments });
  }
  const finished = (await askAgenda(session)) && (!request.spec || (await probeDecisions(session)));

  const { root, cycle, exchanges, saved } = session;
  const summary = summaryOf(session, finished);
  const written = [...(saved.size > 0 ? [STATE_PATH] : []), ...(exchanges.length > 0 ? [QUALITY_LOG.path] : [])];
  await logInsight(root, { text: summary, stage: "discuss", written, cycle });
  return { finished, exchanges, saved: [...saved.values()], undecided: undecidedOf(session).length, summary };
}
