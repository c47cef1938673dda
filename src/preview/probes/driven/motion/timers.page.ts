// Finds carousels and tickers, which run on timers. Instead of waiting, it runs their timers ahead past the first five
// seconds, and then checks whether one more tick still changes what is shown.

import type { Dom, PageNode } from "../../../page/dom.js";
import { nextFrame, nextTask, react, SHORT_TIMER_MS } from "../../../page/quiet.js";
import { mutatedElement } from "../../../page/tree.js";
import { isPainted } from "../../../page/visibility.js";
import { type Timer, watched } from "../../../page/watch.js";
import { LONGEST_UNPAUSED_MS, type Mover } from "./animations.page.js";

/** A slower timer is taken for polling or a session's timeout. */
const SLOWEST_MS = 10_000;
const MOST_DELAYS = 4;
const MOST_TURNS = 400;

const MOST_WATCHED = 200;

/** A short timeout does not count, since settling the page runs those already. */
function mayRotate({ delay, repeats }: Timer): boolean {
  return delay <= SLOWEST_MS && delay > (repeats ? 0 : SHORT_TIMER_MS);
}

function pending(delay: number): Timer[] {
  return [...watched.timers.values()].filter((timer) => timer.delay === delay);
}

/** Fires every pending timer that has this delay. */
function fireTimers(delay: number): void {
  for (const timer of pending(delay)) {
    try {
      timer.run();
    } catch {
      // Another rule reports the page's own errors.
    }
  }
}

/**
 * Returns a key for what the element shows. Digits and times are left out, because a clock or a countdown has to
 * change, but a slide's number is kept.
 */
function lookOf(element: Element): string {
  if (!isPainted(element)) return "";
  const text = element.textContent?.slice(0, 300) ?? "";
  const { transform, translate, left, top, marginLeft } = getComputedStyle(element);
  const position = element.hasAttribute("style") ? [transform, translate, left, top, marginLeft] : [];
  const isNumbered = /\b(slide|step|item|offer|message|news) #?\d/i.test(text);
  const isTime = /\d/.test(text) && text.length < 60 && /\d:\d|\b(sec|min|hour|day)/i.test(text);
  return [
    ...position,
    element.getAttribute("src"),
    isNumbered ? text : isTime ? "" : text.replace(/[\d\s]+/g, ""),
  ].join();
}

/**
 * Returns the node to report for a changed element. That is its parent if slides take turns at being shown, and its
 * nearest known ancestor if it is not in the snapshot.
 */
function holderOf(dom: Dom, element: Element, takesTurns: boolean): PageNode | undefined {
  const own = takesTurns ? undefined : dom.nodeOf(element);
  return own ?? (element.parentElement ? holderOf(dom, element.parentElement, false) : undefined);
}

export async function rotating(dom: Dom): Promise<{ movers: Mover[]; changed: boolean }> {
  const delays = [...new Set([...watched.timers.values()].filter(mayRotate).map((timer) => timer.delay))].sort(
    (a, b) => b - a,
  );
  if (delays.length === 0) return { movers: [], changed: false };

  const touched = new Set<Element>();
  const note = (records: MutationRecord[]): Element[] => {
    const elements = records.map(mutatedElement).flatMap((element) => {
      return element && element !== document.body && !document.head.contains(element) ? element : [];
    });
    for (const element of elements) touched.add(element);
    return elements;
  };
  const observer = new MutationObserver(note);
  for (const root of dom.roots)
    observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
  const settle = async (): Promise<void> => {
    // A framework draws in a task of its own, posted as a message.
    await nextTask();
    await react();
    note(observer.takeRecords());
  };

  // What changes with no timer run ahead is drawn frame by frame, and may be about to end.
  await nextFrame();
  const selfChanging = new Set(touched);
  const runAhead = (delay: number): void => {
    observer.takeRecords();
    fireTimers(delay);
    for (const element of note(observer.takeRecords())) selfChanging.delete(element);
  };

  const movers: Mover[] = [];
  let changed = false;
  for (const delay of dom.sample(delays, MOST_DELAYS, "timers")) {
    touched.clear();

    for (let turns = 0; turns < Math.min(MOST_TURNS, Math.ceil(LONGEST_UNPAUSED_MS / delay)); turns++) {
      if (pending(delay).length === 0) await settle();
      if (pending(delay).length === 0) break;
      runAhead(delay);
    }
    await settle();
    for (const element of selfChanging) touched.delete(element);
    if (touched.size === 0) continue;
    const looks = new Map([...touched].slice(0, MOST_WATCHED).map((element) => [element, lookOf(element)]));
    if (pending(delay).length === 0) {
      changed = true;
      continue;
    }
    runAhead(delay);
    await settle();
    const holders = [...looks].flatMap(([element, before]) => {
      const after = lookOf(element);
      return after === before ? [] : (holderOf(dom, element, !before || !after) ?? []);
    });
    // A clock that was run ahead is not worth a reload.
    const isClock = holders.length === 0 && [...touched].every((element) => element.childElementCount === 0);
    changed ||= !isClock;
    const detail = `A script changes it every ${delay / 1000} s`;
    for (const node of holders) movers.push({ node, detail, driver: "timer", lasts: true, sweeps: false });
  }
  observer.disconnect();
  return { movers, changed };
}
