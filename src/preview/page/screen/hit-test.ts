// The browser can say what lies at a point only while that point is on the screen.

import type { Dom } from "../dom.js";
import { rootOf } from "../tree.js";

export type Reveal = (element: Element, block?: ScrollLogicalPosition) => void;

/**
 * Runs work that scrolls elements onto the screen, and then puts all scrolling back. No frame is drawn in between, so
 * the page never sees another position. Without `block`, an element that is on the screen already is left where it is.
 */
export function whileScrolling(dom: Dom, work: (reveal: Reveal) => void): void {
  const positions = new Map<Element, ScrollToOptions>();
  work((element, block) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    if (!block && top >= 0 && bottom <= innerHeight && left >= 0 && right <= innerWidth) return;
    for (let up = dom.nodeOf(element)?.parent; up && !positions.has(up.element); up = up.parent)
      positions.set(up.element, { left: up.element.scrollLeft, top: up.element.scrollTop, behavior: "instant" });
    element.scrollIntoView({ block: block ?? "center", inline: "nearest", behavior: "instant" });
  });
  for (const [element, position] of positions)
    if (element.scrollTop !== position.top || element.scrollLeft !== position.left) element.scrollTo(position);
}

/** Lists the elements at a point of the screen from the top down, as seen from the tree that `near` is in. */
export function stackAt(near: Element, x: number, y: number): Element[] {
  return rootOf(near).elementsFromPoint(x, y);
}
