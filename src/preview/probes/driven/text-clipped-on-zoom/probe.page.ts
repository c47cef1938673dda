// Measures the lines of text at their usual size and at twice that size, and reports what the zoom makes worse.

import type { Box } from "../../../../findings/box.js";
import { memoize } from "../../../../memoize.js";
import type { Dom, PageNode } from "../../../page/dom.js";
import { controlWords, textOf } from "../../../page/element-text.js";
import { isLigature } from "../../../page/exceptions/icons.js";
import { gridOf, overlapOf } from "../../../page/grid.js";
import { closest } from "../../../page/roles.js";
import { blockOf, lineRects, showsOwnText } from "../../../page/text-layout.js";
import { elementsIn } from "../../../page/tree.js";
import { mayBeEnglish, quoted } from "../../../page/words.js";
import type { Hit } from "../../probe.js";
import { type BoundedText, type Limit, mayOutgrow, withBounds } from "./room.page.js";
import { withTextDoubled } from "./zoom.page.js";

const CONTROLS = "a,button,summary,label,[role=button]";
const MORE = /\b(more|expand|show|read|continue|full|view|see|details|next|previous)\b/i;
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

/** Whether a script scales the text's stage to the box, as with slides, which the browser's zoom does not enlarge. */
function isScaledToFit(node: PageNode, box: PageNode): boolean {
  const scales = ({ element }: PageNode): boolean => /scale\((?!1\))|zoom:/.test(element.getAttribute("style") ?? "");
  return box.box.width >= innerWidth && closest(node, (up) => up === box || scales(up)) !== box;
}

/** Whether a text that stands still begins in the box, so that a person sees its start and misses its end. */
function startsInside({ node }: BoundedText, box: PageNode): boolean {
  const [line] = lineRects(node);
  const shared = line && overlapOf(line, box.element.getBoundingClientRect());
  if (!line || !shared || shared.width < 2 * line.height || shared.height < line.height / 2) return false;
  return box.element.getAnimations({ subtree: true }).length === 0 && !closest(node, (up) => up.tag === "marquee");
}

/**
 * Whether a box that cut its text even before the zoom seems to do so on purpose: it holds slides, or an excerpt with a
 * control that shows the rest.
 */
function isHeldBack(box: PageNode): boolean {
  const { element } = box;
  const showsMore = (control: Element): boolean =>
    control.matches('summary, [aria-expanded], [aria-controls], a[href="#"], :is(h1, h2, h3, h4, h5, h6) a') ||
    !/\p{L}/u.test(textOf(control)) ||
    (mayBeEnglish(box) ? MORE.test(controlWords(control)) : true);
  const beside = [element.previousElementSibling, element, element.nextElementSibling];
  const controls = beside.flatMap((near) => (near ? elementsIn(near) : [])).filter((each) => each.matches(CONTROLS));
  const holdsSlides = box.children.filter((child) => child.style.display !== "inline").length > 1;
  return holdsSlides || box.style.maskImage !== "none" || !!element.closest(CONTROLS) || controls.some(showsMore);
}

/**
 * Whether the text's own box has a set size. At twice the size, long words and headlines outgrow any small screen, so
 * only such boxes are judged there.
 */
function isBoxedIn({ across, down, rigid, node }: BoundedText): boolean {
  const cutsDown = !!down?.cuts && down.box === rigid;
  return cutsDown || (!!across?.cuts && across.box === blockOf(node) && across.box.style.whiteSpace === "nowrap");
}

export function findZoomFaults(dom: Dom): Hit<"cutOff" | "overlaps">[] {
  const holders = dom.nodes.filter(
    (node) =>
      showsOwnText(node) &&
      node.element instanceof HTMLElement &&
      /[\p{L}\p{N}]{2}/u.test(node.ownText) &&
      !isLigature(node),
  );
  const isSmallScreen = dom.viewport !== "desktop";
  const texts = withBounds(dom.sample(holders, MOST_TEXTS, "texts")).filter(
    (text) => !isSmallScreen || isBoxedIn(text),
  );
  if (!mayOutgrow(texts)) return [];

  const before = layOut(texts);
  const after = withTextDoubled(dom, () => layOut(texts));
  const shownBefore = new Set(before.lines.map((line) => line.text));
  const hits = new Map<PageNode, Hit<"cutOff" | "overlaps">>();
  for (const [text, { by, box }] of after.cut) {
    if (hits.has(box) || isScaledToFit(text.node, box)) continue;
    if (before.cut.has(text) && (!(shownBefore.has(text) || startsInside(text, box)) || isHeldBack(box))) continue;
    const size = `${Math.round(box.box.width)} x ${Math.round(box.box.height)} px`;
    const detail = `${quoted(text.node.ownText)} loses ${Math.round(by)} px or more to the edge of this ${size} box.`;
    hits.set(box, { fault: "cutOff", at: dom.place(box), detail });
  }

  if (isSmallScreen) return [...hits.values()];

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
