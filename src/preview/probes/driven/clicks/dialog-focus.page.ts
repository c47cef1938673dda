// Checks a dialog that has just opened, in the order in which a keyboard user meets it: whether it takes the focus,
// keeps the focus, can be closed, and gives the focus back.

import type { Dom } from "../../../page/dom.js";
import { controlWords, shortName } from "../../../page/element-text.js";
import { act, effectOf, skipTransitions, waitFully, waitUntil } from "../../../page/interaction/effects.js";
import {
  activate,
  focus,
  isReachable,
  nextStop,
  press,
  pressTab,
  stopsIn,
  TEXT_FIELD,
  tabSequence,
} from "../../../page/interaction/input.js";
import { fillsScreen, isUncovered, layers } from "../../../page/interaction/layers.js";
import { focused, isInside, selfAndAncestors } from "../../../page/tree.js";
import { canBeSeen } from "../../../page/visibility.js";

export type DialogFault = "not-taken" | "not-held" | "not-returned" | "no-escape" | "no-close" | "shut-in";

const CLOSES = /close|cancel|dismiss|^[x×✕✖]$|\b(ok|done|no|back|got it)\b/i;
/** These dialogs ask for an answer, and ignore Escape on purpose. */
const IGNORES_ESCAPE = "[role=alertdialog], [closedby=none], [data-bs-keyboard=false], [data-keyboard=false]";
const MOST_CLOSERS = 6;

/** Tabs off one end of the dialog. Returns the control behind the dialog that gets the focus, if one does. */
async function tabOutOf(dialog: Element, step: 1 | -1): Promise<Element | undefined> {
  const edge = stopsIn(dialog).at(step > 0 ? -1 : 0) ?? focused();
  if (edge) await act(() => focus(edge));
  const sequence = tabSequence();
  // A dialog may have invisible stops at its edges that send the focus back, so Tab is pressed up to three times.
  for (let hop = 0; hop < 3; hop++) {
    // Past the last stop come the browser's own controls, and then the page's first.
    const wrapped = (await act(() => pressTab(sequence, edge, step))) === "end" && nextStop(sequence, undefined, step);
    if (wrapped) await act(() => focus(wrapped));
    if (!isInside(focused(), dialog)) await waitFully();
    const now = focused();
    if (!now || isInside(now, dialog)) return undefined;
    if (canBeSeen(now)) return now;
  }
  return undefined;
}

function isGone(dom: Dom, dialog: Element): Promise<boolean> {
  return waitUntil(dom, () => {
    skipTransitions(dialog);
    return !dialog.isConnected || !canBeSeen(dialog);
  });
}

interface CloseWatcher {
  requestClose(): void;
}

const watchers: CloseWatcher[] = [];

/**
 * Records each CloseWatcher that the page makes. Only a real Escape key reaches one, so the simulated key has to call
 * it.
 */
export function noteCloseWatchers(): void {
  const original = Reflect.get(window, "CloseWatcher");
  const construct = (target: new () => CloseWatcher, args: unknown[]): CloseWatcher => {
    const watcher: CloseWatcher = Reflect.construct(target, args);
    watchers.push(watcher);
    return watcher;
  };
  if (original) Reflect.set(window, "CloseWatcher", new Proxy(original, { construct }));
}

/** Presses Escape, and returns whether the dialog closed. */
async function closesOnEscape(dom: Dom, dialog: Element): Promise<boolean> {
  await act(() => {
    // A script's Escape does not make the browser close its own dialogs, as a person's does.
    if (!press("Escape")) return;
    for (const watcher of watchers.splice(0)) watcher.requestClose();
    if (dialog.matches(":popover-open")) (dialog as HTMLElement).hidePopover();
    const native = selfAndAncestors(dialog).find((up) => up.matches('dialog:modal:not([closedby="none"])'));
    if (native?.dispatchEvent(new Event("cancel", { cancelable: true }))) (native as HTMLDialogElement).close();
  });
  return isGone(dom, dialog);
}

/**
 * Presses the dialog's controls, the likeliest first, until one closes it. The answer is `maybe` if it stayed open but
 * a person might still close it: a control changed something or needed the server, the dialog holds a form or a frame,
 * or there were too many controls to try.
 */
async function closesByControl(dom: Dom, dialog: Element, opener?: Element): Promise<"yes" | "maybe" | "no"> {
  const saysClose = (control: Element): number =>
    Number(CLOSES.test(controlWords(control)) || /close/.test(control.className));
  const controls = stopsIn(dialog).filter((stop) => !stop.matches(`${TEXT_FIELD}, select, iframe`));
  if (opener && isUncovered(opener)) controls.push(opener);
  let unsure = controls.length > MOST_CLOSERS || !!dialog.querySelector("form, iframe");
  for (const control of controls.sort((a, b) => saysClose(b) - saysClose(a)).slice(0, MOST_CLOSERS)) {
    const { attempts, touched } = await effectOf(dom, () => act(() => activate(control)));
    if (await isGone(dom, dialog)) return "yes";
    unsure ||= attempts.length > 0 || (touched.length > 0 && control !== opener);
  }
  return unsure ? "maybe" : "no";
}

/**
 * Works an open dialog as a keyboard user would, and tries to leave it closed. `opener` is the control that had the
 * focus before.
 */
export async function examineDialog(
  dom: Dom,
  dialog: Element,
  opener: Element | undefined,
): Promise<{ faults: [DialogFault, string][]; closed: boolean }> {
  const faults: [DialogFault, string][] = [];
  // The focus may rest on a wrapper that holds both the dialog and its backdrop.
  const hasFocus = (): boolean => {
    const now = focused();
    // After a jump to a fragment nothing has the focus, but Tab goes on from the fragment's target.
    if (!now) return dialog.matches(":target, :target *, :has(:target)");
    return (
      isInside(now, dialog) || (isInside(dialog, now) && !isInside(opener, now) && now !== document.documentElement)
    );
  };
  const [taken, left] = [await waitUntil(dom, hasFocus), focused()];
  if (!taken)
    faults.push([
      "not-taken",
      `It opens a dialog, and the focus stays on ${left ? shortName(left) : "the page"} behind it.`,
    ]);

  // The browser itself keeps the focus inside a native modal dialog.
  const behind = dialog.matches(":modal") ? undefined : ((await tabOutOf(dialog, 1)) ?? (await tabOutOf(dialog, -1)));
  if (!dialog.isConnected || !canBeSeen(dialog)) return { faults, closed: true };
  if (behind && taken)
    faults.push(["not-held", `Tab leaves the dialog that it opens for ${shortName(behind)}, which lies behind.`]);

  const inside = stopsIn(dialog)[0] ?? left;
  if (inside && !hasFocus()) await act(() => focus(inside));
  if (!(await closesOnEscape(dom, dialog))) {
    const closes = await closesByControl(dom, dialog, opener);
    const blocks = dialog.matches(":modal") || (taken && !behind) || layers().some(fillsScreen);
    if (closes === "no")
      faults.push([
        blocks ? "shut-in" : "no-close",
        "Neither Escape nor any control that Tab reaches closes the dialog that it opens.",
      ]);
    else if (!dialog.matches(IGNORES_ESCAPE))
      faults.push(["no-escape", "Escape does not close the dialog that it opens."]);
    if (closes !== "yes") return { faults, closed: false };
  }
  const isLost = (): boolean =>
    !focused()?.checkVisibility({ visibilityProperty: true }) || isInside(focused(), dialog);
  if (taken && !(await waitUntil(dom, () => !isLost())) && opener && isReachable(opener)) {
    faults.push(["not-returned", "When its dialog closes, the focus is left on nothing instead of coming back here."]);
  }
  return { faults, closed: true };
}
