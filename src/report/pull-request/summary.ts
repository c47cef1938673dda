import { PREFIX } from "../../gate/commands/spelling.js";
import type { Subject } from "../../gate/gate.js";
import { isOnHold } from "../../gate/next-step.js";
import type { RecordOf } from "../../gate/records.js";
import { clip } from "../../text/clip.js";
import { counted } from "../../text/counted.js";
import { code, link, prose } from "../../text/escape.js";
import { uncountedText } from "../deciders.js";
import { fitted, paragraphs } from "../layout.js";
import { decisionOf } from "./decision.js";
import { documentSection } from "./document.js";
import { ADVICE_HEADING, heading, isAdviceAlone, STATE_NAMES } from "./headline.js";
import { implementationPart, implementationTally } from "./implementation.js";
import { nextAction } from "./next-action.js";
import { previewPart } from "./preview.js";
import { problemText } from "./problem.js";
import { rulingsEditNote } from "./rulings.js";
import { spendLine } from "./spend.js";
import { fileUrl, type PullView } from "./view.js";

function rulingLine(verb: string, { by, text }: RecordOf<"approve">): string {
  return `${verb} by ${code(by)}${text === "" ? "." : `: ${prose(clip(text, 500))}`}`;
}

/** Where a subject's name links to, and its round, for a kind that has a limit on rounds. */
function headingParts(view: PullView, subject: Subject): { url: string; round?: string } {
  switch (subject.kind) {
    case "design":
      return {
        url: fileUrl(view, view.facts.head, subject.name),
        round:
          subject.housekeeping && !subject.housekeeping.reviewed
            ? "housekeeping"
            : (subject.review || subject.due) && `round ${subject.roundNumber} of ${subject.roundLimit}`,
      };
    case "preview":
      return { url: subject.url ?? "" };
    case "implementation":
      return { url: fileUrl(view, view.facts.head, subject.name) };
  }
}

/** A subject's name, state and round, as one line of Markdown. */
export function subjectLine(view: PullView, subject: Subject): string {
  const { url, round } = headingParts(view, subject);
  const name = link(code(subject.name), url);
  if (subject.kind === "implementation") {
    const standing = subject.isAdvice ? "advice" : STATE_NAMES[subject.state].toLowerCase();
    return `${implementationTally(subject)} · ${name} · ${isOnHold(subject, view.gate) ? "on hold" : standing}`;
  }
  if (isOnHold(subject, view.gate)) return `${name} · on hold`;
  if (subject.state === "not_applicable") return `${name} · not reviewed`;
  return [name, STATE_NAMES[subject.state].toLowerCase(), round].filter(Boolean).join(" · ");
}

function subjectBody(view: PullView, subject: Subject, limit: number): string {
  switch (subject.kind) {
    case "design":
      return documentSection(view, subject, limit);
    case "preview":
      return previewPart(view, subject, limit);
    case "implementation":
      return implementationPart(view, subject, limit);
  }
}

function subjectSection(view: PullView, subject: Subject, limit: number): string {
  return paragraphs(
    `### ${subjectLine(view, subject)}`,
    subject.approval && rulingLine(subject.state === "overridden" ? "Overridden" : "Signed off", subject.approval),
    subjectBody(view, subject, limit),
  );
}

function layoutsNote(ids: readonly string[] = []): string | false {
  const setting = code(`design.layouts: [${ids.join(", ")}]`);
  return (
    ids.length > 0 &&
    `This pull request holds files of a spec tool. To have each spec reviewed as one design, set ${setting} in the config on the default branch.`
  );
}

/** The summary of the whole pull request. It serves as the comment, the check's text and the job summary. */
export function summaryOf(view: PullView, maxBytes: number): string {
  const { gate, facts } = view;
  const footer = [
    spendLine(view),
    `commit ${facts.head.slice(0, 7)}`,
    counted(facts.ledger.count, "record"),
    `\`/${PREFIX} help\``,
  ];
  return fitted(maxBytes, (limit) => {
    const decision = decisionOf(view, limit);
    return paragraphs(
      isAdviceAlone(gate) ? ADVICE_HEADING : heading(gate.state),
      decision?.top ?? nextAction(view),
      gate.state === "awaiting_approval" && uncountedText(facts.uncountedApprovals),
      !facts.config.enforce && "`enforce` is off, so the check passes whatever the verdict.",
      rulingsEditNote(facts.rulingsEdit),
      layoutsNote(facts.unsetLayouts),
      ...gate.problems.map((problem) => problemText(problem, facts.config)),
      gate.problems.length > 0 && gate.problemsOverride && rulingLine("Overridden", gate.problemsOverride),
      ...gate.subjects.map((subject) => subjectSection(view, subject, limit)),
      decision?.choices,
      (gate.state !== "not_applicable" || isAdviceAlone(gate)) && `<sub>${footer.join(" · ")}</sub>`,
    );
  });
}
