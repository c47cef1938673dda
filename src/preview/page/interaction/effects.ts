// Acts on the page and observes what the page does in answer. Probes decide from this whether a control works, so any
// sign of a response counts, and changes that the page makes by itself do not.

import { memoize } from "../../../memoize.js";
import type { Dom } from "../dom.js";
import { finishAnimations, nextFrame, nextTask, react } from "../quiet.js";
import { type Attempt, takeAttempts } from "../seal.js";
import { addStyles } from "../style-sheets.js";
import { mutatedElement, parentOf, rootOf } from "../tree.js";
import { watched, wrap } from "../watch.js";

/** What the page did in answer to one action. */
export interface Effect {
  /** The elements that were added, or whose attributes, text or children changed. */
  touched: Element[];
  attempts: Attempt[];
  /** Every element that got a click, including clicks passed on by a label or a script. */
  clicked: Element[];
  /** True if the page did anything at all, even if it only copied, scrolled, stored, drew, filled in or fetched. */
  acted: boolean;
  /** True if a handler on or near the clicked element set something, even if only to the value that it had. */
  wrote: boolean;
}

const LONGEST_ANIMATION_MS = 1500;

/** Counts the page's calls that need a frame to take effect, and those that act without changing the DOM. */
const calls = { frames: 0, sideEffects: 0, writes: 0 };

/** Calls `note` whenever the property is read or set, as `how` says. */
function onAccess(owner: object, name: string, how: "get" | "set", note: () => void): void {
  const property = Object.getOwnPropertyDescriptor(owner, name);
  if (!property?.[how]) return;
  onCall(property, how, note);
  Object.defineProperty(owner, name, property);
}

/** Counts the writes that leave no trace when their result is on show already. */
function countWrites(): void {
  const note = (): void => {
    const event: Event | undefined = Reflect.get(window, "event");
    // Handlers on the document tidy up after every click, so their writes say nothing about the element.
    const near = event?.currentTarget instanceof Element && event.currentTarget.matches("body *");
    if (event?.type === "click" && near) calls.writes++;
  };
  for (const [owner, names] of [
    [Element.prototype, ["setAttribute", "removeAttribute", "toggleAttribute"]],
    [DOMTokenList.prototype, ["add", "remove", "toggle", "replace"]],
  ] as const) {
    for (const name of names) onCall(owner, name, note);
  }
  for (const name of ["className", "innerHTML"]) onAccess(Element.prototype, name, "set", note);
  for (const name of ["value", "checked"]) onAccess(HTMLInputElement.prototype, name, "set", note);
  onAccess(Node.prototype, "textContent", "set", note);
  onAccess(HTMLElement.prototype, "hidden", "set", note);
  onAccess(HTMLElement.prototype, "style", "get", note);
}

function onCall(owner: object, name: string, note: () => void): void {
  wrap(owner as Record<string, unknown>, name, (proceed) => {
    note();
    return proceed();
  });
}

/** Installs the counters, once for each page. */
const instrument = memoize<void, void>(() => {
  const count = (counter: keyof typeof calls, owner: object | undefined, ...names: string[]): void => {
    for (const name of names.filter((each) => owner && each in owner))
      onCall(owner as object, name, () => calls[counter]++);
  };
  // jQuery animates by the clock, so its fades cannot be finished early. It has a switch for them.
  const effects = Reflect.get(window, "jQuery")?.fx;
  if (effects) effects.off = true;
  count("frames", window, "requestAnimationFrame");
  count("sideEffects", window, "fetch", "scroll", "scrollTo", "scrollBy", "postMessage");
  count("sideEffects", Element.prototype, "scrollIntoView", "scrollTo", "scrollBy", "requestFullscreen", "animate");
  count("sideEffects", HTMLElement.prototype, "click", "showPopover", "togglePopover");
  count("sideEffects", HTMLMediaElement.prototype, "play", "pause");
  count("sideEffects", HTMLFormElement.prototype, "reset", "submit", "requestSubmit");
  // The browser sends a form in a later task, which a frame outlasts.
  count("frames", HTMLFormElement.prototype, "submit", "requestSubmit");
  count("sideEffects", XMLHttpRequest.prototype, "send");
  count("sideEffects", Storage.prototype, "setItem", "removeItem", "clear");
  count("sideEffects", History.prototype, "back", "forward", "go");
  count("sideEffects", Document.prototype, "execCommand");
  // A change to a style sheet is no mutation of the DOM.
  count("sideEffects", CSSStyleSheet.prototype, "insertRule", "deleteRule", "addRule", "replace", "replaceSync");
  onAccess(CSSStyleRule.prototype, "style", "get", () => calls.sideEffects++);
  onAccess(StyleSheet.prototype, "disabled", "set", () => calls.sideEffects++);
  onAccess(Document.prototype, "adoptedStyleSheets", "set", () => calls.sideEffects++);
  onAccess(Document.prototype, "cookie", "set", () => calls.sideEffects++);
  countWrites();
  count("sideEffects", navigator.clipboard, "write", "writeText");
  for (const name of ["clearRect", "fillRect", "drawImage"] as const) {
    wrap(CanvasRenderingContext2D.prototype, name, (proceed) => {
      // Charts draw all the time, so drawing counts only while a click is being handled.
      if (Reflect.get(window, "event")?.type === "click") calls.sideEffects++;
      return proceed();
    });
  }
});

/** Timer ids only rise, so a higher id than before means that a timer was set. */
function newestTimer(): number {
  return Math.max(0, ...watched.timers.keys());
}

/**
 * Runs the action, and waits only for what the page then asked for: a frame, a timer or a request. Most actions ask for
 * nothing. With `brief` it does not even yield to the next task, so the browser draws no frame between one action and
 * the next.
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

/** Waits for scripts whose work `act` cannot detect. Call it before reporting a fault. */
export async function waitFully(): Promise<void> {
  await nextFrame();
  await react();
}

/**
 * Turns off the transitions of controls during work that only moves the focus, since each would have the browser draw
 * for nothing.
 */
export async function withoutTransitions<Result>(work: () => Promise<Result>): Promise<Result> {
  const removeStyles = addStyles(":is(a, button, input, select, textarea, [tabindex]) { transition: none !important }");
  try {
    return await work();
  } finally {
    // This forces styles to be computed while transitions are still off, so that none starts afterwards.
    document.documentElement.checkVisibility();
    removeStyles();
  }
}

/** Ends transitions at once, so that styles read as they will be. */
export function skipTransitions(near: Element): void {
  for (const root of new Set([document, rootOf(near)])) finishAnimations(root);
}

/** These elements change by themselves, as a counter does, so a change to one proves nothing. */
const selfChanging = new WeakSet<Element>();

/**
 * Returns the elements that a mutation really changed. Setting an attribute to the value that it had does not count.
 */
function changedBy(record: MutationRecord): Element[] {
  const { attributeName, oldValue, addedNodes } = record;
  const element = mutatedElement(record);
  if (!element || selfChanging.has(element)) return [];
  const unset = attributeName === "class" || attributeName === "style" ? "" : null;
  if (attributeName && (element.getAttribute(attributeName) ?? unset) === (oldValue ?? unset)) return [];
  // Libraries that tell keyboard from mouse set these attributes on every event.
  if (/^data-(what|focus|input|keyboard)/.test(attributeName ?? "")) return [];
  return [element, ...[...addedNodes].filter((added) => added instanceof Element)];
}

/** Runs the action and reports what the page did meanwhile. */
export async function effectOf(dom: Dom, action: () => Promise<unknown>): Promise<Effect> {
  const records: MutationRecord[] = [];
  const observer = new MutationObserver((batch) => records.push(...batch.slice(0, 500)));
  const options = { subtree: true, childList: true, characterData: true, attributeOldValue: true };
  for (const root of dom.roots) observer.observe(root, options);
  takeAttempts();
  const fields = dom.withTag("input", "select", "textarea").map((node) => node.element as HTMLInputElement);
  const traces = (): string => [calls.sideEffects, fields.map((field) => field.value + field.checked)].join();
  const [before, timer, writes] = [traces(), newestTimer(), calls.writes];
  const clicked: Element[] = [];
  const recordClick = (event: Event): void => void clicked.push(event.composedPath()[0] as Element);
  addEventListener("click", recordClick, true);
  await action();
  removeEventListener("click", recordClick, true);
  const touched = [...new Set([...records, ...observer.takeRecords()].flatMap(changedBy))];
  observer.disconnect();
  const attempts = takeAttempts();
  const acted = touched.length + attempts.length > 0 || traces() !== before || newestTimer() > timer;
  return { touched, attempts, clicked, acted, wrote: calls.writes > writes };
}

/**
 * Waits for a condition for as long as the page keeps changing, as it does while a script animates by the clock.
 * Returns whether the condition holds in the end.
 */
export async function waitUntil(dom: Dom, holds: () => boolean): Promise<boolean> {
  const deadline = performance.now() + LONGEST_ANIMATION_MS;
  for (let still = 0; !holds() && still < 2 && performance.now() < deadline; ) {
    still = (await effectOf(dom, waitFully)).touched.length > 0 ? 0 : still + 1;
  }
  return holds();
}

/**
 * Cancels the page's timers and notes which elements change without them, so that every later change has a known cause.
 */
export async function freezePage(dom: Dom): Promise<void> {
  for (const id of [...watched.timers.keys()]) clearTimeout(id);
  const { touched } = await effectOf(dom, nextFrame);
  for (const element of touched) if (parentOf(element) && element !== document.body) selfChanging.add(element);
}

/**
 * Compares paths and hash routes such as `#/cart`. A filter in the query or a section in the hash leaves the person on
 * the same page.
 */
export function isSamePage(a: string, b: string): boolean {
  const pageOf = (url: string): string => new URL(url).pathname + (/#!?\/[^?]*/.exec(url)?.[0] ?? "");
  return pageOf(a) === pageOf(b);
}
