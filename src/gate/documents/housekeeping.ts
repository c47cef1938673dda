// Housekeeping is a change that leaves a document's meaning as it was. It is no round: it uses none up, and the verdict
// and the approval stay. It leaves a record only to announce what a measured check has newly found, and that record
// decides nothing, since the facts always hold the present result of the checks.
import { blockersOf } from "../../findings/blockers.js";
import type { Finding } from "../../findings/finding.js";
import { hashOf } from "../../text/hash.js";
import type { DocumentFact, DocumentSubject } from "../gate.js";
import type { History } from "../history.js";
import type { GateRecord, RecordOf } from "../records.js";

type DesignRound = RecordOf<"design-round">;

export function withoutAnnouncements(history: History): History {
  const counts = (record: GateRecord): boolean => !(record.type === "design-round" && record.housekeeping);
  return { ...history, all: history.all.filter(counts), trusted: history.trusted.filter(counts) };
}

/** Returns a round as it stands after any housekeeping: its findings are at the path and the lines of the head. */
export function afterHousekeeping(
  round: DesignRound | undefined,
  { path, housekeeping }: DocumentFact,
  head: string,
): DesignRound | undefined {
  if (!round || !housekeeping || (housekeeping.round !== round.key && !round.housekeeping)) return round;
  return { ...round, head, path, review: housekeeping.review };
}

export function isAnnouncementOf(version: string): (round: DesignRound) => boolean {
  return (round) => round.housekeeping === true && round.version === version;
}

/** Lists the findings that the measured checks have found since `round`, or since the base if there is no round. */
export function foundSince(round: DesignRound | undefined, { housekeeping }: DocumentFact): Finding[] {
  if (!housekeeping || housekeeping.round !== round?.key) return [];
  return housekeeping.review.findings.filter(({ id }) => !round?.review.findings.some((known) => known.id === id));
}

/** An override covers a blocker that a check found after the round only if the person accepted that blocker too. */
export function covers({ overridden }: RecordOf<"approve">, subject: string, found: readonly Finding[]): boolean {
  const accepted = overridden.flatMap((each) => (each.subject === subject ? each.accepted : []));
  return blockersOf(found).every(({ id }) => accepted.some((blocker) => blocker.id === id));
}

/** Makes a post due if some of the findings have had none, unless a real round is due anyway. */
export function announcing(subject: DocumentSubject, found: readonly Finding[]): DocumentSubject {
  const { id, version, rounds, due } = subject;
  const posted = rounds.filter(isAnnouncementOf(version));
  const isPosted = (finding: Finding): boolean =>
    posted.some(({ review }) => review.findings.some((each) => each.id === finding.id));
  const isOpen = (finding: Finding): boolean => subject.findings.some((open) => open.id === finding.id);
  const fresh = found.filter((finding) => isOpen(finding) && !isPosted(finding)).map((finding) => finding.id);
  if (due || subject.state === "reviewing" || fresh.length === 0) return subject;
  return { ...subject, due: { key: `round:${hashOf(id, version, fresh)}`, withModel: false, isHousekeeping: true } };
}
