// Summarises the styles that a page really uses: its design tokens, fonts, colours, breakpoints and durations.

import type { ComputedStyles } from "../evidence.js";
import type { Dom } from "./dom.js";
import { rulesOf } from "./style-sheets.js";

/** Returns up to `limit` distinct values, with the most frequent first. */
function commonest(values: string[], limit: number): string[] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0)).slice(0, limit);
}

/** Returns the conditions of the `@media` rules at the top level of a style sheet or inside an `@layer`. */
function mediaConditions(): string[] {
  const within = (rules: Iterable<CSSRule>): string[] =>
    [...rules].flatMap((rule) => {
      if (rule instanceof CSSMediaRule) return rule.conditionText;
      return rule instanceof CSSLayerBlockRule ? within(rule.cssRules) : [];
    });
  return [...document.styleSheets].flatMap((sheet) => within(rulesOf(sheet)));
}

export function computedStyles(dom: Dom): ComputedStyles {
  const root = getComputedStyle(document.documentElement);
  const names = [...document.documentElement.computedStyleMap().keys()].filter((name) => name.startsWith("--")).sort();
  const styles = dom.visible.slice(0, 3000).map((node) => ({ style: node.style, hasText: node.ownText !== "" }));
  const text = styles.filter(({ hasText }) => hasText).map(({ style }) => style);
  const colours = [...text.map((style) => style.color), ...styles.map(({ style }) => style.backgroundColor)];
  const durations = styles.flatMap(({ style }) =>
    `${style.transitionDuration}, ${style.animationDuration}`.split(", "),
  );
  return {
    customProperties: Object.fromEntries(
      names.slice(0, 300).map((name) => [name, root.getPropertyValue(name).slice(0, 120)]),
    ),
    fonts: commonest(
      text.map((style) => style.fontFamily.slice(0, 120)),
      8,
    ),
    fontSizes: commonest(
      text.map((style) => style.fontSize),
      16,
    ),
    palette: commonest(
      colours.filter((colour) => colour !== "rgba(0, 0, 0, 0)"),
      24,
    ),
    breakpoints: commonest(
      mediaConditions().flatMap((query) => query.match(/\([^()]*width[^()]*\)/g) ?? []),
      12,
    ),
    motionDurations: commonest(
      durations.filter((duration) => /^[\d.]+s$/.test(duration) && duration !== "0s"),
      10,
    ),
  };
}
