// Measures the lines of text at their usual size and at twice that size, and reports what the zoom makes worse.

import type { Box } from "../../../../findings/box.js";
import { memoize } from "../../../../memoize.js";
import type { Dom, PageNode } from "../../../page/dom.js";
import { gridOf, overlapOf } from "../../../page/grid.js";
import { closest } from "../../../page/roles.js";
import { blockOf, lineRects, showsOwnText } from "../../../page/text-layout.js";
import { quoted } from "../../../page/words.js";
import type { Hit } from "../../probe.js";
import { type BoundedText, type Limit, mayOutgrow, withBounds } from "./room.page.js";
import { withTextDoubled } from "./zoom.page.js";

const CONTROLS = "a,button,summary,label,[role=button]";
const MOST_TEXTS = 2000;
/** A line's box is taller than its letters, so this share of its height can be cut off unnoticed. */
const SPARE = 0.35;

interface Line {
  text: BoundedText;
  box: Box;
}

/**
 * Measures the texts at their present size. `cut` holds the most that any line of a text sticks out of a box that cuts
 * it, and `lines` holds the lines that are still in view.
 */
function layOut(texts: BoundedText[]): { cut: Map<BoundedText, { by: number; box: PageNode }>; lines: Line[] } {
  const rectOf = memoize((node: PageNode) => node.element.getBoundingClientRect());
  const cut = new Map<BoundedText, { by: number; box: PageNode }>();
  const lines: Line[] = [];
  for (const text of texts) {
    for (const line of lineRects(text.node)) {
      // Once an inner box scrolls or shortens the line on purpose, an outer box that cuts it is not to blame.
      const outside = (limit: Limit | undefined, side: "width" | "height", reachable = false): boolean => {
        if (!limit) return false;
        const by = line[side] - Math.max(0, overlapOf(line, rectOf(limit.box))[side]);
        if (by <= SPARE * line.height) return outside(limit.outer, side, reachable || !limit.cuts);
        if (limit.cuts && !reachable && by > (cut.get(text)?.by ?? 0)) cut.set(text, { by, box: limit.box });
        return true;
      };
      if (!outside(text.down, "height") && !outside(text.across, "width")) lines.push({ text, box: line });
    }
  }
  return { cut, lines };
}

/** Maps each text to a text of another block that it overlaps. */
function collisions(lines: Line[]): Map<BoundedText, BoundedText> {
  const near = gridOf(lines);
  const found = new Map<BoundedText, BoundedText>();
  for (const { text, box } of lines) {
    const other = near(box, 0).find((line) => {
      if (line.text === text) return false;
      const [shared, size] = [overlapOf(box, line.box), Math.min(box.height, line.box.height)];
      return shared.height > 0.4 * size && shared.width > size && blockOf(line.text.node) !== blockOf(text.node);
    });
    if (other) found.set(text, other.text);
  }
  return found;
}

/**
 * Whether a box that cut its text even before the zoom seems to do so on purpose: it holds slides, or an excerpt with a
 * control that shows the rest.
 */
function isHeldBack(box: PageNode): boolean {
  const beside = [box.element.previousElementSibling, box.element, box.element.nextElementSibling];
  const offersMore = (element: Element | null): boolean =>
    !!element && (element.matches(CONTROLS) || !!element.querySelector(CONTROLS));
  return box.children.length > 1 || !!box.element.closest(CONTROLS) || beside.some(offersMore);
}

export function findZoomFaults(dom: Dom): Hit<"cutOff" | "overlaps">[] {
  const holders = dom.nodes.filter(
    (node) => showsOwnText(node) && node.element instanceof HTMLElement && /[\p{L}\p{N}]{2}/u.test(node.ownText),
  );
  const texts = withBounds(dom.sample(holders, MOST_TEXTS, "texts"));
  if (!mayOutgrow(texts)) return [];

  const before = layOut(texts);
  const after = withTextDoubled(dom, () => layOut(texts));
  const shownBefore = new Set(before.lines.map((line) => line.text));
  const hits = new Map<PageNode, Hit<"cutOff" | "overlaps">>();
  for (const [text, { by, box }] of after.cut) {
    if (hits.has(box)) continue;
    if (before.cut.has(text) && (!shownBefore.has(text) || isHeldBack(box))) continue;
    const size = `${Math.round(box.box.width)} x ${Math.round(box.box.height)} px`;
    const detail = `${quoted(text.node.ownText)} loses ${Math.round(by)} px or more to the edge of this ${size} box.`;
    hits.set(box, { fault: "cutOff", at: dom.place(box), detail });
  }

  const floats = (node: PageNode): boolean => !!closest(node, (up) => /fixed|sticky/.test(up.style.position));
  const colliding = collisions(after.lines);
  const collidedBefore = colliding.size > 0 ? collisions(before.lines) : colliding;
  const explained = new Set<BoundedText>();
  for (const [text, other] of colliding) {
    // An overlap is reported once, at the box that failed to grow. Fixed and sticky text is meant to lie over other
    // text.
    const box = text.rigid;
    if (
      !box ||
      hits.has(box) ||
      explained.has(text) ||
      collidedBefore.has(text) ||
      floats(text.node) ||
      floats(other.node)
    )
      continue;
    if (closest(other.node, (up) => up === box)) continue;
    explained.add(other);
    const detail = `${quoted(text.node.ownText)} runs over ${quoted(other.node.ownText)}.`;
    hits.set(box, { fault: "overlaps", at: dom.place(box), detail });
  }
  return [...hits.values()];
}
