// Decides what a finding's thread should show: that the finding is open, or how it was closed. It goes by the records
// and the present state, so a thread is put right by whichever run comes next, and opens again after a revert.

import type { Gate, GateFacts } from "./gate.js";
import { roundsIn } from "./records.js";

export type Closure = { kind: "open" | "dismissed" | "withdrawn" | "silenced" } | { kind: "fixed"; commit: string };

/** Returns undefined where that is not known, such as while a round is due. The thread then stays as it is. */
export function closureOf(facts: GateFacts, gate: Gate, id: string): Closure | undefined {
  const has = (findings: readonly { id: string }[] = []): boolean => findings.some((finding) => finding.id === id);
  const rounds = roundsIn(facts.ledger.records);
  const raised = rounds.findLast(({ review }) => has(review?.findings));
  const subject = gate.subjects.find((each) => each.id === raised?.subject);
  if (!raised) return undefined;
  // A document that has left the pull request takes its findings along. A problem may only be hiding the document.
  if (!subject)
    return raised.type === "design-round" && gate.problems.length === 0
      ? { kind: "fixed", commit: facts.head }
      : undefined;
  if (has(subject.findings)) return { kind: "open" };
  if (subject.kind !== "implementation" && has(subject.review?.silenced)) return { kind: "silenced" };
  if (has(subject.dismissed)) {
    const withdrawal = subject.withdrawn.find(({ finding }) => finding.id === id);
    if (!withdrawal) return { kind: "dismissed" };
    // The person who must confirm a withdrawal needs to see its thread.
    return { kind: withdrawal.isPending ? "open" : "withdrawn" };
  }
  if (!subject.round) return undefined;
  const fixing = rounds.find(
    (round) => round.subject === subject.id && round.seq > raised.seq && has(round.review?.fixed),
  );
  if (fixing) return { kind: "fixed", commit: fixing.head };
  // No round closes a finding that a revert takes away, or a measured one that housekeeping mends.
  const isMeasured = has(raised.review?.findings.filter(({ basis }) => basis === "measured"));
  const isGone = subject.kind === "design" && (isMeasured || subject.round.seq < raised.seq);
  return isGone ? { kind: "fixed", commit: facts.head } : undefined;
}
