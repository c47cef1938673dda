import type { Dom, PageNode } from "../page/dom.js";
import { closest } from "../page/roles.js";
import { react } from "../page/settle.js";
import { type Timer, watched } from "../page/watch.js";
import { LONGEST_UNPAUSED_MS, type Mover } from "./motion-animations.page.js";

// Carousels and tickers run on timers. Instead of waiting, their timers are run ahead, past the first five seconds.

/** A slower timer is polling or a session's timeout. */
const SLOWEST_MS = 10_000;
const MOST_DELAYS = 4;
const MOST_TURNS = 400;
const MOST_WAITS = 8;
const MOST_WATCHED = 200;

function pending(delay: number): Timer[] {
  return [...watched.timers.values()].filter((timer) => timer.delay === delay);
}

function turn(delay: number): void {
  for (const timer of pending(delay)) {
    try {
      timer.run();
    } catch {
      // The page's own errors are another rule's business.
    }
  }
}

/** Digits are left out: a clock or a countdown changes because it must. */
function lookOf(element: Element): string {
  if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return "";
  const text = element.textContent?.slice(0, 300) ?? "";
  const { transform, translate, left, top, marginLeft } = getComputedStyle(element);
  const position = element.hasAttribute("style") ? [transform, translate, left, top, marginLeft] : [];
  const isTime = /\d/.test(text) && text.length < 60 && /\d:\d|\b(sec|min|hour|day)/i.test(text);
  return [...position, element.getAttribute("src"), isTime ? "" : text.replace(/[\d\s]+/g, "")].join();
}

/** The smallest element that holds all that changed and is there all the time. */
function holderOf(dom: Dom, elements: Element[]): PageNode | undefined {
  const known = (element: Element | null): PageNode | undefined =>
    element ? (dom.nodeOf(element) ?? known(element.parentElement)) : undefined;
  const [first, ...rest] = elements.flatMap((element) => known(element) ?? []);
  return closest(first, (up) => rest.every((node) => closest(node, (each) => each === up)));
}

export async function rotating(dom: Dom): Promise<{ movers: Mover[]; changed: boolean }> {
  const delays = [...new Set([...watched.timers.values()].map((timer) => timer.delay))]
    .filter((delay) => delay > 0 && delay <= SLOWEST_MS)
    .sort((a, b) => b - a);
  if (delays.length === 0) return { movers: [], changed: false };

  const touched = new Set<Element>();
  const note = (records: MutationRecord[]): void => {
    for (const { target } of records) {
      const element =
        target instanceof Element ? target : target instanceof ShadowRoot ? target.host : target.parentElement;
      if (element && element !== document.body && !document.head.contains(element)) touched.add(element);
    }
  };
  const observer = new MutationObserver(note);
  for (const root of [document, ...dom.nodes.flatMap(({ element }) => element.shadowRoot ?? [])])
    observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
  const absorb = async (): Promise<void> => {
    // A framework draws in a task of its own, posted as a message.
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    await react();
    note(observer.takeRecords());
  };

  const movers: Mover[] = [];
  let changed = false;
  for (const delay of dom.sample(delays, MOST_DELAYS, "timers")) {
    touched.clear();
    let waits = 0;
    for (let turns = 0; turns < Math.min(MOST_TURNS, Math.ceil(LONGEST_UNPAUSED_MS / delay)); turns++) {
      if (pending(delay).length === 0 && waits++ < MOST_WAITS) await absorb();
      turn(delay);
    }
    await absorb();
    if (touched.size === 0) continue;
    const looks = new Map([...touched].slice(0, MOST_WATCHED).map((element) => [element, lookOf(element)]));
    if (pending(delay).length === 0) {
      changed = true;
      continue;
    }
    turn(delay);
    await absorb();
    const differing = [...looks].filter(([element, look]) => lookOf(element) !== look).map(([element]) => element);
    const isClock = differing.length === 0 && [...touched].every((element) => element.childElementCount === 0);
    changed ||= !isClock;
    const node = differing.length > 0 ? holderOf(dom, [...touched]) : undefined;
    if (node)
      movers.push({
        node,
        detail: `A script changes it every ${delay / 1000} s`,
        scripted: true,
        lasts: true,
        sweeps: false,
      });
  }
  observer.disconnect();
  return { movers, changed };
}
