// The "What changed" section of the HTML report: a line for each change, and its pictures from both builds.
import type { Change, PreviewReview } from "../../../findings/preview-review.js";
import { CHANGES_HEADING, changePlace, coverageText, leftOutText, opinionsOf, opinionText } from "../changes.js";
import type { Crop, CropPair } from "../crop.js";
import { type Gallery, picture } from "./gallery.js";
import { inline, type Markup, markup } from "./markup.js";
import { stepList } from "./pieces.js";

/** On a phone, the sides of a wider crop are stacked, since they would be unreadable beside each other. */
const PHONE_WIDTH = 480;

/** The two sides lie beside each other, or on top of each other with a line between them that the reader moves. */
function pair(gallery: Gallery, { before, after }: CropPair, name: string): Markup {
  const side = (crop: Crop | undefined, label: string): Markup | undefined =>
    crop &&
    markup`<div class="side ${label.toLowerCase()}">${picture(gallery, crop, `${name}, ${label.toLowerCase()} the change`)}</div>`;
  const width = Math.max(before?.box.width ?? 0, after?.box.width ?? 0);
  return markup`<figure class="pair ${before && after && "both"} ${width > PHONE_WIDTH && "wide"}" style="--width:${Math.round(width)}px">
    <figcaption>${before && markup`<b>Before</b>`}${after && markup`<b>After</b>`}</figcaption>
    <div class="sides">${side(before, "Before")}${side(after, "After")}</div>
    ${before && after && markup`<input type="range" min="0" max="100" value="50" aria-label="How much to show of ${name} before the change">`}</figure>`;
}

function card(change: Change, review: PreviewReview, gallery: Gallery): Markup {
  const { id, kind, route, viewport, description, alsoOn, state } = change;
  const opinions = opinionsOf(review, change);
  const parts = gallery.changes.get(id) ?? [];
  const nameOf = (nth: number): string => `${route} on ${viewport}${parts.length > 1 ? `, part ${nth + 1}` : ""}`;
  return markup`<article class="change" data-routes="${JSON.stringify([route, ...alsoOn])}">
    <h3><code>${route}</code> <span class="soft">${changePlace(change)}</span> ${kind !== "changed" && markup`<span class="label">${kind}</span>`}</h3>
    <p>${inline(description)}</p>${stepList(state?.steps)}
    ${alsoOn.length > 0 && markup`<details class="places"><summary>The other routes</summary><p>${alsoOn.join(", ")}</p></details>`}
    ${parts.map((part, nth) => pair(gallery, part, nameOf(nth)))}
    ${
      opinions.length > 0 &&
      markup`<p class="judged">${opinions[0]?.summary}</p>
        <ul class="opinions">${opinions.map((opinion) => markup`<li><b>${opinion.persona}</b> ${opinionText(opinion)}</li>`)}</ul>`
    }</article>`;
}

export function changesSection(review: PreviewReview, gallery: Gallery): Markup | undefined {
  if (!review.changes) return undefined;
  const hasBothSides = [...gallery.changes.values()].flat().some(({ before, after }) => before && after);
  return markup`<section id="changes" aria-labelledby="changes-title"><h2 id="changes-title">${CHANGES_HEADING}</h2>
    <p class="lede">${coverageText(review)} ${hasBothSides && "Frames mark the regions that differ."}</p>
    ${hasBothSides && markup`<label class="switch scripted" hidden><input type="checkbox" name="slider" form="view"> Compare with a slider</label>`}
    ${review.changes.map((change) => card(change, review, gallery))}
    <p id="no-changes" class="empty" hidden>Nothing changed on this route.</p>
    ${leftOutText(review) && markup`<p class="left-out soft">${leftOutText(review)}</p>`}</section>`;
}
