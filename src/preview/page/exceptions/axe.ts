// Decides which of axe's results are left out: those that harm nobody, and those whose cause another result names. One
// mistake in the markup often breaks several rules, or one rule at many elements.

import { selfAndAncestors } from "../tree.js";
import { canBeSeen } from "../visibility.js";
import { listensTo } from "../watch.js";
import { isInCode } from "./code.js";
import { isInRemark } from "./remarks.js";
import { isNavigationTable } from "./tables.js";

/**
 * Whether the element is an empty, unseen stop at the edge of a dialog, whose script passes the focus on at once.
 * Nobody ever rests on it, so it needs no name.
 */
function isFocusGuard(element: Element): boolean {
  if (!element.matches('[tabindex="0"]:empty') || canBeSeen(element)) return false;
  if (["focus", "focusin"].some((type) => listensTo(element, type))) return true;
  if (element.getAttributeNames().some((name) => /focus-?(guard|trap)/.test(name))) return true;
  const dialog = "dialog, [role$=dialog]";
  const besideDialog = [element.previousElementSibling, element.nextElementSibling].some(
    (other) => other?.matches(dialog) || other?.querySelector(dialog),
  );
  return besideDialog && [element.parentNode, document].some((up) => up && listensTo(up, "focusin"));
}

/** Whether all that a control shows is a picture, or a single letter that stands for one, as B does for bold. */
function showsOnlyIcon(control: Element): boolean {
  const drawn = [...control.querySelectorAll("svg, [class*=material-icons], [class*=material-symbols]")];
  const letters = (element: Element): number => element.textContent?.replace(/[^\p{L}\p{N}]/gu, "").length ?? 0;
  return !control.shadowRoot && drawn.reduce((rest, icon) => rest - letters(icon), letters(control)) <= 1;
}

/** Whether the element's own text is only marks between links, which WCAG counts as decoration. */
function holdsOnlySeparators({ childNodes }: Element): boolean {
  const own = [...childNodes].map((child) => (child instanceof Text ? child.data : "")).join("");
  return /^\s*[|·•/»›—–][\s|·•/»›—–]*$/.test(own);
}

/** Whether a class switches off the control that holds the element. WCAG asks no contrast of an inactive control. */
function isSwitchedOff(element: Element): boolean {
  const { pointerEvents, cursor } = getComputedStyle(element);
  const isMarked = (up: Element): boolean => [...up.classList].some((name) => /(^|[_-])disabled$/i.test(name));
  return (pointerEvents === "none" || cursor === "not-allowed") && selfAndAncestors(element).some(isMarked);
}

/** Whether CSS `content` gives the element a word, which browsers count towards its name and axe does not. */
function isNamedByStyles(element: Element): boolean {
  return ["::before", "::after"].some((pseudo) => {
    const { content, display, visibility } = getComputedStyle(element, pseudo);
    // The last string is the alt text, if there is one.
    return display !== "none" && visibility === "visible" && /"[^"]*\p{L}{2}[^"]*"$/u.test(content);
  });
}

/** Returns a list's children without the empty anchors that links point to, which screen readers pass over. */
function itemsOf(list: Element): Element[] {
  return [...list.children].filter(
    (child) => !child.matches("a:not([href])") || child.textContent?.trim() || child.firstElementChild,
  );
}

/** Whether such anchors are all that the list holds besides items of the given kind. */
function hasOnlyStrayAnchors(list: Element, item: string): boolean {
  const items = itemsOf(list);
  const hasText = [...list.childNodes].some((child) => child instanceof Text && child.data.trim());
  return !hasText && items.length < list.children.length && items.every((child) => child.matches(item));
}

/** Whether the element breaks the rule by its letter only. */
export function isHarmless(rule: string, element: Element): boolean {
  if (isFocusGuard(element)) return true;
  switch (rule) {
    case "label-content-name-mismatch":
      return showsOnlyIcon(element);
    case "table-fake-caption":
    case "td-has-header":
    case "empty-table-header":
      return isNavigationTable(element.closest("table"));
    case "accesskeys": {
      const namesakes = document.querySelectorAll(
        `[accesskey="${CSS.escape(element.getAttribute("accesskey") ?? "")}" i]`,
      );
      const href = element.getAttribute("href");
      return href !== null && [...namesakes].every((other) => other.getAttribute("href") === href);
    }
    case "landmark-unique":
    case "landmark-no-duplicate-contentinfo":
    case "landmark-contentinfo-is-top-level":
      // A footer is the usual way to name the source of a quotation.
      return element.matches(":is(blockquote, figure) footer");
    case "region":
      // A floating button belongs to no part of the page.
      return !canBeSeen(element) || selfAndAncestors(element).some((up) => getComputedStyle(up).position === "fixed");
    case "color-contrast":
      return holdsOnlySeparators(element) || isSwitchedOff(element);
    case "link-in-text-block":
      return isInCode(element);
    case "aria-command-name":
    case "button-name":
    case "link-name":
    case "summary-name":
      return isNamedByStyles(element);
    case "list":
      return hasOnlyStrayAnchors(element, "li:not([role])");
    case "p-as-heading":
      return isInRemark(element);
    case "definition-list":
      // Documentation tools write a table of contents as terms without definitions.
      return (
        itemsOf(element).every((child) => child.matches("dd, dt:has(a[href])")) ||
        hasOnlyStrayAnchors(element, "dt:has(~ dd), dt ~ dd")
      );
    default:
      return false;
  }
}

/** The elements that break each rule, by the rule's id. */
export type Broken = Map<string, Element[]>;

/** Whether another of axe's results already names the cause of this one. */
export function hasReportedCause(rule: string, element: Element, broken: Broken): boolean {
  const breaks = (other: string, test: (each: Element) => boolean): boolean => broken.get(other)?.some(test) ?? false;
  const list = element.parentElement;
  switch (rule) {
    case "listitem":
      return (
        breaks("aria-required-children", (each) => each === list) ||
        broken.get(rule)?.find((each) => each.parentElement === list) !== element
      );
    case "landmark-unique":
      return ["banner", "contentinfo", "main"].some((role) =>
        breaks(`landmark-no-duplicate-${role}`, (each) => each === element),
      );
    case "td-has-header":
      return breaks("empty-table-header", (each) => each.closest("table") === element);
    case "aria-allowed-role":
      return breaks("aria-required-children", (each) => each === element);
    default:
      return false;
  }
}
