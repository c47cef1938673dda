import { blockersOf } from "../../findings/blockers.js";
import { type Finding, type LineLocation, lineLocations } from "../../findings/finding.js";
import { byRank } from "../../findings/rank.js";
import type { PreviewSubject, Subject } from "../../gate/gate.js";
import { type GateRecord, ofType, type Round } from "../../gate/records.js";
import { counted } from "../../text/counted.js";
import { codeBlock, isCarriedExactly, prose } from "../../text/escape.js";
import { fitted, folded, listed, paragraphs } from "../layout.js";
import { previewFinding } from "../panel/section.js";
import { traceToLine } from "../panel/trace.js";
import { checksOnlyNote, failures } from "./document.js";
import { findingItem, findingLabels, findingReasons } from "./finding.js";
import type { InlineComment } from "./line-notes.js";
import { previewPart } from "./preview.js";
import { subjectLine } from "./summary.js";
import type { PullView } from "./view.js";

export interface RoundReview {
  body: string;
  comments: InlineComment[];
  /** The body with every new finding in it, should GitHub refuse the inline comments. */
  bodyAlone: string;
  /** The ids of the findings that these rounds closed. */
  closed: string[];
}

export interface Diff {
  canAnchor(location: LineLocation): boolean;
  files: readonly { path: string; patch?: string }[];
}

interface Reviewed {
  subject: Subject;
  round: Round;
  fresh: Finding[];
  isFirst: boolean;
}

export function threadMarker(findingId: string): string {
  return `<!-- design-gate:finding ${encodeURIComponent(findingId)} -->`;
}

function inlineComment(finding: Finding, canAnchor: (location: LineLocation) => boolean): InlineComment | undefined {
  const [place] = lineLocations(finding);
  if (!place) return undefined;
  const { path, line, endLine = line } = place;
  const isWhole = canAnchor(place);
  if (!isWhole && !canAnchor({ path, line })) return undefined;
  const { replacement } = finding;
  const body = paragraphs(
    threadMarker(finding.id),
    `**${finding.blocking ? "Blocker" : "Suggestion"}: ${prose(finding.title)}**`,
    ...findingReasons(finding),
    isWhole && replacement !== undefined && isCarriedExactly(replacement) && codeBlock(replacement, "suggestion"),
    `<sub>${findingLabels(finding).join(" · ")}</sub>`,
  );
  return isWhole && endLine > line ? { path, startLine: line, line: endLine, body } : { path, line, body };
}

function previewComment(finding: Finding, subject: PreviewSubject, files: Diff["files"]): InlineComment | undefined {
  const place = subject.review && traceToLine(finding, subject.review, files);
  const body = paragraphs(threadMarker(finding.id), previewFinding(finding, subject.seen?.images[finding.id]));
  return place && { path: place.path, line: place.line, body };
}

function section(
  view: PullView,
  { subject, round, fresh, isFirst }: Reviewed,
  inline: ReadonlySet<Finding>,
  limit: number,
): string {
  const heading = `**Design Gate** · ${subjectLine(view, subject)}`;
  // Every push brings a new preview. With no news, the summary's copy of the report is enough.
  if (subject.kind === "preview" && (isFirst || fresh.length > 0 || subject.problem))
    return paragraphs(heading, previewPart(view, subject, limit));
  const blockers = blockersOf(subject.findings).length;
  const fixed = round.review?.fixed.length ?? 0;
  const counts = [counted(blockers, "blocker"), counted(subject.findings.length - blockers, "suggestion")].join(
    " and ",
  );
  const changes = [
    fresh.length < subject.findings.length && `${fresh.length} new`,
    fixed > 0 && `${fixed} fixed`,
  ].filter(Boolean);
  const items = (blocking: boolean): string[] =>
    fresh
      .filter((finding) => finding.blocking === blocking && !inline.has(finding))
      .map((finding) => findingItem(view, round.head, finding));
  return paragraphs(
    heading,
    `${counts} open${changes.length > 0 ? ` (${changes.join(", ")})` : ""}. The summary comment says what to do next.`,
    subject.kind === "design" && checksOnlyNote(view, subject),
    round.type === "design-round" && failures(view, round.review),
    listed(items(true), limit, "1."),
    folded(`More suggestions (${items(false).length})`, listed(items(false), limit)),
  );
}

/** The review that announces some rounds. `view` is the pull request with those rounds already counted. */
export function roundReview(
  view: PullView,
  posted: readonly GateRecord[],
  { canAnchor, files }: Diff,
  maxBytes: number,
): RoundReview {
  const rounds = ofType(posted, "design-round", "preview-round");
  const earlier = ofType(view.facts.ledger.records, "design-round", "preview-round").filter(
    (round) => !rounds.includes(round),
  );
  const reviewed = rounds.flatMap((round): Reviewed[] => {
    const subject = view.gate.subjects.find(({ id }) => id === round.subject);
    // New since the round before: a finding that was fixed and has come back needs a new thread.
    const known = earlier.findLast((other) => other.subject === round.subject && other.review)?.review?.findings;
    const isFresh = ({ id, source }: Finding): boolean =>
      !source.startsWith("@") && !known?.some((finding) => finding.id === id);
    return subject ? [{ subject, round, fresh: subject.findings.filter(isFresh), isFirst: !known }] : [];
  });

  const inline = reviewed
    .flatMap(({ subject, fresh }) => fresh.map((finding) => ({ subject, finding })))
    .sort((a, b) => Number(b.finding.blocking) - Number(a.finding.blocking) || byRank(a.finding, b.finding))
    .flatMap(({ subject, finding }) => {
      const comment =
        subject.kind === "design" ? inlineComment(finding, canAnchor) : previewComment(finding, subject, files);
      return comment ? { finding, comment } : [];
    })
    .slice(0, view.facts.config.inlineComments);
  const bodyWithout = (shown: ReadonlySet<Finding>): string =>
    fitted(maxBytes, (limit) => reviewed.map((each) => section(view, each, shown, limit)).join("\n\n---\n\n"));
  return {
    body: bodyWithout(new Set(inline.map(({ finding }) => finding))),
    comments: inline.map(({ comment }) => comment),
    bodyAlone: bodyWithout(new Set()),
    closed: rounds.flatMap((round) => round.review?.fixed.map(({ id }) => id) ?? []),
  };
}
