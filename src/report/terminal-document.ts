// The terminal report on one design document.

import type { DesignReview } from "../findings/design-review.js";
import { type Finding, raisedBy } from "../findings/finding.js";
import { reviewerVerdict, type Wait } from "../gate/documents/verdict.js";
import { counted } from "../text/counted.js";
import { silencedNotes, silencedTally } from "./silenced.js";
import type { ReportedSubject } from "./subject.js";
import {
  citationText,
  findingLines,
  hanging,
  inline,
  listLines,
  problemLines,
  stateLabel,
  type Terminal,
} from "./terminal.js";
import { closedBlocks, roundLines } from "./terminal-history.js";

export type ReportedDocument = Extract<ReportedSubject, { kind: "design" }> & { waits: Wait[] };

/** Each reason completes the sentence "Nothing blocks, but …". */
const WAITS: Record<Wait, string> = {
  "no-model": "no reviewer has read it",
  unverified: "a blocker's evidence could not be verified",
  overruled: "the chair set aside a blocker, which a person must confirm",
  question: "a required question is open",
  scope: "the scope check did not say yes",
  "sign-off": "on a pull request, a person signs off with /approve",
};

function tally(findings: Finding[]): string {
  const blockers = findings.filter((finding) => finding.blocking).length;
  return `${counted(blockers, "blocker")}, ${counted(findings.length - blockers, "suggestion")}`;
}

function reviewerRows(review: DesignReview, { colors }: Terminal): string[] {
  const width = Math.max(0, ...review.reviewers.map(({ id }) => id.length));
  return review.reviewers.map(({ id, failure }) => {
    const verdict = reviewerVerdict(review, id);
    const paint = verdict === "APPROVED" ? colors.green : colors.red;
    const counts = tally(review.findings.filter((finding) => raisedBy(finding).includes(id)));
    return `  ${id.padEnd(width)}  ${failure ? paint(verdict) : `${paint(verdict.padEnd(14))}  ${counts}`}`;
  });
}

/** Lists each distinct failure once, since a bad key fails all five reviewers in the same words. */
function failures(review: DesignReview, terminal: Terminal): string[][] {
  const problems = review.reviewers.flatMap(({ failure }) => failure ?? []);
  const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  return [...distinct.values()].map((problem) => problemLines(problem, terminal));
}

function findingBlocks(review: DesignReview, terminal: Terminal): string[][] {
  const blockers = review.findings.filter((finding) => finding.blocking);
  const suggestions = review.findings.filter((finding) => !finding.blocking);
  const group = (title: string, findings: Finding[], first: number): string[][] =>
    findings.map((finding, index) => [
      ...(index === 0 ? [`  ${terminal.colors.bold(title)}`] : []),
      ...findingLines(finding, first + index, terminal),
    ]);
  return [...group("Blockers", blockers, 1), ...group("Suggestions", suggestions, blockers.length + 1)];
}

function backgroundBlocks(review: DesignReview, terminal: Terminal): string[][] {
  const { overruled = [], questions, threatModel, useCases, scope, notes } = review;
  const list = (title: string, items: string[]): string[] => listLines(title, items, terminal);
  const labelled = (label: string, items: string[] = []): string[] => items.map((item) => `${label}: ${item}`);
  return [
    list(silencedTally(review, inline) ?? "", silencedNotes(review)),
    list(
      "Set aside by the chair",
      overruled.map(
        ({ finding, outcome, reason, proof }) =>
          `${finding.title} (${outcome}). ${reason} See ${citationText(proof, terminal)}`,
      ),
    ),
    list(
      "Questions",
      questions.map(({ id, source, text, required }) => `${required ? "Required: " : ""}${text} (${source} · ${id})`),
    ),
    list("Threat model", [
      ...labelled("High risk", threatModel?.high),
      ...labelled("Medium risk", threatModel?.medium),
      ...labelled("Mitigation", threatModel?.mitigations),
    ]),
    list("Use cases", [
      ...(useCases ? [`${useCases.total} in all: ${useCases.clear} clear, ${useCases.needingWork} needing work`] : []),
      ...labelled("Missing", useCases?.missing),
    ]),
    list(
      "Scope check",
      scope ? [`${scope.answer}: ${scope.reason}`, ...labelled("Not asked for", scope.unrequested)] : [],
    ),
    list("For information", notes),
  ];
}

export function documentReport(document: ReportedDocument, terminal: Terminal): string {
  const { name, state, review, problem, waits, history } = document;
  const title = terminal.colors.bold(inline(terminal.pathOf?.(name) ?? name));
  const heading = [
    `${title}: ${stateLabel(state, terminal)}${review ? ` (${tally(review.findings)})` : ""}`,
    ...roundLines(history, terminal),
    ...(waits.length > 0
      ? [hanging("  ", `Nothing blocks, but ${waits.map((wait) => WAITS[wait]).join("; ")}.`, terminal)]
      : []),
    ...(problem ? problemLines(problem, terminal) : []),
  ];
  const blocks = review
    ? [
        reviewerRows(review, terminal),
        ...failures(review, terminal),
        ...findingBlocks(review, terminal),
        ...closedBlocks(review.fixed, history, terminal),
        ...backgroundBlocks(review, terminal),
      ]
    : [];
  return [heading, ...blocks].flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n");
}
