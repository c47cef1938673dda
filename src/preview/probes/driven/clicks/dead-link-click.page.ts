import type { PageNode } from "../../../page/dom.js";
import { wordsOf } from "../../../page/element-text.js";
import { closest } from "../../../page/roles.js";
import { listensTo } from "../../../page/watch.js";

const TO_TOP = /\btop\b|\bup\b.?$(?<!sign.up.?)|↑|▲|^home$|logo|brand/i;
const AT_REST =
  "[aria-current]:not([aria-current=false]), [aria-selected=true], [aria-disabled=true], .active, .current, .disabled";

/** A link whose address leads nowhere, so that only a script can make it do something. */
export function leadsNowhere(element: Element): boolean {
  const href = element.localName === "a" ? element.getAttribute("href")?.trim() : undefined;
  if (href === undefined) return false;
  if (/^(javascript:|#!?$)/i.test(href)) return true;
  // With a router listening, any fragment may be a page.
  if (!/^#(?!!?\/|top$|:~:)/i.test(href) || listensTo(window, "hashchange") || listensTo(window, "popstate"))
    return false;
  return !fragmentTarget(element);
}

export function fragmentTarget(link: Element): Element | undefined {
  const raw = /^#(.+)/.exec(link.getAttribute("href")?.trim() ?? "")?.[1];
  if (!raw) return undefined;
  const names = [raw, new URLSearchParams(`name=${raw.replaceAll("+", "%2B")}`).get("name") ?? raw];
  return names.map((name) => document.getElementById(name) ?? document.getElementsByName(name)[0]).find(Boolean);
}

/** Doing nothing is right for the current page or tab, and `#` does go to the top. */
export function mustAct(node: PageNode): boolean {
  const { element, parent } = node;
  if (!leadsNowhere(element) || element.matches(AT_REST) || parent?.element.matches(`:is(li):is(${AT_REST})`))
    return false;
  if (element.matches("[data-toggle=tooltip], [data-bs-toggle=tooltip], [data-bs-toggle=popover], [aria-describedby]"))
    return false;
  // The heading of a menu that opens on hover or focus.
  if (parent?.tag === "li" && parent.children.some((other) => other !== node && other.element.querySelector("a[href]")))
    return false;
  const href = element.getAttribute("href") ?? "";
  // A missing fragment with no script is found without a click, by the other half of this rule.
  if (href !== "#") return !/^#[^!]/.test(href) || listensTo(element, "click");
  const named = (each: PageNode): string => `${each.element.id} ${each.element.getAttribute("class") ?? ""}`;
  const isBrand = /logo|brand|to-?top|scroll-?(top|up)/i;
  return (
    !TO_TOP.test(wordsOf(element)) && !closest(node, (up) => (up === node || up === parent) && isBrand.test(named(up)))
  );
}
