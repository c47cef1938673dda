import { createHash } from "node:crypto";
import { blockersOf } from "../../../findings/blockers.js";
import { pageLocations, raisedBy, SEVERITIES } from "../../../findings/finding.js";
import type { PreviewReview } from "../../../findings/preview-review.js";
import { agreedCritical } from "../../../findings/votes.js";
import { counted } from "../../../text/counted.js";
import { silencedNotes } from "../../silenced.js";
import { CHANGES_HEADING, otherNotes } from "../changes.js";
import { fixPlan, plannedFindings } from "../fix-plan.js";
import type { PanelRun } from "../run.js";
import { panelLine, setupHints, tally, verdictSentence, warnings } from "../wording.js";
import { changesSection } from "./changes.js";
import { embeddedPictures, type Gallery } from "./gallery.js";
import { inline, type Markup, markup } from "./markup.js";
import { findingLink } from "./pieces.js";
import { rankingSections } from "./ranking.js";
import { screensSection } from "./screens.js";
import { STYLE } from "./style.js";
import { voteSection } from "./vote.js";

/** The first screen of a phone has room for this many titles. */
const MAX_URGENT = 5;

/** The large numbers count findings, as the sentence beside them does, and never elements. */
function figures({ findings, comparison }: PreviewReview): Markup {
  const figure = (level: string): Markup => {
    const count = findings.filter(({ severity, existing }) => severity === level && !existing).length;
    return markup`<div class="${count > 0 && level}"><dt>${comparison && "new "}${level}</dt><dd>${count}</dd></div>`;
  };
  return markup`<dl class="figures">${SEVERITIES.map(figure)}</dl>`;
}

/** Names the findings that the verdict counts: the blockers, or else the critical ones on which the personas agree. */
function urgentList({ findings }: PreviewReview): Markup | false {
  const blockers = blockersOf(findings);
  const urgent = blockers.length > 0 ? blockers : agreedCritical(findings);
  const more = urgent.length - MAX_URGENT;
  return (
    urgent.length > 0 &&
    markup`<ul class="urgent links">${urgent.slice(0, MAX_URGENT).map((finding) => markup`<li>${findingLink(finding, findings.indexOf(finding) + 1)}</li>`)}
      ${more > 0 && markup`<li><a href="#ranking">and ${more} more</a></li>`}</ul>`
  );
}

/**
 * The header's button. The fix plan is embedded in its link, because the report is often shared without the files
 * beside it.
 */
function mainAction(run: PanelRun): Markup | undefined {
  if (plannedFindings(run.review).length === 0) return undefined;
  const address = `data:text/markdown;charset=utf-8;base64,${Buffer.from(fixPlan(run)).toString("base64")}`;
  return markup`<a class="action" download="${run.files.fixPlan}" href="${address}">Download the fix plan</a>`;
}

function header(run: PanelRun, title: string): Markup {
  const { review, state, generatedAt, confidence } = run;
  // A pass is not shown in green where there are findings and blocking is off, or where the personas object.
  const isAdviceOnly =
    (review.failOn === "never" && review.findings.length > 0) || agreedCritical(review.findings).length > 0;
  const tone = { needs_revision: "critical", incomplete: "high", approved: !isAdviceOnly && "good" }[state];
  const about = {
    Site: review.url,
    Baseline: review.baseline,
    Type: `${review.appType}, confidence ${confidence.toFixed(2)}`,
    Panel: panelLine(review),
    Tags: review.tags.join(", "),
  };
  return markup`<header>
    <p class="masthead"><span><b>Design Gate</b> panel report</span>
      <time datetime="${generatedAt.toISOString()}">${generatedAt.toISOString().slice(0, 16).replace("T", " ")} UTC</time></p>
    <div class="opening"><div><h1>${title}</h1>
      <p class="verdict ${tone}"><strong>${verdictSentence(review, state)}</strong></p>${urgentList(review)}
      <p class="tally">${tally(review)}</p>${mainAction(run)}</div>${figures(review)}</div>
    <dl class="about">${Object.entries(about).map(([label, text]) => text && markup`<div><dt>${label}</dt><dd>${text}</dd></div>`)}</dl>
    ${warnings(review).map((warning) => markup`<p class="warning">${warning}</p>`)}</header>`;
}

/**
 * The filters start hidden and the page's script shows them, since they do nothing without it. Each is named after the
 * data attribute that it reads.
 */
function filters({ findings, comparison, changes = [] }: PreviewReview, { screens }: Gallery): Markup {
  const select = (name: string, label: string, options: readonly string[]): Markup | false =>
    options.length > 0 &&
    markup`<span><label for="${name}">${label}</label> <select id="${name}" name="${name}"><option value="">All</option>
      ${[...new Set(options)].map((option) => markup`<option value="${option}">${option}</option>`)}</select></span>`;
  const routes = [...screens, ...changes, ...findings.flatMap(pageLocations)].map(({ route }) => route);
  const status = [...(comparison ? ["new", "existing"] : []), ...(blockersOf(findings).length > 0 ? ["blocking"] : [])];
  return markup`<form id="view" class="filters scripted" aria-label="Filters" hidden>
    ${select("status", "Status", status)}${select("severity", "Severity", findings.length > 0 ? SEVERITIES : [])}
    ${select("personas", "Persona", findings.flatMap(raisedBy).sort())}
    ${select("routes", "Route", [...routes, ...changes.flatMap(({ alsoOn }) => alsoOn)].sort())}
    <span id="shown" role="status">${counted(findings.length, "finding")}</span></form>
    <p id="no-findings" class="empty" hidden>No finding matches these filters. <button type="button">Clear the filters</button></p>`;
}

/** The report as one HTML file that needs no network. `script` is the built panel-report.browser.ts. */
export function htmlReport(run: PanelRun, gallery: Gallery, script: string): string {
  const { review } = run;
  const title = gallery.screens[0]?.title || review.url;
  const notes = [
    ...silencedNotes(review),
    ...otherNotes(review),
    ...(gallery.isCut ? ["Long pages are cut short here; the evidence folder has the rest."] : []),
    ...setupHints(review, "cli"),
  ];
  const sections: [id: string, label: string, body: Markup | undefined | false][] = [
    ["changes", CHANGES_HEADING, changesSection(review, gallery)],
    ["ranking", "Findings", review.findings.length + review.fixed.length > 0 && rankingSections(run, gallery)],
    ["vote", "The vote", voteSection(review)],
    ["screens", "Screens", screensSection(gallery, review.findings)],
    [
      "notes",
      "Notes",
      notes.length > 0 &&
        markup`<section id="notes"><h2>Notes</h2><ul class="notes">${notes.map((note) => markup`<li>${inline(note)}</li>`)}</ul></section>`,
    ],
  ];
  // The content security policy lets only this script run, in case text from a page ever got past the escaping.
  const digest = createHash("sha256").update(script).digest("base64");
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${digest}'">
<title>Panel report: ${title}</title><link rel="icon" href="data:,">
<style>${{ source: STYLE }}</style></head>
<body>${header(run, title)}
<main><div class="bar"><nav aria-label="Sections">${sections.map(([id, label, body]) => body && markup`<a href="#${id}">${label}</a>`)}</nav>${filters(review, gallery)}</div>
${sections.map(([, , body]) => body)}</main>
<footer><p>Measured findings come from code. Judged ones are a model's opinion of the same evidence.</p></footer>
${embeddedPictures(gallery)}
<script>${{ source: script }}</script></body></html>
`.source;
}
