import { blockersOf, holdsApproval } from "../../findings/blockers.js";
import type { DesignReview, Question } from "../../findings/design-review.js";
import type { Finding } from "../../findings/finding.js";
import { hashOf } from "../../text/hash.js";
import type { DocumentFact, DocumentSubject, Due, GateFacts } from "../gate.js";
import {
  budgetSpent,
  dismissedIn,
  type History,
  holdOf,
  mayUseModelUnasked,
  openRequest,
  overrideOf,
} from "../history.js";
import { answerTo, unheardAnswers } from "../interview.js";
import { binds, ofType, type RecordOf } from "../records.js";
import { guidanceGivenOn, openGuidance } from "./guidance.js";
import { documentVerdict, hasFailedReviewer } from "./verdict.js";

type DesignRound = RecordOf<"design-round">;

/** How many rounds have failed since one last passed, and how many may. */
function countRounds(
  id: string,
  history: History,
  maxRounds: number,
  openBlockers: (round: DesignRound) => Finding[],
): { failed: number; limit: number; number: number } {
  let count = { failed: 0, limit: maxRounds, number: 1 };
  for (const record of history.all) {
    if (record.type === "iterate" && record.renewed.includes(id)) count.limit = count.failed + maxRounds;
    if (record.type !== "design-round" || record.subject !== id) continue;
    count.number = count.failed + 1;
    if (hasFailedReviewer(record.review) || (record.draft && !record.withModel)) continue;
    const blockers = openBlockers(record);
    // A round with no model only carries the reviewers' blockers along: nobody has judged the new text.
    if (!record.withModel && blockers.length > 0 && blockers.every(({ basis }) => basis === "judged")) continue;
    count = blockers.length > 0 ? { ...count, failed: count.failed + 1 } : { ...count, failed: 0, limit: maxRounds };
  }
  return count;
}

/** The sign-off that covers this round. Anything beyond routine must have been in view when it was given. */
function signOffOf(history: History, round: DesignRound, isRoutine: boolean): RecordOf<"approve"> | undefined {
  return history.approvals.findLast(
    ({ signedOff, overridden, seq }) =>
      binds([...signedOff, ...overridden], round.subject, round.version) && (isRoutine || seq > round.seq),
  );
}

/** Whether the round that stands should give way to a fuller one, with nobody asking. */
function isWorthRepeating(
  round: DesignRound,
  rounds: readonly DesignRound[],
  facts: GateFacts,
  history: History,
): boolean {
  if (!mayUseModelUnasked(facts) || history.budgetLeft <= 0) return false;
  if (!round.withModel) return true;
  const isTried = rounds.some(({ version, attempt }) => version === round.version && attempt === facts.run.attempt);
  return hasFailedReviewer(round.review) && !isTried;
}

/** What fixes have asked about findings that are still open. */
function fixQuestions(history: History, subject: string, open: readonly Finding[]): Question[] {
  const asked = ofType(history.all, "fix").flatMap((fix) => (fix.subject === subject ? fix.questions : []));
  return [...new Map(asked.map((question) => [question.id, question])).values()]
    .filter(({ finding }) => open.some(({ id }) => id === finding))
    .map(({ id, text }) => ({ id, source: "fix", text, required: false }));
}

export function foldDocument(document: DocumentFact, facts: GateFacts, history: History): DocumentSubject {
  const { id, version, setup } = document;
  const rounds = ofType(history.all, "design-round").filter(({ subject }) => subject === id);
  const round = ofType(history.trusted, "design-round").findLast(
    (candidate) => candidate.subject === id && candidate.version === version && candidate.setup === setup,
  );
  const dismissed = dismissedIn(history, id);
  const isOpen = (finding: { id: string }): boolean => !dismissed.some((closed) => closed.id === finding.id);
  const guidance = openGuidance(document, history.all, facts.documents).filter(isOpen);
  const afterRulings = ({ review }: DesignRound): DesignReview => ({
    ...review,
    findings: [...guidance, ...review.findings.filter(isOpen)],
    questions: [...review.questions, ...fixQuestions(history, id, review.findings.filter(isOpen))].filter(
      (question) => !answerTo(history.trusted, question),
    ),
  });
  const count = countRounds(id, history, facts.config.design.maxRounds, ({ review }) =>
    blockersOf(review.findings).filter(isOpen),
  );
  const isEscalated = count.failed >= count.limit;
  const override = overrideOf(history, id, version);

  const shown = round ?? (isEscalated || override ? rounds.at(-1) : undefined);
  const review = shown && afterRulings(shown);
  const subject: DocumentSubject = {
    kind: "design",
    id,
    name: document.path,
    version,
    state: "incomplete",
    findings: review?.findings ?? guidance,
    round,
    review,
    rounds,
    roundNumber: count.number,
    roundLimit: Math.max(count.limit, count.number),
    waits: [],
    guidance,
    guidedHere: guidanceGivenOn(document, history.all),
    dismissed,
  };
  const reviewing = (withModel: boolean, request?: Due["request"]): DocumentSubject => ({
    ...subject,
    state: "reviewing",
    roundNumber: count.failed + 1,
    roundLimit: Math.max(count.limit, count.failed + 1),
    // A run with no model leaves a model's round alone.
    due:
      round?.withModel && !withModel
        ? undefined
        : { key: `round:${hashOf(id, version, setup, withModel, request?.key, rounds.length)}`, withModel, request },
  });
  const overridden: DocumentSubject | undefined = override && { ...subject, state: "overridden", approval: override };

  if (document.problem) return overridden ?? { ...subject, problem: document.problem };
  const request = openRequest(history, id, rounds);
  if (request) return reviewing(facts.run.hasModel, request);

  const hold = holdOf(facts, history, id, version);
  if (!round || !review) {
    if (overridden) return overridden;
    if (hold) return { ...subject, problem: hold };
    if (isEscalated) return { ...subject, state: "escalated" };
    const withModel = mayUseModelUnasked(facts);
    if (withModel && history.budgetLeft <= 0) return { ...subject, problem: budgetSpent(facts.config.budget) };
    return reviewing(withModel);
  }
  if (!override && !hold && !isEscalated && isWorthRepeating(round, rounds, facts, history)) return reviewing(true);

  const { state, waits } = documentVerdict(review, facts.config.mode);
  if (state === "incomplete")
    return overridden ?? { ...subject, problem: review.reviewers.find(({ failure }) => failure)?.failure };
  if (state === "needs_revision") return overridden ?? { ...subject, state: isEscalated ? "escalated" : state };
  const approval = signOffOf(
    history,
    round,
    waits.every((wait) => wait === "sign-off"),
  );
  if (approval) return { ...subject, state: "approved", approval };
  // An answer alone passes nothing: the reviewers hear it, or else a person signs off.
  const unheard = waits.includes("question") ? [] : unheardAnswers(history.trusted, round);
  if (unheard.length > 0) {
    const mayHear = !hold && facts.run.hasModel && history.budgetLeft > 0;
    if (mayHear && unheard.every(({ byWriter, seq }) => byWriter && seq > round.seq)) return reviewing(true);
    return { ...subject, state: "awaiting_approval", waits: [...new Set([...waits, "sign-off" as const])] };
  }
  // Its last blocker was dismissed, so its round had no scope check. A person need not wait for that one call.
  const owesScope = waits.includes("scope") && !review.scope && round.review.findings.some(holdsApproval);
  const mayAsk = mayUseModelUnasked(facts) && !hold && history.budgetLeft > 0;
  return { ...subject, state, waits, due: owesScope && mayAsk ? reviewing(true).due : undefined };
}
