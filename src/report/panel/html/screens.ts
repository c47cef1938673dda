// The "Screens" and "Before and after" sections of the HTML report, which draw boxes over the screenshots.
import { type Box, intersection } from "../../../findings/box.js";
import type { Finding } from "../../../findings/finding.js";
import { type Markup, markup } from "./markup.js";
import { boxesOn, type Screen, type Shot, shotId } from "./screen.js";

const MAX_BOXES = 30;
/**
 * How many of a finding's boxes are always drawn, for the top five and for the others. More would bury the page, so the
 * rest show only while their finding is pointed at.
 */
const ALWAYS_SHOWN = { top: 3, other: 1 };
/** Pins nearer than this, as a share of the page's width, would cover each other. */
const PIN_REACH = { desktop: 0.03, tablet: 0.06, mobile: 0.09 };

function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(3)}%`;
}

/** The CSS that positions `box` over a picture. It is in percentages, so that it scales with the picture. */
function placed(box: Box, within: Box): string {
  const { x, y, width, height } = intersection(box, within) ?? { ...within, width: 0, height: 0 };
  const [left, top] = [percent(x - within.x, within.width), percent(y - within.y, within.height)];
  return `left:${left};top:${top};width:${percent(width, within.width)};height:${percent(height, within.height)}`;
}

function image({ box, data }: Shot, alt: string, id?: string): Markup {
  const source = { source: Buffer.from(data).toString("base64") };
  return markup`<img ${id && markup`id="${id}"`} alt="${alt}" width="${Math.round(box.width)}" height="${Math.round(box.height)}" src="data:image/jpeg;base64,${source}">`;
}

/** One box that is drawn for a finding. */
interface Mark {
  finding: Finding;
  rank: number;
  box: Box;
  /** Whether it is the finding's first box on this screen, which the close-up links to. */
  isFirst: boolean;
  /** Whether it is beyond `ALWAYS_SHOWN`. */
  isExtra: boolean;
}

function marksOn(screen: Screen, findings: readonly Finding[]): Mark[] {
  return findings.flatMap((finding, index) =>
    boxesOn(screen, finding)
      .slice(0, MAX_BOXES)
      .map((box, nth) => ({
        finding,
        rank: index + 1,
        box,
        isFirst: nth === 0,
        isExtra: nth >= ALWAYS_SHOWN[index < 5 ? "top" : "other"],
      })),
  );
}

function markedShot(screen: Screen, index: number, shot: Shot, marks: readonly Mark[]): Markup {
  const nth = screen.shots.indexOf(shot);
  const reach = shot.box.width * PIN_REACH[screen.viewport];
  const here = marks.filter(({ box }) => intersection(box, shot.box));
  const boxes = here.map((mark, order) => {
    const { finding, rank, box, isFirst, isExtra } = mark;
    // A box can span several pictures of a long page, and gets its pin only in the first.
    const startsHere = screen.shots.find((other) => intersection(box, other.box)) === shot;
    // The pin is shifted once for each earlier pin that it would cover.
    const stacked = here
      .slice(0, order)
      .filter((o) => !o.isExtra && Math.hypot(o.box.x - box.x, o.box.y - box.y) < reach).length;
    const atEdge = box.x - shot.box.x < reach * 0.7 || box.y - shot.box.y < reach * 0.7;
    return markup`<span class="mark ${finding.severity} ${finding.existing && "old"} ${isExtra && "extra"}" aria-hidden="true" data-rank="${rank}"
      ${isFirst && startsHere && markup`id="mark-${index}-${rank}"`} style="${placed(box, shot.box)};--stack:${stacked}">${
        startsHere &&
        !isExtra &&
        markup`<b class="pin ${atEdge && (box.height < 2 * reach ? "under" : "inside")}">${rank}</b>`
      }</span>`;
  });
  const alt = `Page ${screen.route} on ${screen.viewport}, part ${nth + 1} of ${screen.shots.length}`;
  return markup`<div class="shot">${image(shot, alt, shotId(index, nth))}${boxes}</div>`;
}

function figure(screen: Screen, index: number, findings: readonly Finding[]): Markup {
  const marks = marksOn(screen, findings);
  return markup`<figure class="${screen.viewport}"><figcaption>${screen.viewport}</figcaption>
    <div class="frame" tabindex="0" role="group" aria-label="Page ${screen.route} on ${screen.viewport}">
      ${screen.shots.map((shot) => markedShot(screen, index, shot, marks))}</div></figure>`;
}

export function screensSection(screens: readonly Screen[], findings: readonly Finding[]): Markup {
  const routes = [...new Set(screens.map(({ route }) => route))].map((route) => {
    const own = screens.filter((screen) => screen.route === route);
    const legend = findings.flatMap((finding, index) =>
      own.some((screen) => boxesOn(screen, finding).length > 0)
        ? markup`<li data-rank="${index + 1}"><a href="#finding-${index + 1}"><b class="pin ${finding.severity}">${index + 1}</b> <span>${finding.title}</span></a></li>`
        : [],
    );
    return markup`<div class="page" data-route="${route}">
      <h3><code>${route}</code> <span>${own[0]?.title}</span></h3>
      <div class="devices">${own.map((screen) => figure(screen, screens.indexOf(screen), findings))}</div>
      ${legend.length > 0 && markup`<ul class="legend">${legend}</ul>`}</div>`;
  });
  return markup`<section id="screens" aria-labelledby="screens-title"><h2 id="screens-title">Screens</h2>
    <p class="lede">Each frame scrolls. Point at a finding below it to see its places alone.</p>${routes}</section>`;
}

/** A slider between the baseline and the preview, for a screen on which something changed. */
function slider(screen: Screen, index: number): Markup | undefined {
  const { before, route, viewport } = screen;
  if (!before?.changed.length || before.shots.length === 0) return undefined;
  const name = `${route} on ${viewport}`;
  const after = screen.shots.map((shot, nth) => {
    const regions = before.changed.filter((box) => intersection(box, shot.box));
    return markup`<div class="shot"><svg viewBox="0 0 ${shot.box.width} ${shot.box.height}" role="img" aria-label="Page ${name} after the change, part ${nth + 1}">
      <image data-shot="${shotId(index, nth)}" width="${shot.box.width}" height="${shot.box.height}"/></svg>
      ${regions.map((box) => markup`<span class="changed" style="${placed(box, shot.box)}"></span>`)}</div>`;
  });
  const earlier = before.shots.map((shot, nth) => image(shot, `Page ${name} before the change, part ${nth + 1}`));
  return markup`<figure class="compare ${viewport}" data-route="${route}"><figcaption><code>${route}</code> ${viewport}</figcaption>
    <input type="range" min="0" max="100" value="50" aria-label="How much to show of ${name} before the change">
    <div class="frame" tabindex="0" role="group" aria-label="Before and after: ${name}">
      <div class="layers"><div>${after}</div><div class="before">${earlier}</div></div></div></figure>`;
}

export function compareSection(screens: readonly Screen[]): Markup | undefined {
  const sliders = screens.flatMap((screen, index) => slider(screen, index) ?? []);
  if (sliders.length === 0) return undefined;
  return markup`<section id="compare" aria-labelledby="compare-title"><h2 id="compare-title">Before and after</h2>
    <p class="lede">The baseline is left of the line. Dashed boxes mark what changed.</p>
    <div class="devices">${sliders}</div></section>`;
}
