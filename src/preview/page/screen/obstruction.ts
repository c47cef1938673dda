// Finds the controls and texts that are drawn but that a person cannot read or use, wherever they scroll. Many of these
// are by design, as the hidden slides of a carousel are, so only one that is new against the baseline is a fault.

import type { Box } from "../../../findings/box.js";
import { intersection, union } from "../../../findings/box.js";
import { memoize } from "../../../memoize.js";
import type { Dom, PageNode } from "../dom.js";
import { controlWords, shortName } from "../element-text.js";
import { gridOf } from "../grid.js";
import { isOpaque } from "../paint.js";
import { closest, isControl } from "../roles.js";
import { generatedStyles, lineRects } from "../text-layout.js";
import { isInside, labelsOf, selfAndAncestors } from "../tree.js";
import { isPainted, pageLeftEdge, topmostAt } from "../visibility.js";
import { rgbaOf, stopsOf } from "./contrast.js";
import { type Reveal, stackAt, whileScrolling } from "./hit-test.js";

const MOST_HIT_TESTS = 1200;
const MOST_OVERLAPS = 100;
const DISMISSES =
  /\b(close|dismiss|accept|agree|allow|reject|decline|got it|ok(ay)?|no,? thanks|not now|cancel|done)\b|[×✕✖]/i;
const NOTICE = "[role=status], [role=alert], [role=tooltip], [aria-live]";

export interface Obstruction {
  /** `shortened` text ends in an ellipsis, and an `inert` control lets clicks fall through it. */
  kind: "cut" | "shortened" | "covered" | "overlapped" | "inert";
  /** The share of the element that is lost, from 0 to 1. */
  lost: number;
  /** Names what is in the way. */
  by: string;
  /** The cover is a notice, or has a button that closes it. */
  dismissible?: boolean;
}

/** The body's overflow applies to the whole page unless the root element sets its own. */
function pageOverflow(): CSSStyleDeclaration {
  const root = getComputedStyle(document.documentElement);
  return root.overflow === "visible" && document.body ? getComputedStyle(document.body) : root;
}

const clips = (overflow: string): boolean => overflow === "hidden" || overflow === "clip";

export function sidewaysOverflow(): number {
  const { clientWidth, scrollWidth } = document.scrollingElement ?? document.documentElement;
  return clips(pageOverflow().overflowX) ? 0 : scrollWidth - clientWidth;
}

/** Returns the lines of a node's own text on the page, without the empty bands above and below the letters. */
function linesOf(node: PageNode): Box[] {
  return lineRects(node).map(({ x, y, width, height }) => ({
    x: x + scrollX,
    y: y + scrollY + 0.2 * height,
    width,
    height: 0.6 * height,
  }));
}

/** Returns a function that says how much of a box no scrolling can show. */
function clipping(): (node: PageNode, box: Box) => Obstruction | undefined {
  const { overflowX, overflowY } = pageOverflow();
  const { scrollWidth, scrollHeight, clientWidth } = document.scrollingElement ?? document.documentElement;
  const screen = { x: scrollX, y: scrollY, width: innerWidth, height: innerHeight };
  const page = {
    ...(clips(overflowX) ? { x: 0, width: clientWidth } : { x: pageLeftEdge(), width: scrollWidth }),
    ...(clips(overflowY) ? { y: scrollY, height: innerHeight } : { y: 0, height: Math.max(scrollHeight, innerHeight) }),
  };
  const bodyIsPage = getComputedStyle(document.documentElement).overflow === "visible";
  const stylesOf = memoize(({ style, parent, tag }: PageNode) => {
    const applies = parent && !(tag === "body" && bodyIsPage) && !/^(inline|contents)$/.test(style.display);
    return {
      position: style.position,
      x: applies ? style.overflowX : "visible",
      y: applies ? style.overflowY : "visible",
    };
  });

  return (node, whole) => {
    const box = { ...whole };
    let shown = 1;
    let clipper: PageNode | undefined;
    const limit = (frame: Box, start: "x" | "y", size: "width" | "height", by?: PageNode): void => {
      const from = Math.max(box[start], frame[start] - 1);
      const length = Math.max(0, Math.min(box[start] + box[size], frame[start] + frame[size] + 1) - from);
      if (length < box[size]) [shown, clipper] = [(shown * length) / box[size], clipper ?? by];
      [box[start], box[size]] = [from, length];
    };
    let [escapes, outermost] = [false, page];
    for (let up: PageNode | undefined = node; up && shown > 0; up = up.parent) {
      const styles = stylesOf(up);
      if (styles.position !== "static") escapes = false;
      for (const [start, size] of [
        ["x", "width"],
        ["y", "height"],
      ] as const) {
        if (escapes || styles[start] === "visible") continue;
        if (clips(styles[start])) limit(up.box, start, size, up);
        // Scrolling can bring the element anywhere in this box, so from here on it stands at the box's start.
        else [box[start], box[size]] = [up.box[start], Math.min(box[size], up.box[size])];
      }
      if (styles.position === "absolute") escapes = true;
      if (styles.position !== "fixed") continue;
      outermost = screen;
      break;
    }
    limit(outermost, "x", "width");
    limit(outermost, "y", "height");
    if (shown > 0.9) return undefined;
    const ellipsis = clipper && (clipper.style.textOverflow === "ellipsis" || clipper.style.webkitLineClamp !== "none");
    const by = clipper
      ? `a box of ${Math.round(clipper.box.width)}×${Math.round(clipper.box.height)} px`
      : "the edge of the screen";
    return { kind: ellipsis && shown > 0 ? "shortened" : "cut", lost: 1 - shown, by };
  };
}

/** Text can be read through a sheen or a fade, which is a gradient with a clear stop. */
function isSolid(style: CSSStyleDeclaration): boolean {
  const isSheer = stopsOf(style.backgroundImage)?.some(([, , , alpha]) => alpha < 0.8);
  return isSheer ? rgbaOf(style.backgroundColor)[3] >= 0.9 : isOpaque(style);
}

/** Whether an element hides what is under it. Its ancestors count up to the first that also holds `target`. */
function hides(element: Element, target: Element): boolean {
  const own = selfAndAncestors(element).filter((up) => !isInside(target, up));
  if (own.some((up) => Number(getComputedStyle(up).opacity) < 0.8)) return false;
  return own.some((up) => /^(img|video|iframe)$/.test(up.localName) || isSolid(getComputedStyle(up)));
}

/** An ancestor is drawn over its own content by a generated box, or by its background if the content sinks below it. */
function hidesOwnContent(dom: Dom, ancestor: Element, node: PageNode): boolean {
  const layer = dom.nodeOf(ancestor);
  if (!layer) return false;
  const isSunk = closest(node, (up) => up === layer || Number(up.style.zIndex) < 0) !== layer;
  const styles = isSunk ? [layer.style] : generatedStyles(layer).filter(({ position }) => position !== "static");
  return styles.some((style) => Number(style.opacity) >= 0.8 && isSolid(style));
}

/** Names what makes the browser pass an element by when it is clicked. */
function inertBy(node: PageNode): string | undefined {
  if (node.style.pointerEvents === "none") return "pointer-events: none";
  return closest(node, ({ element }) => element.hasAttribute("inert")) && "the inert attribute";
}

function isDismissible(cover: Element, covered: Element): boolean {
  const layer = selfAndAncestors(cover).findLast((up) => !isInside(covered, up));
  // A dialog's backdrop is often a sibling of the dialog.
  const dialogs = [...document.querySelectorAll("dialog[open], [role=dialog], [role=alertdialog]")].filter(
    (dialog) => dialog.checkVisibility() && !isInside(covered, dialog),
  );
  const buttons = [layer, ...dialogs].flatMap((each) => [...(each?.querySelectorAll("button, [role=button]") ?? [])]);
  return (
    (!!cover.closest(NOTICE) && !!closestFixed(cover)) ||
    buttons.some((button) => isPainted(button) && DISMISSES.test(controlWords(button)))
  );
}

/** Tries points across the element where it now is on the screen, and returns what is in the way of half or more. */
function coverHere(dom: Dom, node: PageNode): Obstruction | undefined {
  const { element } = node;
  const control = isControl(node);
  const rects = control ? [...element.getClientRects()] : lineRects(node);
  const points = [...new Set([rects[0], rects.at(-1)])].flatMap((rect) =>
    rect ? [0.5, 0.15, 0.85].map((at) => [rect.x + at * rect.width, rect.y + rect.height / 2] as const) : [],
  );
  const coverAt = ([x, y]: readonly [number, number]): Element | undefined => {
    const top = topmostAt(x, y);
    if (!top || isInside(top, element) || labelsOf(element).some((label) => isInside(top, label))) return undefined;
    if (!isInside(element, top)) return control || hides(top, element) ? top : undefined;
    if (inertBy(node)) return control ? top : undefined;
    // A point also lands on an ancestor where it misses the element, as at a round corner.
    const liesBelow = stackAt(element, x, y).includes(element);
    return liesBelow && (control || hidesOwnContent(dom, top, node)) ? top : undefined;
  };
  // Most elements are free, which one test shows.
  if (!points[0] || !coverAt(points[0])) return undefined;
  const covers = points.flatMap((point) => coverAt(point) ?? []);
  const [cover] = covers;
  if (!cover || covers.length < points.length / 2) return undefined;
  const lost = covers.length / points.length;
  const dismissible = isDismissible(cover, element);
  const inert = inertBy(node);
  if (!inert) return { kind: "covered", lost, by: shortName(cover), dismissible };
  return control && !element.matches(":disabled, [aria-disabled=true], [aria-current], .disabled")
    ? { kind: "inert", lost, by: inert, dismissible }
    : undefined;
}

function closestFixed(element: Element): Element | undefined {
  return selfAndAncestors(element).find((up) => getComputedStyle(up).position === "fixed");
}

/** A bar that stays on the screen covers different things as the page scrolls, so three positions are tried. */
function coverOf(dom: Dom, node: PageNode, reveal: Reveal): Obstruction | undefined {
  let cover: Obstruction | undefined;
  for (const block of [undefined, "center", "start", "end"] as const) {
    reveal(node.element, block);
    cover = coverHere(dom, node);
    if (!cover || cover.dismissible) break;
  }
  return cover;
}

/** Finds lines of text that are drawn through each other. */
function overlaps(lines: { node: PageNode; box: Box }[], reveal: Reveal): Map<PageNode, Obstruction> {
  const found = new Map<PageNode, Obstruction>();
  const near = gridOf(lines);
  let tests = 0;
  for (const line of lines) {
    for (const other of near(line.box, 0)) {
      const shared = other !== line && !found.has(line.node) && intersection(line.box, other.box);
      if (!shared || shared.width < 12 || shared.height < 0.3 * Math.min(line.box.height, other.box.height)) continue;
      const [a, b] = [line.node, other.node];
      // One text is listed twice where an ellipsis cuts it, and is drawn twice on purpose for a shadow.
      if (a.ownText === b.ownText && Math.abs(line.box.y - other.box.y) < 3) continue;
      if (tests++ > MOST_OVERLAPS || [a, b].some((node) => closest(node, (up) => up.element.ariaHidden === "true")))
        continue;
      reveal(a.element);
      const now = a.element.getBoundingClientRect();
      const stack = stackAt(
        a.element,
        shared.x + shared.width / 2 + now.x - a.box.x,
        shared.y + shared.height / 2 + now.y - a.box.y,
      );
      const [upper = -1, lower = -1] = [stack.indexOf(a.element), stack.indexOf(b.element)].sort((x, y) => x - y);
      const between = stack.slice(0, lower);
      if (upper < 0 || between.some((element) => isOpaque(getComputedStyle(element)))) continue;
      if (closestFixed(a.element) !== closestFixed(b.element)) continue;
      found.set(a, {
        kind: "overlapped",
        lost: shared.width / line.box.width,
        by: a === b ? "its own lines" : shortName(b.element),
      });
    }
  }
  return found;
}

/** Returns what is in the way of each of the nodes, which are controls and texts, where anything is. */
export function obstructionsOf(dom: Dom, nodes: PageNode[]): Map<PageNode, Obstruction> {
  const found = new Map<PageNode, Obstruction>();
  const cutOf = clipping();
  const lines = new Map(nodes.map((node) => [node, node.ownText ? linesOf(node) : []]));
  for (const [node, own] of lines) {
    const boxes = [...(isControl(node) ? [node.box] : []), ...(own.length > 0 ? [own.reduce(union)] : [])];
    const cut = boxes.map((box) => cutOf(node, box)).find(Boolean);
    if (cut) found.set(node, cut);
  }
  const whole = nodes.filter((node) => !found.has(node));
  whileScrolling(dom, (reveal) => {
    const controlsFirst =
      whole.length > MOST_HIT_TESTS ? whole.toSorted((a, b) => Number(isControl(b)) - Number(isControl(a))) : whole;
    for (const node of controlsFirst.slice(0, MOST_HIT_TESTS)) {
      const cover = coverOf(dom, node, reveal);
      if (cover) found.set(node, cover);
    }
    const free = whole
      .filter((node) => !found.has(node))
      .flatMap((node) => (lines.get(node) ?? []).map((box) => ({ node, box })));
    for (const [node, overlap] of overlaps(free, reveal)) found.set(node, overlap);
  });
  return found;
}
