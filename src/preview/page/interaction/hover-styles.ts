// Reads the page's style sheets to find hidden content that a `:hover` rule may show. Trying every element with the
// real mouse would be far too slow.

import { memoize } from "../../../memoize.js";
import type { Dom, PageNode } from "../dom.js";
import { closest } from "../roles.js";
import { rulesOf, sheetsOf } from "../style-sheets.js";
import { canBeSeen } from "../visibility.js";

/** Matches declarations that can bring a hidden element into view. */
const REVEALS =
  /(^|; )(display: (?!none)|visibility: visible|opacity: (?!0;)|(content|(max-)?(height|width)|left|right|top|inset|clip(-path)?|transform|scale): )/;
/** Two letters in a row tell words from an icon or a symbol. */
export const HAS_WORDS = /\p{L}{2}/u;

/** Something hidden that a style sheet may show while `trigger` is under the mouse. */
export interface Reveal {
  trigger: Element;
  content: Element;
  /** This is `::before` or `::after` if the hidden text is in that pseudo-element of `content`. */
  pseudo?: string;
}

/**
 * Splits a selector at the commas or combinators that are outside all brackets. Each separator starts the next part.
 */
function split(selector: string, at: RegExp): string[] {
  const parts = [""];
  let depth = 0;
  for (const [token] of selector.matchAll(/\\.|./g)) {
    if ("([".includes(token)) depth++;
    if (")]".includes(token)) depth--;
    if (depth === 0 && token.length === 1 && at.test(token)) parts.push(token);
    else parts[parts.length - 1] += token;
  }
  return parts;
}

/**
 * Adds to `found` the selectors of the `:hover` rules that may show something. `outer` is the selector that nested
 * rules are inside.
 */
function hoverSelectors(rules: ArrayLike<CSSRule>, outer: string, found: string[]): void {
  for (let i = 0, count = rules.length; i < count; i++) {
    const rule = rules[i];
    if (rule instanceof CSSStyleRule) {
      const own = rule.selectorText;
      const selector = outer ? own.replaceAll("&", outer.includes(",") ? `:is(${outer})` : outer) : own;
      if (selector.includes(":hover") && REVEALS.test(rule.style.cssText)) found.push(selector);
      if (rule.cssRules.length > 0) hoverSelectors(rule.cssRules, selector, found);
    } else if (rule instanceof CSSImportRule) hoverSelectors(rulesOf(rule.styleSheet), "", found);
    else if (rule instanceof CSSGroupingRule) {
      if (!(rule instanceof CSSMediaRule) || matchMedia(rule.conditionText).matches)
        hoverSelectors(rule.cssRules, outer, found);
    } else if (outer.includes(":hover") && REVEALS.test(rule?.cssText ?? "")) found.push(outer);
  }
}

/** Whether the pseudo-element is showing words at this moment. */
export function showsPseudo(element: Element, pseudo: string): boolean {
  const { content, display, visibility, opacity } = getComputedStyle(element, pseudo);
  return /^".*\p{L}{2}/u.test(content) && display !== "none" && visibility === "visible" && opacity !== "0";
}

/** Pairs each hidden element that the selector would match with the element that must be hovered to show it. */
function revealsOf(dom: Dom, root: Document | ShadowRoot, selector: string): Reveal[] {
  const pseudo = /::(before|after)$/.exec(selector)?.[0];
  const plain = (text: string): string =>
    text.replace(/(^|[\s>+~(]):hover/g, "$1*").replace(/(?<!\\):hover|::(before|after)$/g, "");
  const compounds = split(selector, /[\s>+~]/);
  const hovered = compounds.findIndex((compound) => /(?<!\\):hover/.test(compound));
  const upToHover = plain(compounds.slice(0, hovered + 1).join(""));
  const onSelf = hovered === compounds.length - 1;
  // Utility frameworks put the hovered ancestor inside `:is()`, in the last compound.
  if (hovered < 0 || (onSelf && !pseudo && !/:hover\S* [*>~]/.test(selector))) return [];
  // After `+` or `~`, the trigger is an earlier sibling and not an ancestor.
  const beside = /^ [+~]/.test(compounds.slice(hovered + 1).join(""));
  return [...root.querySelectorAll(plain(selector))].flatMap((content) => {
    const node = dom.nodeOf(content);
    if (!node || (pseudo ? showsPseudo(content, pseudo) : !HAS_WORDS.test(node.content) || canBeSeen(content)))
      return [];
    const fits = (other: PageNode): boolean => other.visible && (onSelf || other.element.matches(upToHover));
    const sibling = (up: PageNode): PageNode | undefined =>
      up.parent?.children.slice(0, up.parent.children.indexOf(up)).findLast(fits);
    const holder = beside ? closest(node, (up) => !!sibling(up)) : undefined;
    const trigger = holder ? sibling(holder) : closest(onSelf && pseudo ? node : node.parent, fits);
    // A pseudo-element gets a tooltip's words from an attribute. Without such an attribute, it is taken for decoration.
    const wordless = pseudo && !content.getAttributeNames().some((name) => /^data-|label|title|tip/.test(name));
    return trigger && !wordless ? { trigger: trigger.element, content, pseudo } : [];
  });
}

/** Returns all that the style sheets may show on hover, with one entry for each hidden element. */
export const hoverReveals = memoize((dom: Dom): Reveal[] => {
  const reveals = dom.roots.flatMap((root) => {
    const found: string[] = [];
    for (const sheet of sheetsOf(root)) hoverSelectors(rulesOf(sheet), "", found);
    const selectors = found.flatMap((list) => split(list, /,/)).map((each) => each.replace(/^,\s*/, ""));
    return [...new Set(selectors)].flatMap((selector) => {
      try {
        return revealsOf(dom, root, selector);
      } catch {
        // Taking `:hover` out can leave an invalid selector, as it does in `:not(:hover)`.
        return [];
      }
    });
  });
  return [...new Map(reveals.map((reveal) => [reveal.content, reveal])).values()];
});
