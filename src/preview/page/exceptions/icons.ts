import type { PageNode } from "../dom.js";
import { descendants } from "../text-layout.js";

const GLYPH_CLASS = /(^|\s)(fa[srlbd]?|bi|ti|mdi|glyphicon|icon)-\w/;
/** These fonts draw a word, such as "search", as its icon. */
const LIGATURE_CLASS = /material-(icons|symbols)/;

export function isLigature({ element }: PageNode): boolean {
  return LIGATURE_CLASS.test(element.getAttribute("class") ?? "");
}

function isMissingIcon(node: PageNode): boolean {
  const { element, style, box, content, children } = node;
  const classes = element.getAttribute("class") ?? "";
  if (isLigature(node)) return box.width > 2 * Number.parseFloat(style.fontSize);
  return GLYPH_CLASS.test(classes) && !content && children.length === 0 && box.width === 0 && element.checkVisibility();
}

/**
 * Whether the node is or holds an icon whose font did not arrive, as when its host is out of reach. Its size is then
 * not the one that visitors see.
 */
export function lacksIcon(node: PageNode): boolean {
  return [node, ...(node.children.length <= 3 ? descendants(node).slice(0, 6) : [])].some(isMissingIcon);
}
