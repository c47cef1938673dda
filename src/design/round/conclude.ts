// Combines the measured findings, the earlier findings and the reviewers' replies into the result of a round. The
// verdict that a reviewer typed plays no part: only the open findings and questions count.
import type { DesignReview, Overruled } from "../../findings/design-review.js";
import { type Finding, raisedBy } from "../../findings/finding.js";
import { mergeFindings } from "../../findings/merge.js";
import { byRank } from "../../findings/rank.js";
import { counted } from "../../text/counted.js";
import type { Opinion } from "./ask.js";
import { carryFindings, guidanceMet, relocated } from "./carry.js";
import { askChair, type Chair, unchaired } from "./chair.js";
import { idMaker } from "./ids.js";
import { openQuestions } from "./questions.js";
import { candidatesOf, countDemoted } from "./raise.js";
import { CAPS, cappedList, type Reply } from "./reply.js";
import type { Round } from "./round.js";

const MAX_USE_CASES = 999;

type Extra = "proposal" | "useCases" | "threatModel";

/**
 * Takes the proposal, the use cases or the threat model from the reviewer whose job it is. Another reviewer's answer
 * counts only if the repository has dropped that reviewer.
 */
function extraOf<Key extends Extra>(
  { request }: Round,
  opinions: readonly Opinion[],
  owner: string,
  key: Key,
): Reply[Key] | undefined {
  const hasOwner = request.reviewers.some(({ id }) => id === owner);
  return opinions.find(({ reviewer, reply }) => reply?.[key] && (!hasOwner || reviewer === owner))?.reply?.[key];
}

function extras(round: Round, opinions: readonly Opinion[]): Pick<DesignReview, Extra> {
  const earlier = round.request.earlier?.review;
  const proposal = cappedList(extraOf(round, opinions, "product-manager", "proposal") ?? []).slice(0, CAPS.proposal);
  // People approve by this account, so it is never carried over to another text.
  const isSameText = round.request.earlier?.text === round.request.text;
  const cases = extraOf(round, opinions, "product-manager", "useCases");
  const threats = extraOf(round, opinions, "security-design", "threatModel");
  const clamp = (count: number, max: number): number => Math.min(Math.max(Math.round(count), 0), max);
  const total = clamp(cases?.total ?? 0, MAX_USE_CASES);
  const clear = clamp(cases?.clear ?? 0, total);
  return {
    proposal: proposal.length > 0 ? proposal : isSameText ? earlier?.proposal : undefined,
    useCases: cases
      ? { total, clear, needingWork: total - clear, missing: cappedList(cases.missing) }
      : earlier?.useCases,
    threatModel: threats
      ? {
          high: cappedList(threats.high),
          medium: cappedList(threats.medium),
          mitigations: cappedList(threats.mitigations),
        }
      : earlier?.threatModel,
  };
}

/** Removes the open findings and questions that came only from reviewers whom the repository has dropped. */
function withoutDropped(round: Round): Round {
  const isReviewer = (id: string): boolean => round.request.reviewers.some((reviewer) => reviewer.id === id);
  const open = round.open.flatMap((finding) => {
    const [source, ...alsoRaisedBy] = raisedBy(finding).filter(isReviewer);
    return source === undefined ? [] : [{ ...finding, source, alsoRaisedBy }];
  });
  return { ...round, open, questions: round.questions.filter(({ source }) => isReviewer(source)) };
}

/**
 * What the chair overruled in an earlier round stays until its passage is gone. Otherwise any small edit would end the
 * wait for a person, since reviewers cannot block again on text that they have passed.
 */
function stillOverruled(round: Round): Overruled[] {
  return (round.request.earlier?.review.overruled ?? [])
    .map((overruled) => ({ ...overruled, finding: relocated(round, overruled.finding) }))
    .filter(({ finding }) => finding.locations.length > 0 || finding.unverified);
}

/** Works out the result of a round. `opinions` is empty if no reviewer ran, and the judged findings then stay open. */
export async function conclude(
  fullRound: Round,
  measured: readonly Finding[],
  opinions: readonly Opinion[],
  chair?: Chair,
): Promise<Omit<DesignReview, "reviewers" | "coverage">> {
  const round = opinions.length > 0 ? withoutDropped(fullRound) : fullRound;
  const { earlier, dismissed = [] } = round.request;
  const newId = idMaker(round.request);
  const carried = carryFindings(round, opinions);
  const closed = dismissed.filter(({ basis }) => basis === "judged").map((finding) => relocated(round, finding));
  const candidates = candidatesOf(round, opinions, closed);
  const demoted = countDemoted(round, candidates);
  const chaired = chair ? await askChair(round, chair, candidates, carried.open) : unchaired(candidates);
  const withId = (finding: Finding): Finding => ({
    ...finding,
    id: finding.id || newId(finding.source, finding.evidence ?? finding.title),
  });
  const judged = mergeFindings(carried.open, chaired.unruled, chaired.distinct).map(withId);
  const overruled = [...stillOverruled(round), ...chaired.overruled];
  const findings = [...measured, ...judged].filter(({ id }) => !dismissed.some((other) => other.id === id));
  const before = earlier?.retry ? earlier.review : undefined;
  // The checks run afresh in every round, so an earlier measured finding that is not found again is fixed.
  const fixed = [
    ...(before?.fixed ?? []),
    ...(earlier?.review.findings ?? []).filter(({ basis }) => basis === "measured"),
    ...carried.fixed,
  ].filter(({ id }) => ![...findings, ...dismissed].some((other) => other.id === id));
  const orphans = fullRound.open.length - round.open.length;
  return {
    findings: findings.sort(byRank),
    fixed: fixed.map(({ id, title }) => ({ id, title })),
    guidanceMet: [...new Set([...(before?.guidanceMet ?? []), ...guidanceMet(round, opinions)])],
    overruled: overruled.length > 0 ? overruled : undefined,
    questions: openQuestions(round, opinions, newId),
    ...extras(round, opinions),
    notes: [
      ...chaired.notes,
      demoted > 0 &&
        `Demoted to suggestions: ${counted(demoted, "new blocker")} on text that had already passed review.`,
      orphans > 0 && `Closed with the reviewers that the repository dropped: ${counted(orphans, "finding")}.`,
      ...opinions.map(
        ({ reviewer, dropped }) =>
          dropped > 0 && `${reviewer} went over the limit, so its ${counted(dropped, "least severe item")} got cut.`,
      ),
    ].filter((note) => note !== false),
  };
}
