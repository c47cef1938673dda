// Gets a loaded page ready for capture, and puts it back to rest between probes.

import { nextFrame } from "./quiet.js";
import { select } from "./selector.js";
import { addStyles } from "./style-sheets.js";
import { watched } from "./watch.js";

/** Preview hosts and development servers add these toolbars, which are no part of the site. */
const HOST_TOOLBARS = [
  "vercel-live-feedback",
  "#vercel-live-feedback",
  "[data-vercel-toolbar]",
  "[data-netlify-deploy-id]",
  "readthedocs-flyout",
  "readthedocs-notification",
  "astro-dev-toolbar",
  "nextjs-portal",
  "#nuxt-devtools-container",
  "#djDebug",
];
/** Consent vendors draw these banners. A banner that the site draws itself is part of its design, and stays. */
const CONSENT_VENDORS = [
  "#onetrust-consent-sdk",
  "#CybotCookiebotDialog",
  "#CybotCookiebotDialogBodyUnderlay",
  "#usercentrics-root",
  "#usercentrics-cmp-ui",
  "#didomi-host",
  "#qc-cmp2-container",
  "#truste-consent-track",
  "#iubenda-cs-banner",
  '[id^="sp_message_container"]',
  ".osano-cm-window",
  ".cky-consent-container",
];
/** Common libraries use these marks for content that loads or appears on scrolling. */
const LAZY = "[data-src],[data-srcset],[data-bg],[data-aos],.lazy,.lazyload,.wow";

export function invalidSelectors(selectors: string[]): string[] {
  return selectors.filter((selector) => {
    try {
      for (const part of selector.split(" >>> ")) document.documentElement.matches(part);
      return false;
    } catch {
      return true;
    }
  });
}

/**
 * Hides toolbars, vendors' consent banners and the given selectors. Returns the selectors of the banners that it found.
 */
export function hide(selectors: string[]): string[] {
  const present = (selector: string): boolean => document.querySelector(selector) !== null;
  const banners = CONSENT_VENDORS.filter(present);
  const hidden = [...HOST_TOOLBARS.filter(present), ...banners, ...selectors];
  if (hidden.length === 0) return [];
  addStyles(hidden.map((selector) => `${selector} { display: none !important }`).join("\n"));
  // A modal dialog keeps the rest of the page inert even while it is hidden, so it is closed too.
  for (const selector of selectors) {
    for (const dialog of document.querySelectorAll("dialog"))
      if (!selector.includes(">>>") && dialog.matches(selector)) dialog.close();
  }
  return banners;
}

export function isShown(selector: string): boolean {
  return select(selector)?.checkVisibility() ?? false;
}

/** Returns false if the selector matches nothing that can be clicked. */
export function click(selector: string): boolean {
  const element = select(selector);
  if (element instanceof HTMLElement) element.click();
  return element instanceof HTMLElement;
}

/**
 * Brings in what loads or appears only on scrolling, down to `depth` pixels. Returns true if the page may have had such
 * content.
 */
export async function revealLazy(depth: number): Promise<boolean> {
  const lazy = [...document.querySelectorAll('img[loading="lazy"]')].filter(
    (image) => image instanceof HTMLImageElement && !image.complete && image.checkVisibility(),
  );
  for (const image of lazy) image.setAttribute("loading", "eager");
  // The end is fixed beforehand, so that an endless list cannot keep this loop going.
  const end = Math.min(depth, document.documentElement.scrollHeight) - innerHeight;
  const scrolls = end > 0 && (watched.observesIntersections || document.querySelector(LAZY) !== null);
  if (!scrolls) return lazy.length > 0;
  for (let top = 0; top < end; ) {
    top = Math.min(end, top + innerHeight * 0.9);
    scrollTo({ top, behavior: "instant" });
    await nextFrame();
  }
  scrollTo({ top: 0, behavior: "instant" });
  return true;
}

/** Moving the focus restyles the page, so `rest` resets the focus only if something has moved it. */
let focusMoved = true;

function dropFocus(): void {
  // Blurring alone would leave the browser's starting point for Tab where the focus was. The focus goes to an element
  // that is there already, because adding one restyles the whole page.
  const start = document.querySelector<HTMLElement>("dialog:modal") ?? document.body ?? document.documentElement;
  const isFocusable = start.hasAttribute("tabindex");
  if (!isFocusable) start.tabIndex = -1;
  start.focus({ preventScroll: true });
  start.blur();
  if (!isFocusable) start.removeAttribute("tabindex");
  focusMoved = false;
  for (const type of ["focusin", "mousedown"]) addEventListener(type, noteFocus, { capture: true });
}

function noteFocus(): void {
  focusMoved = true;
}

/**
 * Scrolls to the top and clears the focus, so that the next Tab goes to the first control. Only Node can move the
 * mouse, so the result says whether it is still over the page.
 */
export function rest(): { hovered: boolean } {
  if (focusMoved) dropFocus();
  scrollTo({ left: 0, top: 0, behavior: "instant" });
  return { hovered: document.documentElement.matches(":hover") };
}

/** Puts storage back as it was before the first visit, so that no route depends on the one before it. */
export function forget(seed: { name: string; value: string }[]): void {
  sessionStorage.clear();
  localStorage.clear();
  for (const { name, value } of seed) localStorage.setItem(name, value);
  // The page could otherwise write to storage again before it is left.
  Storage.prototype.setItem = () => {};
}
