import type { Dom } from "../dom.js";
import { textOf, wordsOf } from "../element-text.js";
import { overlapOf } from "../grid.js";
import { elementsIn, isInside, lineage } from "../tree.js";
import { canBeSeen, centreOf, screenRect, topmostAt } from "../visibility.js";

const MARKED = "dialog, [role=dialog], [role=alertdialog], [aria-modal=true]";
const NAMED = "[class*=lightbox i], [class*=modal i], [id*=lightbox i], [id*=modal i]";
const PROMISES = /lightbox|(?<!non-)modal/i;
const SPOTS = [
  [0.5, 0.5],
  [0.5, 0.25],
  [0.02, 0.5],
  [0.98, 0.5],
  [0.5, 0.97],
] as const;

/** All that floats over the page now, outermost first. */
export function layers(): Element[] {
  const under = SPOTS.flatMap(([x, y]) => lineage(topmostAt(x * innerWidth, y * innerHeight)).reverse());
  return [...new Set([...under, ...document.querySelectorAll(`${MARKED}, ${NAMED}`)])].filter((element) => {
    if (!element.checkVisibility()) return false;
    const { position } = getComputedStyle(element);
    const floats =
      position === "fixed" || (position === "absolute" && (element.matches(NAMED) || fillsScreen(element)));
    const inFloating = (): boolean =>
      lineage(element).some((up) => /fixed|absolute/.test(getComputedStyle(up).position));
    return (floats || (element.matches(MARKED) && inFloating())) && canBeSeen(element);
  });
}

export function fillsScreen(element: Element): boolean {
  const { width, height } = overlapOf(element.getBoundingClientRect(), screenRect());
  return width > 0.9 * innerWidth && height > 0.9 * innerHeight;
}

export function isUncovered(element: Element): boolean {
  const { x, y } = centreOf(element);
  return isInside(topmostAt(x, y), element);
}

/** A box with no other sign of being a dialog is one if the control that showed it says so. */
export function promisedPanels(dom: Dom, opener: Element, touched: Element[]): Element[] {
  const floats = (element: Element): boolean => /fixed|absolute/.test(getComputedStyle(element).position);
  return PROMISES.test(wordsOf(opener))
    ? touched.filter((each) => !dom.nodeOf(each)?.visible && floats(each) && canBeSeen(each))
    : [];
}

/** The modal dialog among layers that have just appeared. Menus, toasts, pop-overs and spinners are none. */
export function dialogAmong(fresh: Element[], opener: Element): Element | undefined {
  const holds = (layer: Element, selector: string): boolean => elementsIn(layer).some((each) => each.matches(selector));
  const marked = fresh.find((layer) => layer.matches(MARKED));
  const backdrop = fresh.some(fillsScreen);
  if (marked)
    return marked.matches(":modal, [aria-modal=true]") || (backdrop && marked.ariaModal !== "false")
      ? marked
      : undefined;
  const panel = fresh.find((layer) => textOf(layer) !== "" || holds(layer, "img, video, iframe, input, button"));
  if (
    !panel ||
    isInside(opener, panel) ||
    holds(panel, "[role=menu], [role=listbox], [role=progressbar], [aria-busy=true]")
  )
    return undefined;
  const isWaiting = /^(loading|saving|sending|please wait)/i.test(textOf(panel));
  const isDisclosure = opener.ariaExpanded === "true" && isUncovered(opener);
  const { width, height } = panel.getBoundingClientRect();
  const central = width >= 200 && height >= 80 && isInside(topmostAt(innerWidth / 2, innerHeight / 2), panel);
  return (backdrop || central || panel.matches(NAMED) || PROMISES.test(wordsOf(opener))) && !isWaiting && !isDisclosure
    ? panel
    : undefined;
}
