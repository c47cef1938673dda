// Decides which links to click in search of dead ones: those that lead nowhere and have no good reason to do nothing.

import type { PageNode } from "../../../page/dom.js";
import { controlWords } from "../../../page/element-text.js";
import { closest } from "../../../page/roles.js";
import { descendants } from "../../../page/text-layout.js";
import { listensTo } from "../../../page/watch.js";
import { bareWords } from "../../../page/words.js";

const TO_TOP = /\btop\b|\bup\b.?$(?<!sign.up.?)|↑|▲|^home$|logo|brand/i;
/** Matches the current item and disabled items, which rightly do nothing. */
const CURRENT_OR_DISABLED =
  "[aria-current]:not([aria-current=false]), [aria-selected=true], [aria-disabled=true], .active, .current, .disabled";

/** Whether the element is a link whose address leads nowhere, so that only a script can make it do something. */
export function leadsNowhere(element: Element): boolean {
  const href = element.localName === "a" ? element.getAttribute("href")?.trim() : undefined;
  if (href === undefined) return false;
  // Under a <base> for another page, a bare fragment is a link to that page.
  if (href.startsWith("#") && document.baseURI.split("#")[0] !== location.href.split("#")[0]) return false;
  if (/^(javascript:|#!?$)/i.test(href)) return true;
  // With a router listening, any fragment may be a page.
  if (!/^#(?!!?\/|top$|:~:)/i.test(href) || listensTo(window, "hashchange") || listensTo(window, "popstate"))
    return false;
  return !fragmentTarget(element);
}

/**
 * Finds the element that a `#fragment` link points to. Like the browser, it tries the fragment as written and then
 * decoded.
 */
export function fragmentTarget(link: Element): Element | undefined {
  const raw = /^#(.+)/.exec(link.getAttribute("href")?.trim() ?? "")?.[1];
  if (!raw) return undefined;
  const names = [raw, new URLSearchParams(`name=${raw.replaceAll("+", "%2B")}`).get("name") ?? raw];
  return names.map((name) => document.getElementById(name) ?? document.getElementsByName(name)[0]).find(Boolean);
}

/**
 * Whether this link is dead if a click on it changes nothing. Doing nothing is right for the current page or tab, and
 * for a tooltip's trigger. A link to `#` that is meant to go to the top does go there.
 */
export function mustAct(node: PageNode): boolean {
  const { element, parent } = node;
  if (
    !leadsNowhere(element) ||
    element.matches(CURRENT_OR_DISABLED) ||
    parent?.element.matches(`:is(li):is(${CURRENT_OR_DISABLED})`)
  )
    return false;
  if (element.matches("[data-toggle=tooltip], [data-bs-toggle=tooltip], [data-bs-toggle=popover], [aria-describedby]"))
    return false;
  // A link that only wraps controls with handlers of their own is not what people click.
  if (descendants(node).some((inner) => listensTo(inner.element, "click"))) return false;
  // A link beside a list of other links is the heading of a menu that opens on hover or focus.
  if (parent?.tag === "li" && parent.children.some((other) => other !== node && other.element.querySelector("a[href]")))
    return false;
  const href = element.getAttribute("href") ?? "";
  // The static probe of this rule finds a missing fragment without a click, unless a script listens on the link.
  if (href !== "#") return !/^#[^!]/.test(href) || listensTo(element, "click");
  // Site generators write a link to the page that it is on as `#`, under that page's title or a part of it.
  const titles = [document.title, document.querySelector("h1")?.textContent ?? ""].map(bareWords);
  const words = bareWords(node.text);
  const mayBePart = words.includes(" ") || closest(node, (up) => up.role === "heading");
  if (words && titles.some((title) => title === words || (mayBePart && title.includes(words)))) return false;
  const named = (each: PageNode): string => `${each.element.id} ${each.element.getAttribute("class") ?? ""}`;
  const isBrand = /logo|brand|to-?top|scroll-?(top|up)/i;
  return (
    !TO_TOP.test(controlWords(element)) &&
    !closest(node, (up) => (up === node || up === parent) && isBrand.test(named(up)))
  );
}
