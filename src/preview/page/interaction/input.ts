import { elementsIn, focused, isInside, lineage } from "../tree.js";
import { centreOf } from "../visibility.js";

// A real key press costs a trip to the browser and a frame. These send the page's scripts the same events, and then
// do what the browser would do, hundreds of times in one call.

const CODES = { Tab: 9, Enter: 13, Escape: 27, " ": 32, ArrowRight: 39, ArrowDown: 40 };
export type Key = keyof typeof CODES;

/** Each of these has a `tabIndex` of 0 and still takes no focus. */
const NO_STOP =
  ":disabled, :is(a, area):not([href], [tabindex]), :is(audio, video):not([controls], [tabindex]), object, embed, dialog";
/** The browser presses these for Enter or Space, with no script. */
export const NATIVE = "a[href], area[href], button, input, select, textarea, summary, iframe, audio, video";
export const TEXT_FIELD =
  'textarea, [contenteditable]:not([contenteditable="false"]), input:not([type=checkbox], [type=radio], [type=range], ' +
  "[type=color], [type=file], [type=button], [type=submit], [type=reset], [type=image])";

export function tabIndexOf(element: Element): number {
  return (element as HTMLElement).tabIndex ?? -1;
}

/** Whether the keyboard can get here. Among radio buttons it does so with the arrows. */
export function isReachable(element: Element): boolean {
  if (tabIndexOf(element) < 0 || element.matches(NO_STOP)) return false;
  if (!element.checkVisibility({ visibilityProperty: true })) return false;
  return !lineage(element).some((up) => up.hasAttribute("inert"));
}

export function stopsIn(root: Element): Element[] {
  return elementsIn(root).filter(isReachable);
}

/** Every element that could be a stop, in the order of Tab. Menus open on the way, so each is judged when it is due. */
export function tabSequence(): Element[] {
  const all = elementsIn(document.querySelector("dialog:modal") ?? document.body);
  const jumps = (element: Element): boolean => tabIndexOf(element) > 0 && element.getRootNode() === document;
  const first = all.filter(jumps).sort((a, b) => tabIndexOf(a) - tabIndexOf(b));
  return first.length > 0 ? [...first, ...all.filter((element) => !jumps(element))] : all;
}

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

export function focus(element: Element, scroll = false): void {
  (element as HTMLElement).focus({ preventScroll: !scroll, focusVisible: true } as FocusOptions);
}

export function blur(): void {
  (focused() as HTMLElement | undefined)?.blur();
}

/** False if a script took the key for itself. */
export function sendKey(type: "keydown" | "keypress" | "keyup", key: Key, shiftKey = false): boolean {
  const [code, keyCode] = [key === " " ? "Space" : key, CODES[key]];
  const charCode = type === "keypress" ? keyCode : 0;
  const init = { key, code, keyCode, which: keyCode, charCode, shiftKey, view: window };
  const event = new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true, composed: true });
  return (focused() ?? document.body).dispatchEvent(event);
}

/** The events of one key, without what the browser would do for it. False if a script took the key. */
export function press(key: Key): boolean {
  const free = sendKey("keydown", key) && ((key !== "Enter" && key !== " ") || sendKey("keypress", key));
  return sendKey("keyup", key) && free;
}

/** Returns where the browser sent the focus: "end" past the last stop, and nothing if a script took the key. */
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

/** Enter on a control, with the click that the browser makes of it. */
export function activate(element: Element): void {
  focus(element);
  if (press("Enter") && element.matches(NATIVE) && isInside(element, document.body)) (element as HTMLElement).click();
}
