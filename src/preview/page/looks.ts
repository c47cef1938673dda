// Makes the keys by which elements are compared: with the baseline, with another route and with another viewport.

import type { Box } from "../../findings/box.js";
import { rounded } from "../../findings/box.js";
import { memoize } from "../../memoize.js";
import type { PageElement } from "../evidence.js";
import type { Dom, PageNode } from "./dom.js";
import { digest, maskVolatile } from "./identity.js";
import { isControl, nameOf } from "./roles.js";

const MOST_ELEMENTS = 300;
const PAINT = ["font", "color", "background", "border", "borderRadius", "boxShadow", "textDecorationLine"] as const;
const STRUCTURE = /^(heading|img|form|table|dialog|main|navigation|banner|contentinfo|complementary|search|alert)$/;

/**
 * One visible element. Its key changes with its text, style or size, but not when content above pushes it down the
 * page.
 */
export interface Look {
  key: string;
  box: Box;
}

/**
 * Joins the styles that show. An image's address is cut down to its name, since its host and hash differ between
 * builds.
 */
const paintKey = memoize((node: PageNode) =>
  PAINT.map((name) => node.style[name])
    .join()
    .replace(/url\("[^"]*\/([^"/?.]*)[^"]*"\)/g, "$1"),
);

/** Returns the part of a node's identity that does not depend on its surroundings. */
function ownIdentity(dom: Dom, node: PageNode): string {
  return dom.identity(node).split(".")[0] ?? "";
}

/** Returns the visible nodes. The shapes inside an `svg` are left out, because they count as part of it. */
function drawn(dom: Dom): PageNode[] {
  return dom.visible.filter((node) => node.tag === "svg" || !(node.element instanceof SVGElement));
}

/** Returns a look for every visible element, to be compared with those of the baseline. */
export function looksOf(dom: Dom): Look[] {
  // An image that was replaced under the same name is noticed by its size in bytes.
  const byteSizes = new Map(
    performance.getEntriesByType("resource").map((entry) => [entry.name, Reflect.get(entry, "decodedBodySize")]),
  );
  return drawn(dom).map((node) => {
    const { element, box, parent } = node;
    const container = node.tag !== "svg" && node.children.some((child) => child.visible);
    // A container's height and a block's distance from the top follow from what else is on the page.
    const size = [box.x - (parent?.box.x ?? 0), box.width, container ? 0 : box.height].map(Math.round);
    const picture =
      element instanceof HTMLImageElement ? [element.naturalWidth, byteSizes.get(element.currentSrc)] : [];
    const key = digest([ownIdentity(dom, node), maskVolatile(node.ownText), paintKey(node), size, picture].join());
    return { key, box: rounded(box) };
  });
}

/** Returns a key that is equal on two routes when a piece of the site's chrome is the same on both. */
export function chromeKey(dom: Dom, node: PageNode): string {
  const { element, box } = node;
  return digest(
    [
      ownIdentity(dom, node),
      element.getAttribute("class"),
      element.getAttribute("tabindex"),
      node.visible,
      Math.round(box.width),
    ].join(),
  );
}

/** Returns the nearest background behind a node that is not transparent. */
const backdropOf: (node: PageNode) => string = memoize((node) => {
  const { backgroundColor, backgroundImage } = node.style;
  const clear = backgroundColor === "rgba(0, 0, 0, 0)" && backgroundImage === "none";
  return clear && node.parent ? backdropOf(node.parent) : backgroundColor + backgroundImage.slice(0, 40);
});

/**
 * Returns a key that is equal at two viewports when axe would have nothing new to say about the element at the second.
 */
export function auditKey(dom: Dom, node: PageNode): string {
  const { element, style } = node;
  // WCAG asks for less contrast in text from 24 px up, or from 18.66 px up if it is bold.
  const text = node.ownText
    ? [
        style.color,
        backdropOf(node),
        Number.parseFloat(style.fontSize) >= 18.66,
        Number.parseFloat(style.fontSize) >= 24,
      ]
    : [];
  const label = isControl(node) || node.role === "heading" ? node.text : "";
  const overflows = element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight;
  return digest([dom.identity(node), text, label, overflows && /auto|scroll/.test(style.overflow)].join());
}

/**
 * Lists the elements that a persona may name. If there are too many, the first screen is kept first, then structure,
 * then controls, then plain text.
 */
export function inventoryOf(dom: Dom): PageElement[] {
  const rank = (node: PageNode): number => {
    if (STRUCTURE.test(node.role) || /^(section|video|canvas|iframe)$/.test(node.tag)) return 0;
    if (isControl(node)) return 1;
    return node.ownText && !(node.parent && isControl(node.parent)) ? 2 : 3;
  };
  const candidates = drawn(dom).filter((node) => rank(node) < 3);
  const priority = (node: PageNode): number => (node.box.y < innerHeight ? 0 : 1 + rank(node));
  const kept = new Set(candidates.toSorted((a, b) => priority(a) - priority(b)).slice(0, MOST_ELEMENTS));
  return candidates
    .filter((node) => kept.has(node))
    .map((node) => {
      const { selector, element, box } = dom.place(node);
      return { selector, element, role: node.role || node.tag, text: nameOf(node).slice(0, 80), box };
    });
}
