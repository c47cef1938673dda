import { type Finding, SEVERITY_WEIGHT } from "../../findings/finding.js";
import { clip } from "../../text/clip.js";
import type { DocumentFact } from "../gate.js";
import { binds, type GateRecord, ofType, type RecordOf } from "../records.js";

function guidanceId(ruling: RecordOf<"iterate">): string {
  return `guidance-${ruling.seq}`;
}

export function guidanceGivenOn({ id, version }: DocumentFact, records: readonly GateRecord[]): string[] {
  return ofType(records, "iterate")
    .filter(({ guided }) => binds(guided, id, version))
    .map(guidanceId);
}

/** The guidance from `/iterate` that a document has yet to meet, as blockers in the name of whoever gave it. */
export function openGuidance(
  document: DocumentFact,
  records: readonly GateRecord[],
  documents: readonly DocumentFact[],
): Finding[] {
  const rounds = ofType(records, "design-round");
  return ofType(records, "iterate").flatMap((ruling) => {
    if (!ruling.guided.some(({ subject }) => subject === document.id)) return [];
    const id = guidanceId(ruling);
    const changed = documents.filter((other) => !binds(ruling.guided, other.id, other.version));
    // Guidance given on several documents is met by whichever it was about. A revert of that one opens it again.
    const isMet = rounds.some(
      (round) => round.review.guidanceMet.includes(id) && changed.some((other) => other.id === round.subject),
    );
    if (isMet) return [];
    // With no model to judge the changed text, a person does.
    const onThisVersion = rounds.filter((round) => round.subject === document.id && round.version === document.version);
    const isUnjudged = changed.includes(document) && onThisVersion.at(-1)?.withModel === false;
    return {
      id,
      source: `@${ruling.by}`,
      basis: "judged",
      severity: "high",
      blocking: !isUnjudged,
      unverified: isUnjudged || undefined,
      impact: SEVERITY_WEIGHT.high,
      title: clip(ruling.text.replace(/\s+/g, " "), 120),
      why: ruling.text,
      fix: "Change the document so that it meets this guidance.",
      locations: [{ path: document.path, line: 1 }],
    };
  });
}
