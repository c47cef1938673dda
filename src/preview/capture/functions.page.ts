import type { Box } from "../../findings/box.js";
import type { ComputedStyles, PageElement } from "../evidence.js";
import { audit, type Violation } from "../page/axe.js";
import { computedStyles } from "../page/computed.js";
import { boxOf, type Dom, notes, type PageNode, type Place } from "../page/dom.js";
import { firstForm, mainAction, menuButton, type Signals, signalsOf, textFields } from "../page/features.js";
import { auditKey, chromeKey, inventoryOf, type Look, looksOf } from "../page/looks.js";
import { closest } from "../page/roles.js";
import { type Hit, type Probe, runsAt } from "../probes/probe.js";
import { PAGE_PROBES, SITE_PROBES } from "../probes/static/probes.js";
import { fillIn } from "./states/fill.page.js";

// These functions run in the page. The capture calls them by name through `tab.call`, after `readPage` has read the
// DOM.

export { readScreen } from "../page/screen/reading.js";
export * from "./states/act.page.js";

/** A summary of one page, from which the capture plans its screenshots and decides what later pages may skip. */
export interface Survey {
  size: { width: number; height: number };
  /**
   * The size of the window. A phone zooms out of a page that is wider than its screen, and then this is larger than the
   * viewport.
   */
  screen: { width: number; height: number };
  elements: PageElement[];
  looks: Look[];
  /** Keys for the elements of the site's header, footer and navigation, by which later routes recognise them. */
  chromeKeys: string[];
  /** Keys for the visible elements, by which later viewports tell what axe has already checked. */
  auditKeys: string[];
  features: { action?: Place; menu?: Place; form?: Place };
  frames: number;
  /** The content scrolls in a box of its own, so pictures of the page show only its first screen. */
  scrollsInside: boolean;
  /** The body has the browser's own margin and font. */
  unstyled: boolean;
}

export function survey(dom: Dom): Survey {
  const { scrollWidth, scrollHeight } = document.scrollingElement ?? document.documentElement;
  const placeOf = (node: PageNode | undefined): Place | undefined => node && dom.place(node);
  const scrollsInside = ({ box, element, style }: PageNode): boolean =>
    box.width > innerWidth / 2 &&
    element.scrollHeight > 1.2 * element.clientHeight &&
    /auto|scroll/.test(style.overflowY);
  return {
    size: { width: scrollWidth, height: scrollHeight },
    screen: { width: innerWidth, height: innerHeight },
    elements: inventoryOf(dom),
    looks: looksOf(dom),
    chromeKeys: dom.nodes.filter((node) => node.chrome).map((node) => chromeKey(dom, node)),
    auditKeys: dom.visible.map((node) => auditKey(dom, node)),
    features: { action: placeOf(mainAction(dom)), menu: placeOf(menuButton(dom)), form: placeOf(firstForm(dom)) },
    frames: dom.withTag("iframe").filter((node) => node.visible).length,
    scrollsInside: scrollHeight <= innerHeight && dom.visible.some(scrollsInside),
    unstyled: dom.withTag("body").some(({ style }) => style.marginLeft === "8px" && /^"?Times/.test(style.fontFamily)),
  };
}

/** Marks the header, footer and navigation elements that an earlier route also had, so that slow probes skip them. */
export function markShared(dom: Dom, earlierKeys: string[]): void {
  const known = new Set(earlierKeys);
  for (const node of dom.nodes) node.shared = node.chrome && known.has(chromeKey(dom, node));
}

export function describe(dom: Dom): { signals: Signals; computed: ComputedStyles } {
  return { signals: signalsOf(dom), computed: computedStyles(dom) };
}

/**
 * The result of one probe. An error is a value, so that a probe that throws fails alone. Null means that the probe does
 * not run at this viewport.
 */
export type Outcome<Value> = { value: Value } | { error: string } | null;

/** Runs the static probes. The two lists of results are in the order of `PAGE_PROBES` and `SITE_PROBES`. */
export function runProbes(
  dom: Dom,
  isFirstViewport: boolean,
  only?: string,
): { page: Outcome<Hit[]>[]; site: Outcome<unknown>[] } {
  const attempt = <Value>(probe: Probe, work: () => Value): Outcome<Value> => {
    if (!runsAt(probe, dom.viewport, isFirstViewport) || (only && probe.rule !== only)) return null;
    const noted = notes.length;
    try {
      return { value: work() };
    } catch (error) {
      return { error: String(error) };
    } finally {
      notes.push(...notes.splice(noted).map((note) => `${probe.rule}: ${note}`));
    }
  };
  return {
    page: PAGE_PROBES.map((probe) =>
      attempt(probe, () => probe.find(dom).map((hit) => ({ ...hit, at: dom.place(hit.at) }))),
    ),
    site: SITE_PROBES.map((probe) => attempt(probe, () => probe.collect(dom))),
  };
}

let audited: PageNode[] | undefined;

/**
 * Limits axe to the elements that differ from a viewport that it has already audited. Returns false if none differs.
 */
export function narrowAudit(dom: Dom, auditedKeys: string[]): boolean {
  const known = new Set(auditedKeys);
  const differing = new Set(dom.visible.filter((node) => node.parent?.parent && !known.has(auditKey(dom, node))));
  audited = [...differing].filter((node) => !closest(node.parent, (up) => differing.has(up)));
  return audited.length > 0;
}

export function runAxe(dom: Dom): Promise<Violation[]> {
  return audit(dom, audited);
}

/** Scrolls an element onto the screen. Returns its box, and the part of the page that the screen shows. */
export function bringIntoView(dom: Dom, place: Place): { box: Box; screen: Box } | undefined {
  const element = dom.locate(place);
  element?.scrollIntoView({ block: "center", behavior: "instant" });
  if (!element || !visualViewport) return undefined;
  const { pageLeft: x, pageTop: y, width, height } = visualViewport;
  return { box: boxOf(element), screen: { x, y, width, height } };
}

/** Returns the part of the page that the screen shows. */
export function screenBox(_: Dom): Box {
  return { x: Math.round(scrollX), y: Math.round(scrollY), width: innerWidth, height: innerHeight };
}

export function use(dom: Dom, place: Place, how: "focus" | "click"): void {
  const element = dom.locate(place);
  if (element instanceof HTMLElement) element[how]({ focusVisible: true } as FocusOptions);
}

/** Types sample values into a form's text fields, without submitting the form. */
export function fill(dom: Dom, place: Place): void {
  const element = dom.locate(place);
  const form = element && dom.nodeOf(element);
  for (const field of form ? textFields(form).slice(0, 12) : []) {
    field.focus({ preventScroll: true });
    fillIn(field, true);
  }
}
