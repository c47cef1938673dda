// Presses Tab from the top of the page to its end, and records where the focus went. The probes of focus order, visible
// focus, context changes and keyboard traps all read this one walk.

import { memoize } from "../../../memoize.js";
import { type Dom, notes } from "../dom.js";
import { type Attempt, takeAttempts } from "../seal.js";
import { focused, selfAndAncestors } from "../tree.js";
import { listensTo } from "../watch.js";
import { act, withoutTransitions } from "./effects.js";
import { blur, focus, isReachable, nextStop, pressTab, tabIndexOf, tabSequence } from "./input.js";

const MOST_STOPS = 500;
const MOST_LOOPS = 8;

export interface Stop {
  element: Element;
  /** The element's computed outline while it had the focus. */
  outline: string;
  /** What the page tried to do when the focus arrived. */
  attempts: Attempt[];
  /** True if a script took the focus away again and gave it to no other element. */
  dropped: boolean;
}

export interface Walk {
  /** The page's address when the walk began. */
  url: string;
  stops: Stop[];
  /** Each loop is a run of stops that Tab kept cycling through. */
  loops: Element[][];
}

function hasFocusScript(element: Element | undefined): boolean {
  return !!element && ["focus", "focusin", "blur", "focusout"].some((type) => listensTo(element, type));
}

/** Whether the element is in a dialog or another fixed layer. */
export function isOverlaid(element: Element): boolean {
  return selfAndAncestors(element).some(
    (up) => up.matches("dialog, [role$=dialog], [aria-modal=true]") || getComputedStyle(up).position === "fixed",
  );
}

/**
 * Keeps blur events from a loop's scripts, since one that takes the focus back would spoil every later probe. The trap
 * probe tries such a loop on a fresh page.
 */
function muteBlurHandlers(loop: Element[]): void {
  const swallow = (event: Event): void => {
    if (loop.includes(event.composedPath()[0] as Element)) event.stopImmediatePropagation();
  };
  for (const type of ["blur", "focusout"]) addEventListener(type, swallow, true);
}

async function walk(dom: Dom): Promise<Walk> {
  const sequence = tabSequence().filter((element) => tabIndexOf(element) > 0 || !dom.nodeOf(element)?.shared);
  const url = location.href;
  const stops = new Map<Element, Stop>();
  const loops: Element[][] = [];
  const recordStop = (element: Element, dropped: boolean): void => {
    stops.set(element, { element, outline: getComputedStyle(element).outline, attempts: takeAttempts(), dropped });
  };
  let current: Element | undefined;
  await act(blur, true);
  takeAttempts();
  while (stops.size < MOST_STOPS && loops.length < MOST_LOOPS) {
    // Where no script listens for the focus, there is nothing to wait for.
    const brief = !hasFocusScript(current) && !hasFocusScript(nextStop(sequence, current, 1));
    const target = await act(() => pressTab(sequence, current, 1), brief);
    const now = focused();
    if (!now && (target === "end" || !target)) break;
    current = now ?? (target as Element);
    if (!stops.has(current)) {
      recordStop(current, !now && isReachable(current));
      continue;
    }
    const walked = [...stops.keys()];
    const loop = walked.slice(walked.indexOf(current));
    loops.push(loop);
    takeAttempts();
    // What lies behind a dialog is not meant to be reached. Past any other loop, the rest is still worth a look.
    if (isOverlaid(current)) break;
    muteBlurHandlers(loop);
    const onward = nextStop(sequence, loop.at(-1), 1);
    if (!onward || stops.has(onward)) break;
    await act(() => focus(onward));
    if (focused() !== onward) break;
    current = onward;
    recordStop(onward, false);
  }
  if (stops.size >= MOST_STOPS) notes.push(`followed Tab through the first ${MOST_STOPS} stops only`);
  await act(blur, true);
  return { url, stops: [...stops.values()], loops };
}

/** Walks the page on the first call, and gives later callers the same result. */
export const walkOf = memoize((dom: Dom) => withoutTransitions(() => walk(dom)));
