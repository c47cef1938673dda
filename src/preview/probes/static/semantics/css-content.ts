import { grouped } from "../../../grouped.js";
import type { Dom, PageNode } from "../../../page/dom.js";
import { generatedStyles } from "../../../page/text-layout.js";
import { ariaName, bareWords, isHiddenFromReaders } from "../../../page/words.js";

// Finds words that exist only in the CSS `content` of a pseudo-element, where search and translation cannot reach them.

const ICON_FONT = /icon|symbol|awesome|glyph/i;
const MOST_KINDS = 400;

/**
 * Returns the visible words of an element's `::before` or `::after`. Content with a counter or with alt text of its own
 * is not one plain string, and does not count.
 */
function generatedWords(node: PageNode): string | undefined {
  for (const style of generatedStyles(node)) {
    const text = /^"([^"]*)"$/
      .exec(style.content)?.[1]
      ?.replace(/\\[\da-f]{1,6} ?/gi, " ")
      .trim();
    if (!text || !/\p{L}{3}|\p{Sc}\d/u.test(text)) continue;
    const isClipped =
      style.overflow !== "visible" && [style.width, style.height].some((side) => Number.parseFloat(side) <= 1);
    const isShown = style.opacity !== "0" && style.visibility === "visible" && !isClipped;
    if (isShown && !ICON_FONT.test(style.fontFamily)) return text;
  }
  return undefined;
}

/** Whether the HTML has the words too. CSS `attr()` restates the markup, as in a responsive table's column names. */
function isInMarkup({ element, content }: PageNode, text: string): boolean {
  const words = bareWords(text);
  const data = [...element.attributes].filter(({ name }) => /^(data-|title$|placeholder$)/.test(name));
  return bareWords(content).includes(words) || data.some(({ value }) => bareWords(value) === words);
}

/** Elements with the same key are likely to match the same CSS rules. */
function kindOf({ element, tag, parent }: PageNode): string {
  return `${tag} ${element.id} ${element.className} ${element.attributes.length} ${parent?.tag} ${parent?.element.className}`;
}

/**
 * Finds the elements that show words which only a style sheet holds. Reading the style of pseudo-elements is slow, so a
 * kind of element is skipped unless its first or last member has such words.
 */
export function cssOnlyText(dom: Dom): { node: PageNode; text: string }[] {
  const holders = dom.visible.filter(
    (node) =>
      node.element instanceof HTMLElement &&
      !/^(img|input|select|textarea)$/.test(node.tag) &&
      (node.ownText || node.children.length <= 1),
  );
  return dom
    .sample(grouped(holders, kindOf), MOST_KINDS, "kinds of element for CSS content")
    .filter((kind) => kind.some((node, i) => (i === 0 || i === kind.length - 1) && generatedWords(node)))
    .flat()
    .flatMap((node) => {
      const text = generatedWords(node);
      return text && !isInMarkup(node, text) && !ariaName(node) && !isHiddenFromReaders(node) ? { node, text } : [];
    });
}
