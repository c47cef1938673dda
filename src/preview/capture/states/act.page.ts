// Does one thing that a person would do, in the page, and reports how the page answered.

import type { Answer } from "../../compare/view.js";
import type { Dom, PageNode, Place } from "../../page/dom.js";
import { digest, maskVolatile } from "../../page/identity.js";
import { act, effectOf } from "../../page/interaction/effects.js";
import { press, sendClick } from "../../page/interaction/input.js";
import { finishAnimations, nextFrame, react } from "../../page/quiet.js";
import { fieldsOf } from "../../page/screen/offers.js";
import { mutatedElement } from "../../page/tree.js";
import { centreOf, isPainted } from "../../page/visibility.js";
import { unwatched, watched } from "../../page/watch.js";
import { isRisky } from "../../probes/driven/clicks/trial-plan.page.js";
import { fillIn } from "./fill.page.js";

/** A page that animates by the clock is waited for this long. */
const SETTLE_MS = 700;

export type Gesture = "press" | "fill and press" | "enter" | "hover";

interface Impression {
  own: string;
  others: string;
  scroll: string;
}

let pending:
  | { control: Element; before: Impression; answer: Omit<Answer, "showed">; url: string; scroll: ScrollToOptions }
  | undefined;

function impressionOf(dom: Dom, control: Element): Impression {
  const own = new Set<PageNode>();
  const lines = { own: [] as string[], others: [] as string[] };
  for (const node of dom.nodes) {
    const { element, style, box, parent } = node;
    if (element === control || (parent && own.has(parent))) own.add(node);
    if (!node.visible) continue;
    const state = ["value", "checked", "type", "currentSrc", "disabled"].map((name) => Reflect.get(element, name));
    const size = [box.x, box.y, box.width, box.height].map(Math.round);
    const line = [maskVolatile(node.ownText), size, style.color, style.backgroundColor, state].join();
    lines[own.has(node) ? "own" : "others"].push(line);
  }
  const marks = [control.ariaPressed, control.ariaChecked, control.querySelector("path")?.outerHTML];
  return {
    own: digest([lines.own, marks].join()),
    others: digest(lines.others.join()),
    scroll: `${scrollX} ${scrollY}`,
  };
}

/** A step may be repeated on another route, where the text around its control differs. */
function find(dom: Dom, place: Place): Element | undefined {
  const own = place.element.split(".")[0];
  const alike = dom.visible.filter((node) => dom.identity(node).startsWith(`${own}.`));
  const node = alike.find((each) => dom.identity(each) === place.element) ?? alike[0];
  return node?.element ?? (place.chrome ? undefined : dom.locate(place));
}

/** Waits until a frame leaves the DOM alone. */
async function settle(): Promise<void> {
  let changed = false;
  const observer = new MutationObserver(() => {
    changed = true;
  });
  observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  const deadline = performance.now() + SETTLE_MS;
  do {
    changed = false;
    await nextFrame();
    await react();
    changed ||= finishAnimations();
  } while (changed && performance.now() < deadline);
  observer.disconnect();
}

/** Says whether the control is there, and whether its words suggest that it deletes, pays or signs out. */
export function inspectControl(dom: Dom, place: Place): { element: string; risky: boolean } | undefined {
  const control = find(dom, place);
  return control && { element: dom.place(control).element, risky: isRisky(control) };
}

/** Returns the point of the screen to which the mouse must go, since no script can make `:hover` apply. */
export function aimAt(dom: Dom, place: Place): { x: number; y: number } {
  const control = find(dom, place);
  if (!control) throw new Error("The control is gone.");
  control.scrollIntoView({ block: "nearest", behavior: "instant" });
  return centreOf(control);
}

/** Starts an action, which `finishAction` ends. The page then has `patienceMs` longer than usual to answer. */
export async function startAction(dom: Dom, place: Place, gesture: Gesture, patienceMs: number): Promise<void> {
  const control = find(dom, place);
  if (!control) throw new Error("The control is gone.");
  // A clock or a carousel would otherwise seem to answer every press.
  for (const [id, timer] of watched.timers) if (timer.repeats) clearInterval(id);
  const [url, scroll] = [location.href, { left: scrollX, top: scrollY }];
  const fields = gesture === "fill and press" ? fieldsOf(control) : [];
  for (const field of fields) await act(() => fillIn(field));
  const { top, bottom } = control.getBoundingClientRect();
  const scrolls = top < 0 || bottom > innerHeight;
  if (scrolls) control.scrollIntoView({ block: "center", behavior: "instant" });
  if (scrolls || fields.length > 0) await settle();
  const before = impressionOf(scrolls || fields.length > 0 ? dom.fresh() : dom, control);

  const answer = { stirred: false, refusedByBrowser: false };
  const observer = new MutationObserver((records) => {
    const shows = (element: Element | null): boolean =>
      !!element && isPainted(element) && !!element.textContent?.trim();
    answer.stirred ||= records.some((record) =>
      record.type === "characterData"
        ? shows(mutatedElement(record))
        : [...record.addedNodes].some((added) => shows(added instanceof Element ? added : added.parentElement)),
    );
  });
  for (const root of dom.roots) observer.observe(root, { subtree: true, childList: true, characterData: true });
  const onInvalid = (event: Event): void => {
    // `checkValidity` fires this event too, but in a form that has switched the browser's messages off.
    answer.refusedByBrowser ||= !Reflect.get(event.target ?? {}, "form")?.noValidate;
  };
  addEventListener("invalid", onInvalid, true);
  const { attempts } = await effectOf(dom, async () => {
    if (gesture !== "hover") await act(() => (gesture === "enter" ? fillIn(control, true) : sendClick(control)));
    if (patienceMs > 0) await new Promise<void>((resolve) => unwatched.setTimeout(resolve, patienceMs));
    await settle();
  });
  removeEventListener("invalid", onInvalid, true);
  observer.disconnect();
  // What a page fetches ahead under the pointer is nothing that a person asked for.
  pending = { control, before, answer: { ...answer, attempts: gesture === "hover" ? [] : attempts }, url, scroll };
}

/** Ends the action. The page must have been read again since it started. */
export function finishAction(dom: Dom): Answer {
  if (!pending) throw new Error("The page replaced itself.");
  const { control, before, answer } = pending;
  const after = impressionOf(dom, control);
  const stirred = answer.stirred || after.own !== before.own || after.scroll !== before.scroll;
  return { ...answer, showed: after.others !== before.others, stirred };
}

/** Waits for what a script that has just arrived, or a change of colour scheme, sets off. */
export function settleScreen(_: Dom): Promise<void> {
  return settle();
}

/** Tries what a person would to take the last action back, which is far cheaper than loading the page again. */
export async function startUndo(_: Dom): Promise<void> {
  if (!pending) return;
  const { control, url } = pending;
  const isOpen = (): boolean =>
    control.isConnected &&
    (control.ariaExpanded === "true" ||
      control.matches("summary, [type=checkbox], [role=checkbox], [role=switch], [aria-pressed]"));
  if (location.href !== url) {
    const arrived = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    history.back();
    await Promise.race([arrived, new Promise<void>((resolve) => unwatched.setTimeout(resolve, SETTLE_MS))]);
  } else {
    await act(() => press("Escape") && document.querySelector<HTMLDialogElement>("dialog:modal")?.close());
    if (isOpen()) await act(() => sendClick(control));
  }
  await settle();
}

/** Says whether the page is as it was before the last action. It must have been read again since `startUndo`. */
export function finishUndo(dom: Dom, place: Place): boolean {
  const control = find(dom, place);
  if (!pending || !control || location.href !== pending.url) return false;
  const { own, others } = impressionOf(dom, control);
  scrollTo({ ...pending.scroll, behavior: "instant" });
  return own === pending.before.own && others === pending.before.others;
}
