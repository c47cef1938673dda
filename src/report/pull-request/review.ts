// The review that the gate posts after a round. Only new findings are announced, as inline comments where the diff has
// a line for them. The summary comment has the full picture.

import { blockersOf } from "../../findings/blockers.js";
import { type Finding, type LineLocation, lineLocations } from "../../findings/finding.js";
import { byRank } from "../../findings/rank.js";
import type { PreviewSubject, Subject } from "../../gate/gate.js";
import { type GateRecord, ofType, type Round, roundsIn } from "../../gate/records.js";
import { counted } from "../../text/counted.js";
import { codeBlock, isCarriedExactly, prose } from "../../text/escape.js";
import { fitted, folded, listed, paragraphs } from "../layout.js";
import { previewFinding } from "../panel/section.js";
import { traceToLine } from "../panel/trace.js";
import { checksOnlyNote, failures, housekeepingNote } from "./document.js";
import { findingItem, findingLabels, findingReasons } from "./finding.js";
import { implementationPart } from "./implementation.js";
import type { InlineComment } from "./line-notes.js";
import { previewPart } from "./preview.js";
import { subjectLine } from "./summary.js";
import { threadMarker } from "./thread.js";
import type { PullView } from "./view.js";

export interface RoundReview {
  body: string;
  comments: InlineComment[];
  /** The body with every new finding in it, which is posted if GitHub refuses the inline comments. */
  bodyAlone: string;
}

export interface Diff {
  /** Whether GitHub accepts an inline comment on these lines. */
  canAnchor(location: LineLocation): boolean;
  files: readonly { path: string; patch?: string }[];
}

interface Reviewed {
  subject: Subject;
  round: Round;
  /** The findings that the round before did not have. */
  fresh: Finding[];
  /** Whether no earlier round gave a review of this subject. */
  isFirst: boolean;
}

function documentComments(view: PullView, finding: Finding, canAnchor: Diff["canAnchor"]): InlineComment[] {
  const [place] = lineLocations(finding);
  if (!place) return [];
  const { path, line, endLine = line } = place;
  // If the diff lacks a part of the range, the comment goes on its first line and suggests no replacement.
  const isWhole = canAnchor(place);
  if (!isWhole && !canAnchor({ path, line })) return [];
  const { replacement } = finding;
  const body = paragraphs(
    threadMarker(finding.id),
    `**${finding.blocking ? "Blocker" : "Suggestion"}: ${prose(finding.title)}**`,
    ...findingReasons(view, finding),
    isWhole && replacement !== undefined && isCarriedExactly(replacement) && codeBlock(replacement, "suggestion"),
    `<sub>${findingLabels(finding).join(" · ")}</sub>`,
  );
  return [isWhole && endLine > line ? { path, startLine: line, line: endLine, body } : { path, line, body }];
}

function previewComments(finding: Finding, subject: PreviewSubject, files: Diff["files"]): InlineComment[] {
  const place = subject.review && traceToLine(finding, subject.review, files);
  const body = paragraphs(threadMarker(finding.id), previewFinding(finding, subject.seen?.images[finding.id]));
  return place ? [{ path: place.path, line: place.line, body }] : [];
}

/** The inline comment for a finding, in a list that is empty where no line of the diff can carry it. */
function commentsFor(view: PullView, finding: Finding, subject: Subject, { canAnchor, files }: Diff): InlineComment[] {
  switch (subject.kind) {
    case "design":
      return documentComments(view, finding, canAnchor);
    case "preview":
      return previewComments(finding, subject, files);
    case "implementation":
      // A gap is mostly about code that is not there, so the gaps stay together in the review's body.
      return [];
  }
}

/** Counts what is open, and lists what was fixed and the new findings that have no thread. `notes` follow the count. */
function changesText(
  view: PullView,
  { subject, round, fresh }: Reviewed,
  inline: ReadonlySet<Finding>,
  limit: number,
  notes = "",
): string {
  const blockers = blockersOf(subject.findings).length;
  const fixed = round.review?.fixed ?? [];
  const suggestions = subject.findings.length - blockers;
  const counts = [blockers > 0 && counted(blockers, "blocker"), suggestions > 0 && counted(suggestions, "suggestion")];
  const open = `${counts.filter(Boolean).join(" and ") || "No finding"} ${subject.findings.length > 1 ? "are" : "is"} open`;
  const news = fresh.length < subject.findings.length ? ` (${fresh.length || "none"} new)` : "";
  const items = (blocking: boolean): string[] =>
    fresh
      .filter((finding) => finding.blocking === blocking && !inline.has(finding))
      .map((finding) => findingItem(view, round.head, finding));
  return paragraphs(
    `${open}${news}. The summary comment says what to do next.`,
    notes,
    fixed.length > 0 &&
      paragraphs(
        "**Fixed in this round**",
        listed(
          fixed.map(({ title }) => prose(title)),
          limit,
        ),
      ),
    items(true).length > 0 && "**New blockers that have no thread**",
    listed(items(true), limit, "1."),
    folded(`More suggestions (${items(false).length})`, listed(items(false), limit)),
  );
}

/** Whether a round of a preview shows a change on the screen that the round before it did not. */
function hasNewChange({ facts }: PullView, { subject, seq }: Reviewed["round"]): boolean {
  const [now, before] = ofType(facts.ledger.records, "preview-round")
    .filter((round) => round.subject === subject && round.seq <= seq && round.review)
    .reverse();
  return (now?.review?.changes ?? []).some(({ id }) => !before?.review?.changes?.some((known) => known.id === id));
}

function sectionBody(view: PullView, reviewed: Reviewed, inline: ReadonlySet<Finding>, limit: number): string {
  const { subject, round, fresh, isFirst } = reviewed;
  switch (subject.kind) {
    case "design": {
      const failed = round.type === "design-round" && failures(view, round.review);
      return changesText(
        view,
        reviewed,
        inline,
        limit,
        paragraphs(checksOnlyNote(view, subject), housekeepingNote(view, subject), failed),
      );
    }
    case "preview": {
      // Every push brings a new preview. When nothing is new, the summary's copy of the full report is enough.
      const hasNews = isFirst || fresh.length > 0 || hasNewChange(view, round) || subject.problem !== undefined;
      return hasNews ? previewPart(view, subject, limit, inline) : changesText(view, reviewed, inline, limit);
    }
    case "implementation":
      return isFirst || fresh.length > 0 || subject.problem || round.request
        ? implementationPart(view, subject, limit)
        : "No gap is new. The summary comment has every promise.";
  }
}

function section(view: PullView, reviewed: Reviewed, inline: ReadonlySet<Finding>, limit: number): string {
  const heading = `**Design Gate** · ${subjectLine(view, reviewed.subject)}`;
  return paragraphs(heading, sectionBody(view, reviewed, inline, limit));
}

/** The review that announces some rounds. `view` is the pull request with those rounds already counted. */
export function roundReview(
  view: PullView,
  posted: readonly GateRecord[],
  diff: Diff,
  maxBytes: number,
  maxInline = view.facts.config.inlineComments,
): RoundReview {
  const rounds = roundsIn(posted);
  const earlier = roundsIn(view.facts.ledger.records).filter((round) => !rounds.includes(round));
  const reviewed = rounds.flatMap((round): Reviewed[] => {
    const subject = view.gate.subjects.find(({ id }) => id === round.subject);
    // Only the round before counts, because a finding that was fixed and has come back needs a new thread.
    const known = earlier.findLast((other) => other.subject === round.subject && other.review)?.review?.findings;
    const isFresh = ({ id, source }: Finding): boolean =>
      !source.startsWith("@") && !known?.some((finding) => finding.id === id);
    return subject ? [{ subject, round, fresh: subject.findings.filter(isFresh), isFirst: !known }] : [];
  });

  // The number of inline comments is limited, so blockers get them first.
  const inline = reviewed
    .flatMap(({ subject, fresh }) => fresh.map((finding) => ({ subject, finding })))
    .sort((a, b) => Number(b.finding.blocking) - Number(a.finding.blocking) || byRank(a.finding, b.finding))
    .flatMap(({ subject, finding }) =>
      commentsFor(view, finding, subject, diff).map((comment) => ({ finding, comment })),
    )
    .slice(0, maxInline);
  const bodyWithout = (shown: ReadonlySet<Finding>): string =>
    fitted(maxBytes, (limit) => reviewed.map((each) => section(view, each, shown, limit)).join("\n\n---\n\n"));
  return {
    body: bodyWithout(new Set(inline.map(({ finding }) => finding))),
    comments: inline.map(({ comment }) => comment),
    bodyAlone: bodyWithout(new Set()),
  };
}
