// Simulates the keyboard and the mouse. A real key press costs a trip to the browser and a frame. These functions send
// the page's scripts the same events and then do what the browser would do, so one call from Node can press hundreds of
// keys. A "stop" is an element on which Tab stops.

import { elementsIn, focused, isInside, selfAndAncestors } from "../tree.js";
import { centreOf } from "../visibility.js";

const CODES = { Tab: 9, Enter: 13, Escape: 27, " ": 32, ArrowRight: 39, ArrowDown: 40 };
export type Key = keyof typeof CODES;

/** These elements can report a `tabIndex` of 0 and still take no focus. */
const NO_STOP =
  ":disabled, :is(a, area):not([href], [tabindex]), :is(audio, video):not([controls], [tabindex]), object, embed, dialog";
/** The browser makes these elements work by keyboard, with no script. */
export const NATIVE = "a[href], area[href], button, input, select, textarea, summary, iframe, audio, video";
export const TEXT_FIELD =
  'textarea, [contenteditable]:not([contenteditable="false"]), input:not([type=checkbox], [type=radio], [type=range], ' +
  "[type=color], [type=file], [type=button], [type=submit], [type=reset], [type=image])";

export function tabIndexOf(element: Element): number {
  return (element as HTMLElement).tabIndex ?? -1;
}

/** Whether the keyboard can reach the element. Every radio button counts, since the arrow keys move among them. */
export function isReachable(element: Element): boolean {
  if (tabIndexOf(element) < 0 || element.matches(NO_STOP)) return false;
  if (!element.checkVisibility({ visibilityProperty: true })) return false;
  return !selfAndAncestors(element).some((up) => up.hasAttribute("inert"));
}

export function stopsIn(root: Element): Element[] {
  return elementsIn(root).filter(isReachable);
}

/**
 * Returns every element that could be a stop, in Tab order. Menus open along the way, so `nextStop` checks each element
 * only when its turn comes.
 */
export function tabSequence(): Element[] {
  const all = elementsIn(document.querySelector("dialog:modal") ?? document.body);
  const jumps = (element: Element): boolean => tabIndexOf(element) > 0 && element.getRootNode() === document;
  const first = all.filter(jumps).sort((a, b) => tabIndexOf(a) - tabIndexOf(b));
  return first.length > 0 ? [...first, ...all.filter((element) => !jumps(element))] : all;
}

/**
 * Returns the stop after `from`, or before it if `step` is -1. Without `from`, it starts at that end of the sequence.
 */
export function nextStop(sequence: Element[], from: Element | undefined, step: 1 | -1): Element | undefined {
  const at = from ? sequence.indexOf(from) : -1;
  for (let i = at < 0 && step < 0 ? sequence.length - 1 : at + step; sequence[i]; i += step) {
    const element = sequence[i] as Element;
    if (isReachable(element) && !sameRadioGroup(element, from)) return element;
  }
  return undefined;
}

function sameRadioGroup(a: Element, b: Element | undefined): boolean {
  if (!(a instanceof HTMLInputElement && b instanceof HTMLInputElement)) return false;
  return a.type === "radio" && b.type === "radio" && a.name !== "" && a.name === b.name && a.form === b.form;
}

/** Focuses the element as the keyboard would, so that `:focus-visible` applies. */
export function focus(element: Element, scroll = false): void {
  (element as HTMLElement).focus({ preventScroll: !scroll, focusVisible: true } as FocusOptions);
}

export function blur(): void {
  (focused() as HTMLElement | undefined)?.blur();
}

/** Sends one key event to the focused element. Returns false if a script prevented its default action. */
export function sendKey(type: "keydown" | "keypress" | "keyup", key: Key, shiftKey = false): boolean {
  const [code, keyCode] = [key === " " ? "Space" : key, CODES[key]];
  const charCode = type === "keypress" ? keyCode : 0;
  const init = { key, code, keyCode, which: keyCode, charCode, shiftKey, view: window };
  const event = new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true, composed: true });
  return (focused() ?? document.body).dispatchEvent(event);
}

/**
 * Sends all the events of one key press, without the browser's default action. Returns false if a script prevented that
 * action.
 */
export function press(key: Key): boolean {
  const free = sendKey("keydown", key) && ((key !== "Enter" && key !== " ") || sendKey("keypress", key));
  return sendKey("keyup", key) && free;
}

/**
 * Presses Tab, or Shift+Tab if `step` is -1. Returns the element that the focus was sent to, "end" past the last stop,
 * or undefined if a script prevented the move.
 */
export function pressTab(sequence: Element[], from: Element | undefined, step: 1 | -1): Element | "end" | undefined {
  const free = sendKey("keydown", "Tab", step < 0);
  const target = free ? (nextStop(sequence, focused() ?? from, step) ?? "end") : undefined;
  if (target === "end") blur();
  else if (target) focus(target);
  sendKey("keyup", "Tab", step < 0);
  return target;
}

export function sendMouse(element: Element, types: string[]): void {
  const { x, y } = centreOf(element);
  for (const type of types) {
    const bubbles = !/enter|leave/.test(type);
    const where = { clientX: x, clientY: y, view: window };
    const init = { ...where, bubbles, composed: bubbles, cancelable: true, detail: 1, pointerType: "mouse" };
    element.dispatchEvent(new (type.startsWith("pointer") ? PointerEvent : MouseEvent)(type, init));
  }
}

export function sendClick(element: Element): void {
  sendMouse(element, ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]);
}

/** Presses Enter on a control, and adds the click that the browser would make of it. */
export function activate(element: Element): void {
  focus(element);
  if (press("Enter") && element.matches(NATIVE) && isInside(element, document.body)) (element as HTMLElement).click();
}
