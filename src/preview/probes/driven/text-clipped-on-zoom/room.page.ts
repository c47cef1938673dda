// Finds the boxes that limit each text, and estimates whether any is too tight for text of twice the size. Zooming
// restyles the whole page twice, and this estimate clears most pages without it.

import { memoize } from "../../../../memoize.js";
import { grouped } from "../../../grouped.js";
import type { PageNode } from "../../../page/dom.js";
import { closest } from "../../../page/roles.js";
import { blockOf, fontSize, lineRects } from "../../../page/text-layout.js";

const LETTER_WIDTH_EM = 0.55;

/** A box whose overflow is not visible along one axis. `outer` is the next such box around it. */
export interface Limit {
  box: PageNode;
  /**
   * True if the box hides what overflows it. Other boxes scroll or shorten their text on purpose, which loses nothing.
   */
  cuts: boolean;
  outer: Limit | undefined;
}

/** A text with the nearest boxes that limit its width (`across`) and its height (`down`). */
export interface BoundedText {
  node: PageNode;
  across: Limit | undefined;
  down: Limit | undefined;
  /** The nearest box that does not grow with its text, or that is out of the flow and pushes nothing aside. */
  rigid: PageNode | undefined;
}

/**
 * Returns the next box up that can clip the node. A positioned node escapes the ancestors below its containing block.
 */
function containerOf(node: PageNode): PageNode | undefined {
  const { position } = node.style;
  if (position === "fixed") return undefined;
  return position === "absolute" ? closest(node.parent, (up) => up.style.position !== "static") : node.parent;
}

function limitFinder(axis: "overflowX" | "overflowY"): (node: PageNode) => Limit | undefined {
  const limitOf: (node: PageNode) => Limit | undefined = memoize((node) => {
    if (!node.parent?.parent) return undefined;
    const { style } = node;
    const overflow = style[axis];
    const container = containerOf(node);
    const outer = container && limitOf(container);
    if (overflow !== "visible" && !/^(inline|contents)$/.test(style.display)) {
      const onPurpose = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
      return { box: node, cuts: /hidden|clip/.test(overflow) && !onPurpose, outer };
    }
    return outer;
  });
  return limitOf;
}

function isRigid({ element, style }: PageNode): boolean {
  if (style.position === "absolute" || style.maxHeight.endsWith("px")) return true;
  if (style.aspectRatio !== "auto" && style.overflowY !== "visible") return true;
  // A table's parts grow whatever their height says.
  const isSet = (side: string): boolean => String(element.computedStyleMap().get(side)).endsWith("px");
  return (
    (isSet("height") || (style.whiteSpace === "nowrap" && isSet("width"))) && !/^(table|inline$)/.test(style.display)
  );
}

export function withBounds(nodes: PageNode[]): BoundedText[] {
  const [across, down] = [limitFinder("overflowX"), limitFinder("overflowY")];
  const rigid: (node: PageNode) => PageNode | undefined = memoize((node) => {
    if (!node.parent?.parent) return undefined;
    return isRigid(node) ? node : rigid(node.parent);
  });
  return nodes.map((node) => ({ node, across: across(node), down: down(node), rigid: rigid(node) }));
}

function wraps({ style }: PageNode): boolean {
  return !/^(nowrap|pre)$/.test(style.whiteSpace);
}

/**
 * Whether a line that cannot wrap, or the longest word of one that can, would be wider than `room` at twice the size.
 */
function outgrowsWidth(texts: BoundedText[], room: number): boolean {
  const longestWord = ({ node }: BoundedText): number =>
    node.ownText.split(/[ -]/).reduce((most, word) => Math.max(most, word.length), 0) *
    fontSize(node) *
    LETTER_WIDTH_EM;
  const unwrapped = texts.filter(({ node }) => !wraps(node)).flatMap(({ node }) => lineRects(node));
  const rows = grouped(unwrapped, (line) => Math.round(line.top / 8)).map((row) =>
    row.reduce((sum, line) => sum + line.width, 0),
  );
  return [...rows, ...texts.filter(({ node }) => wraps(node)).map(longestWord)].some((width) => 2 * width > room);
}

/** Estimates whether the texts would need more room than their rigid box has, at twice the size. */
function outgrows(texts: BoundedText[], box: PageNode): boolean {
  if (/auto|scroll/.test(box.style.overflowY)) return false;
  if (!wraps(box) && outgrowsWidth(texts, box.box.width)) return true;
  const lines = texts.flatMap(({ node }) =>
    lineRects(node).map(({ top, bottom, width, height }) => {
      // A line that doubles and also breaks in two grows by three times its height.
      const breaks = wraps(node) && node.ownText.includes(" ") && 2 * width > blockOf(node).box.width;
      return {
        top,
        bottom,
        growth: Math.max(height, Number.parseFloat(node.style.lineHeight) || 0) * (breaks ? 3 : 1),
      };
    }),
  );
  const rows = grouped(lines, (line) => Math.round(line.top / 8));
  const growth = rows.reduce((sum, row) => sum + row.reduce((most, line) => Math.max(most, line.growth), 0), 0);
  const top = lines.reduce((least, line) => Math.min(least, line.top), Number.POSITIVE_INFINITY);
  const bottom = lines.reduce((most, line) => Math.max(most, line.bottom), top);
  const { height, y } = box.box;
  // Text that is out of the flow has no box to push, and grows over whatever is near it.
  if (box.style.position === "absolute") return texts.some(({ node }) => node.ownText.length >= 8);
  const room = box.style.maxHeight.endsWith("px") ? Math.max(height, Number.parseFloat(box.style.maxHeight)) : height;
  const isCentred = Math.abs((top + bottom) / 2 + scrollY - y - height / 2) < 4 && /flex|grid/.test(box.style.display);
  return bottom - (isCentred ? top : y - scrollY) + growth > room;
}

/** Whether any text is tight enough to be worth zooming the page. */
export function mayOutgrow(texts: BoundedText[]): boolean {
  const cutAcross = texts.filter(({ across }) => across?.cuts);
  return (
    grouped(cutAcross, ({ across }) => across?.box).some((group) =>
      outgrowsWidth(group, group[0].across?.box.box.width ?? 0),
    ) || grouped(texts, ({ rigid }) => rigid).some((group) => group[0].rigid && outgrows(group, group[0].rigid))
  );
}
