import { remembered } from "../../../remembered.js";
import type { Dom } from "../dom.js";
import { finishAnimations, nextFrame, nextTask, react } from "../quiet.js";
import { type Attempt, takeAttempts } from "../seal.js";
import { addStyles } from "../style-sheets.js";
import { mutatedElement, parentOf, rootOf } from "../tree.js";
import { watched, wrap } from "../watch.js";

/** What the page did in answer to one action. */
export interface Effect {
  /** Elements that were added, or whose attributes, text or children changed. */
  touched: Element[];
  attempts: Attempt[];
  /** Every element that got a click, be it from a label or a script. */
  clicked: Element[];
  /** It did anything at all, be it only to copy, scroll, store, draw, fill in or fetch. */
  acted: boolean;
}

const LONGEST_ANIMATION_MS = 1500;

const calls = { frames: 0, traceless: 0 };

const instrument = remembered<void, void>(() => {
  const count = (counter: keyof typeof calls, owner: object | undefined, ...names: string[]): void => {
    for (const name of names.filter((each) => owner && each in owner)) {
      wrap(owner as Record<string, unknown>, name, (proceed) => {
        calls[counter]++;
        return proceed();
      });
    }
  };
  // jQuery animates by the clock, so its fades cannot be finished early. It has a switch for them.
  const effects = Reflect.get(window, "jQuery")?.fx;
  if (effects) effects.off = true;
  count("frames", window, "requestAnimationFrame");
  count("traceless", window, "fetch", "scroll", "scrollTo", "scrollBy", "postMessage");
  count("traceless", Element.prototype, "scrollIntoView", "scrollTo", "scrollBy", "requestFullscreen", "animate");
  count("traceless", HTMLElement.prototype, "click", "showPopover", "togglePopover");
  count("traceless", HTMLMediaElement.prototype, "play", "pause");
  count("traceless", HTMLFormElement.prototype, "reset", "submit", "requestSubmit");
  // The browser sends a form in a later task, which a frame outlasts.
  count("frames", HTMLFormElement.prototype, "submit", "requestSubmit");
  count("traceless", XMLHttpRequest.prototype, "send");
  count("traceless", Storage.prototype, "setItem", "removeItem", "clear");
  count("traceless", History.prototype, "back", "forward", "go");
  count("traceless", Document.prototype, "execCommand");
  count("traceless", navigator.clipboard, "write", "writeText");
  for (const name of ["clearRect", "fillRect", "drawImage"] as const) {
    wrap(CanvasRenderingContext2D.prototype, name, (proceed) => {
      // Charts draw all the time. Only what a click's own listener draws is its doing.
      if (Reflect.get(window, "event")?.type === "click") calls.traceless++;
      return proceed();
    });
  }
});

function newestTimer(): number {
  return Math.max(0, ...watched.timers.keys());
}

/**
 * Acts, and waits only for what the page then asked for: a frame, a timer, a request. Most actions ask for nothing.
 * `brief` does not even give up the thread, so that the browser draws no frame between one action and the next.
 */
export async function act<Result>(action: () => Result, brief = false): Promise<Result> {
  instrument();
  const [timer, frames, requests] = [newestTimer(), calls.frames, watched.requests.size];
  const result = action();
  await Promise.resolve().then();
  // By now a framework has queued its task to draw, so this one comes after it.
  if (!brief) await nextTask();
  if (calls.frames > frames) await nextFrame();
  if (newestTimer() > timer || watched.requests.size > requests) await react();
  return result;
}

/** For before a fault is reported: gives a script that `act` cannot see its turn. */
export async function waitFully(): Promise<void> {
  await nextFrame();
  await react();
}

/** For work that only moves the focus: each transition that it started would have the browser draw for nothing. */
export async function withoutTransitions<Result>(work: () => Promise<Result>): Promise<Result> {
  const removeStyles = addStyles(":is(a, button, input, select, textarea, [tabindex]) { transition: none !important }");
  try {
    return await work();
  } finally {
    document.documentElement.checkVisibility();
    removeStyles();
  }
}

/** Ends transitions at once, so that styles read as they will be. */
export function skipTransitions(near: Element): void {
  for (const root of new Set([document, rootOf(near)])) finishAnimations(root);
}

/** Elements that change by themselves, such as a counter, and so prove nothing. */
const restless = new WeakSet<Element>();

function changedBy(record: MutationRecord): Element[] {
  const { attributeName, oldValue, addedNodes } = record;
  const element = mutatedElement(record);
  if (!element || restless.has(element)) return [];
  const unset = attributeName === "class" || attributeName === "style" ? "" : null;
  if (attributeName && (element.getAttribute(attributeName) ?? unset) === (oldValue ?? unset)) return [];
  // Scripts that tell keyboard from mouse note each event on the root.
  if (/^data-(what|focus|input|keyboard)/.test(attributeName ?? "")) return [];
  return [element, ...[...addedNodes].filter((added) => added instanceof Element)];
}

export async function effectOf(dom: Dom, action: () => Promise<unknown>): Promise<Effect> {
  const records: MutationRecord[] = [];
  const observer = new MutationObserver((batch) => records.push(...batch.slice(0, 500)));
  const options = { subtree: true, childList: true, characterData: true, attributeOldValue: true };
  for (const root of dom.roots) observer.observe(root, options);
  takeAttempts();
  const fields = dom.withTag("input", "select", "textarea").map((node) => node.element as HTMLInputElement);
  const traces = (): string => [calls.traceless, fields.map((field) => field.value + field.checked)].join();
  const [before, timer] = [traces(), newestTimer()];
  const clicked: Element[] = [];
  const hear = (event: Event): void => void clicked.push(event.composedPath()[0] as Element);
  addEventListener("click", hear, true);
  await action();
  removeEventListener("click", hear, true);
  const touched = [...new Set([...records, ...observer.takeRecords()].flatMap(changedBy))];
  observer.disconnect();
  const attempts = takeAttempts();
  const acted = touched.length + attempts.length > 0 || traces() !== before || newestTimer() > timer;
  return { touched, attempts, clicked, acted };
}

/** Waits for as long as the page keeps changing, as it does while a script animates by the clock. */
export async function comesTrue(dom: Dom, holds: () => boolean): Promise<boolean> {
  const deadline = performance.now() + LONGEST_ANIMATION_MS;
  for (let still = 0; !holds() && still < 2 && performance.now() < deadline; ) {
    still = (await effectOf(dom, waitFully)).touched.length > 0 ? 0 : still + 1;
  }
  return holds();
}

/** Stops the page's clocks and learns what moves without them, so that every later change has a known cause. */
export async function stillPage(dom: Dom): Promise<void> {
  for (const id of [...watched.timers.keys()]) clearTimeout(id);
  const { touched } = await effectOf(dom, nextFrame);
  for (const element of touched) if (parentOf(element) && element !== document.body) restless.add(element);
}

/** A filter that writes itself into the query, or a section into the hash, leaves the person where they were. */
export function isSamePage(a: string, b: string): boolean {
  const pageOf = (url: string): string => new URL(url).pathname + (/#!?\/[^?]*/.exec(url)?.[0] ?? "");
  return pageOf(a) === pageOf(b);
}
