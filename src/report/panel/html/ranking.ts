// The ranked findings of the HTML report, each as a card with a close-up of its element.
import { type Finding, type PageLocation, pageLocations, raisedBy } from "../../../findings/finding.js";
import { viewsOf } from "../../../findings/votes.js";
import { counted } from "../../../text/counted.js";
import { findingCrop, isOnScreen } from "../crop.js";
import type { PanelRun } from "../run.js";
import { fixedGroups, originText, rankingBasis, repeatsOf, screenText, verifyText } from "../wording.js";
import { type Gallery, picture } from "./gallery.js";
import { inline, type Markup, markup } from "./markup.js";
import { findingLink, stepList } from "./pieces.js";
import { markId } from "./screens.js";

const LISTED_PLACES = 50;

function closeUp(finding: Finding, rank: number, places: PageLocation[], gallery: Gallery): Markup | undefined {
  const found = findingCrop(gallery.screens, finding, places);
  if (!found) return undefined;
  return markup`<div class="close-up">${picture(gallery, found.crop, `Finding ${rank} on ${found.screen.route}`)}
    <a href="#${markId(gallery.screens.indexOf(found.screen), rank)}">Show finding ${rank} on the page</a></div>`;
}

function placeList(places: readonly PageLocation[], evidence: string | undefined): Markup {
  const [first, ...others] = places
    .slice(0, LISTED_PLACES)
    .map(
      (place) =>
        markup`${place.route} on ${screenText(place)} <code>${place.selector}</code>${place.detail && !evidence?.includes(place.detail) && markup` <span class="soft">${place.detail}</span>`}`,
    );
  const unlisted = places.length - LISTED_PLACES;
  return markup`${first ?? "The whole site"}${
    others.length > 0 &&
    markup`<details class="places"><summary>${counted(places.length - 1, "more place")}</summary>
      <ul>${others.map((place) => markup`<li>${place}</li>`)}${unlisted > 0 && markup`<li>and ${unlisted} more, in the evidence folder</li>`}</ul></details>`
  }`;
}

function head(finding: Finding, rank: number, run: PanelRun): Markup {
  return markup`<b class="pin">${rank}</b><h3>${finding.title}</h3>
    <span class="labels"><span class="label severity">${finding.severity}</span>
      ${finding.blocking && markup`<span class="label blocks">blocks</span>`}
      ${run.review.comparison && markup`<span class="label">${finding.existing ? "existing" : "new"}</span>`}
      ${run.seenIn[finding.id] && markup`<span class="label">seen before</span>`}
      <span>${originText(finding)}</span>${finding.wcag && markup`<span>WCAG ${finding.wcag}</span>`}<code>${finding.id}</code></span>
    ${finding.votes !== undefined && markup`<span class="impact"><b>${finding.impact.toFixed(1)}</b> impact</span>`}`;
}

/** The inside of a card. With a `route`, it speaks only of the finding's places on that route. */
function body(finding: Finding, { review }: PanelRun, gallery: Gallery, route?: string): Markup {
  const rankOf = (each: Finding): number => review.findings.indexOf(each) + 1;
  const places = pageLocations(finding).filter((place) => route === undefined || place.route === route);
  const [first] = places;
  const evidence = route === undefined ? finding.evidence : first?.detail;
  const state = gallery.screens.find((screen) => first && isOnScreen(first, screen))?.state;
  const repeats = repeatsOf(review, finding);
  const rows = {
    Why: inline(finding.why),
    Fix: inline(finding.fix),
    Evidence: evidence && inline(evidence),
    Where: placeList(places, evidence),
    Steps: stepList(first === finding.locations[0] ? finding.steps : state?.steps),
    Verify: finding.verify && inline(verifyText(finding)),
    File: finding.fileHint && markup`<code>${finding.fileHint}</code>`,
    "Same cause":
      repeats.length > 0 &&
      markup`<ul class="links">${repeats.map((other) => markup`<li>${findingLink(other, rankOf(other))}</li>`)}</ul>`,
  };
  return markup`<div class="body"><dl>${Object.entries(rows).map(([label, text]) => text && markup`<dt>${label}</dt><dd>${text}</dd>`)}</dl>
    ${closeUp(finding, rankOf(finding), places, gallery)}</div>`;
}

function card(finding: Finding, run: PanelRun, gallery: Gallery, isOpen: boolean): Markup {
  const rank = run.review.findings.indexOf(finding) + 1;
  const routes = [...new Set(pageLocations(finding).map(({ route }) => route))];
  const status = [finding.existing ? "existing" : "new", ...(finding.blocking ? ["blocking"] : [])];
  const whole = body(finding, run, gallery);
  const byRoute = (route: string): Markup =>
    markup`<div data-on="${route}" hidden>${body(finding, run, gallery, route)}</div>`;
  return markup`<details class="finding ${finding.severity}" id="finding-${rank}" data-rank="${rank}" ${isOpen && "open"}
    data-personas="${JSON.stringify(raisedBy(finding))}" data-routes="${JSON.stringify(routes)}"
    data-status="${JSON.stringify(status)}" data-severity="${JSON.stringify([finding.severity])}">
    <summary>${head(finding, rank, run)}</summary>
    ${routes.length > 1 ? markup`<div data-on="">${whole}</div>${routes.map(byRoute)}` : whole}</details>`;
}

export function rankingSections(run: PanelRun, gallery: Gallery): Markup {
  const { review } = run;
  const { top } = viewsOf(review);
  const rest = review.findings.filter((finding) => !finding.existing && !top.includes(finding));
  const existing = review.findings.filter((finding) => finding.existing);
  const group = (heading: string, lede: string, findings: Finding[]): Markup | false =>
    findings.length > 0 &&
    markup`<section data-group><h2>${heading}</h2><p class="lede">${lede}</p>
      ${findings.map((finding) => card(finding, run, gallery, finding.blocking || top.includes(finding)))}</section>`;
  const fixed = fixedGroups(review).map(
    ({ heading, findings }) =>
      markup`<section><h2>${heading}</h2><ul class="fixed">${findings.map(({ title }) => markup`<li>${title}</li>`)}</ul></section>`,
  );
  return markup`<div id="ranking">${group("Top 5", rankingBasis(review), top)}
    ${group("Other findings", "Open one for its evidence and its fix.", rest)}${fixed}
    ${group("Existing on the baseline", "This change did not bring these, so they never block.", existing)}</div>`;
}
