import { applyChanges, changesFromAnswer } from "../authoring/interview/apply-answer.js";
import { type Decision, STATE_PATH, storable } from "../decisions/decision.js";
import { parseState } from "../decisions/parse.js";
import { decisionLines, MAX_STATE_BYTES } from "../decisions/read.js";
import { isSkip } from "../decisions/wording.js";
import type { Intent } from "../design/material.js";
import { discussOptions } from "../gate/commands/discuss.js";
import { answerTo } from "../gate/interview.js";
import { type GateRecord, ofType, type RecordOf } from "../gate/records.js";
import { decodeExactly, type TextForm } from "../text/decode.js";
import type { PullContext } from "./context.js";
import type { Facts } from "./facts.js";

// People's decisions are in two places: the branch's STATE.md, and answers that are so far only records. This file
// merges the two, so that a decision counts as soon as it is given, even where the gate cannot commit it.

/**
 * The head's STATE.md, before and after the recorded answers are added to it. The gate cannot commit to a fork, so
 * there the answers stay pending.
 */
export interface StateFile {
  /** The text at the head commit, or undefined if there is no such file. */
  before?: string;
  after: string;
  form: TextForm;
  decisions: Decision[];
  /** The answers that no commit holds yet. */
  pending: RecordOf<"answer">[];
  /** The decisions that the pending answers add or change. */
  saved: Decision[];
}

/** Finds the `/discuss` that started the interview to which the record numbered `seq` belongs. */
export function interviewStartOf(records: readonly GateRecord[], seq: number): RecordOf<"request"> | undefined {
  return ofType(records, "request").findLast((request) => request.command === "discuss" && request.seq <= seq);
}

export async function readStateFile(context: PullContext, facts: Facts): Promise<StateFile> {
  const { records } = facts.ledger;
  const bytes = await context.files(facts.head).read(STATE_PATH, MAX_STATE_BYTES);
  const { text, form } = decodeExactly(bytes ?? new Uint8Array(), STATE_PATH);
  const committed = new Set(ofType(records, "interview").flatMap((turn) => turn.committed));
  const pending = ofType(records, "answer").filter(({ key }) => !committed.has(key));
  const state: StateFile = {
    before: bytes && text,
    after: text,
    form,
    decisions: parseState(text).decisions,
    pending,
    saved: [],
  };

  // Someone may have applied the offered patch, so an answer that the file already has adds nothing.
  for (const [index, { question, text: answer, seq }] of pending.entries()) {
    const next = pending[index + 1];
    // A vague answer is replaced by the answer to its follow-up question, unless that question was skipped.
    if (next?.question.sharpens !== undefined && !isSkip(next.text)) continue;
    const { cycle } = discussOptions(interviewStartOf(records, seq)?.text ?? "");
    const { additions, amendments } = changesFromAnswer({ question, answer: storable(answer) }, state.decisions);
    const fresh = additions.filter(
      (addition) => !state.decisions.some((known) => known.text === addition.text && known.cycle === cycle),
    );
    const { file, saved } = applyChanges(
      state.after,
      { additions: fresh, amendments },
      { cycle, lineEnd: form.lineEnd },
    );
    state.saved.push(...saved);
    state.after = file;
    state.decisions = parseState(file).decisions;
  }
  return state;
}

/** Reads what people have decided, in the file and in comments, and their answers to reviewers' questions. */
export async function readDecided(context: PullContext, facts: Facts): Promise<Pick<Intent, "decisions" | "answers">> {
  const { records } = facts.ledger;
  const asked = [
    ...ofType(records, "design-round").flatMap(({ review }) => review.questions),
    ...ofType(records, "fix").flatMap(({ questions }) => questions),
  ];
  const answers = [...new Map(asked.map(({ id, text }) => [id, text]))].flatMap(([id, question]) => {
    const answer = answerTo(records, { id });
    return answer ? { id, question, text: answer.text } : [];
  });
  return { decisions: decisionLines((await readStateFile(context, facts)).decisions), answers };
}
