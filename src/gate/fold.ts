import { withAutoFix } from "./documents/auto-fix.js";
import { foldDocument } from "./documents/fold.js";
import type { Gate, GateFacts, Subject } from "./gate.js";
import { RECORDS_LOST, readHistory } from "./history.js";
import { foldPreviews } from "./previews/fold.js";
import { type GateRecord, ofType, type RecordOf } from "./records.js";
import { type State, worst } from "./state.js";

function requestsIn(records: readonly GateRecord[]): RecordOf<"request">[] {
  // One step takes up all the answers before it.
  const lastAnswer = ofType(records, "answer").at(-1);
  return ofType(records, "request", "iterate", "answer").flatMap((record) => {
    if (record.type === "request") return record;
    if (record.type === "answer") return record === lastAnswer ? { ...record, type: "request", command: "answer" } : [];
    return record.redesign ? { ...record, type: "request" as const, command: "redesign" } : [];
  });
}

/** The state of a pull request, from its records and the facts of the moment alone. */
export function fold(facts: GateFacts): Gate {
  const history = readHistory(facts);
  const documents = facts.documents.map((document) =>
    withAutoFix(foldDocument(document, facts, history), document, facts, history),
  );
  // After escalation a push costs nothing. Its preview is still measured, since only this run may hold the folder.
  const isEscalated = documents.some(({ state }) => state === "escalated");
  const previews = foldPreviews(facts, isEscalated ? { ...history, budgetLeft: 0 } : history);
  const subjects: Subject[] = [...documents, ...previews];

  // A lost record may have been the only trace of a subject, so the loss itself must hold the gate.
  const gap = ofType(history.all, "gap").at(-1);
  // An override of this head must still show as one.
  const isMadeGood =
    ofType(history.trusted, "review", "iterate", "design-round", "preview-round").length > 0 ||
    history.approvals.some(
      (ruling) => ruling.overridden.length > 0 || (ruling.overridesProblems && ruling.head !== facts.head),
    );
  const isLossOpen = facts.ledger.damage || (gap !== undefined && !isMadeGood);
  const problems = isLossOpen && subjects.length === 0 ? [...facts.problems, RECORDS_LOST] : facts.problems;
  const problemsOverride = history.approvals.findLast(
    (ruling) => ruling.overridesProblems && ruling.head === facts.head,
  );

  const states: State[] = subjects.map(({ state }) => state);
  if (problems.length > 0) states.push(problemsOverride ? "overridden" : "incomplete");
  if (history.shelved) states.push(history.shelved.state);

  const answered = new Set(ofType(history.all, "result").map(({ request }) => request));
  return {
    state: worst(states),
    subjects,
    problems,
    problemsOverride,
    shelved: history.shelved,
    requests: requestsIn(history.trusted).filter(({ key }) => !answered.has(key)),
    usage: history.usage,
    seconds: ofType(history.all, "design-round", "preview-round").reduce((sum, round) => sum + round.seconds, 0),
    budgetLeft: history.budgetLeft,
  };
}
