import { remembered } from "../../../../remembered.js";
import type { Dom, PageNode } from "../../../page/dom.js";
import type { Effect } from "../../../page/interaction/effects.js";
import { isReachable, NATIVE, stopsIn } from "../../../page/interaction/input.js";
import { closest, isControl } from "../../../page/roles.js";
import { focused, isInside } from "../../../page/tree.js";
import { listensTo } from "../../../page/watch.js";

export type MouseFault = "unreachable" | "no-keys" | "no-space";

const COMPOSITE = /^(tablist|menu|menubar|listbox|radiogroup|tree|treegrid|grid|toolbar|combobox|application)$/;
const ARROWED = /^(tab|option|menuitem\w*|radio|treeitem|gridcell|row|slider|spinbutton|separator|combobox|textbox)$/;
const LOOKS_PRESSABLE = /(^|[\s_-])(btn|button|link|clickable)($|\s)/i;
const OFF = ":disabled, .disabled, [aria-disabled=true], [inert]";
export const NEEDS_SPACE = /^(button|checkbox|switch)$/;

function isPointer(node: PageNode | undefined): boolean {
  return node?.style.cursor === "pointer";
}

/** jQuery keeps the selectors of the clicks that it hears on the document. */
const delegatedTo = remembered<void, Set<Element>>(() => {
  const jQuery = Reflect.get(window, "jQuery");
  const handlers: { selector?: string }[] = [document, document.body].flatMap(
    (root) => jQuery?._data?.(root, "events")?.click ?? [],
  );
  return new Set(handlers.flatMap(({ selector }) => (selector ? [...jQuery(selector)] : [])));
});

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
  return isPointer(node) && !isPointer(node.parent);
}

/** One member of the group is in the Tab order, and arrow keys reach the rest. */
function isRoving(node: PageNode): boolean {
  const group = closest(node.parent, (up) => COMPOSITE.test(up.role))?.element;
  if (group?.id && document.querySelector(`[aria-controls="${CSS.escape(group.id)}"]`)) return true;
  if (group) return stopsIn(group).length > 0;
  if (node.element.getAttribute("tabindex") !== "-1") return false;
  const holder = closest(node.parent, (up) => listensTo(up.element, "keydown"));
  const isWidget = !!holder && holder.box.height < innerHeight / 2 && stopsIn(holder.element).length > 0;
  return isWidget || !!node.parent?.children.some(({ element }) => element.getAttribute("tabindex") === "0");
}

/** The clear, reveal, step and open buttons of a field, and the face of a hidden select, do what its keys do. */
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

function isOutOfReach(dom: Dom, node: PageNode): boolean {
  const { element, box } = node;
  if (box.width * box.height > (innerWidth * innerHeight) / 3 || !node.parent?.parent) return false;
  if (
    closest(
      node,
      (up) =>
        up.element.matches(OFF) ||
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
  if (label?.control && (isReachable(label.control) || label.control.matches(OFF) || label !== element)) return false;
  if (label && !label.control && !listensTo(element, "click")) return false;
  if (element.matches(NATIVE) && closest(node, (up) => up.element.ariaHidden === "true")) return false;
  if (element instanceof HTMLAnchorElement && element.href && hasTwinLink(dom, element.href)) return false;
  return !isRoving(node) && !servesField(node);
}

/** What invites a click and is not in the Tab order. Of nested ones the inner, since the outer only listens for it. */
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

/** In the Tab order, but worked by a script, which may have forgotten the keys. */
export function needsKeyScript(node: PageNode): boolean {
  const { element, role, tag } = node;
  if (
    !invitesClick(node) ||
    !isReachable(element) ||
    element.matches(OFF) ||
    ARROWED.test(role) ||
    COMPOSITE.test(role)
  )
    return false;
  if (element.matches(NATIVE)) return tag === "a" && NEEDS_SPACE.test(role);
  return !(element as HTMLElement).isContentEditable && stopsIn(element).length === 1 && tag !== "canvas";
}

/** Whether a click did something of the element's own, and not what the page does for any click. */
export function didAct(element: Element, { touched, attempts, acted }: Effect): boolean {
  if (touched.some((each) => each !== document.body && each !== document.documentElement)) return true;
  return attempts.some(({ kind }) => kind !== "request") || (acted && listensTo(element, "click"));
}

/** The click only went on to something that the keyboard has too: a field, or a link in the same row or card. */
export function hasKeyboardTwin(dom: Dom, node: PageNode, { attempts, touched, clicked }: Effect): boolean {
  if (clicked.some((other) => other !== node.element && isReachable(other))) return true;
  const field = focused();
  if (field?.matches("input, select, textarea") && dom.nodeOf(field)?.visible && touched.length < 3) return true;
  const card = closest(node.parent, (up) => up.element.matches("li, tr, article, [class*=card]"));
  return !!card && attempts.some(({ target }) => hasTwinLink(dom, target, card));
}
