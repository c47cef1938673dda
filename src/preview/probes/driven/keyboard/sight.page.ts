// The page as it is now. The shared pass will not do once a probe has opened or moved something.

export function parentOf(element: Element): Element | undefined {
  const parent = element.assignedSlot ?? element.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : undefined;
}

/** The element and its ancestors, nearest first, across shadow roots. */
export function lineage(element: Element | undefined): Element[] {
  const line: Element[] = [];
  for (let up = element; up; up = parentOf(up)) line.push(up);
  return line;
}

export function isInside(element: Element | undefined, outer: Element): boolean {
  return lineage(element).includes(outer);
}

/** The element and all that is rendered under it, in order. */
export function elementsIn(root: Element, found: Element[] = []): Element[] {
  found.push(root);
  const assigned = root instanceof HTMLSlotElement ? root.assignedElements() : [];
  for (const child of assigned) elementsIn(child, found);
  if (assigned.length > 0) return found;
  for (let child = (root.shadowRoot ?? root).firstElementChild; child; child = child.nextElementSibling) {
    elementsIn(child, found);
  }
  return found;
}

export function focused(): Element | undefined {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element && element !== document.body ? element : undefined;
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

export function overlap(a: DOMRect, b: DOMRect): { across: number; down: number } {
  return {
    across: Math.min(a.right, b.right) - Math.max(a.left, b.left),
    down: Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  };
}

function meet(a: DOMRect, b: DOMRect): boolean {
  const { across, down } = overlap(a, b);
  return across > 1 && down > 1;
}

const CLIPPED_AWAY = /^rect\((\dpx,? ?){4}\)|inset\((50|100)%\)/;

/** Whether a person could see it, scrolling if need be. */
export function isShown(element: Element): boolean {
  if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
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
    if (position === "fixed") return meet(rect, new DOMRect(0, 0, innerWidth, innerHeight));
    if (position === "absolute") escapes = true;
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  const left = document.dir === "rtl" ? innerWidth - scrollWidth : 0;
  const height = Math.max(scrollHeight, document.body.scrollHeight);
  return meet(rect, new DOMRect(left - scrollX, -scrollY, scrollWidth, height));
}

export function textOf(element: Element): string {
  return `${element.shadowRoot?.lastElementChild?.textContent ?? ""} ${element.textContent}`
    .replace(/\s+/g, " ")
    .trim();
}

/** All that a control is called, for telling what it is for. */
export function wordsOf(element: Element): string {
  const named = ["aria-label", "title", "alt", "value"].map((name) => element.getAttribute(name) ?? "");
  return [textOf(element).slice(0, 80), ...named].join(" ").trim();
}

/** A short way to name an element in a sentence. */
export function called(element: Element): string {
  const [name] = [element.getAttribute("aria-label"), textOf(element), element.getAttribute("name")].filter(Boolean);
  return name ? `"${name.slice(0, 40)}"` : `<${element.localName}>`;
}

/** Equal for elements that were most likely stamped from one template. */
export function kindOf(element: Element): string {
  const own = ["id", "type", "role", "style"].map((name) => element.getAttribute(name)?.replace(/\d+/g, ""));
  const line = lineage(element).slice(0, 3);
  return [own, element.getAttributeNames(), line.map((up) => up.localName + up.getAttribute("class"))].join();
}
