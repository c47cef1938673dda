import { withAutoFix } from "./documents/auto-fix.js";
import { foldDocument } from "./documents/fold.js";
import { type Gate, type GateFacts, isAdvice, previewVersion, type Subject, type SubjectKind } from "./gate.js";
import { type History, RECORDS_LOST, readHistory } from "./history.js";
import { foldImplementation } from "./implementations/fold.js";
import { screensOf } from "./implementations/screens.js";
import { foldPreviews } from "./previews/fold.js";
import { type GateRecord, ofType, type RecordOf, roundsIn } from "./records.js";
import { type State, worst } from "./state.js";

// The fold works out the state of a pull request. Each subject gets its own state, and the gate takes the worst of
// them, of the pull request's own problems, and of any `/defer` or `/cancel`. The fold reads and writes nothing, so
// every run that has the same facts reaches the same state.

/** Lists the commands that need a step of their own. An answer and an `/iterate --redesign` count as requests too. */
function requestsIn(records: readonly GateRecord[]): RecordOf<"request">[] {
  // One step handles every answer so far, so only the last answer becomes a request.
  const lastAnswer = ofType(records, "answer").at(-1);
  return ofType(records, "request", "iterate", "answer").flatMap((record) => {
    if (record.type === "request") return record;
    if (record.type === "answer") return record === lastAnswer ? { ...record, type: "request", command: "answer" } : [];
    return record.redesign ? { ...record, type: "request" as const, command: "redesign" } : [];
  });
}

function foldSubjects(facts: GateFacts, history: History): Subject[] {
  const documents = facts.documents.map((document) =>
    withAutoFix(foldDocument(document, facts, history), document, facts, history),
  );
  // Once a document has escalated, a push must cost nothing, so previews get no budget. They are still measured,
  // because this run may be the only one that holds the built folder.
  const isEscalated = documents.some(({ state }) => state === "escalated");
  const previews = foldPreviews(facts, isEscalated ? { ...history, budgetLeft: 0 } : history);
  const screens = screensOf(previews, previewVersion(facts));
  const byKind: Record<SubjectKind, Subject[]> = {
    design: documents,
    preview: previews,
    implementation: (facts.implementations ?? []).map((each) => foldImplementation(each, screens, facts, history)),
  };
  return Object.values(byKind).flat();
}

export function fold(facts: GateFacts): Gate {
  const history = readHistory(facts);
  const subjects = foldSubjects(facts, history);

  const heads = [facts.head, ...(facts.sameHeads ?? [])];

  // A lost record may have been the only trace of a subject, so the loss itself must hold the gate.
  const gap = ofType(history.all, "gap").at(-1);
  // A later round, a request for one, or an override repairs the loss. An override of this head's problems does not:
  // the loss stays listed, so that the gate says `overridden` instead of hiding that anything happened.
  const isLossRepaired =
    roundsIn(history.trusted).length > 0 ||
    ofType(history.trusted, "review", "iterate").length > 0 ||
    history.approvals.some(
      (ruling) => ruling.overridden.length > 0 || (ruling.overridesProblems && !heads.includes(ruling.head)),
    );
  const isLossOpen = facts.ledger.damage || (gap !== undefined && !isLossRepaired);
  const problems = isLossOpen && subjects.every(isAdvice) ? [...facts.problems, RECORDS_LOST] : facts.problems;
  const problemsOverride = history.approvals.findLast(
    (ruling) => ruling.overridesProblems && heads.includes(ruling.head),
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
    seconds: roundsIn(history.all).reduce((sum, round) => sum + round.seconds, 0),
    budgetLeft: history.budgetLeft,
  };
}
