// Decides which elements may be mouse-only controls, and whether a click on one proved it. Most of the conditions
// excuse an element that is out of the Tab order for a good reason.

import { memoize } from "../../../../memoize.js";
import type { Dom, PageNode } from "../../../page/dom.js";
import type { Effect } from "../../../page/interaction/effects.js";
import { isReachable, NATIVE, stopsIn } from "../../../page/interaction/input.js";
import { closest, isControl } from "../../../page/roles.js";
import { focused, isInside } from "../../../page/tree.js";
import { listensTo } from "../../../page/watch.js";

export type MouseFault = "unreachable" | "no-keys" | "no-space";

/** A widget with one of these roles has a single Tab stop, and arrow keys move within it. */
const COMPOSITE = /^(tablist|menu|menubar|listbox|radiogroup|tree|treegrid|grid|toolbar|combobox|application)$/;
/**
 * An element with one of these roles is worked with the arrow keys or by typing, so it need not answer Enter or Space.
 */
const USES_ARROWS =
  /^(tab|option|menuitem\w*|radio|treeitem|gridcell|row|slider|spinbutton|separator|combobox|textbox)$/;
const LOOKS_PRESSABLE = /(^|[\s_-])(btn|button|link|clickable)($|\s)/i;
const DISABLED = ":disabled, .disabled, [aria-disabled=true], [inert]";
/** People expect Space to work a control with one of these roles. */
export const NEEDS_SPACE = /^(button|checkbox|switch)$/;

function isPointer(node: PageNode | undefined): boolean {
  return node?.style.cursor === "pointer";
}

/**
 * Returns the elements whose clicks jQuery handles on the document or the body. It keeps their selectors in its private
 * data.
 */
const delegatedTo = memoize<void, Set<Element>>(() => {
  const jQuery = Reflect.get(window, "jQuery");
  const handlers: { selector?: string }[] = [document, document.body].flatMap(
    (root) => jQuery?._data?.(root, "events")?.click ?? [],
  );
  return new Set(handlers.flatMap(({ selector }) => (selector ? [...jQuery(selector)] : [])));
});

/** Whether the element's role, listeners, class or cursor suggest that it can be clicked. */
function invitesClick(node: PageNode): boolean {
  const { element, tag } = node;
  if (isControl(node) || tag === "a" || listensTo(element, "click") || listensTo(element, "dblclick")) return true;
  if (
    LOOKS_PRESSABLE.test(element.getAttribute("class") ?? "") ||
    element.matches("[data-action], [data-toggle], [data-bs-toggle]")
  )
    return true;
  const isDraggable = /grab|move|resize/.test(node.style.cursor) || element.hasAttribute("draggable");
  if (node.ownText && !isDraggable && ["mousedown", "mouseup"].some((type) => listensTo(element, type))) return true;
  if (tag === "label" || delegatedTo().has(element)) return true;
  // The cursor is inherited, so only the outermost element that has it counts.
  return isPointer(node) && !isPointer(node.parent);
}

/** Whether the element is in a group that has one member in the Tab order, from which arrow keys reach the rest. */
function isRoving(node: PageNode): boolean {
  const group = closest(node.parent, (up) => COMPOSITE.test(up.role))?.element;
  if (group?.id && document.querySelector(`[aria-controls="${CSS.escape(group.id)}"]`)) return true;
  if (group) return stopsIn(group).length > 0;
  if (node.element.getAttribute("tabindex") !== "-1") return false;
  const holder = closest(node.parent, (up) => listensTo(up.element, "keydown"));
  const isWidget = !!holder && holder.box.height < innerHeight / 2 && stopsIn(holder.element).length > 0;
  return isWidget || !!node.parent?.children.some(({ element }) => element.getAttribute("tabindex") === "0");
}

/**
 * Whether the element only does what the keys of a nearby field do. Examples are a field's clear, reveal, step and open
 * buttons, and the styled face of a hidden select.
 */
function servesField({ parent, box }: PageNode): boolean {
  const wrapper = [parent, parent?.parent].findLast(
    (up) => up && up.box.height < Math.max(2 * box.height, 64) && up.tag !== "body" && up.tag !== "html",
  );
  const standsIn = ({ element, visible, role, box: { width } }: PageNode): boolean =>
    role === "combobox" && (!visible || width < 5 || element.localName !== "select") && isReachable(element);
  if (parent?.parent?.parent && parent.children.some(standsIn)) return true;
  return (
    box.width < 64 &&
    !!wrapper &&
    stopsIn(wrapper.element).some((stop) => stop.matches("input, select, [role=combobox]"))
  );
}

/** Whether the keyboard can reach a link to the same address, in the whole page or inside `within`. */
function hasTwinLink(dom: Dom, url: string, within?: PageNode): boolean {
  return dom
    .withTag("a")
    .some(
      ({ element }) =>
        (element as HTMLAnchorElement).href === url &&
        isReachable(element) &&
        (!within || isInside(element, within.element)),
    );
}

/** Whether the keyboard can reach neither the element nor anything that stands for it. */
function isOutOfReach(dom: Dom, node: PageNode): boolean {
  const { element, box } = node;
  // An element this large is a backdrop or a container that listens for its children.
  if (box.width * box.height > (innerWidth * innerHeight) / 3 || !node.parent?.parent) return false;
  if (
    closest(
      node,
      (up) =>
        up.element.matches(DISABLED) ||
        (isReachable(up.element) && (isControl(up) || isPointer(up) || up.tag === "summary")),
    )
  )
    return false;
  if (
    isReachable(element) ||
    node.tag === "canvas" ||
    node.style.pointerEvents === "none" ||
    stopsIn(element).length > 0
  )
    return false;
  if (element instanceof SVGElement && node.tag !== "svg" && !isControl(node)) return false;
  const label = closest(node, (up) => up.tag === "label")?.element as HTMLLabelElement | undefined;
  if (label?.control && (isReachable(label.control) || label.control.matches(DISABLED) || label !== element))
    return false;
  if (label && !label.control && !listensTo(element, "click")) return false;
  if (element.matches(NATIVE) && closest(node, (up) => up.element.ariaHidden === "true")) return false;
  if (element instanceof HTMLAnchorElement && element.href && hasTwinLink(dom, element.href)) return false;
  return !isRoving(node) && !servesField(node);
}

/**
 * Returns the nodes that invite a click and are not in the Tab order. Of two nested ones it keeps the outer if that is
 * a control or has a pointer cursor. Otherwise it keeps the inner, for which the outer only listens.
 */
export function unreachableControls(dom: Dom, nodes: PageNode[]): PageNode[] {
  const found = nodes.filter((node) => invitesClick(node) && isOutOfReach(dom, node));
  const isWhole = (node: PageNode): boolean => isControl(node) || isPointer(node);
  const all = new Set(found);
  const outer = (node: PageNode): PageNode | undefined => closest(node.parent, (up) => all.has(up));
  const holders = new Set(found.map(outer));
  return found.filter((node) => {
    const holder = outer(node);
    return (isWhole(node) || !holders.has(node)) && !(holder && isWhole(holder));
  });
}

/**
 * Whether the element is in the Tab order but depends on a script for Enter or Space, which its author may have
 * forgotten.
 */
export function needsKeyScript(node: PageNode): boolean {
  const { element, role, tag } = node;
  if (
    !invitesClick(node) ||
    !isReachable(element) ||
    element.matches(DISABLED) ||
    USES_ARROWS.test(role) ||
    COMPOSITE.test(role)
  )
    return false;
  if (element.matches(NATIVE)) return tag === "a" && NEEDS_SPACE.test(role);
  return !(element as HTMLElement).isContentEditable && stopsIn(element).length === 1 && tag !== "canvas";
}

/** Whether a click did something particular to this element, and not just what the page does for any click. */
export function didAct(element: Element, { touched, attempts, acted }: Effect): boolean {
  if (touched.some((each) => each !== document.body && each !== document.documentElement)) return true;
  return attempts.some(({ kind }) => kind !== "request") || (acted && listensTo(element, "click"));
}

/**
 * Whether the click only led to something that the keyboard can reach too: another control, a field, or a link in the
 * same row or card.
 */
export function hasKeyboardTwin(dom: Dom, node: PageNode, { attempts, touched, clicked }: Effect): boolean {
  if (clicked.some((other) => other !== node.element && isReachable(other))) return true;
  const field = focused();
  if (field?.matches("input, select, textarea") && dom.nodeOf(field)?.visible && touched.length < 3) return true;
  // A card is known by its markup, or by being clickable as a whole.
  const isCard = (up: PageNode): boolean =>
    up.element.matches("li, tr, article, [class*=card]") ||
    (up.element.matches("body :not(main)") &&
      (isPointer(up) || listensTo(up.element, "click")) &&
      up.box.height < innerHeight);
  const holdsTwin = (up: PageNode): boolean =>
    isCard(up) && attempts.some(({ target }) => hasTwinLink(dom, target, up));
  return closest(node.parent, holdsTwin) !== undefined;
}
