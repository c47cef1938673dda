// A preview's review as Markdown for a pull request.

import { blockersOf } from "../../findings/blockers.js";
import type { Finding } from "../../findings/finding.js";
import { type PreviewReview, TAGS } from "../../findings/preview-review.js";
import { viewsOf } from "../../findings/votes.js";
import type { State } from "../../gate/state.js";
import { counted } from "../../text/counted.js";
import { code, codeBlock, link, prose } from "../../text/escape.js";
import { bullets, folded, paragraphs } from "../layout.js";
import { PLAN_INSTRUCTIONS, planItem, plannedFindings } from "./fix-plan.js";
import { detailLines, findingLine, voteViews, whereMarkdown } from "./views.js";
import { fixedGroups, panelLine, rankingBasis, setupHints, tally, verdictSentence, warnings } from "./wording.js";

const MAX_LISTED = 15;

export interface SectionOptions {
  /** The state that the opening sentence puts into words. */
  state: State;
  /** The URL of each finding's marked screenshot, by the finding's id. */
  imageUrls: Record<string, string>;
  reportUrl?: string;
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
function picture(url: string | undefined): string {
  const image = url ? link("The element, outlined", url) : "";
  return url && image.startsWith("[") ? `!${image}\n\n${link("Open the screenshot", url)}` : "";
}

/** One finding in full, as an inline comment shows it. */
export function previewFinding(finding: Finding, imageUrl?: string): string {
  return paragraphs(findingLine(finding), bullets(detailLines(finding, 3)), picture(imageUrl));
}

function topList(top: readonly Finding[], { imageUrls, compact }: SectionOptions): string {
  const items = top.map((finding, index) => {
    const text = compact ? brief(finding) : previewFinding(finding, imageUrls[finding.id]);
    return `${index + 1}. ${text.replace(/\n(?=.)/g, "\n   ")}`;
  });
  return items.join(compact ? "\n" : "\n\n");
}

function foldedPlan(review: PreviewReview): string {
  const items = plannedFindings(review).map((finding) => planItem(finding));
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
    top.length > 0 && paragraphs("#### Top 5", rankingBasis(review), topList(top, options)),
    lowerBlockers.length > 0 && paragraphs("#### Also blocking", capped(lowerBlockers.map(brief))),
    ...fixedGroups(review).map(({ heading, findings }) =>
      paragraphs(`#### ${heading}`, capped(findings.map(({ id, title }) => `${prose(title)} · ${code(id)}`))),
    ),
    voteViews(review, "####"),
    folded(counted(rest.length, "more finding"), capped(rest.map(brief))),
    folded(`${counted(existing.length, "existing finding")}, also on the baseline`, capped(existing.map(brief))),
    !options.compact && foldedPlan(review),
    review.tags.includes(TAGS.checksOnly)
      ? capped(review.notes.map(prose))
      : folded(counted(review.notes.length, "note"), capped(review.notes.map(prose))),
    setupHints(review, "pull-request").map(prose).join(" "),
  );
}
