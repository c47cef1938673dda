import { createHash } from "node:crypto";
import { raisedBy, SEVERITIES } from "../../../findings/finding.js";
import type { PreviewReview } from "../../../findings/preview-review.js";
import { counted } from "../../../text/counted.js";
import { fixPlan, plannedFindings } from "../fix-plan.js";
import type { PanelRun } from "../run.js";
import { panelLine, setupHints, tally, verdictSentence, warnings } from "../wording.js";
import { inline, type Markup, markup } from "./markup.js";
import { rankingSections } from "./ranking.js";
import type { Screen } from "./screen.js";
import { compareSection, screensSection } from "./screens.js";
import { STYLE } from "./style.js";
import { voteSection } from "./vote.js";

function figures({ findings, comparison }: PreviewReview): Markup {
  const counts: [string, string, number][] = comparison
    ? [
        ["critical", "new", comparison.new],
        ["medium", "existing", comparison.existing],
        ["good", "fixed", comparison.fixed],
      ]
    : SEVERITIES.map((level) => [level, level, findings.filter(({ severity }) => severity === level).length]);
  return markup`<dl class="figures">${counts.map(([tone, label, count]) => markup`<div class="${count > 0 && tone}"><dt>${label}</dt><dd>${count}</dd></div>`)}</dl>`;
}

/**
 * The header's button. The fix plan is embedded in its link, because the report is often shared without the files
 * beside it.
 */
function mainAction(run: PanelRun): Markup {
  if (plannedFindings(run.review).length === 0) return markup`<a class="action" href="#screens">View the screens</a>`;
  const address = `data:text/markdown;charset=utf-8;base64,${Buffer.from(fixPlan(run)).toString("base64")}`;
  return markup`<a class="action" download="${run.files.fixPlan}" href="${address}">Download the fix plan</a>`;
}

function header(run: PanelRun, title: string): Markup {
  const { review, state, generatedAt, confidence } = run;
  // A pass is not shown in green where there are findings and blocking is off.
  const isAdviceOnly = review.failOn === "never" && review.findings.length > 0;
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
      <p class="verdict ${tone}"><strong>${verdictSentence(review, state)}</strong> ${tally(review)}</p>${mainAction(run)}</div>${figures(review)}</div>
    <dl class="about">${Object.entries(about).map(([label, text]) => text && markup`<div><dt>${label}</dt><dd>${text}</dd></div>`)}</dl>
    ${warnings(review).map((warning) => markup`<p class="warning">${warning}</p>`)}</header>`;
}

/** The filters start hidden and the page's script shows them, since they do nothing without it. */
function filters({ findings, routes }: PreviewReview): Markup {
  const select = (name: string, label: string, options: string[]): Markup =>
    markup`<span><label for="${name}">${label}</label> <select id="${name}"><option value="">All</option>
      ${options.map((option) => markup`<option value="${option}">${option}</option>`)}</select></span>`;
  return markup`<div class="filters" role="group" aria-label="Filters" hidden>
    <span id="shown" role="status">${counted(findings.length, "finding")}</span>
    ${select("persona", "Persona", [...new Set(findings.flatMap(raisedBy))].sort())}${select("route", "Route", routes)}</div>`;
}

/** The report as one HTML file that needs no network. `script` is the built panel-report.browser.ts. */
export function htmlReport(run: PanelRun, screens: readonly Screen[], script: string): string {
  const { review } = run;
  const title = screens[0]?.title || review.url;
  const notes = [...review.notes, ...setupHints(review, "cli")];
  const sections: [id: string, label: string, body: Markup | undefined | false][] = [
    ["ranking", "Ranking", review.findings.length + review.fixed.length > 0 && rankingSections(run, screens)],
    ["vote", "The vote", voteSection(review)],
    ["compare", "Before and after", compareSection(screens)],
    ["screens", "Screens", screensSection(screens, review.findings)],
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
<main><div class="bar"><nav aria-label="Sections">${sections.map(([id, label, body]) => body && markup`<a href="#${id}">${label}</a>`)}</nav>${filters(review)}</div>
${sections.map(([, , body]) => body)}</main>
<footer><p>Measured findings come from code. Judged ones are a model's opinion of the same evidence.</p></footer>
<script>${{ source: script }}</script></body></html>
`.source;
}
