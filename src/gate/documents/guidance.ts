import { type Finding, SEVERITY_WEIGHT } from "../../findings/finding.js";
import { clip } from "../../text/clip.js";
import type { DocumentFact } from "../gate.js";
import { binds, type GateRecord, ofType, type RecordOf } from "../records.js";

// Guidance is the text of an `/iterate` command. This file turns it into a blocker and decides when that is closed: a
// round must find the guidance met, and the text must differ from the version that the guidance was given on.

/** An inherited ruling has a negative number, and gets a leading zero in place of the sign. */
export function guidanceId({ seq }: RecordOf<"iterate">): string {
  return `guidance-${seq < 0 ? `0${-seq}` : seq}`;
}

/** Lists the ids of the guidance that was given on the document's current version. */
export function guidanceGivenOn({ id, version }: DocumentFact, records: readonly GateRecord[]): string[] {
  return ofType(records, "iterate")
    .filter(({ guided }) => binds(guided, id, version))
    .map(guidanceId);
}

/** Lists the guidance that a document has yet to meet, as findings in the name of the person who gave it. */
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
    // Guidance on several documents is closed as soon as one of them meets it. Reverting that document reopens it.
    const isMet = rounds.some(
      (round) => round.review.guidanceMet.includes(id) && changed.some((other) => other.id === round.subject),
    );
    if (isMet) return [];
    // If no model judged the changed text, the guidance stops blocking and waits for a person's sign-off instead.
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
