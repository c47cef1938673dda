import { type Decision, STATE_PATH } from "../../decisions/decision.js";
import type { InterviewQuestion } from "../../decisions/question.js";
import { isSkip } from "../../decisions/wording.js";
import type { Model } from "../../model/model.js";
import type { LocalRepository } from "../../repository/local.js";
import { counted } from "../../text/counted.js";
import { type Exchange, undecidedOf } from "./agenda.js";
import { readBrief } from "./brief.js";
import { nextQuestion } from "./choose.js";
import { tentativeOf } from "./confirm.js";
import { readDesignFile } from "./design-folder.js";
import { importTokens } from "./handoff.js";
import { noteContradictions, put, type Respondent, type Sitting, save, withModelIfAny } from "./local-interview.js";
import { INSIGHTS_LOG, logInsight, QUALITY_LOG, readExchanges } from "./logs.js";
import { readState } from "./notebook.js";
import { confidenceOf, leastSpecified, probesOf } from "./probes.js";
import type { Token } from "./tokens/token.js";

export interface InterviewRequest {
  project: LocalRepository;
  respondent: Respondent;
  model?: Model;
  signal: AbortSignal;
  cycle?: string;
  all?: boolean;
  spec?: boolean;
  /** A handoff's. */
  tokens?: Token[];
  /** Locks what is tentative without asking. */
  confirmAll?: boolean;
  reviewerQuestions: InterviewQuestion[];
}

export interface InterviewResult {
  /** False when the person left first. */
  finished: boolean;
  exchanges: Exchange[];
  saved: Decision[];
  /** How many undecided items were not reached. */
  undecided: number;
  summary: string;
}

const SURE_ENOUGH = 4;

async function converse(sitting: Sitting): Promise<boolean> {
  for (;;) {
    const choice = await withModelIfAny(sitting, (model) => nextQuestion(sitting, model));
    for (const id of choice.covered) sitting.covered.add(id);
    await noteContradictions(sitting, choice.contradicted, [...sitting.saved.values()].at(-1));
    if (!choice.question) return true;
    if (!(await put(sitting, choice.question))) return false;
  }
}

async function probe(sitting: Sitting): Promise<boolean> {
  for (const decision of leastSpecified(sitting.decisions, sitting.cycle)) {
    const answers: string[] = [];
    for (const question of await withModelIfAny(sitting, (model) => probesOf(decision, sitting, model))) {
      if (answers.length === 2 && confidenceOf(answers) >= SURE_ENOUGH) break;
      const earlier = sitting.decisions.find(({ text }) => text.startsWith(`${question.label}: `));
      if (!earlier && !(await put(sitting, question))) return false;
      answers.push(earlier?.text.slice(question.label.length + 2) ?? sitting.exchanges.at(-1)?.answer ?? "");
    }
    await save(sitting, { additions: [], amendments: [{ decision, change: { confidence: confidenceOf(answers) } }] });
  }
  return true;
}

async function takeHandoff(sitting: Sitting, tokens: Token[]): Promise<void> {
  const { settlement, conflicts } = importTokens(tokens, sitting.decisions);
  for (const conflict of conflicts) sitting.respondent.warn(conflict);
  await save(sitting, settlement);
}

function summaryOf({ exchanges, saved }: Sitting, finished: boolean): string {
  if (finished && exchanges.length + saved.size === 0) return "Nothing was left to ask.";
  const skipped = exchanges.filter(({ answer }) => isSkip(answer)).length;
  const categories = [...new Set([...saved.values()].flatMap(({ category }) => category ?? []))];
  const asked = `${counted(exchanges.length, "question")}${skipped > 0 ? `, ${skipped} skipped` : ""}`;
  const recorded = `${counted(saved.size, "decision")}${categories.length > 0 ? ` (${categories.join(", ")})` : ""}`;
  return `${finished ? "Finished" : "Stopped"} after ${asked}: saved ${recorded}.`;
}

/** Reads everything before it writes anything, so that a damaged file changes nothing. */
async function beginSitting(request: InterviewRequest): Promise<Sitting> {
  const { project, respondent, model, signal, cycle } = request;
  const decisions = await readState(project.root);
  const brief = await readBrief(project);
  const { exchanges } = await readExchanges(project.root);
  await readDesignFile(project.root, INSIGHTS_LOG);
  return {
    root: project.root,
    respondent,
    model,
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

export async function runInterview(request: InterviewRequest): Promise<InterviewResult> {
  const sitting = await beginSitting(request);
  if (request.tokens) await takeHandoff(sitting, request.tokens);
  if (request.confirmAll) {
    const amendments = tentativeOf(sitting.decisions).map((decision) => ({
      decision,
      change: { status: "locked" as const },
    }));
    await save(sitting, { additions: [], amendments });
  }
  const finished = (await converse(sitting)) && (!request.spec || (await probe(sitting)));

  const { root, cycle, exchanges, saved } = sitting;
  const summary = summaryOf(sitting, finished);
  const written = [...(saved.size > 0 ? [STATE_PATH] : []), ...(exchanges.length > 0 ? [QUALITY_LOG.path] : [])];
  await logInsight(root, { text: summary, stage: "discuss", written, cycle });
  return { finished, exchanges, saved: [...saved.values()], undecided: undecidedOf(sitting).length, summary };
}
