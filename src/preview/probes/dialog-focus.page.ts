import type { Dom } from "../page/dom.js";
import { act, effectOf, skipTransitions, waitFully } from "./keyboard/effects.page.js";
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
} from "./keyboard/keys.page.js";
import {
  called,
  elementsIn,
  focused,
  isInside,
  isShown,
  lineage,
  overlap,
  textOf,
  topmostAt,
  wordsOf,
} from "./keyboard/sight.page.js";

export type DialogFault = "not-taken" | "not-held" | "not-returned" | "no-escape" | "no-close";

const MARKED = "dialog, [role=dialog], [role=alertdialog], [aria-modal=true]";
const NAMED = "[class*=lightbox i], [class*=modal i], [id*=lightbox i], [id*=modal i]";
const CLOSES = /close|cancel|dismiss|^[x×✕✖]$|\b(ok|done|no|back|got it)\b/i;
/** These ask for an answer, and ignore Escape on purpose. */
const INSISTS = "[role=alertdialog], [closedby=none], [data-bs-keyboard=false], [data-keyboard=false]";
const MOST_CLOSERS = 6;
const SPOTS = [
  [0.5, 0.5],
  [0.5, 0.25],
  [0.02, 0.5],
  [0.98, 0.5],
  [0.5, 0.97],
] as const;

/** All that floats over the page now, outermost first. */
export function layers(): Element[] {
  const under = SPOTS.flatMap(([x, y]) => lineage(topmostAt(x * innerWidth, y * innerHeight)).reverse());
  return [...new Set([...under, ...document.querySelectorAll(`${MARKED}, ${NAMED}`)])].filter((element) => {
    if (!element.checkVisibility()) return false;
    const { position } = getComputedStyle(element);
    const floats =
      position === "fixed" || (position === "absolute" && (element.matches(NAMED) || fillsScreen(element)));
    const inFloating = (): boolean =>
      lineage(element).some((up) => /fixed|absolute/.test(getComputedStyle(up).position));
    return (floats || (element.matches(MARKED) && inFloating())) && isShown(element);
  });
}

function fillsScreen(element: Element): boolean {
  const { across, down } = overlap(element.getBoundingClientRect(), new DOMRect(0, 0, innerWidth, innerHeight));
  return across > 0.9 * innerWidth && down > 0.9 * innerHeight;
}

function isUncovered(element: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  return isInside(topmostAt(x + width / 2, y + height / 2), element);
}

/** The modal dialog among layers that have just appeared. Menus, toasts, pop-overs and spinners are none. */
export function dialogAmong(fresh: Element[], opener: Element): Element | undefined {
  const holds = (layer: Element, selector: string): boolean => elementsIn(layer).some((each) => each.matches(selector));
  const marked = fresh.find((layer) => layer.matches(MARKED));
  const backdrop = fresh.some(fillsScreen);
  if (marked)
    return marked.matches(":modal, [aria-modal=true]") || (backdrop && marked.ariaModal !== "false")
      ? marked
      : undefined;
  const panel = fresh.find((layer) => textOf(layer) !== "" || holds(layer, "img, video, iframe, input, button"));
  if (
    !panel ||
    isInside(opener, panel) ||
    holds(panel, "[role=menu], [role=listbox], [role=progressbar], [aria-busy=true]")
  )
    return undefined;
  const isWaiting = /^(loading|saving|sending|please wait)/i.test(textOf(panel));
  const isDisclosure = opener.ariaExpanded === "true" && isUncovered(opener);
  const { width, height } = panel.getBoundingClientRect();
  const central = width >= 200 && height >= 80 && isInside(topmostAt(innerWidth / 2, innerHeight / 2), panel);
  return (backdrop || central || panel.matches(NAMED)) && !isWaiting && !isDisclosure ? panel : undefined;
}

/** Tabs off one end of the dialog. Returns the control behind it that gets the focus, if one does. */
async function leak(dialog: Element, step: 1 | -1): Promise<Element | undefined> {
  const edge = stopsIn(dialog).at(step > 0 ? -1 : 0) ?? focused();
  if (edge) await act(() => focus(edge));
  const sequence = tabSequence();
  for (let hop = 0; hop < 3; hop++) {
    // Past the last stop come the browser's own controls, and then the page's first.
    const wrapped = (await act(() => pressTab(sequence, edge, step))) === "end" && nextStop(sequence, undefined, step);
    if (wrapped) await act(() => focus(wrapped));
    if (!isInside(focused(), dialog)) await waitFully();
    const now = focused();
    if (!now || isInside(now, dialog)) return undefined;
    if (isShown(now)) return now;
  }
  return undefined;
}

async function isGone(dialog: Element): Promise<boolean> {
  const gone = (): boolean => {
    skipTransitions(dialog);
    return !dialog.isConnected || !isShown(dialog);
  };
  await waitFully();
  if (!gone()) await waitFully();
  return gone();
}

async function escapes(dialog: Element): Promise<boolean> {
  await act(() => {
    // A script's Escape does not make the browser close its own dialogs, as a person's does.
    if (!press("Escape")) return;
    if (dialog.matches(":popover-open")) (dialog as HTMLElement).hidePopover();
    const native = lineage(dialog).find((up) => up.matches('dialog:modal:not([closedby="none"])'));
    if (native?.dispatchEvent(new Event("cancel", { cancelable: true }))) (native as HTMLDialogElement).close();
  });
  return isGone(dialog);
}

/** `maybe`: a control needed the server or another page, or there were too many to try. */
async function closesByControl(dom: Dom, dialog: Element): Promise<"yes" | "maybe" | "no"> {
  const saysClose = (control: Element): number =>
    Number(CLOSES.test(wordsOf(control)) || /close/.test(control.className));
  const controls = stopsIn(dialog).filter((stop) => !stop.matches(`${TEXT_FIELD}, select, iframe`));
  let unsure = controls.length > MOST_CLOSERS || !!dialog.querySelector("form, iframe");
  for (const control of controls.sort((a, b) => saysClose(b) - saysClose(a)).slice(0, MOST_CLOSERS)) {
    const { attempts, touched } = await effectOf(dom, () => act(() => activate(control)));
    if (await isGone(dialog)) return "yes";
    unsure ||= attempts.length > 0 || touched.length > 0;
  }
  return unsure ? "maybe" : "no";
}

/** Works an open dialog as a keyboard user would, and tries to leave it closed. `opener` had the focus before. */
export async function examineDialog(
  dom: Dom,
  dialog: Element,
  opener: Element | undefined,
): Promise<{ faults: [DialogFault, string][]; closed: boolean }> {
  const faults: [DialogFault, string][] = [];
  // The focus may rest on a wrapper that holds both the dialog and its backdrop.
  const hasFocus = (): boolean => {
    const now = focused();
    return (
      !!now &&
      (isInside(now, dialog) || (isInside(dialog, now) && !isInside(opener, now) && now !== document.documentElement))
    );
  };
  for (let waits = 0; waits < 2 && !hasFocus(); waits++) await waitFully();
  const [taken, left] = [hasFocus(), focused()];
  if (!taken)
    faults.push([
      "not-taken",
      `It opens a dialog, and the focus stays on ${left ? called(left) : "the page"} behind it.`,
    ]);

  const behind = dialog.matches(":modal") ? undefined : ((await leak(dialog, 1)) ?? (await leak(dialog, -1)));
  if (!dialog.isConnected || !isShown(dialog)) return { faults, closed: true };
  if (behind && taken)
    faults.push(["not-held", `Tab leaves the dialog that it opens for ${called(behind)}, which lies behind.`]);

  const inside = stopsIn(dialog)[0] ?? left;
  if (inside && !hasFocus()) await act(() => focus(inside));
  if (!(await escapes(dialog))) {
    const closes = await closesByControl(dom, dialog);
    if (closes === "no")
      faults.push(["no-close", "Neither Escape nor any control that Tab reaches closes the dialog that it opens."]);
    else if (!dialog.matches(INSISTS)) faults.push(["no-escape", "Escape does not close the dialog that it opens."]);
    if (closes !== "yes") return { faults, closed: false };
  }
  const isLost = (): boolean =>
    !focused()?.checkVisibility({ visibilityProperty: true }) || isInside(focused(), dialog);
  if (isLost()) await waitFully();
  if (taken && isLost() && opener && isReachable(opener)) {
    faults.push(["not-returned", "When its dialog closes, the focus is left on nothing instead of coming back here."]);
  }
  return { faults, closed: true };
}
