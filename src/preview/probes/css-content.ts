import type { Dom, PageNode } from "../page/dom.js";
import { generatedStyles } from "./text-layout.js";
import { ariaName, bareWords, isHiddenFromReaders } from "./words.js";

const PSEUDO = /::?(before|after)\b/g;
const ICON_FONT = /icon|symbol|awesome|glyph/i;
const MOST_ELEMENTS = 300;

/** The words in a `content` value. One with a counter, an attribute or alt text of its own only restates the markup. */
function wordsIn(content: string): string | undefined {
  const text = /^"([^"]*)"$/.exec(content)?.[1]?.replace(/\\[\da-f]{1,6} ?/gi, " ");
  return text && /\p{L}{3}|\p{Sc}\d/u.test(text) ? text.trim() : undefined;
}

function rulesOf(sheet: CSSStyleSheet | null): Iterable<CSSRule> {
  try {
    return sheet?.cssRules ?? [];
  } catch {
    // Another origin's sheet cannot be read.
    return [];
  }
}

function addSelectors(rules: Iterable<CSSRule>, selectors: string[]): void {
  for (const rule of rules) {
    if (rule instanceof CSSStyleRule) {
      const { selectorText } = rule;
      if (/:(before|after)/.test(selectorText) && wordsIn(rule.style.content)) selectors.push(selectorText);
    } else if (rule instanceof CSSGroupingRule) addSelectors(rule.cssRules, selectors);
    else if (rule instanceof CSSImportRule) addSelectors(rulesOf(rule.styleSheet), selectors);
  }
}

/** Elements that show words which only a style sheet holds. Reading the rules is far cheaper than asking each element. */
export function cssOnlyText(dom: Dom): { node: PageNode; text: string }[] {
  const selectorsOf = new Map<CSSStyleSheet, string[]>();
  const roots = [document, ...dom.nodes.flatMap(({ element }) => element.shadowRoot ?? [])];
  const suspects = roots.flatMap((root) =>
    [...root.styleSheets, ...root.adoptedStyleSheets].flatMap((sheet) => {
      const selectors = selectorsOf.get(sheet) ?? [];
      if (!selectorsOf.has(sheet)) addSelectors(rulesOf(sheet), selectors);
      selectorsOf.set(sheet, selectors);
      // `:is()` forgives whatever is left invalid once the pseudo-element is gone.
      return selectors.flatMap((selector) => [...root.querySelectorAll(`:is(${selector.replace(PSEUDO, "")})`)]);
    }),
  );
  const shown = [...new Set(suspects)].flatMap((element) => dom.nodeOf(element) ?? []).filter((node) => node.visible);
  return dom.sample(shown, MOST_ELEMENTS, "elements with CSS content").flatMap((node) => {
    const text = generatedStyles(node)
      .filter((style) => style.opacity !== "0" && style.visibility === "visible" && !ICON_FONT.test(style.fontFamily))
      .map((style) => wordsIn(style.content))
      .find(Boolean);
    if (!text || ariaName(node) || isHiddenFromReaders(node)) return [];
    return bareWords(node.content).includes(bareWords(text)) ? [] : { node, text };
  });
}
