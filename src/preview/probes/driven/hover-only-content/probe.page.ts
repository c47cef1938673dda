// Finds content that a style sheet or a script shows on hover, and tries to show the same content with the keyboard.

import { memoize } from "../../../../memoize.js";
import { grouped } from "../../../grouped.js";
import type { Dom, PageNode, Place } from "../../../page/dom.js";
import { textOf } from "../../../page/element-text.js";
import { templateKey } from "../../../page/identity.js";
import { act, effectOf, skipTransitions, waitFully } from "../../../page/interaction/effects.js";
import { HAS_WORDS, hoverReveals, type Reveal, showsPseudo } from "../../../page/interaction/hover-styles.js";
import { activate, blur, focus, isReachable, press, sendMouse, stopsIn } from "../../../page/interaction/input.js";
import { closest } from "../../../page/roles.js";
import { elementsIn, isInside, selfAndAncestors } from "../../../page/tree.js";
import { canBeSeen, centreOf } from "../../../page/visibility.js";
import { listensTo } from "../../../page/watch.js";
import { bareWords } from "../../../page/words.js";

const MOST_KINDS = 20;
const ENTER = ["pointerover", "pointerenter", "mouseover", "mouseenter"];
const LEAVE = ["pointerout", "pointerleave", "mouseout", "mouseleave"];

export type HoverFault = "menu" | "tooltip";

/** A group of look-alike triggers whose content the keyboard did not bring out. Only the first was tried. */
export interface Suspect {
  fault: HoverFault;
  triggers: Place[];
  text: string;
  /** This is set if a style sheet shows the content, which only the real mouse can confirm. */
  styled?: { content: Place; pseudo?: string };
}

/** Returns the outermost hidden nodes that hold words. */
const hiddenParts = memoize((dom: Dom) =>
  dom.nodes.filter((node) => !node.visible && !node.text && node.parent?.visible && HAS_WORDS.test(node.content)),
);

function isShowing({ content, pseudo }: Omit<Reveal, "trigger">): boolean {
  skipTransitions(content);
  return pseudo ? showsPseudo(content, pseudo) : canBeSeen(content);
}

/** Whether the hidden text only repeats what the trigger shows anyway. */
function repeatsTrigger({ trigger, content }: Reveal, dom: Dom): boolean {
  const hidden = dom.nodeOf(content)?.content;
  return content !== trigger && !!hidden && !!dom.nodeOf(trigger)?.text.includes(hidden);
}

/** Whether a short hint holds all the words of the link or button that it is on, and so adds little to them. */
function describesControl({ trigger, content, pseudo }: Reveal): boolean {
  const control = trigger.closest("a[href], button");
  const [name, hint] = [control ? bareWords(textOf(control)) : "", bareWords(textOf(content))];
  return !pseudo && name.length > 2 && hint.includes(name) && hint.length <= name.length + 15;
}

/**
 * Focuses, then presses, each control in or around the trigger until the content shows. `pressed` is true if a key
 * changed the page.
 */
async function keyboardShows(
  dom: Dom,
  trigger: Element,
  shows: () => boolean,
): Promise<{ shown: boolean; pressed: boolean }> {
  const next = trigger.nextElementSibling;
  const around = selfAndAncestors(trigger).slice(1, 4).filter(isReachable);
  const controls = [...stopsIn(trigger).slice(0, 6), ...around, ...(next?.matches("button") ? [next] : [])];
  const described = `[aria-describedby], [aria-controls]`;
  controls.push(
    ...stopsIn(trigger.parentElement ?? trigger)
      .filter((each) => each.matches(described))
      .slice(0, 2),
  );
  let pressed = false;
  for (const control of new Set(controls)) {
    await act(() => focus(control));
    if (shows()) return { shown: true, pressed };
    const goesAway = control.matches(
      'a[href]:not([href^="#"], [href^="javascript:"], [aria-expanded], [aria-haspopup])',
    );
    for (const action of [
      () => press("ArrowDown"),
      () => (goesAway ? press("Enter") : activate(control)),
      () => press(" "),
    ]) {
      const { touched } = await effectOf(dom, () => act<unknown>(action));
      pressed ||= touched.length > 0;
      if (shows()) return { shown: true, pressed };
    }
  }
  if (controls.length > 0) await waitFully();
  return { shown: shows(), pressed };
}

/** Returns the small elements that a script may watch for hover. */
function scriptedTriggers(dom: Dom): Element[] {
  const isSmall = ({ box }: PageNode): boolean => box.width * box.height < (innerWidth * innerHeight) / 8;
  const listening = dom.visible.filter(
    (node) => isSmall(node) && [...ENTER, "pointerleave"].some((type) => listensTo(node.element, type)),
  );
  // A listener on the document gives no sign, so whatever stands before hidden content is tried too.
  const delegates = ENTER.some((type) => listensTo(document, type) || listensTo(document.body, type));
  const neighbours = (delegates ? hiddenParts(dom) : []).flatMap((node) => {
    const before = node.parent?.children.slice(0, node.parent.children.indexOf(node)).findLast((each) => each.visible);
    return before ?? node.parent ?? [];
  });
  const hinted = delegates ? dom.visible.filter(({ element }) => element.matches("[data-tooltip], [data-tip]")) : [];
  return [...new Set([...listening, ...neighbours.filter(isSmall), ...hinted])]
    .filter((node) => !node.shared && !closest(node.parent, (up) => up.tag === "svg") && node.tag !== "canvas")
    .map((node) => node.element);
}

/**
 * Returns the elements with words that can be seen, among those that were hidden at first or that a script has just
 * added.
 */
function newlyShown(dom: Dom, touched: Element[]): Element[] {
  const added = touched.filter((element) => element.isConnected && !dom.nodeOf(element)?.visible);
  const known = hiddenParts(dom).map((node) => node.element);
  for (const element of touched.slice(0, 1)) skipTransitions(element);
  return [...added, ...known].filter((element) => canBeSeen(element) && HAS_WORDS.test(textOf(element)));
}

/**
 * Simulates hovering over the trigger and leaving it. Returns the content that came and went, with a test for whether
 * it is showing again.
 */
async function scriptedReveal(dom: Dom, trigger: Element): Promise<{ reveal: Reveal; shows(): boolean } | undefined> {
  const before = new Set(newlyShown(dom, []));
  const { touched } = await effectOf(dom, () => act(() => sendMouse(trigger, [...ENTER, "pointermove"])));
  const find = (): Element | undefined => newlyShown(dom, touched).find((each) => !before.has(each));
  // A pop-up is often added first, and put in its place a frame later.
  if (touched.some((each) => !dom.nodeOf(each)) && !find()) await waitFully();
  const content = touched.length > 0 ? find() : undefined;
  const text = content && textOf(content);
  const kept = content?.cloneNode(true);
  await act(() => sendMouse(trigger, LEAVE));
  if (content && isShowing({ content })) {
    // Some pop-ups stay until the pointer is seen elsewhere, so that it can cross over to them.
    await waitFully();
    await act(() => sendMouse(document.documentElement, ["pointermove", "mousemove"]));
    await waitFully();
  }
  if (!content || isShowing({ content })) return undefined;
  // A framework makes the content anew each time, so it is known by its words.
  const shows = (): boolean =>
    isShowing({ content }) ||
    elementsIn(document.body).some(
      (each) => !dom.nodeOf(each)?.visible && textOf(each) === text && isShowing({ content: each }),
    );
  return { reveal: { trigger, content: content.isConnected && textOf(content) ? content : (kept as Element) }, shows };
}

/** Tries one trigger of each kind, first among those of style sheets and then among those of scripts. */
export async function findHoverSuspects(dom: Dom): Promise<{ suspects: Suspect[]; changed: boolean }> {
  const suspects: Suspect[] = [];
  let changed = false;
  const shapeOf = (trigger: Element): string =>
    [templateKey(trigger), stopsIn(trigger).map((stop) => stop.localName)].join();
  const examine = async (triggers: Element[], reveal: Reveal, shows: () => boolean, styled: boolean): Promise<void> => {
    if (repeatsTrigger(reveal, dom)) return;
    const { trigger, content, pseudo } = reveal;
    const { shown, pressed } = await keyboardShows(dom, trigger, shows);
    changed ||= pressed;
    await act(blur);
    if (shown || describesControl(reveal)) return;
    const isMenu = !pseudo && elementsIn(content).some((each) => each.matches("a[href], button, [role^=menuitem]"));
    suspects.push({
      fault: isMenu ? "menu" : "tooltip",
      triggers: [...new Set(triggers)].map((each) => dom.place(each)),
      text: pseudo ? "" : textOf(content).slice(0, 60),
      styled: styled ? { content: dom.place(content), pseudo } : undefined,
    });
  };

  const reveals = hoverReveals(dom).filter(({ trigger }) => !dom.nodeOf(trigger)?.shared);
  const styledKinds = grouped(reveals, ({ trigger, content }) => shapeOf(trigger) + templateKey(content));
  for (const group of dom.sample(styledKinds, MOST_KINDS, "kinds of content that a style shows on hover")) {
    const [first] = group;
    await examine(
      group.map(({ trigger }) => trigger),
      first,
      () => isShowing(first),
      true,
    );
  }
  const scripted = scriptedTriggers(dom).filter((each) => !reveals.some(({ trigger }) => isInside(each, trigger)));
  const seen: Element[] = [];
  const listenerKey = (trigger: Element): string =>
    shapeOf(trigger) + ["focus", "focusin", "click", "keydown"].map((type) => listensTo(trigger, type));
  for (const group of dom.sample(
    grouped(scripted, listenerKey),
    MOST_KINDS,
    "kinds of element that a script may watch for hover",
  )) {
    const [first] = group;
    const found = seen.some((trigger) => isInside(first, trigger)) ? undefined : await scriptedReveal(dom, first);
    if (!found) continue;
    seen.push(...group);
    await examine(group, found.reveal, found.shows, false);
  }
  return { suspects, changed };
}

/** Scrolls to an element, and returns its centre on the screen. */
export function scrollToCentre(dom: Dom, place: Place): { x: number; y: number } | undefined {
  const element = dom.locate(place);
  element?.scrollIntoView({ block: "center", behavior: "instant" });
  return element && centreOf(element);
}

export function isRevealed(dom: Dom, { content, pseudo }: NonNullable<Suspect["styled"]>): boolean {
  const element = dom.locate(content);
  return !!element && isShowing({ content: element, pseudo });
}
