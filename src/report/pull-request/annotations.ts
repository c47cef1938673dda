import { lineLocations } from "../../findings/finding.js";
import { byRank } from "../../findings/rank.js";
import type { Gate, Subject } from "../../gate/gate.js";
import { passes } from "../../gate/state.js";
import { plain } from "../../text/escape.js";
import type { Annotation } from "./line-notes.js";

/** GitHub takes at most this many annotations in one request. The summary has the remaining findings. */
const MAX_ANNOTATIONS = 50;

/** An annotation needs a line of a file, and the findings of a preview point at elements of a page. A gap is about code, and has a line only in the design. */
const IS_ANNOTATED: Record<Subject["kind"], boolean> = { design: true, preview: false, implementation: false };

/** The check's annotations, with blockers first. A blocker that a person has overridden is not marked as a failure. */
export function annotationsOf(gate: Gate): Annotation[] {
  return gate.subjects
    .filter((subject) => IS_ANNOTATED[subject.kind] && subject.round)
    .flatMap(({ findings, name, state }) =>
      findings.map((finding) => ({ finding, name, blocks: finding.blocking && !passes(state) })),
    )
    .sort((a, b) => Number(b.blocks) - Number(a.blocks) || byRank(a.finding, b.finding))
    .flatMap(({ finding, name, blocks }): Annotation[] =>
      lineLocations(finding)
        .slice(0, 1)
        .map(({ line, endLine = line }) => ({
          path: name,
          line,
          endLine,
          level: blocks ? "failure" : finding.severity === "medium" ? "notice" : "warning",
          title: plain(`${finding.title} (${finding.id})`),
          message: plain(`${finding.why}\n\nFix: ${finding.fix}`),
        })),
    )
    .slice(0, MAX_ANNOTATIONS);
}
