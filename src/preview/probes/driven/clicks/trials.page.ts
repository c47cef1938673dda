// Runs the trials in the page: works each control, decides from its effect whether it has a fault, and examines any
// dialog that it opened.

import { memoize } from "../../../../memoize.js";
import type { Dom, PageNode } from "../../../page/dom.js";
import {
  act,
  type Effect,
  effectOf,
  freezePage,
  isSamePage,
  skipTransitions,
  waitFully,
} from "../../../page/interaction/effects.js";
import {
  blur,
  focus,
  isReachable,
  type Key,
  NATIVE,
  press,
  sendClick,
  sendMouse,
  stopsIn,
} from "../../../page/interaction/input.js";
import { announcedPanels, dialogAmong, fillsScreen, layers } from "../../../page/interaction/layers.js";
import { elementsIn, focused } from "../../../page/tree.js";
import { canBeSeen } from "../../../page/visibility.js";
import { hasBusyReactHandler, listensTo } from "../../../page/watch.js";
import type { Hit } from "../../probe.js";
import { leadsNowhere } from "./dead-link-click.page.js";
import { type DialogFault, examineDialog, noteCloseWatchers } from "./dialog-focus.page.js";
import { didAct, hasKeyboardTwin, type MouseFault, NEEDS_SPACE } from "./mouse-only-control.page.js";
import { sharesHandler } from "./shared-handler.page.js";
import { isRisky, type Trial } from "./trial-plan.page.js";

export type TrialFault = MouseFault | DialogFault | "inert";
type Fault = [TrialFault, string];

interface Outcome {
  effect: Effect;
  fault?: Fault;
  /** True if Space worked the control, so that it was not clicked. */
  answered?: boolean;
}

/** The result of one call to `runTrials`, which may stop before the end of its list. */
export interface Progress {
  hits: Hit<TrialFault>[];
  /** The number of trials, from the start of the list, that this call has dealt with. */
  done: number;
  /** The trials so far, earlier calls included, that changed the page and had no fault. */
  passed: Trial[];
  /** The number of controls that were gone or hidden when their turn came. */
  missed: number;
  changed: boolean;
  /** True if the page is on another route or under a dialog, and must be loaded again before the next trial. */
  needsReload: boolean;
}

/** A call returns after this long, well inside the time after which the page counts as hung. */
const CALL_MS = 2000;
/** After this many controls of one kind have passed, the rest of that kind are skipped. */
const ASSUME_PASS_AFTER = 2;
/**
 * After this many controls of one kind have failed and none has passed, the rest get the same fault without a trial.
 */
const ASSUME_FAULT_AFTER = 3;

/** The faults found so far, keyed by `Trial.kind`. */
const failed = new Map<string, Fault[]>();

/** Readies the page for trials, once after each load. */
const prepare = memoize(async (dom: Dom): Promise<void> => {
  // Following `#` would scroll and change the address, which would look like a response. This listener prevents that,
  // and runs last so that the page's scripts see the click unchanged.
  const { hash } = location;
  addEventListener("click", (event) => {
    // A lightbox that is shown by `:target` closes through just such a link, so the link must then work.
    if (location.hash !== hash) return;
    const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
    const idle = /^(#|javascript:\s*(void\s*\(?0?\)?)?[;\s]*$)/i;
    if (link && leadsNowhere(link) && idle.test(link.getAttribute("href") ?? "")) event.preventDefault();
  });
  noteCloseWatchers();
  await freezePage(dom);
  // Whatever the page does on its first click anywhere happens here, so that no control gets the credit.
  await act(() => sendClick(document.body));
});

/** Says what a click did, in words that follow "A click". */
function describe({ attempts: [attempt], touched }: Effect): string {
  if (attempt && /navigation|route|window/.test(attempt.kind))
    return `goes to ${attempt.target.replace(location.origin, "")}`;
  return touched.length > 0 ? "changes the page" : "works it";
}

/**
 * Whether this link leads nowhere and shows no sign of a script. Templates have such links by the hundred, so each is
 * clicked without focusing it or waiting for a frame.
 */
function isBareLink(element: Element): boolean {
  const isPlain = element
    .getAttributeNames()
    .every((name) => /^(href|class|style|title|aria-label|rel|target)$/.test(name));
  return isPlain && element.matches('a[href^="#"]') && leadsNowhere(element) && !listensTo(element, "click");
}

/**
 * A script that listens on a list looks at which item was hit, so the click goes to the first element inside that has
 * text of its own.
 */
async function clickOn(dom: Dom, node: PageNode): Promise<Effect> {
  const inner = elementsIn(node.element).find((each) => dom.nodeOf(each)?.visible && dom.nodeOf(each)?.ownText);
  const runsLater = node.element.matches('[href^="javascript:" i]:not([href*=void], [href$=":"], [href$=":;"])');
  const effect = await effectOf(dom, () =>
    act(() => {
      sendClick(inner ?? node.element);
      if (listensTo(node.element, "dblclick")) sendMouse(node.element, ["dblclick"]);
    }, isBareLink(node.element)),
  );
  if (effect.acted || !(runsLater || listensTo(node.element, "click"))) return effect;
  return { ...(await effectOf(dom, waitFully)), clicked: effect.clicked, wrote: effect.wrote };
}

/** Presses a key on the focused control. Returns undefined if the page did not respond to it. */
async function pressOn(dom: Dom, key: Key): Promise<Effect | undefined> {
  let free = true;
  const before = focused();
  const effect = await effectOf(dom, async () => {
    free = await act(() => press(key));
  });
  const answered = before && (didAct(before, effect) || effect.attempts.length > 0 || focused() !== before);
  return !free || answered ? effect : undefined;
}

/**
 * Tries Space, then Enter, then a click. Ignoring a key is a fault only if a later step shows that the control does
 * something.
 */
async function tryKeys(dom: Dom, node: PageNode): Promise<Outcome> {
  const noSpace: Fault = ["no-space", `It has role="${node.role}" and answers Enter, but Space only scrolls the page.`];
  const bySpace = await pressOn(dom, " ");
  if (bySpace) return { effect: bySpace, answered: true };
  const native = node.element.matches(NATIVE);
  const byEnter = native ? undefined : await pressOn(dom, "Enter");
  if (byEnter) return { effect: byEnter, fault: NEEDS_SPACE.test(node.role) ? noSpace : undefined };
  const effect = await clickOn(dom, node);
  if (!didAct(node.element, effect)) return { effect };
  return { effect, fault: native ? noSpace : ["no-keys", `A click ${describe(effect)}. Enter and Space do nothing.`] };
}

async function tryControl(dom: Dom, node: PageNode, { asks }: Trial): Promise<{ effect?: Effect; faults: Fault[] }> {
  const { element } = node;
  // A risky control is never worked, so it is judged by its listeners alone.
  if (isRisky(element)) {
    const scripted = asks.includes("reach") && listensTo(element, "click");
    return { faults: scripted ? [["unreachable", "It listens for clicks, and Tab never stops on it."]] : [] };
  }
  await act(() => (isReachable(element) && !isBareLink(element) ? focus(element) : blur()), true);
  const start = focused();
  const { effect, fault, answered }: Outcome = asks.includes("keys")
    ? await tryKeys(dom, node)
    : { effect: await clickOn(dom, node) };
  if (fault) return { effect, faults: [fault] };
  if (asks.includes("reach") && stopsIn(element).length === 0) {
    const works =
      didAct(element, effect) || element.matches("input, select, textarea") || Reflect.get(element, "control");
    if (works && !hasKeyboardTwin(dom, node, effect) && !(await sharesHandler(dom, node, effect))) {
      return {
        effect,
        faults: [
          ["unreachable", `A click ${effect.acted ? describe(effect) : "works it"}, and Tab never stops on it.`],
        ],
      };
    }
  }
  const href = element.getAttribute("href") ?? "";
  // The browser's own jump to a fragment that does not exist is not a response.
  const onlyFollowed =
    effect.touched.length === 0 && effect.attempts.length === 1 && effect.attempts[0]?.target.endsWith(href);
  // A handler may work and change nothing, because its result is on show already.
  const worked = answered || effect.wrote || hasBusyReactHandler(element);
  const inert = asks.includes("link") && !worked && (!effect.acted || onlyFollowed) && focused() === start;
  return {
    effect,
    faults: inert ? [["inert", `It points to "${href.slice(0, 60)}", and a click changes nothing.`]] : [],
  };
}

/** Runs trials until they are done, the time for one call is up, or the page needs a reload. */
export async function runTrials(dom: Dom, trials: Trial[], passed: Trial[]): Promise<Progress> {
  await prepare(dom);
  const progress: Progress = { hits: [], done: 0, passed, missed: 0, changed: false, needsReload: false };
  const [url, began] = [location.href, performance.now()];
  let [before, current] = [layers(), dom];
  for (const trial of trials) {
    if (progress.needsReload || performance.now() - began > CALL_MS) break;
    progress.done++;
    if (trial.asks.length > 0 && progress.passed.filter(({ kind }) => kind === trial.kind).length >= ASSUME_PASS_AFTER)
      continue;
    const element = dom.locate(trial.at);
    // An earlier trial, such as sorting a table, may have replaced the control with a new element.
    if (element && !current.nodeOf(element)) current = dom.fresh();
    const node = element && current.nodeOf(element);
    if (!node || !element.checkVisibility()) {
      progress.missed++;
      continue;
    }
    const alike = failed.get(trial.kind) ?? [];
    const isSettled = alike.length >= ASSUME_FAULT_AFTER && !passed.some(({ kind }) => kind === trial.kind);
    const { effect, faults } = isSettled ? { faults: alike.slice(0, 1) } : await tryControl(dom, node, trial);
    const [first] = faults;
    // Only faults whose click changed the page are counted. Those are the slow ones to repeat, as with the days of a
    // calendar.
    if (first && effect?.touched.length) failed.set(trial.kind, [...alike, first]);
    if (effect?.acted) {
      skipTransitions(element);
      progress.changed ||= effect.touched.length > 0;
      progress.needsReload = !isSamePage(url, location.href);
      const fresh = layers().filter((layer) => !before.includes(layer));
      // A dialog that is waiting for a blocked request is unfinished, and cannot be judged fairly.
      const isStalled = effect.attempts.some(({ kind }) => kind === "request");
      const dialog =
        progress.needsReload || isStalled
          ? undefined
          : dialogAmong([...fresh, ...announcedPanels(dom, element, effect.touched)], element);
      if (dialog) {
        const examined = await examineDialog(dom, dialog, isBareLink(element) ? undefined : element);
        faults.push(...examined.faults);
        progress.needsReload = !examined.closed;
      } else if (effect.touched.length > 0) {
        // This closes any menu that the control opened. Otherwise the next control would get the credit for closing it.
        await act(() => [press("Escape"), sendClick(document.body)]);
        progress.needsReload ||= fresh.some((layer) => layer.isConnected && canBeSeen(layer) && fillsScreen(layer));
      }
      if (faults.length === 0 && effect.touched.length > 0) progress.passed.push(trial);
      before = layers();
    }
    progress.hits.push(...faults.map(([fault, detail]) => ({ fault, at: trial.at, detail })));
  }
  return progress;
}
