// A design document's section of the summary comment. Its digest comes first, and everything else is collapsed.

import { blockersOf } from "../../findings/blockers.js";
import type { DesignReview, Overruled } from "../../findings/design-review.js";
import { CHECKS, type Finding, raisedBy } from "../../findings/finding.js";
import { reviewerVerdict } from "../../gate/documents/verdict.js";
import type { DocumentSubject } from "../../gate/gate.js";
import { cell, code, prose } from "../../text/escape.js";
import { folded, listed, paragraphs } from "../layout.js";
import { typed } from "../typed.js";
import { fixNote, phaseList, sourceNote } from "./authoring.js";
import { blockerList, decisionList, proposalOf, questionItem, unverifiedIn } from "./digest.js";
import { citationLink, findingLine } from "./finding.js";
import { problemText } from "./problem.js";
import { withdrawalItem } from "./response.js";
import { silencedPart } from "./rulings.js";
import type { PullView } from "./view.js";

const VERDICTS = { APPROVED: "✅ APPROVED", NEEDS_REVISION: "❌ NEEDS_REVISION", FAILED: "⚠️ did not finish" };

function verdictTable(review: DesignReview): string {
  const row = (name: string, id: string, verdict: string): string => {
    const own = review.findings.filter((finding) => raisedBy(finding).includes(id));
    const blockers = blockersOf(own).length;
    return `| ${cell(prose(name))} | ${verdict} | ${blockers} | ${own.length - blockers} |`;
  };
  const people = new Set(review.findings.map(({ source }) => source).filter((source) => source.startsWith("@")));
  const approving = review.reviewers.filter(({ id }) => reviewerVerdict(review, id) === "APPROVED").length;
  const title =
    review.reviewers.length > 0 ? `Reviewers (${approving} of ${review.reviewers.length} approve)` : "Checks";
  const table = [
    "| Reviewer | Verdict | Blockers | Suggestions |",
    "|---|---|--:|--:|",
    ...review.reviewers.map(({ id }) => row(id, id, VERDICTS[reviewerVerdict(review, id)])),
    ...[...people].map((source) => row(source.slice(1), source, "💬 gave guidance")),
    row("measured checks", CHECKS, reviewerVerdict(review, CHECKS) === "APPROVED" ? "✅ passed" : "❌ failed"),
  ];
  return folded(title, table.join("\n"));
}

/** Explains why only the measured checks ran. Returns undefined unless the document's round ran without a model. */
export function checksOnlyNote({ facts, gate }: PullView, subject: DocumentSubject): string | undefined {
  if (subject.round?.withModel !== false || subject.round.housekeeping) return undefined;
  const review = typed(facts.config, "review");
  const lead = "**Only the measured checks ran.**";
  if (facts.draft) return `${lead} The reviewers start when the draft is marked ready, or on ${review}.`;
  if (facts.outsider)
    return `${lead} On a pull request from a fork or Dependabot, the reviewers run when a maintainer comments ${review}.`;
  if (gate.budgetLeft <= 0) return `${lead} The budget is spent: ${review} grants another.`;
  return `${lead} The reviewers need a model, and that run had no key for one.`;
}

/** Says that the last change was only housekeeping, and what follows from that. */
export function housekeepingNote(
  { facts }: PullView,
  { housekeeping, approval, state }: DocumentSubject,
): string | undefined {
  if (!housekeeping || state === "reviewing") return undefined;
  if (!housekeeping.reviewed)
    return "This change is only housekeeping, so it needs no reviewers and no sign-off. The measured checks ran.";
  const kept = `Only housekeeping has changed since ${code(housekeeping.reviewed.slice(0, 7))}, so the verdict${approval ? " and the approval are" : " is"} kept. The measured checks ran again.`;
  const again = `If that change fixed a blocker, comment ${typed(facts.config, "review")}.`;
  return state === "needs_revision" ? `${kept} ${again}` : kept;
}

/** Tells the reader when the review that is shown was made on an earlier commit or an earlier text. */
function provenance({ facts }: PullView, { round, review, approval, state }: DocumentSubject): string | undefined {
  if (review && !round)
    return state === "escalated"
      ? "The text has changed since the last round, shown here. The new text is not reviewed."
      : undefined;
  if (!round || round.head === facts.head || state === "reviewing") return undefined;
  return `The text is unchanged since ${code(round.head.slice(0, 7))}, so its verdict${approval ? " and approval are" : " is"} reused.`;
}

/** Lists the reviewers that failed. Those that failed in the same words share one paragraph. */
export function failures(view: PullView, review: DesignReview): string {
  const failed = new Map<string, string[]>();
  for (const { id, failure } of review.reviewers) {
    const text = failure && problemText(failure, view.facts.config);
    if (text) failed.set(text, [...(failed.get(text) ?? []), prose(id)]);
  }
  return paragraphs(...[...failed].map(([text, ids]) => `⚠️ ${ids.join(", ")}: ${text}`));
}

function overruledItem(view: PullView, { finding, outcome, reason, proof }: Overruled): string {
  const what = outcome === "dropped" ? "dropped" : "lowered to a suggestion";
  return [
    `**${prose(finding.title)}**`,
    `<sub>raised as ${finding.severity} by ${raisedBy(finding).map(prose).join(", ")} · ${what}</sub>`,
    prose(finding.why),
    ...(finding.mergedTitles ? [`**Also raised as:** ${finding.mergedTitles.map(prose).join("; ")}`] : []),
    `**The chair:** ${prose(reason)}`,
    `**Code:** ${citationLink(view, proof)}`,
  ].join("  \n");
}

/** The collapsed sections for the threat model, the use cases and the notes. */
function background(review: DesignReview, limit: number): string[] {
  const { threatModel: threats, useCases: cases } = review;
  const group = (title: string, items: readonly string[]): string | false =>
    items.length > 0 && paragraphs(`**${title}**`, listed(items.map(prose), limit));
  return [
    threats &&
      folded(
        `Threat model (${threats.high.length} high, ${threats.medium.length} medium)`,
        paragraphs(
          group("High risks", threats.high),
          group("Medium risks", threats.medium),
          group("Required mitigations", threats.mitigations),
        ),
      ),
    cases &&
      folded(
        `Use cases (${cases.clear} of ${cases.total} clear)`,
        paragraphs(
          `${cases.total} in all: ${cases.clear} clear, ${cases.needingWork} needing work.`,
          group("Missing scenarios", cases.missing),
        ),
      ),
    folded("About this review", listed(review.notes.map(prose), limit)),
  ].map((part) => part ?? "");
}

/** `limit` is the most items that a list may show. At 0, the optional collapsed sections are left out as well. */
export function documentSection(view: PullView, subject: DocumentSubject, limit: number): string {
  const { review } = subject;
  const { config } = view.facts;
  const commit = (subject.round ?? subject.rounds.at(-1))?.head ?? view.facts.head;
  const item = (finding: Finding): string => findingLine(view, commit, finding);
  // `failures` shows a reviewer's failure below, so it is not repeated as the subject's problem.
  const isReviewersOwn = review?.reviewers.some(({ failure }) => failure === subject.problem);
  const problem = subject.problem && !isReviewersOwn && problemText(subject.problem, config);
  if (!review) return paragraphs(problem, blockerList(subject, item, limit));

  const unverified = unverifiedIn(review);
  const suggestions = review.findings.filter((finding) => !finding.blocking && !unverified.includes(finding));
  // A finding that has come back may have a new id.
  const isOpen = (id: string, title: string): boolean =>
    review.findings.some((finding) => finding.id === id || finding.title === title);
  const closed = new Map(subject.rounds.flatMap((round) => round.review.fixed).map(({ id, title }) => [id, title]));
  const fixed = [...closed]
    .filter(([id, title]) => !isOpen(id, title))
    .map(([id, title]) => `${prose(title)} (${code(id)})`);
  const dismissed = subject.dismissed
    .filter(({ id }) => !subject.withdrawn.some(({ finding }) => finding.id === id))
    .map(({ id, title }) => `${prose(title)} (${code(id)})`);
  const fold = (title: string, items: readonly string[]): string =>
    limit > 0 ? folded(`${title} (${items.length})`, listed(items, limit)) : "";

  return paragraphs(
    problem,
    failures(view, review),
    proposalOf(subject),
    decisionList(subject, item, limit),
    blockerList(subject, item, limit),
    checksOnlyNote(view, subject),
    housekeepingNote(view, subject) ?? provenance(view, subject),
    sourceNote(view, subject),
    fixNote(view, subject),
    silencedPart(review, limit),
    phaseList(view, subject, limit),
    fold(
      "Set aside by the chair",
      (review.overruled ?? []).map((each) => overruledItem(view, each)),
    ),
    fold(
      "Withdrawn after a dispute",
      subject.withdrawn.map((each) => withdrawalItem(view, each)),
    ),
    fold("Suggestions", suggestions.map(item)),
    fold("Questions", review.questions.filter(({ required }) => !required).map(questionItem)),
    fold("Fixed", fixed),
    fold("Dismissed", dismissed),
    verdictTable(review),
    ...(limit > 0 ? background(review, limit) : []),
  );
}
