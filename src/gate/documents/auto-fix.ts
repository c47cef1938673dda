import { blockersOf } from "../../findings/blockers.js";
import type { Finding } from "../../findings/finding.js";
import { fixedByDefault } from "../../findings/fixable.js";
import type { DocumentFact, DocumentSubject, GateFacts } from "../gate.js";
import { type History, mayUseModelUnasked } from "../history.js";
import { ofType, type RecordOf } from "../records.js";

// In the `autonomous` and `mostly_autonomous` modes the gate revises a document without being asked. This file decides
// when a fix is due and when to stop, so that fixing and reviewing cannot go on for ever. Only `autonomous` fixes
// critical blockers and suggestions.

type Fix = RecordOf<"fix">;

/**
 * Why an autonomous mode leaves the blockers to a person: the document has no primary source, a blocker is critical,
 * the budget is spent, the last fix made no progress, the team's rules have silenced or reopened a finding since the
 * round, or no blocker is of a kind that a model can fix.
 */
export type FixStop = "source" | "critical" | "budget" | "stalled" | "rules" | "unfixable";

/** Lists the gate's own fixes that led to this version, latest first. A version that a person pushed has none. */
function fixesLeadingTo(version: string, fixes: readonly Fix[]): Fix[] {
  const at = fixes.findLastIndex(({ to }) => to === version);
  const fix = fixes[at];
  return fix ? [fix, ...fixesLeadingTo(fix.version, fixes.slice(0, at))] : [];
}

/**
 * Whether fixing has stopped making progress: this version was already given a fix, or the fix that produced it closed
 * no finding. A later `/iterate` or `/source` allows another try.
 */
function hasStalled({ version, findings }: DocumentSubject, fixes: readonly Fix[], history: History): boolean {
  const lastInterventionAt = ofType(history.all, "iterate", "source").at(-1)?.seq ?? 0;
  const stillOpen = (id: string): boolean => findings.some((finding) => finding.id === id);
  return fixes.some(
    (fix) =>
      fix.seq > lastInterventionAt &&
      (fix.version === version || (fix.to === version && fix.findings.every(stillOpen))),
  );
}

/** A change of the rules on the default branch reaches every open pull request, and must spend money on none. */
function haveRulesChanged({ round, review, findings }: DocumentSubject): boolean {
  const overlap = (some: readonly Finding[] = [], others: readonly Finding[] = []): boolean =>
    some.some(({ id }) => others.some((other) => other.id === id));
  return overlap(round?.review.silenced, findings) || overlap(round?.review.findings, review?.silenced);
}

/** Adds the fix that an autonomous mode now owes a document, or the reason why it has stopped. */
export function withAutoFix(
  subject: DocumentSubject,
  document: DocumentFact,
  facts: GateFacts,
  history: History,
): DocumentSubject {
  const { mode } = facts.config;
  const isAutonomous = mode === "autonomous" || mode === "mostly_autonomous";
  if (!isAutonomous || !mayUseModelUnasked(facts) || history.shelved || subject.approval) return subject;
  if (!subject.round?.withModel || (subject.state !== "needs_revision" && subject.state !== "approved")) return subject;

  const fixes = ofType(history.all, "fix").filter((fix) => fix.subject === subject.id);
  const fixable = fixedByDefault(subject.findings);
  const isUntried = ({ id, blocking }: Finding): boolean =>
    !blocking && !fixes.some((fix) => fix.findings.includes(id));
  const suggestions = mode === "autonomous" ? fixable.filter(isUntried) : [];
  const blockers = blockersOf(fixable);
  const stops: [FixStop, boolean][] = [
    ["critical", mode !== "autonomous" && blockersOf(subject.findings).some(({ severity }) => severity === "critical")],
    ["source", !document.hasSource],
    ["budget", history.budgetLeft <= 0],
    ["stalled", hasStalled(subject, fixes, history)],
    ["rules", haveRulesChanged(subject)],
  ];
  const stop = stops.find(([, applies]) => applies)?.[0];

  if (subject.state === "needs_revision") {
    const fixStop = stop ?? (blockers.length === 0 ? "unfixable" : undefined);
    return fixStop ? { ...subject, fixStop } : { ...subject, fixDue: [...blockers, ...suggestions] };
  }
  // An approved document gets one pass over its suggestions. Each new round could raise more, so there is no second.
  const isPolished = fixesLeadingTo(subject.version, fixes).some(({ polish }) => polish);
  if (stop || isPolished || suggestions.length === 0) return subject;
  // The check stays pending, so that nothing merges just before its text changes.
  return { ...subject, state: "reviewing", fixDue: suggestions };
}
