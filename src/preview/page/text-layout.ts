import type { PageNode } from "./dom.js";
import { closest } from "./roles.js";
import { renderedChildren } from "./tree.js";

export function fontSize(node: PageNode): number {
  return Number.parseFloat(node.style.fontSize);
}

export function isBold(node: PageNode): boolean {
  return Number(node.style.fontWeight) >= 600;
}

export function isInline(node: PageNode): boolean {
  return /^(inline|contents)/.test(node.style.display);
}

export function blockOf(node: PageNode): PageNode {
  return closest(node, (up) => !isInline(up)) ?? node;
}

/** A slot has no box, yet the text that it is given is drawn. */
export function showsOwnText(node: PageNode): boolean {
  return node.ownText !== "" && node.text !== "" && (node.visible || node.style.display === "contents");
}

/** The element whose style the first visible text in or under this one has. */
export function textHolder(node: PageNode): PageNode {
  const inner = node.ownText ? undefined : node.children.find((child) => child.text);
  return inner ? textHolder(inner) : node;
}

export function descendants(node: PageNode): PageNode[] {
  return node.children.flatMap((child) => [child, ...descendants(child)]);
}

/** The element whose own words run on either side of this inline one. */
export function sentenceAround(node: PageNode): PageNode | undefined {
  const { parent } = node;
  if (!parent || !isInline(node)) return undefined;
  return /[\p{L}\p{N}]/u.test(parent.ownText) ? parent : sentenceAround(parent);
}

let range: Range | undefined;

/** A rectangle for each line of each of the element's own text nodes, from the corner of the screen. */
export function lineRects({ element }: PageNode): DOMRect[] {
  // Every live range slows each later change to the DOM, so one is reused.
  range ??= document.createRange();
  const rects: DOMRect[] = [];
  for (const child of renderedChildren(element)) {
    if (!(child instanceof Text) || child.data.trim() === "") continue;
    range.selectNodeContents(child);
    for (const rect of range.getClientRects()) if (rect.width > 0) rects.push(rect);
  }
  return rects;
}

/** The styles of those of `::before` and `::after` that exist. Slow: ask only about a suspect. */
export function generatedStyles({ element }: PageNode): CSSStyleDeclaration[] {
  return ["::before", "::after"]
    .map((pseudo) => getComputedStyle(element, pseudo))
    .filter(({ content, display }) => !/^(none|normal)$/.test(content) && display !== "none");
}
