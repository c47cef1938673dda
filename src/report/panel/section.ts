// A preview's review as Markdown for a pull request.

import { blockersOf } from "../../findings/blockers.js";
import type { Finding } from "../../findings/finding.js";
import { type PreviewReview, TAGS } from "../../findings/preview-review.js";
import { viewsOf } from "../../findings/votes.js";
import type { State } from "../../gate/state.js";
import { counted } from "../../text/counted.js";
import { code, codeBlock, link, prose } from "../../text/escape.js";
import { bullets, folded, paragraphs } from "../layout.js";
import { CHANGES_HEADING, coverageText, leftOutText, otherNotes } from "./changes.js";
import { PLAN_INSTRUCTIONS, planItem, plannedFindings } from "./fix-plan.js";
import { changeItem, detailLines, findingLine, voteViews, whereMarkdown } from "./views.js";
import {
  fixedGroups,
  panelLine,
  rankingBasis,
  repeatsOf,
  setupHints,
  tally,
  verdictSentence,
  warnings,
} from "./wording.js";

const MAX_LISTED = 15;
/** Further changes are folded, so that the findings stay near the top. */
const OPEN_CHANGES = 3;
/** A comment's size is limited, so its copy of the fix plan lists only this many places of a blocker. */
const MAX_PLANNED_PLACES = 30;
const OUTLINED = "The element, outlined";

export interface SectionOptions {
  /** The state that the opening sentence puts into words. */
  state: State;
  /** The URL of the picture of each finding and each change, by its id. */
  imageUrls: Record<string, string>;
  reportUrl?: string;
  /** Markdown that says where a finding stands in full, by its id. Such a finding gets only one line and its picture. */
  elsewhere?: Record<string, string>;
  /** Whether to show only titles and places, because space is short. */
  compact: boolean;
}

function capped(lines: readonly string[]): string {
  const more = lines.length - MAX_LISTED;
  return bullets([...lines.slice(0, MAX_LISTED), ...(more > 0 ? [`and ${more} more, in the full report`] : [])]);
}

function brief(finding: Finding): string {
  return `${findingLine(finding)} · ${whereMarkdown(finding, 1)}`;
}

/** Shows a screenshot and also links to it, because GitHub may fail to show it inline in a private repository. */
function picture(alt: string, url: string | undefined): string {
  const image = url ? link(alt, url) : "";
  return url && image.startsWith("[") ? `!${image}\n\n${link("Open the screenshot", url)}` : "";
}

/** One finding in full, as an inline comment shows it. */
export function previewFinding(finding: Finding, imageUrl?: string, repeats: readonly Finding[] = []): string {
  return paragraphs(findingLine(finding), bullets(detailLines(finding, 3, repeats)), picture(OUTLINED, imageUrl));
}

function changesPart(review: PreviewReview, { imageUrls, compact }: SectionOptions): string {
  if (!review.changes) return "";
  const items = review.changes.map((change) =>
    compact
      ? changeItem({ ...review, opinions: [] }, change, "")
      : changeItem(review, change, picture("Before and after", imageUrls[change.id])),
  );
  const rest = items.slice(OPEN_CHANGES);
  const shown = compact ? rest.slice(0, MAX_LISTED) : rest;
  const unshown = shown.length < rest.length && `The full report has ${rest.length - shown.length} more.`;
  return paragraphs(
    `#### ${CHANGES_HEADING}`,
    prose(coverageText(review)),
    ...items.slice(0, OPEN_CHANGES),
    folded(counted(rest.length, "more change"), paragraphs(...shown, unshown)),
    prose(leftOutText(review)),
  );
}

function topList(review: PreviewReview, top: readonly Finding[], options: SectionOptions): string {
  const { imageUrls, elsewhere, compact } = options;
  const inFull = (finding: Finding): string => {
    const [place, imageUrl] = [elsewhere?.[finding.id], imageUrls[finding.id]];
    return place
      ? paragraphs(`${brief(finding)} · ${place}`, picture(OUTLINED, imageUrl))
      : previewFinding(finding, imageUrl, repeatsOf(review, finding));
  };
  const items = top.map((finding, index) => {
    const text = compact ? brief(finding) : inFull(finding);
    return `${index + 1}. ${text.replace(/\n(?=.)/g, "\n   ")}`;
  });
  return items.join(compact ? "\n" : "\n\n");
}

function foldedPlan(review: PreviewReview): string {
  const items = plannedFindings(review).map((finding) => planItem(finding, { maxPlaces: MAX_PLANNED_PLACES }));
  if (items.length === 0) return "";
  const more = items.length > MAX_LISTED && `The full report's plan has ${items.length - MAX_LISTED} more.`;
  const plan = paragraphs(PLAN_INSTRUCTIONS, ...items.slice(0, MAX_LISTED), more);
  return folded("Fix plan, ready for a coding agent", codeBlock(plan, "markdown"));
}

/** A preview's part of a review or summary. It has no heading of its own, and its headings are of the fourth level. */
export function previewSection(review: PreviewReview, options: SectionOptions): string {
  const { top } = viewsOf(review);
  const lowerBlockers = blockersOf(review.findings).filter((finding) => !top.includes(finding));
  const rest = review.findings.filter((finding) => !finding.existing && !finding.blocking && !top.includes(finding));
  const existing = review.findings.filter((finding) => finding.existing);
  const notes = otherNotes(review);
  const about = [
    review.appType,
    prose(panelLine(review)),
    ...review.tags.map(code),
    ...(options.reportUrl ? [link("Full report", options.reportUrl)] : []),
  ];
  return paragraphs(
    `${tally(review)} **${verdictSentence(review, options.state)}**`,
    about.join(" · "),
    ...warnings(review).map((warning) => `> ${prose(warning)}`),
    changesPart(review, options),
    top.length > 0 && paragraphs("#### Top 5", rankingBasis(review), topList(review, top, options)),
    lowerBlockers.length > 0 && paragraphs("#### Also blocking", capped(lowerBlockers.map(brief))),
    ...fixedGroups(review).map(({ heading, findings }) =>
      paragraphs(`#### ${heading}`, capped(findings.map(({ id, title }) => `${prose(title)} · ${code(id)}`))),
    ),
    voteViews(review, "####"),
    folded(counted(rest.length, "more finding"), capped(rest.map(brief))),
    folded(`${counted(existing.length, "existing finding")}, also on the baseline`, capped(existing.map(brief))),
    !options.compact && foldedPlan(review),
    review.tags.includes(TAGS.checksOnly)
      ? capped(notes.map(prose))
      : folded(counted(notes.length, "note"), capped(notes.map(prose))),
    setupHints(review, "pull-request").map(prose).join(" "),
  );
}
