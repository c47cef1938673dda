// The Markdown report file of a run of the panel.

import { blockersOf } from "../../findings/blockers.js";
import { type Finding, pageLocations } from "../../findings/finding.js";
import { viewsOf } from "../../findings/votes.js";
import { cell, code, prose } from "../../text/escape.js";
import { bullets, paragraphs } from "../layout.js";
import { silencedNotes } from "../silenced.js";
import { CHANGES_HEADING, coverageText, leftOutText, otherNotes } from "./changes.js";
import type { PanelRun } from "./run.js";
import {
  changeItem,
  detailLines,
  factsMarkdown,
  findingLine,
  placeMarkdown,
  voteViews,
  whereMarkdown,
} from "./views.js";
import {
  fixedGroups,
  panelLine,
  rankingBasis,
  repeatsOf,
  setupHints,
  tally,
  verdictSentence,
  verifyText,
  warnings,
} from "./wording.js";

const LISTED_PLACES = 10;
const LISTED_ROUTES = 12;

/**
 * Links to a file beside the report. `encodeURI` leaves `(`, `)`, `#` and `?` alone, and they would end the link or its
 * path.
 */
function fileLink(label: string, path: string): string {
  return `[${label}](${encodeURI(path).replace(/[()#?]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)})`;
}

function entry(finding: Finding, run: PanelRun): string {
  const picture = run.marked[finding.id];
  const seenIn = run.seenIn[finding.id];
  const [, ...others] = pageLocations(finding).slice(0, LISTED_PLACES);
  const places = others.map(
    (place) => `\n  - ${placeMarkdown(place)}${place.detail ? `: ${prose(place.detail)}` : ""}`,
  );
  const [where, ...details] = detailLines(finding, 1, repeatsOf(run.review, finding));
  const { evidencePath } = finding;
  return paragraphs(
    `### ${run.review.findings.indexOf(finding) + 1}. ${prose(finding.title)}`,
    `${factsMarkdown(finding)}${seenIn ? ` · seen before, in ${fileLink("an earlier report", seenIn)}` : ""}`,
    bullets([
      `${where}${places.join("")}`,
      ...details,
      ...(finding.verify ? [`**Verify:** ${prose(verifyText(finding))}`] : []),
      ...(evidencePath ? [`**Source:** ${fileLink("evidence file", `${run.files.evidence}/${evidencePath}`)}`] : []),
    ]),
    picture && `!${fileLink("The element, outlined", `${run.files.evidence}/${picture}`)}`,
  );
}

function existingTable(findings: readonly Finding[]): string {
  const row = (finding: Finding): string[] => [
    code(finding.id),
    finding.severity,
    prose(finding.title),
    whereMarkdown(finding, 1),
  ];
  const rows = [["Id", "Severity", "Finding", "Where"], ["---", "---", "---", "---"], ...findings.map(row)];
  return rows.map((cells) => `| ${cells.map(cell).join(" | ")} |`).join("\n");
}

function changesList({ review, files }: PanelRun): string {
  const items = (review.changes ?? []).map((change) => {
    const picture = change.picture ? `!${fileLink("Before and after", `${files.evidence}/${change.picture}`)}` : "";
    return changeItem(review, change, picture);
  });
  return paragraphs(prose(coverageText(review)), ...items, prose(leftOutText(review)));
}

function section(heading: string, body: string): string {
  return body && `## ${heading}\n\n${body}`;
}

export function markdownReport(run: PanelRun): string {
  const { review, files } = run;
  const { top } = viewsOf(review);
  const rest = review.findings.filter((finding) => !finding.existing && !top.includes(finding));
  const existing = review.findings.filter((finding) => finding.existing);
  const moreRoutes = review.routes.length - LISTED_ROUTES;
  const about = [
    `**Type:** ${review.appType}, confidence ${run.confidence.toFixed(2)}`,
    `**Routes:** ${review.routes.slice(0, LISTED_ROUTES).map(code).join(", ")}${moreRoutes > 0 ? ` and ${moreRoutes} more` : ""}`,
    `**Panel:** ${prose(panelLine(review))}`,
    ...(review.baseline === undefined ? [] : [`**Baseline:** ${code(review.baseline)}`]),
    ...(review.tags.length > 0 ? [`**Tags:** ${review.tags.map(code).join(", ")}`] : []),
    `**Made:** ${run.generatedAt.toISOString()}, with a ${fileLink("fix plan", files.fixPlan)} and a ${fileLink("visual report", files.html)}`,
  ];
  const entries = (findings: Finding[]): string => paragraphs(...findings.map((finding) => entry(finding, run)));
  const report = paragraphs(
    `# Design panel report on ${code(review.url)}`,
    `**${verdictSentence(review, run.state)}** ${tally(review)}`,
    ...warnings(review).map((warning) => `> ${prose(warning)}`),
    bullets(about),
    section(CHANGES_HEADING, changesList(run)),
    section("Blocking", bullets(blockersOf(review.findings).map(findingLine))),
    ...fixedGroups(review).map(({ heading, findings }) =>
      section(heading, bullets(findings.map(({ title }) => prose(title)))),
    ),
    top.length > 0 && section("Top 5", paragraphs(rankingBasis(review), entries(top))),
    voteViews(review, "##"),
    section("Other findings", entries(rest)),
    existing.length > 0 && section("Existing on the baseline", existingTable(existing)),
    section(
      "Notes",
      bullets([...silencedNotes(review), ...otherNotes(review), ...setupHints(review, "cli")].map(prose)),
    ),
  );
  return `${report}\n`;
}
