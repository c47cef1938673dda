// Chooses the controls to try. A trial is one control that is worked with keys or a click. The probes of dead links,
// mouse-only controls and dialogs share the trials, so that no control is clicked three times.

import type { Dom, PageNode, Place } from "../../../page/dom.js";
import { controlWords } from "../../../page/element-text.js";
import { digest, templateKey } from "../../../page/identity.js";
import { isReachable } from "../../../page/interaction/input.js";
import { isPainted } from "../../../page/visibility.js";
import { listensTo } from "../../../page/watch.js";
import { fragmentTarget, leadsNowhere, mustAct } from "./dead-link-click.page.js";
import { needsKeyScript, unreachableControls } from "./mouse-only-control.page.js";

/** One control to work. Whatever it is tried for, a dialog that it opens is examined too. */
export interface Trial {
  at: Place;
  /**
   * What to find out. `reach` asks whether a control outside the Tab order acts on a click, `keys` whether Enter and
   * Space work it, and `link` whether a link does anything. The list is empty for a control that is only tried for a
   * dialog.
   */
  asks: ("reach" | "keys" | "link")[];
  /**
   * This key is equal for look-alikes with the same listeners. Once a few have worked well, the rest are taken on
   * trust.
   */
  kind: string;
  /**
   * A hash of the HTML of the control and of the dialog that it names, if it names one. A pair that passed on one route
   * is skipped on the others.
   */
  markup?: string;
}

const LIMITS = { reach: 80, keys: 40, link: 200, openers: 24, openersOfAKind: 8 };
/** On a phone only the top bar is worked, since that is where it differs from the desktop. */
const TOP_BAR = 120;
const OPENS_DIALOG =
  "[aria-haspopup=dialog], [command=show-modal], [data-lightbox], [data-fancybox], [data-fslightbox], " +
  "[data-toggle=modal], [data-bs-toggle=modal], [data-bs-toggle=offcanvas]";
/** The markup of these controls says that they do something other than open a dialog. */
const HAS_OTHER_PURPOSE =
  "[data-toggle], [data-bs-toggle], [data-dismiss], [data-bs-dismiss], [data-slide], [data-bs-slide], [data-bs-slide-to], " +
  "[aria-haspopup], [aria-pressed], [type=reset], [type=file], summary, form :is(button:not([type=button]), [type=submit], [type=image])";
const PICTURE = /\.(jpe?g|png|webp|gif|avif)$/i;
/**
 * The seal stops a request that changes data by its method and address. These words in a control's name are one more
 * warning.
 */
const RISKY = /\b(delete|remove|log ?out|sign ?out|unsubscribe|revoke|deactivate|pay|purchase)\b/i;

/**
 * Whether the control must not be clicked. One that says that it opens a dialog is safe, since it only asks to confirm.
 */
export function isRisky(element: Element): boolean {
  const words = controlWords(element);
  return words.length < 40 && RISKY.test(words) && !element.matches(OPENS_DIALOG);
}

function mayOpenDialog({ element, role, tag }: PageNode): boolean {
  if (role !== "button" && tag !== "a") return false;
  if (element.matches(OPENS_DIALOG)) return isReachable(element);
  if (element.matches(HAS_OTHER_PURPOSE) || isRisky(element) || !isReachable(element)) return false;
  if (!(element instanceof HTMLAnchorElement && element.href)) return true;
  const target = fragmentTarget(element);
  return leadsNowhere(element) || PICTURE.test(element.pathname) || (!!target && !isPainted(target));
}

/** Keeps one opener for each target or wording, and only a few of any one template. */
function distinct(openers: PageNode[]): PageNode[] {
  const seen = new Map<string, Set<string>>();
  return openers.filter(({ element, text }) => {
    const target = element.getAttribute("data-bs-target") ?? element.getAttribute("data-target");
    const kind = target ?? templateKey(element);
    const names = seen.get(kind) ?? new Set<string>();
    const name = target ?? text.replace(/\d+/g, "");
    if (names.has(name) || names.size >= LIMITS.openersOfAKind) return false;
    seen.set(kind, names.add(name));
    return true;
  });
}

function scriptedKind(element: Element): string {
  const listeners = ["click", "keydown", "keyup", "keypress"].map((type) => listensTo(element, type));
  const scripts = ["href", "onclick", "onkeydown"].map((name) => element.getAttribute(name)?.replace(/\d+/g, ""));
  return digest([templateKey(element), listeners, scripts].join());
}

function markupOf(opener: Element): string | undefined {
  const names = ["aria-controls", "commandfor", "data-bs-target", "data-target", "href"];
  const ids = names.map((name) => opener.getAttribute(name)?.replace("#", "") ?? "");
  const dialog = opener.matches(OPENS_DIALOG) && ids.map((id) => document.getElementById(id)).find(Boolean);
  return dialog ? digest(opener.outerHTML + dialog.outerHTML) : undefined;
}

/** Returns the trials for this page, in the order in which to run them. */
export function planTrials(loaded: Dom): Trial[] {
  // An earlier probe that changed a field may have made the page replace some of its elements.
  const dom = loaded.visible.every(({ element }) => element.isConnected) ? loaded : loaded.fresh();
  const onPhone = dom.viewport === "mobile";
  const nodes = dom.visible.filter((node) => !node.shared && (!onPhone || node.box.y < TOP_BAR));
  const plan = new Map<PageNode, Trial["asks"]>();
  const add = (ask: Trial["asks"][number], found: PageNode[], what: string): void => {
    for (const node of dom.sample(found, LIMITS[ask], what)) plan.set(node, [...(plan.get(node) ?? []), ask]);
  };
  if (!onPhone) add("link", nodes.filter(mustAct), "links with no address");
  add("reach", unreachableControls(dom, nodes), "clickable elements outside the Tab order");
  if (!onPhone) {
    add("keys", nodes.filter(needsKeyScript), "scripted controls");
    const openers = distinct(nodes.filter((node) => !plan.has(node) && mayOpenDialog(node)));
    for (const node of dom.sample(openers, LIMITS.openers, "buttons that may open a dialog")) plan.set(node, []);
  }
  // Controls that are likely to hide or replace a part of the page go last.
  const isToggle = ([{ element }]: [PageNode, unknown]): number =>
    Number(/toggle|dismiss|close/i.test(element.getAttributeNames().join() + element.id));
  return [...plan]
    .sort((a, b) => isToggle(a) - isToggle(b))
    .map(([node, asks]) => ({
      at: dom.place(node),
      asks,
      kind: scriptedKind(node.element),
      markup: markupOf(node.element),
    }));
}
