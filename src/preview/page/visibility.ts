import { overlapOf } from "./grid.js";
import { lineage } from "./tree.js";

export function isPainted(element: Element): boolean {
  return element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

export function screenRect(): DOMRect {
  return new DOMRect(0, 0, innerWidth, innerHeight);
}

export function pageLeftEdge(): number {
  return document.dir === "rtl" ? innerWidth - document.documentElement.scrollWidth : 0;
}

export function centreOf(element: Element): { x: number; y: number } {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export function topmostAt(x: number, y: number): Element | undefined {
  let element = document.elementFromPoint(x, y);
  while (element?.shadowRoot) {
    const inner = element.shadowRoot.elementFromPoint(x, y);
    if (!inner || inner === element) break;
    element = inner;
  }
  return element ?? undefined;
}

function meet(a: DOMRect, b: DOMRect): boolean {
  const { width, height } = overlapOf(a, b);
  return width > 1 && height > 1;
}

const CLIPPED_AWAY = /^rect\((\dpx,? ?){4}\)|inset\((50|100)%\)/;

/** Whether a person could see it, scrolling if need be. */
export function canBeSeen(element: Element): boolean {
  if (!isPainted(element)) return false;
  let rect = element.getBoundingClientRect();
  if (rect.width <= 1 || rect.height <= 1) return false;
  let escapes = false;
  for (const up of lineage(element).slice(0, -2)) {
    const { position, overflow, clip, clipPath } = getComputedStyle(up);
    if (CLIPPED_AWAY.test(clip + clipPath)) return false;
    if (position !== "static") escapes = false;
    if (up !== element && overflow !== "visible" && !escapes) {
      const frame = up.getBoundingClientRect();
      if (/auto|scroll/.test(overflow)) rect = frame;
      if (!meet(rect, frame)) return false;
    }
    if (position === "fixed") return meet(rect, screenRect());
    if (position === "absolute") escapes = true;
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  const height = Math.max(scrollHeight, document.body.scrollHeight);
  return meet(rect, new DOMRect(pageLeftEdge() - scrollX, -scrollY, scrollWidth, height));
}
