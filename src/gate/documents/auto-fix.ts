import { blockersOf } from "../../findings/blockers.js";
import type { Finding } from "../../findings/finding.js";
import { fixedByDefault } from "../../findings/fixable.js";
import type { DocumentFact, DocumentSubject, GateFacts } from "../gate.js";
import { type History, mayUseModelUnasked } from "../history.js";
import { ofType, type RecordOf } from "../records.js";

type Fix = RecordOf<"fix">;

/** Why a mode that fixes unasked is leaving blockers to a person. */
export type FixStop = "source" | "critical" | "budget" | "stalled" | "unfixable";

/** The gate's own fixes that led to this version, the latest first. Empty for a text that a person pushed. */
function chainTo(version: string, fixes: readonly Fix[]): Fix[] {
  const at = fixes.findLastIndex(({ to }) => to === version);
  const fix = fixes[at];
  return fix ? [fix, ...chainTo(fix.version, fixes.slice(0, at))] : [];
}

/** A fix of this very text was tried, or the one that made it closed nothing, and no person has stepped in since. */
function hasStalled({ version, findings }: DocumentSubject, fixes: readonly Fix[], history: History): boolean {
  const steppedInAt = ofType(history.all, "iterate", "source").at(-1)?.seq ?? 0;
  const stillOpen = (id: string): boolean => findings.some((finding) => finding.id === id);
  return fixes.some(
    (fix) =>
      fix.seq > steppedInAt && (fix.version === version || (fix.to === version && fix.findings.every(stillOpen))),
  );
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
  ];
  const stop = stops.find(([, applies]) => applies)?.[0];

  if (subject.state === "needs_revision") {
    const fixStop = stop ?? (blockers.length === 0 ? "unfixable" : undefined);
    return fixStop ? { ...subject, fixStop } : { ...subject, fixDue: [...blockers, ...suggestions] };
  }
  const isPolished = chainTo(subject.version, fixes).some(({ polish }) => polish);
  if (stop || isPolished || suggestions.length === 0) return subject;
  // The check stays pending, so that nothing merges just before its text changes.
  return { ...subject, state: "reviewing", fixDue: suggestions };
}
