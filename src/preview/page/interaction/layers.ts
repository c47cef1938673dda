// Decides whether an action opened a modal dialog. Many dialogs are not marked up as such, so position, size and class
// names count as evidence too.

import type { Dom } from "../dom.js";
import { controlWords, textOf } from "../element-text.js";
import { overlapOf } from "../grid.js";
import { elementsIn, isInside, selfAndAncestors } from "../tree.js";
import { canBeSeen, centreOf, screenRect, topmostAt } from "../visibility.js";

const DIALOG_MARKUP = "dialog, [role=dialog], [role=alertdialog], [aria-modal=true]";
const DIALOG_CLASS_OR_ID = "[class*=lightbox i], [class*=modal i], [id*=lightbox i], [id*=modal i]";
/** Matches the words of a control that says that it opens a dialog. */
const ANNOUNCES_DIALOG = /lightbox|(?<!non-)modal/i;
/** These points, given as fractions of the screen, are searched for layers that have no telling markup. */
const SPOTS = [
  [0.5, 0.5],
  [0.5, 0.25],
  [0.02, 0.5],
  [0.98, 0.5],
  [0.5, 0.97],
] as const;

/** Returns the elements that float over the page at this moment, outermost first. */
export function layers(): Element[] {
  const under = SPOTS.flatMap(([x, y]) => selfAndAncestors(topmostAt(x * innerWidth, y * innerHeight)).reverse());
  return [...new Set([...under, ...document.querySelectorAll(`${DIALOG_MARKUP}, ${DIALOG_CLASS_OR_ID}`)])].filter(
    (element) => {
      if (!element.checkVisibility()) return false;
      const { position } = getComputedStyle(element);
      const floats =
        position === "fixed" ||
        (position === "absolute" && (element.matches(DIALOG_CLASS_OR_ID) || fillsScreen(element)));
      const inFloating = (): boolean =>
        selfAndAncestors(element).some((up) => /fixed|absolute/.test(getComputedStyle(up).position));
      return (floats || (element.matches(DIALOG_MARKUP) && inFloating())) && canBeSeen(element);
    },
  );
}

export function fillsScreen(element: Element): boolean {
  const { width, height } = overlapOf(element.getBoundingClientRect(), screenRect());
  return width > 0.9 * innerWidth && height > 0.9 * innerHeight;
}

/** Whether a click on the element's centre would reach it. */
export function isUncovered(element: Element): boolean {
  const { x, y } = centreOf(element);
  return isInside(topmostAt(x, y), element);
}

/**
 * Returns the floating boxes that have just appeared, if the control that showed them says that it opens a dialog. They
 * need no other sign of being one.
 */
export function announcedPanels(dom: Dom, opener: Element, touched: Element[]): Element[] {
  const floats = (element: Element): boolean => /fixed|absolute/.test(getComputedStyle(element).position);
  return ANNOUNCES_DIALOG.test(controlWords(opener))
    ? touched.filter((each) => !dom.nodeOf(each)?.visible && floats(each) && canBeSeen(each))
    : [];
}

/**
 * Picks the modal dialog from the layers that have just appeared. Menus, toasts, pop-overs and spinners do not count.
 */
export function dialogAmong(fresh: Element[], opener: Element): Element | undefined {
  const holds = (layer: Element, selector: string): boolean => elementsIn(layer).some((each) => each.matches(selector));
  const marked = fresh.find((layer) => layer.matches(DIALOG_MARKUP));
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
  // A panel whose button stays in reach and says that it is expanded is a disclosure, such as a drop-down menu.
  const isDisclosure = opener.ariaExpanded === "true" && isUncovered(opener);
  const { width, height } = panel.getBoundingClientRect();
  const central = width >= 200 && height >= 80 && isInside(topmostAt(innerWidth / 2, innerHeight / 2), panel);
  return (backdrop || central || panel.matches(DIALOG_CLASS_OR_ID) || ANNOUNCES_DIALOG.test(controlWords(opener))) &&
    !isWaiting &&
    !isDisclosure
    ? panel
    : undefined;
}
