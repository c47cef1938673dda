// Decides what a person can see of the page as it is at this moment, and where it is on the screen.

import { overlapOf } from "./grid.js";
import { selfAndAncestors } from "./tree.js";

/** Whether no `display`, `visibility` or `opacity` hides the element. It may still be clipped or off the screen. */
export function isPainted(element: Element): boolean {
  return element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

export function screenRect(): DOMRect {
  return new DOMRect(0, 0, innerWidth, innerHeight);
}

/** A right-to-left page overflows to the left, so its left edge can be negative. */
export function pageLeftEdge(): number {
  return document.dir === "rtl" ? innerWidth - document.documentElement.scrollWidth : 0;
}

/** The point is measured from the corner of the screen. */
export function centreOf(element: Element): { x: number; y: number } {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Returns the element that a click at this point of the screen would hit, looking inside open shadow roots. */
export function topmostAt(x: number, y: number): Element | undefined {
  let element = document.elementFromPoint(x, y);
  while (element?.shadowRoot) {
    const inner = element.shadowRoot.elementFromPoint(x, y);
    if (!inner || inner === element) break;
    element = inner;
  }
  return element ?? undefined;
}

function intersects(a: DOMRect, b: DOMRect): boolean {
  const { width, height } = overlapOf(a, b);
  return width > 1 && height > 1;
}

/** Matches the `clip` and `clip-path` values that are commonly used to show text to screen readers only. */
const CLIPPED_AWAY = /^rect\((\dpx,? ?){4}\)|inset\((50|100)%\)/;

/**
 * Whether a person could see the element, scrolling if need be. Unlike `PageNode.visible`, it checks every ancestor
 * that clips.
 */
export function canBeSeen(element: Element): boolean {
  if (!isPainted(element)) return false;
  let rect = element.getBoundingClientRect();
  if (rect.width <= 1 || rect.height <= 1) return false;
  // An absolutely positioned box is not clipped by the static ancestors between it and its containing block.
  let escapes = false;
  for (const up of selfAndAncestors(element).slice(0, -2)) {
    const { position, overflow, clip, clipPath } = getComputedStyle(up);
    if (CLIPPED_AWAY.test(clip + clipPath)) return false;
    if (position !== "static") escapes = false;
    if (up !== element && overflow !== "visible" && !escapes) {
      const frame = up.getBoundingClientRect();
      // Scrolling can bring the element anywhere in this box, so from here on the box stands for it.
      if (/auto|scroll/.test(overflow)) rect = frame;
      if (!intersects(rect, frame)) return false;
    }
    if (position === "fixed") return intersects(rect, screenRect());
    if (position === "absolute") escapes = true;
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  const height = Math.max(scrollHeight, document.body.scrollHeight);
  return intersects(rect, new DOMRect(pageLeftEdge() - scrollX, -scrollY, scrollWidth, height));
}
