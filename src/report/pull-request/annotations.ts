import { type Finding, lineLocations } from "../../findings/finding.js";
import { byRank } from "../../findings/rank.js";
import type { Subject } from "../../gate/gate.js";
import { passes } from "../../gate/state.js";
import { plain } from "../../text/escape.js";
import { fullTextUrl } from "./finding.js";
import type { Annotation } from "./line-notes.js";
import type { PullView } from "./view.js";

/** GitHub takes at most this many annotations in one request. The summary has the remaining findings. */
const MAX_ANNOTATIONS = 50;

/** An annotation needs a line of a file, and the findings of a preview point at elements of a page. A gap is about code, and has a line only in the design. */
const IS_ANNOTATED: Record<Subject["kind"], boolean> = { design: true, preview: false, implementation: false };

/** A design may have been renamed since its round, and a feature's findings stand on the files inside it. */
function pathNow({ name, round }: Subject, path: string): string {
  return round?.type === "design-round" && path.startsWith(`${round.path}/`)
    ? name + path.slice(round.path.length)
    : name;
}

/** GitHub shows an annotation right beside the finding's thread, so it does not repeat what is posted. */
function messageOf(view: PullView, finding: Finding): string {
  const url = fullTextUrl(view, finding);
  return url ? `The reason and the fix: ${url}` : `${finding.why}\n\nFix: ${finding.fix}`;
}

/** The check's annotations, with blockers first. A blocker that a person has overridden is not marked as a failure. */
export function annotationsOf(view: PullView): Annotation[] {
  return view.gate.subjects
    .filter((subject) => IS_ANNOTATED[subject.kind] && subject.round)
    .flatMap((subject) =>
      subject.findings.map((finding) => ({ finding, subject, blocks: finding.blocking && !passes(subject.state) })),
    )
    .sort((a, b) => Number(b.blocks) - Number(a.blocks) || byRank(a.finding, b.finding))
    .flatMap(({ finding, subject, blocks }): Annotation[] =>
      lineLocations(finding)
        .slice(0, 1)
        .map(({ path, line, endLine = line }) => ({
          path: pathNow(subject, path),
          line,
          endLine,
          level: blocks ? "failure" : finding.severity === "medium" ? "notice" : "warning",
          title: plain(`${finding.title} (${finding.id})`),
          message: plain(messageOf(view, finding)),
        })),
    )
    .slice(0, MAX_ANNOTATIONS);
}
