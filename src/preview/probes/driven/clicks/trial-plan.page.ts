import type { Dom, PageNode, Place } from "../../../page/dom.js";
import { wordsOf } from "../../../page/element-text.js";
import { digest, kindOf } from "../../../page/identity.js";
import { isReachable } from "../../../page/interaction/input.js";
import { isPainted } from "../../../page/visibility.js";
import { listensTo } from "../../../page/watch.js";
import { fragmentTarget, leadsNowhere, mustAct } from "./dead-link-click.page.js";
import { needsKeyScript, unreachableControls } from "./mouse-only-control.page.js";

/** One control to work, and what to ask of it. Any of them may open a dialog. */
export interface Trial {
  at: Place;
  asks: ("reach" | "keys" | "link")[];
  /** Equal for look-alikes with the same listeners. Once a few have worked well, the rest are taken on trust. */
  kind: string;
  /** For a control that names its dialog: equal on two routes if the markup of both is. */
  markup?: string;
}

const LIMITS = { reach: 80, keys: 40, link: 200, openers: 24, openersOfAKind: 8 };
/** On a phone only the top bar is worked, since that is where it differs from the desktop. */
const TOP_BAR = 120;
const OPENS_DIALOG =
  "[aria-haspopup=dialog], [command=show-modal], [data-lightbox], [data-fancybox], [data-fslightbox], " +
  "[data-toggle=modal], [data-bs-toggle=modal], [data-bs-toggle=offcanvas]";
const DOES_OTHERWISE =
  "[data-toggle], [data-bs-toggle], [data-dismiss], [data-bs-dismiss], [data-slide], [data-bs-slide], [data-bs-slide-to], " +
  "[aria-haspopup], [aria-pressed], [type=reset], [type=file], summary, form :is(button:not([type=button]), [type=submit], [type=image])";
const PICTURE = /\.(jpe?g|png|webp|gif|avif)$/i;
/** The seal knows a request that changes data by its method and address. A name is one more warning. */
const RISKY = /\b(delete|remove|log ?out|sign ?out|unsubscribe|revoke|deactivate|pay|purchase)\b/i;

export function isRisky(element: Element): boolean {
  const words = wordsOf(element);
  return words.length < 40 && RISKY.test(words) && !element.matches(OPENS_DIALOG);
}

function mayOpenDialog({ element, role, tag }: PageNode): boolean {
  if (role !== "button" && tag !== "a") return false;
  if (element.matches(OPENS_DIALOG)) return isReachable(element);
  if (element.matches(DOES_OTHERWISE) || isRisky(element) || !isReachable(element)) return false;
  if (!(element instanceof HTMLAnchorElement && element.href)) return true;
  const target = fragmentTarget(element);
  return leadsNowhere(element) || PICTURE.test(element.pathname) || (!!target && !isPainted(target));
}

function distinct(openers: PageNode[]): PageNode[] {
  const seen = new Map<string, Set<string>>();
  return openers.filter(({ element, text }) => {
    const target = element.getAttribute("data-bs-target") ?? element.getAttribute("data-target");
    const kind = target ?? kindOf(element);
    const names = seen.get(kind) ?? new Set<string>();
    const name = target ?? text.replace(/\d+/g, "");
    if (names.has(name) || names.size >= LIMITS.openersOfAKind) return false;
    seen.set(kind, names.add(name));
    return true;
  });
}

function scriptedKind(element: Element): string {
  const heard = ["click", "keydown", "keyup", "keypress"].map((type) => listensTo(element, type));
  const scripts = ["href", "onclick", "onkeydown"].map((name) => element.getAttribute(name)?.replace(/\d+/g, ""));
  return digest([kindOf(element), heard, scripts].join());
}

function markupOf(opener: Element): string | undefined {
  const names = ["aria-controls", "commandfor", "data-bs-target", "data-target", "href"];
  const ids = names.map((name) => opener.getAttribute(name)?.replace("#", "") ?? "");
  const dialog = opener.matches(OPENS_DIALOG) && ids.map((id) => document.getElementById(id)).find(Boolean);
  return dialog ? digest(opener.outerHTML + dialog.outerHTML) : undefined;
}

export function planTrials(loaded: Dom): Trial[] {
  // Trying a field may have had the page draw a part of itself anew.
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
  // What likely hides or replaces a part of the page goes last.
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
