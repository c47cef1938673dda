// Answers questions about how the text of the snapshot's nodes is laid out.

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

/** Returns the node, or its nearest ancestor, that is not inline. */
export function blockOf(node: PageNode): PageNode {
  return closest(node, (up) => !isInline(up)) ?? node;
}

/** Whether the node's own text is drawn. That includes a slot, which has no box but draws the text that it is given. */
export function showsOwnText(node: PageNode): boolean {
  return node.ownText !== "" && node.text !== "" && (node.visible || node.style.display === "contents");
}

/** Returns the node that holds the first visible text in or under this one, and so gives that text its style. */
export function textHolder(node: PageNode): PageNode {
  const inner = node.ownText ? undefined : node.children.find((child) => child.text);
  return inner ? textHolder(inner) : node;
}

export function descendants(node: PageNode): PageNode[] {
  return node.children.flatMap((child) => [child, ...descendants(child)]);
}

/** Returns the ancestor in whose running text this inline node sits, if there is one. */
export function sentenceAround(node: PageNode): PageNode | undefined {
  const { parent } = node;
  if (!parent || !isInline(node)) return undefined;
  return /[\p{L}\p{N}]/u.test(parent.ownText) ? parent : sentenceAround(parent);
}

let range: Range | undefined;

/** Returns a rectangle for each line of the element's own text, measured from the corner of the screen. */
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

/**
 * Returns the styles of `::before` and `::after`, where they exist. It is slow, so call it only for an element that is
 * already suspect.
 */
export function generatedStyles({ element }: PageNode): CSSStyleDeclaration[] {
  return ["::before", "::after"]
    .map((pseudo) => getComputedStyle(element, pseudo))
    .filter(({ content, display }) => !/^(none|normal)$/.test(content) && display !== "none");
}
