// Architecture decision records, as MADR and adr-tools write them: one numbered file for each decision.
import type { Layout } from "./layout.js";

const RECORD = /^(?:.*\/)?(?:adrs?|decisions|decision-records)\/(?:adr[-_]?)?\d{3,}[-_](?!template\.md)[^/]*\.md$/i;
/** Captures the first word of the status, from front matter, a labelled line or a section. */
const STATUS = /^(?:#+ +status\W*\n|\W{0,6}status[*_]*:)[^\p{L}]*(\p{L}+)/imu;
const NOT_IN_FORCE = /^(?:proposed|draft|pending|rejected|deprecated|super[sc]eded|withdrawn|obsolete)$/i;

export const adr: Layout = {
  id: "adr",
  subject: RECORD,
  files: [],
  brief:
    "This is an architecture decision record. Judge the decision, its reasons and its consequences, and do not ask it " +
    "for the details of a design. It may contradict an earlier record that it says it supersedes.",
  standards: RECORD,
  // MADR makes the status optional, and a record that was merged without one stands.
  binds: (_, text) => !NOT_IN_FORCE.test(STATUS.exec(text)?.[1] ?? ""),
  templateText:
    /\{(?:short title|title of (?:other )?option|Describe (?:the context|how)|decision driver|justification|(?:positive|negative) consequence|argument [a-d]|You might want)[^}]*\}|^NUMBER\. TITLE$|^The issue motivating this decision, and any context|^The change that we're proposing or have agreed|^What becomes easier or more difficult to do and any risks/,
};
