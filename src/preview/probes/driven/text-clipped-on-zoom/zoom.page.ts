import type { Dom, PageNode } from "../../../page/dom.js";
import { fontSize } from "../../../page/text-layout.js";

const MOST_TRANSITION_ROUNDS = 6;

/**
 * Sets inline styles, and returns a function that undoes them. It goes through `cssText`, because a
 * Content-Security-Policy can forbid setting the attribute.
 */
function override(element: Element, values: Record<string, number>): () => void {
  if (!(element instanceof HTMLElement)) return () => {};
  const before = element.hasAttribute("style") ? element.style.cssText : undefined;
  for (const [name, pixels] of Object.entries(values)) element.style.setProperty(name, `${pixels}px`, "important");
  return () => {
    element.style.cssText = before ?? "";
    // The browser updates the attribute only when it is read. If it is removed without being read, it comes back empty.
    if (before === undefined && element.getAttribute("style") !== null) element.removeAttribute("style");
  };
}

/** When a transition of an inherited size ends, it starts one in the children, so several rounds are needed. */
function finishTransitions(roots: (Document | ShadowRoot)[]): void {
  for (let round = 0; round < MOST_TRANSITION_ROUNDS; round++) {
    const running = roots.flatMap((root) => root.getAnimations()).filter((each) => each instanceof CSSTransition);
    if (running.length === 0) return;
    for (const transition of running) transition.finish();
  }
}

function lineHeight(node: PageNode): number {
  return Number.parseFloat(node.style.lineHeight);
}

/**
 * Measures with all text at twice its size, as a browser's text-only zoom has it: lengths in em and rem grow too, and
 * those in px stay. The page is put back before any of its scripts can run.
 */
export function withTextDoubled<Result>(dom: Dom, measure: () => Result): Result {
  const { roots } = dom;
  const sizes = dom.nodes
    .filter((node) => node.text || !node.parent)
    .map((node) => ({ node, font: fontSize(node), line: lineHeight(node) }));
  const undo = [override(document.documentElement, { "font-size": 2 * (sizes[0]?.font ?? 16) })];
  try {
    finishTransitions(roots);
    // All reads come before all writes, so that styles are worked out once more and not once for each element.
    const fixed = sizes.filter(
      ({ node, font, line }) => fontSize(node) < 1.99 * font || lineHeight(node) < 1.99 * line,
    );
    for (const { node, font, line } of fixed)
      undo.push(override(node.element, { "font-size": 2 * font, ...(line > 0 && { "line-height": 2 * line }) }));
    finishTransitions(roots);
    return measure();
  } finally {
    for (const restore of undo.reverse()) restore();
    finishTransitions(roots);
  }
}
