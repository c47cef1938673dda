import type { Box } from "../../findings/box.js";
import { rounded } from "../../findings/box.js";
import { remembered } from "../../remembered.js";
import type { PageElement } from "../evidence.js";
import type { Dom, PageNode } from "./dom.js";
import { digest, steady } from "./identity.js";
import { isControl, nameOf } from "./roles.js";

const MOST_ELEMENTS = 300;
const PAINT = ["font", "color", "background", "border", "borderRadius", "boxShadow", "textDecorationLine"] as const;
const STRUCTURE = /^(heading|img|form|table|dialog|main|navigation|banner|contentinfo|complementary|search|alert)$/;

/** How one visible element reads and looks, wherever it is. */
export interface Look {
  key: string;
  box: Box;
}

const paintOf = remembered((node: PageNode) =>
  PAINT.map((name) => node.style[name])
    .join()
    .replace(/url\("[^"]*\/([^"/?.]*)[^"]*"\)/g, "$1"),
);

function essenceOf(dom: Dom, node: PageNode): string {
  return dom.identity(node).split(".")[0] ?? "";
}

/** What is drawn inside an `svg` counts as part of it. */
function drawn(dom: Dom): PageNode[] {
  return dom.visible.filter((node) => node.tag === "svg" || !(node.element instanceof SVGElement));
}

export function looksOf(dom: Dom): Look[] {
  const weights = new Map(
    performance.getEntriesByType("resource").map((entry) => [entry.name, Reflect.get(entry, "decodedBodySize")]),
  );
  return drawn(dom).map((node) => {
    const { element, box, parent } = node;
    const container = node.tag !== "svg" && node.children.some((child) => child.visible);
    // A container's height and a block's distance from the top follow from what else is on the page.
    const size = [box.x - (parent?.box.x ?? 0), box.width, container ? 0 : box.height].map(Math.round);
    const picture = element instanceof HTMLImageElement ? [element.naturalWidth, weights.get(element.currentSrc)] : [];
    const key = digest([essenceOf(dom, node), steady(node.ownText), paintOf(node), size, picture].join());
    return { key, box: rounded(box) };
  });
}

/** Equal on two routes when a piece of the site's chrome is the same on both. */
export function chromeKey(dom: Dom, node: PageNode): string {
  const { element, box } = node;
  return digest(
    [
      essenceOf(dom, node),
      element.getAttribute("class"),
      element.getAttribute("tabindex"),
      node.visible,
      Math.round(box.width),
    ].join(),
  );
}

const backdropOf: (node: PageNode) => string = remembered((node) => {
  const { backgroundColor, backgroundImage } = node.style;
  const clear = backgroundColor === "rgba(0, 0, 0, 0)" && backgroundImage === "none";
  return clear && node.parent ? backdropOf(node.parent) : backgroundColor + backgroundImage.slice(0, 40);
});

/** Equal at two viewports when axe has nothing new to say about the element at the second. */
export function auditKey(dom: Dom, node: PageNode): string {
  const { element, style } = node;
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

/** The elements that a persona may name. Past the limit, structure and controls are kept before plain text. */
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
