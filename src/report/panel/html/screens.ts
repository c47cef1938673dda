// The "Screens" section of the HTML report, which draws the findings' boxes over the screenshots.
import { type Box, intersection } from "../../../findings/box.js";
import type { Finding } from "../../../findings/finding.js";
import { boxesOn, type Screen, type Shot } from "../crop.js";
import { type Gallery, picture } from "./gallery.js";
import { type Markup, markup } from "./markup.js";
import { findingLink } from "./pieces.js";

/** Every box is drawn, but a number on each of a finding's further boxes would bury the page. */
const MAX_PINS = { new: 12, existing: 1 };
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

/** The id of a finding's first box on a screen. */
export function markId(screen: number, rank: number): string {
  return `mark-${screen}-${rank}`;
}

/** One box that is drawn for a finding. */
interface Mark {
  finding: Finding;
  rank: number;
  box: Box;
  /** Whether it is the finding's first box on this screen, which the close-up links to. */
  isFirst: boolean;
  hasPin: boolean;
}

function marksOn(screen: Screen, findings: readonly Finding[]): Mark[] {
  return findings.flatMap((finding, index) =>
    boxesOn(screen, finding).map((box, nth) => ({
      finding,
      rank: index + 1,
      box,
      isFirst: nth === 0,
      hasPin: nth < MAX_PINS[finding.existing ? "existing" : "new"],
    })),
  );
}

function nameOf({ viewport, state }: Screen): string {
  return state ? `${viewport}, ${state.name}` : viewport;
}

function markedShot(gallery: Gallery, screen: Screen, shot: Shot, marks: readonly Mark[]): Markup {
  const reach = shot.box.width * PIN_REACH[screen.viewport];
  const here = marks.filter(({ box }) => intersection(box, shot.box));
  const pinned = here.filter(({ hasPin }) => hasPin);
  const boxes = here.map((mark) => {
    const { finding, rank, box, isFirst, hasPin } = mark;
    // A box can span several pictures of a long page, and gets its pin only in the first.
    const startsHere = screen.tiles.find((other) => intersection(box, other.box)) === shot;
    // The pin is shifted once for each earlier pin that it would cover.
    const stacked = pinned
      .slice(0, pinned.indexOf(mark))
      .filter((other) => Math.hypot(other.box.x - box.x, other.box.y - box.y) < reach).length;
    const atEdge = box.x - shot.box.x < reach * 0.7 || box.y - shot.box.y < reach * 0.7;
    return markup`<span class="mark ${finding.severity} ${finding.existing && "old"}" aria-hidden="true" data-rank="${rank}"
      ${isFirst && startsHere && markup`id="${markId(gallery.screens.indexOf(screen), rank)}"`} style="${placed(box, shot.box)};--stack:${stacked}">${
        startsHere &&
        hasPin &&
        markup`<b class="pin ${atEdge && (box.height < 2 * reach ? "under" : "inside")}">${rank}</b>`
      }</span>`;
  });
  const label = `Page ${screen.route} on ${nameOf(screen)}, part ${screen.tiles.indexOf(shot) + 1} of ${screen.tiles.length}`;
  return markup`<div class="shot">${picture(gallery, { box: shot.box, tiles: [shot], regions: [] }, label)}${boxes}</div>`;
}

function figure(gallery: Gallery, screen: Screen, findings: readonly Finding[]): Markup {
  const marks = marksOn(screen, findings);
  return markup`<figure class="${screen.viewport}"><figcaption>${nameOf(screen)}</figcaption>
    <div class="frame" tabindex="0" role="group" aria-label="Page ${screen.route} on ${nameOf(screen)}">
      ${screen.tiles.map((shot) => markedShot(gallery, screen, shot, marks))}</div></figure>`;
}

export function screensSection(gallery: Gallery, findings: readonly Finding[]): Markup | undefined {
  const screens = gallery.screens.filter(({ tiles }) => tiles.length > 0);
  if (screens.length === 0) return undefined;
  const routes = [...new Set(screens.map(({ route }) => route))].map((route) => {
    const own = screens.filter((screen) => screen.route === route);
    const legend = findings.flatMap((finding, index) =>
      own.some((screen) => boxesOn(screen, finding).length > 0)
        ? markup`<li data-rank="${index + 1}">${findingLink(finding, index + 1)}</li>`
        : [],
    );
    return markup`<div class="page" data-routes="${JSON.stringify([route])}">
      <h3><code>${route}</code> <span>${own[0]?.title}</span></h3>
      <div class="devices">${own.map((screen) => figure(gallery, screen, findings))}</div>
      ${legend.length > 0 && markup`<ul class="legend links">${legend}</ul>`}</div>`;
  });
  return markup`<section id="screens" aria-labelledby="screens-title"><h2 id="screens-title">Screens</h2>
    <p class="lede">Each frame scrolls. Point at a finding below it to see its places alone. Escape brings back the others.</p>${routes}</section>`;
}
