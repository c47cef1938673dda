import { remembered } from "../../../../remembered.js";
import type { Dom, PageNode } from "../../../page/dom.js";
import {
  act,
  type Effect,
  effectOf,
  isSamePage,
  skipTransitions,
  stillPage,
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
import { dialogAmong, fillsScreen, layers, promisedPanels } from "../../../page/interaction/layers.js";
import { elementsIn, focused } from "../../../page/tree.js";
import { canBeSeen } from "../../../page/visibility.js";
import { listensTo } from "../../../page/watch.js";
import type { Hit } from "../../probe.js";
import { leadsNowhere } from "./dead-link-click.page.js";
import { type DialogFault, examineDialog, noteCloseWatchers } from "./dialog-focus.page.js";
import { didAct, hasKeyboardTwin, type MouseFault, NEEDS_SPACE } from "./mouse-only-control.page.js";
import { isRisky, type Trial } from "./trial-plan.page.js";

export type TrialFault = MouseFault | DialogFault | "inert";
type Fault = [TrialFault, string];

interface Outcome {
  effect: Effect;
  fault?: Fault;
  /** A key worked it, so it was not clicked. */
  answered?: boolean;
}

export interface Progress {
  hits: Hit<TrialFault>[];
  done: number;
  /** Those so far that did something and had no fault. */
  sound: Trial[];
  /** How many of those were no longer on show when their turn came. */
  missed: number;
  changed: boolean;
  /** The page is on another route, or under a dialog, and must be loaded again before the next trial. */
  spoiled: boolean;
}

/** A call returns after this long, well inside the time after which the page counts as hung. */
const CALL_MS = 2000;
const TRUSTED_AFTER = 2;
const CONDEMNED_AFTER = 3;

/** The faults so far, by kind of control. */
const failed = new Map<string, Fault[]>();

const prepare = remembered(async (dom: Dom): Promise<void> => {
  // Heard last, so that the page's scripts see the click as it was. `#` would scroll and change the address.
  const { hash } = location;
  addEventListener("click", (event) => {
    // A lightbox that is shown by `:target` closes by just that.
    if (location.hash !== hash) return;
    const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
    const idle = /^(#|javascript:\s*(void\s*\(?0?\)?)?[;\s]*$)/i;
    if (link && leadsNowhere(link) && idle.test(link.getAttribute("href") ?? "")) event.preventDefault();
  });
  noteCloseWatchers();
  await stillPage(dom);
  await act(() => sendClick(document.body));
});

function describe({ attempts: [attempt], touched }: Effect): string {
  if (attempt && /navigation|route|window/.test(attempt.kind))
    return `goes to ${attempt.target.replace(location.origin, "")}`;
  return touched.length > 0 ? "changes the page" : "runs a script";
}

/** No sign of a script. Templates have these by the hundred, so each is clicked with no focus and no frame. */
function isBareLink(element: Element): boolean {
  const isPlain = element
    .getAttributeNames()
    .every((name) => /^(href|class|style|title|aria-label|rel|target)$/.test(name));
  return isPlain && element.matches('a[href^="#"]') && leadsNowhere(element) && !listensTo(element, "click");
}

/** A script that listens on a list looks at which item was hit, so the click goes to the innermost words. */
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
  return { ...(await effectOf(dom, waitFully)), clicked: effect.clicked };
}

async function pressOn(dom: Dom, key: Key): Promise<Effect | undefined> {
  let free = true;
  const before = focused();
  const effect = await effectOf(dom, async () => {
    free = await act(() => press(key));
  });
  const answered = before && (didAct(before, effect) || effect.attempts.length > 0 || focused() !== before);
  return !free || answered ? effect : undefined;
}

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
    if (works && !hasKeyboardTwin(dom, node, effect)) {
      return {
        effect,
        faults: [
          ["unreachable", `A click ${effect.acted ? describe(effect) : "works it"}, and Tab never stops on it.`],
        ],
      };
    }
  }
  const href = element.getAttribute("href") ?? "";
  const onlyFollowed =
    effect.touched.length === 0 && effect.attempts.length === 1 && effect.attempts[0]?.target.endsWith(href);
  const inert = asks.includes("link") && !answered && (!effect.acted || onlyFollowed) && focused() === start;
  return {
    effect,
    faults: inert ? [["inert", `It points to "${href.slice(0, 60)}", and a click changes nothing.`]] : [],
  };
}

export async function runTrials(dom: Dom, trials: Trial[], sound: Trial[]): Promise<Progress> {
  await prepare(dom);
  const progress: Progress = { hits: [], done: 0, sound, missed: 0, changed: false, spoiled: false };
  const [url, began] = [location.href, performance.now()];
  let [before, current] = [layers(), dom];
  for (const trial of trials) {
    if (progress.spoiled || performance.now() - began > CALL_MS) break;
    progress.done++;
    if (trial.asks.length > 0 && progress.sound.filter(({ kind }) => kind === trial.kind).length >= TRUSTED_AFTER)
      continue;
    const element = dom.locate(trial.at);
    // A table that was sorted, say, has drawn its controls anew.
    if (element && !current.nodeOf(element)) current = dom.fresh();
    const node = element && current.nodeOf(element);
    if (!node || !element.checkVisibility()) {
      progress.missed++;
      continue;
    }
    const alike = failed.get(trial.kind) ?? [];
    const isSettled = alike.length >= CONDEMNED_AFTER && !sound.some(({ kind }) => kind === trial.kind);
    const { effect, faults } = isSettled ? { faults: alike.slice(0, 1) } : await tryControl(dom, node, trial);
    const [first] = faults;
    // Each of these clicks has the page redraw itself, as the days of a calendar do.
    if (first && effect?.touched.length) failed.set(trial.kind, [...alike, first]);
    if (effect?.acted) {
      skipTransitions(element);
      progress.changed ||= effect.touched.length > 0;
      progress.spoiled = !isSamePage(url, location.href);
      const fresh = layers().filter((layer) => !before.includes(layer));
      const isStalled = effect.attempts.some(({ kind }) => kind === "request");
      const dialog =
        progress.spoiled || isStalled
          ? undefined
          : dialogAmong([...fresh, ...promisedPanels(dom, element, effect.touched)], element);
      if (dialog) {
        const examined = await examineDialog(dom, dialog, isBareLink(element) ? undefined : element);
        faults.push(...examined.faults);
        progress.spoiled = !examined.closed;
      } else if (effect.touched.length > 0) {
        // Closes a menu that it opened, lest the next click get the credit for that.
        await act(() => [press("Escape"), sendClick(document.body)]);
        progress.spoiled ||= fresh.some((layer) => layer.isConnected && canBeSeen(layer) && fillsScreen(layer));
      }
      if (faults.length === 0 && effect.touched.length > 0) progress.sound.push(trial);
      before = layers();
    }
    progress.hits.push(...faults.map(([fault, detail]) => ({ fault, at: trial.at, detail })));
  }
  return progress;
}
