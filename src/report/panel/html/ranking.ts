// The ranked findings of the HTML report, each as a card with a close-up of its element.
import { intersection } from "../../../findings/box.js";
import { type Finding, pageLocations, raisedBy } from "../../../findings/finding.js";
import { placeCount } from "../../../findings/preview-compact.js";
import { viewsOf } from "../../../findings/votes.js";
import { counted } from "../../../text/counted.js";
import type { PanelRun } from "../run.js";
import { fixedGroups, originText, rankingBasis } from "../wording.js";
import { inline, type Markup, markup } from "./markup.js";
import { boxesOn, type Screen, shotId } from "./screen.js";

const LISTED_PLACES = 12;
/** The shape of a close-up. `ratio` is its height over its width, and the lengths are pixels of the page. */
const CROP = { minWidth: 420, ratio: 0.62, margin: 40 };

/** Crops the screenshots around the finding's first visible element, and keeps the crop inside the page. */
function closeUp(finding: Finding, rank: number, screens: readonly Screen[]): Markup | undefined {
  const [index, screen] = [...screens.entries()].find(([, screen]) => boxesOn(screen, finding).length > 0) ?? [];
  const box = screen && boxesOn(screen, finding)[0];
  const [first, last] = [screen?.shots[0]?.box, screen?.shots.at(-1)?.box];
  if (index === undefined || !screen || !box || !first || !last) return undefined;
  const wanted = Math.max(CROP.minWidth, box.width + 2 * CROP.margin, (box.height + CROP.margin) / CROP.ratio);
  const width = Math.min(first.width, wanted);
  const height = Math.min(width, Math.max(width * CROP.ratio, box.height + CROP.margin));
  const within = (start: number, limit: number): number => Math.max(0, Math.min(limit, start));
  const x = within(box.x + (box.width - width) / 2, first.width - width);
  const y = within(box.y + Math.min(box.height - height, -CROP.margin) / 2, last.y + last.height - height);
  const images = screen.shots.map(
    (shot, nth) =>
      intersection(shot.box, { x, y, width, height }) &&
      markup`<image data-shot="${shotId(index, nth)}" x="${shot.box.x}" y="${shot.box.y}" width="${shot.box.width}" height="${shot.box.height}"/>`,
  );
  return markup`<a class="close-up" href="#mark-${index}-${rank}"><svg viewBox="${x} ${y} ${width} ${height}" aria-hidden="true">${images}
    <rect x="${box.x - 4}" y="${box.y - 4}" width="${box.width + 8}" height="${box.height + 8}" rx="4"/></svg>
    <span>Show finding ${rank} on the page</span></a>`;
}

function places(finding: Finding): Markup {
  const [first, ...others] = pageLocations(finding)
    .slice(0, LISTED_PLACES)
    .map(
      ({ route, viewport, selector, detail }) =>
        markup`${route} on ${viewport} <code>${selector}</code>${detail && !finding.evidence?.includes(detail) && markup` <span class="soft">${detail}</span>`}`,
    );
  const unlisted = placeCount(finding) - LISTED_PLACES;
  return markup`${first ?? "The whole site"}${
    others.length > 0 &&
    markup`<details class="places"><summary>${counted(placeCount(finding) - 1, "more place")}</summary>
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

function card(finding: Finding, run: PanelRun, screens: readonly Screen[], isOpen: boolean): Markup {
  const rank = run.review.findings.indexOf(finding) + 1;
  const routes = [...new Set(pageLocations(finding).map(({ route }) => route))];
  const rows = {
    Why: inline(finding.why),
    Fix: inline(finding.fix),
    Evidence: finding.evidence && inline(finding.evidence),
    Where: places(finding),
    Verify: finding.verify && inline(finding.verify),
    File: finding.fileHint && markup`<code>${finding.fileHint}</code>`,
  };
  return markup`<details class="finding ${finding.severity}" id="finding-${rank}" data-rank="${rank}" ${isOpen && "open"}
    data-personas="${JSON.stringify(raisedBy(finding))}" data-routes="${JSON.stringify(routes)}">
    <summary>${head(finding, rank, run)}</summary>
    <div class="body"><dl>${Object.entries(rows).map(([label, text]) => text && markup`<dt>${label}</dt><dd>${text}</dd>`)}</dl>
    ${closeUp(finding, rank, screens)}</div></details>`;
}

export function rankingSections(run: PanelRun, screens: readonly Screen[]): Markup {
  const { review } = run;
  const { top } = viewsOf(review);
  const rest = review.findings.filter((finding) => !finding.existing && !top.includes(finding));
  const existing = review.findings.filter((finding) => finding.existing);
  const group = (heading: string, lede: string, findings: Finding[]): Markup | false =>
    findings.length > 0 &&
    markup`<section data-group><h2>${heading}</h2><p class="lede">${lede}</p>
      ${findings.map((finding) => card(finding, run, screens, finding.blocking || top.includes(finding)))}</section>`;
  const fixed = fixedGroups(review).map(
    ({ heading, findings }) =>
      markup`<section><h2>${heading}</h2><ul class="fixed">${findings.map(({ title }) => markup`<li>${title}</li>`)}</ul></section>`,
  );
  return markup`<div id="ranking">${group("Top 5", rankingBasis(review), top)}
    ${group("Other findings", "Open one for its evidence and its fix.", rest)}${fixed}
    ${group("Existing on the baseline", "This change did not bring these, so they never block.", existing)}</div>`;
}
