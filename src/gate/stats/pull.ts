// Works out what happened on one pull request from its records: what became of each blocker, how long its designs took
// to pass, and what it cost. A blocker counts once, however many rounds carried it, and has the outcome that it has now.
import { blockersOf } from "../../findings/blockers.js";
import type { Finding } from "../../findings/finding.js";
import { totalUsage, type Usage } from "../../usage.js";
import { hasFailedReviewer } from "../documents/verdict.js";
import { type GateRecord, ofType, type RecordOf, type Round, roundsIn } from "../records.js";
import type { State } from "../state.js";
import type { Witness } from "../witness.js";

/** A pull request with the genuine records that it holds. */
export interface RecordedPull {
  number: number;
  url: string;
  openedAt: string;
  isMerged: boolean;
  /** The records, oldest first. */
  records: GateRecord[];
  /** The records that repeat another. Only their cost counts. */
  repeats: GateRecord[];
  postedAt: ReadonlyMap<string, string>;
  /** The witness in the summary, unless someone has deleted that. */
  witness?: Witness;
}

export const OUTCOMES = ["fixed", "dismissed", "overridden", "withdrawn", "open"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Blocker {
  finding: Finding;
  outcome: Outcome;
}

export interface PullFigures extends Pick<RecordedPull, "number" | "url" | "openedAt" | "isMerged"> {
  /** The state that the gate last published. */
  state?: State;
  blockers: Blocker[];
  dismissals: RecordOf<"dismiss">[];
  /** It is present if the pull request has a design document, and passed. */
  approval?: { rounds: number; hours: number };
  usage: Usage;
}

const HOUR_MS = 3_600_000;
/** In these states no blocker is open, even if the last round had one. */
const CLEAR_STATES: readonly State[] = ["approved", "awaiting_approval", "overridden", "not_applicable"];

/** Selects the approvals that no later `/iterate` or `/approve cancel` has withdrawn. */
function approvalsIn(records: readonly GateRecord[]): RecordOf<"approve">[] {
  const lastWithdrawal = records.findLastIndex(({ type }) => type === "iterate" || type === "withdraw");
  return ofType(records.slice(lastWithdrawal + 1), "approve");
}

function outcomeOf({ id }: Finding, last: Round, { records, witness }: RecordedPull): Outcome {
  const { subject, version, review } = last;
  const isIn = (findings: readonly Finding[] = []): boolean => findings.some((finding) => finding.id === id);
  if (ofType(records, "dismiss").some((ruling) => ruling.subject === subject && ruling.finding.id === id))
    return "dismissed";
  if (
    ofType(records, "response").some(({ withdrawn }) => withdrawn?.subject === subject && withdrawn.finding.id === id)
  )
    return "withdrawn";
  if (review && "silenced" in review && isIn(review.silenced)) return "dismissed";
  if (!isIn(blockersOf(review?.findings ?? []))) return "fixed";
  const isOverridden = approvalsIn(records).some((ruling) =>
    ruling.overridden.some(
      (bound) =>
        bound.subject === subject && (bound.version === version || records.indexOf(ruling) > records.indexOf(last)),
    ),
  );
  if (isOverridden) return "overridden";
  if (!witness || !CLEAR_STATES.includes(witness.state)) return "open";
  // It was closed with no round: by a push that reverted or removed its text, or else by a new rule or setting.
  return witness.head === last.head ? "dismissed" : "fixed";
}

function blockersIn(pull: RecordedPull): Blocker[] {
  // A gap between code and design is stored as a blocker even where it is only advice, and the witness tells which it is.
  const rounds = roundsIn(pull.records).filter(
    ({ type, review }) => review && (type !== "implementation-round" || pull.witness?.implemented),
  );
  const lastRounds = new Map(rounds.map((round) => [round.subject, round]));
  return [...lastRounds.values()].flatMap((last) => {
    const raised = rounds.flatMap(({ subject, review }) => (subject === last.subject && review?.findings) || []);
    const byId = new Map(blockersOf(raised).map((finding) => [finding.id, finding]));
    return [...byId.values()].map((finding) => ({ finding, outcome: outcomeOf(finding, last, pull) }));
  });
}

/** A round gave a verdict unless a reviewer failed, or it was only the measured checks of a draft. */
function gaveVerdict({ review, draft, withModel }: RecordOf<"design-round">): boolean {
  return !hasFailedReviewer(review) && (withModel || !draft);
}

function approvalOf(pull: RecordedPull, blockers: readonly Blocker[]): PullFigures["approval"] {
  const { records, witness } = pull;
  const rounds = ofType(records, "design-round").filter(({ housekeeping }) => !housekeeping);
  const last = rounds.at(-1);
  if (!last) return undefined;
  const later = records.slice(records.indexOf(last) + 1);
  const [ruling] = approvalsIn(later);
  const hasPassed = witness
    ? witness.state === "approved" || witness.state === "overridden"
    : (ruling !== undefined || pull.isMerged) && blockers.every(({ outcome }) => outcome !== "open");
  // Where the mode asks for no sign-off, the design passed with its last round or its last dismissal.
  const passedAt = pull.postedAt.get((ruling ?? ofType(later, "dismiss").at(-1) ?? last).key);
  if (!hasPassed || !passedAt) return undefined;
  const counted = rounds.filter(gaveVerdict).map(({ subject }) => subject);
  return {
    rounds: Math.max(1, ...counted.map((id) => counted.filter((other) => other === id).length)),
    hours: Math.max(0, Date.parse(passedAt) - Date.parse(pull.openedAt)) / HOUR_MS,
  };
}

export function figuresOf(pull: RecordedPull): PullFigures {
  const { number, url, openedAt, isMerged, records, repeats } = pull;
  const blockers = blockersIn(pull);
  return {
    number,
    url,
    openedAt,
    isMerged,
    state: pull.witness?.state,
    blockers,
    dismissals: ofType(records, "dismiss"),
    approval: approvalOf(pull, blockers),
    usage: totalUsage([...records, ...repeats].flatMap(({ usage }) => usage ?? [])),
  };
}
