// Finds fixed and sticky bars that hide the focused control. The browser scrolls a control onto the screen, but not out
// from under a bar. Only a control that is wholly hidden counts, as in WCAG 2.4.11.

import type { Dom } from "../../../page/dom.js";
import { shortName } from "../../../page/element-text.js";
import { overlapOf } from "../../../page/grid.js";
import { waitFully } from "../../../page/interaction/effects.js";
import { blur, focus } from "../../../page/interaction/input.js";
import { isOpaque } from "../../../page/paint.js";
import { focused, isInside, selfAndAncestors } from "../../../page/tree.js";
import { topmostAt } from "../../../page/visibility.js";
import type { Hit } from "../../probe.js";

const MOST_SECOND_LOOKS = 6;
/** These points along the control's diagonal must all lie under something opaque. */
const SPOTS = [0.05, 0.5, 0.95];

function hides(bar: Element, element: Element): boolean {
  const rect = element.getBoundingClientRect();
  const { width, height } = overlapOf(rect, bar.getBoundingClientRect());
  if (width < rect.width - 1 || height < rect.height - 1 || isInside(element, bar)) return false;
  return SPOTS.every((spot) => {
    const line = selfAndAncestors(topmostAt(rect.x + rect.width * spot, rect.y + rect.height * spot));
    return line.slice(0, line.indexOf(bar) + 1).some((layer) => isOpaque(getComputedStyle(layer)));
  });
}

/**
 * Goes down the page and up again, scrolling as the browser does for Tab, and reports each bar that wholly hides a
 * stop.
 */
export async function findCovering(dom: Dom, stops: Element[]): Promise<Hit<"covered">[]> {
  const bars = new Set(
    dom.visible
      .filter(({ box, style }) => box.width > 100 && box.height > 20 && /fixed|sticky/.test(style.position))
      .map((node) => node.element),
  );
  const inPath = (element: Element): boolean =>
    [...bars].some((bar) => overlapOf(element.getBoundingClientRect(), bar.getBoundingClientRect()).width > 0) &&
    !selfAndAncestors(element).some((up) => bars.has(up));
  const path = stops.filter(inPath);
  const hits: Hit<"covered">[] = [];
  let looks = 0;
  for (const [key, order] of [
    ["Tab", path],
    ["Shift+Tab", path.toReversed()],
  ] as const) {
    for (const element of order) {
      if (bars.size === 0 || looks >= MOST_SECOND_LOOKS) break;
      focus(element, true);
      const bar = [...bars].find((each) => hides(each, element));
      if (!bar) continue;
      // A bar may slide away, or a script may scroll on, once the page has heard of the move.
      looks++;
      await waitFully();
      if (focused() !== element || !hides(bar, element)) continue;
      for (const each of bars) if (isInside(each, bar)) bars.delete(each);
      const height = Math.round(bar.getBoundingClientRect().height);
      const detail = `This ${height} px high layer wholly covers ${shortName(element)} when ${key} reaches it.`;
      hits.push({ fault: "covered", at: dom.place(bar), detail });
    }
  }
  blur();
  return hits;
}
