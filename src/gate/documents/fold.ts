import { blockersOf, holdsApproval } from "../../findings/blockers.js";
import type { DesignReview, Question } from "../../findings/design-review.js";
import type { Finding } from "../../findings/finding.js";
import { withRules } from "../../rulings/silence.js";
import { hashOf } from "../../text/hash.js";
import { needsSecondPerson } from "../commands/authority.js";
import type { DocumentFact, DocumentSubject, Due, GateFacts } from "../gate.js";
import {
  budgetSpent,
  dismissedIn,
  type History,
  hasReopened,
  holdOf,
  mayUseModelUnasked,
  openRequest,
  overrideOf,
} from "../history.js";
import { answerTo, requiredAnswers } from "../interview.js";
import { ofType, type RecordOf } from "../records.js";
import { withdrawalsOf } from "../withdrawals.js";
import { guidanceGivenOn, openGuidance } from "./guidance.js";
import {
  afterHousekeeping,
  announcing,
  covers,
  foundSince,
  isAnnouncementOf,
  withoutAnnouncements,
} from "./housekeeping.js";
import { countRounds } from "./round-count.js";
import { onSameBase, signOffOf } from "./sign-off.js";
import { documentVerdict, hasFailedReviewer } from "./verdict.js";

// This file decides the state of one design document and whether a round is due. A round counts only for the text, the
// base and the setup that it reviewed.

type DesignRound = RecordOf<"design-round">;

/**
 * Whether a round reviewed the document as a change from the text that it is a change from now. A round that does not
 * name its base is taken to have, unless the pull request has been given another base branch since.
 */
export function hasSameBase(round: DesignRound, { base = "" }: DocumentFact, facts: GateFacts): boolean {
  if (round.base !== undefined) return round.base === base;
  return base === "" || (facts.retargetedAt ?? "") <= (facts.ledger.postedAt.get(round.key) ?? "");
}

/**
 * Whether to repeat the current round without being asked. That happens when it ran with no model and this run has one,
 * or when a reviewer failed and this push or re-run has not tried yet.
 */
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

/** Lists the questions that fixes have asked about findings that are still open. */
function fixQuestions(history: History, subject: string, open: readonly Finding[]): Question[] {
  const asked = ofType(history.all, "fix").flatMap((fix) => (fix.subject === subject ? fix.questions : []));
  return [...new Map(asked.map((question) => [question.id, question])).values()]
    .filter(({ finding }) => open.some(({ id }) => id === finding))
    .map(({ id, text }) => ({ id, source: "fix", text, required: false }));
}

export function foldDocument(document: DocumentFact, facts: GateFacts, whole: History): DocumentSubject {
  const history = withoutAnnouncements(onSameBase(whole, document));
  const { id, version, setup } = document;
  const stored = ofType(history.trusted, "design-round").findLast(
    (each) =>
      each.subject === id && each.version === version && each.setup === setup && hasSameBase(each, document, facts),
  );
  const posted = ofType(whole.all, "design-round").filter(({ subject }) => subject === id);
  const subject = foldRounds(document, facts, history, { stored, posted });
  return holdOf(facts, history, id, version) ? subject : announcing(subject, foundSince(stored, document));
}

/** `stored` is the round of the present version, as it was recorded. `posted` also has the announcements of housekeeping. */
function foldRounds(
  document: DocumentFact,
  facts: GateFacts,
  history: History,
  { stored, posted }: { stored?: DesignRound; posted: DesignRound[] },
): DocumentSubject {
  const { id, version, setup, housekeeping } = document;
  const rounds = posted.filter((each) => !each.housekeeping);
  const isMerged = housekeeping !== undefined && housekeeping.round === undefined && !stored;
  const round = afterHousekeeping(isMerged ? posted.findLast(isAnnouncementOf(version)) : stored, document, facts.head);
  const dismissed = dismissedIn(history, id);
  const isOpen = (finding: { id: string }): boolean => !dismissed.some((closed) => closed.id === finding.id);
  const guidance = openGuidance(document, history.all, facts.documents).filter(isOpen);
  const afterRulings = (each: Pick<DesignRound, "review">): DesignReview => {
    const review = withRules(each.review, facts.teamRules, dismissed);
    return {
      ...review,
      findings: [...guidance, ...review.findings],
      questions: [...review.questions, ...fixQuestions(history, id, review.findings)].filter(
        (question) => !answerTo(history.trusted, question),
      ),
    };
  };
  // Rounds count as they ended, whatever the team's rules are now. Merging a rule must not lift an escalation and so
  // start a round.
  const count = countRounds(id, history, facts.config.design.maxRounds, ({ review }) =>
    blockersOf(review.findings).filter(isOpen),
  );
  const isEscalated = count.done >= count.limit;
  const lastOverride = overrideOf(history, id, version);
  const found = withRules({ findings: foundSince(stored, document) }, facts.teamRules, dismissed).findings;
  const open = round ? afterRulings(round).findings : [];
  const isCovered = lastOverride && covers(lastOverride, id, found) && !hasReopened(lastOverride, id, open);
  const override = isCovered ? lastOverride : undefined;

  // An escalated or overridden version gets no round of its own, so the last round's findings stay on show.
  const shown = isMerged ? housekeeping : (round ?? (isEscalated || override ? rounds.at(-1) : undefined));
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
    housekeeping: isMerged || round !== stored ? { reviewed: stored?.head } : undefined,
    rounds: posted,
    roundNumber: count.latest.number,
    roundLimit: count.latest.limit,
    waits: [],
    guidance,
    guidedHere: guidanceGivenOn(document, history.all),
    dismissed,
    withdrawn: withdrawalsOf(history, id),
  };
  const reviewing = (withModel: boolean, request?: Due["request"]): DocumentSubject => ({
    ...subject,
    state: "reviewing",
    roundNumber: count.done + 1,
    roundLimit: Math.max(count.limit, count.done + 1),
    // A run with no model leaves a model's round alone.
    due:
      round?.withModel && !withModel
        ? undefined
        : {
            key: `round:${hashOf(id, version, setup, document.base, withModel, request?.key, rounds.length)}`,
            withModel,
            request,
          },
  });
  const overridden: DocumentSubject | undefined = override && { ...subject, state: "overridden", approval: override };

  // The first rule that applies decides the state. A person's request comes first, because it lifts every hold.
  if (document.problem) return overridden ?? { ...subject, problem: document.problem };
  const request = openRequest(history, id, rounds);
  if (request) return reviewing(facts.run.hasModel, request);

  const hold = holdOf(facts, history, id, version);
  // Housekeeping on a merged document needs no reviewer and no sign-off. Only a measured blocker can hold it.
  if (isMerged && !hold)
    return blockersOf(subject.findings).length > 0
      ? (overridden ?? { ...subject, state: "needs_revision" })
      : { ...subject, state: "approved" };
  if (!round || !review || isMerged) {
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
  if (subject.withdrawn.some(({ isPending }) => isPending))
    return { ...subject, state: "awaiting_approval", waits: [...new Set(["overruled" as const, ...waits])] };
  const approval = signOffOf(
    history,
    round,
    waits.every((wait) => wait === "sign-off"),
  );
  // An author who needs a second person can pass their own text only as an admin, and that must show as an override.
  const isOwn = approval && needsSecondPerson({ actor: { login: approval.by }, facts });
  if (approval) return { ...subject, state: isOwn ? "overridden" : "approved", approval };
  // An answer to a required question does not pass the document. Either the reviewers read it in a new round, which
  // only an answer from someone with write access may start, or a person signs off.
  const answers = waits.includes("question") ? [] : requiredAnswers(history.trusted, round);
  if (answers.length > 0) {
    const mayReviewAgain = !hold && facts.run.hasModel && history.budgetLeft > 0;
    if (mayReviewAgain && answers.every(({ byWriter, seq }) => byWriter && seq > round.seq)) return reviewing(true);
    return { ...subject, state: "awaiting_approval", waits: [...new Set([...waits, "sign-off" as const])] };
  }
  // A round with blockers skips the scope check. If the last of them has been dismissed, that check is due. It is a
  // single model call, so the state stays as it is and a person may sign off without waiting.
  // Nobody on this pull request asked for a rule to be merged, so a blocker that was silenced starts no such call.
  const cleared = round.review.findings.filter(holdsApproval);
  const needsScopeCheck = waits.includes("scope") && !review.scope && cleared.length > 0 && !cleared.some(isOpen);
  const mayAsk = mayUseModelUnasked(facts) && !hold && history.budgetLeft > 0;
  return { ...subject, state, waits, due: needsScopeCheck && mayAsk ? reviewing(true).due : undefined };
}
