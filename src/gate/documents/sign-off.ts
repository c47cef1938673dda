// This file decides which approval covers a document. An approval holds only for the version that it names, on the base
// that it saw, so that nobody is taken to have approved what they could not have read.
import type { DocumentFact } from "../gate.js";
import type { History } from "../history.js";
import { binds, ofType, type RecordOf } from "../records.js";

/**
 * Finds the sign-off that covers this round. A routine sign-off, which only the mode asks for, holds for any round of
 * its version, provided that the reviewers had read that version. If the round left a doubt for a person to settle, the
 * sign-off must have come after the round.
 */
export function signOffOf(
  history: History,
  round: RecordOf<"design-round">,
  isRoutine: boolean,
): RecordOf<"approve"> | undefined {
  const firstRead = ofType(history.all, "design-round").find(
    ({ subject, version, withModel }) => subject === round.subject && version === round.version && withModel,
  );
  // A round with no `base` is from a release in which any sign-off counted, and it keeps that sign-off.
  const since = isRoutine ? (firstRead?.base === undefined ? 0 : firstRead.seq) : round.seq;
  return history.approvals.findLast(
    ({ signedOff, overridden, seq }) =>
      (binds(signedOff, round.subject, round.version) && seq > since) ||
      (binds(overridden, round.subject, round.version) && (isRoutine || seq > since)),
  );
}

/** Leaves out the approvals that were given while the document was a change from another text. */
export function onSameBase(history: History, { id, base = "" }: DocumentFact): History {
  return { ...history, approvals: history.approvals.filter(({ bases }) => (bases?.[id] ?? base) === base) };
}
