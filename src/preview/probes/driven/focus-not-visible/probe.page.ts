// Decides whether the focus can be seen at each Tab stop, by comparing styles with and without it. Any visible change
// on or near the control passes, since sites replace the outline in many ways.

import type { Box } from "../../../../findings/box.js";
import { boxOf, type Dom, type Place } from "../../../page/dom.js";
import { lacksIcon } from "../../../page/exceptions/icons.js";
import { templateKey } from "../../../page/identity.js";
import { act, effectOf, skipTransitions, waitFully, withoutTransitions } from "../../../page/interaction/effects.js";
import { hoverReveals } from "../../../page/interaction/hover-styles.js";
import { blur, focus, isReachable, TEXT_FIELD } from "../../../page/interaction/input.js";
import { type Stop, walkOf } from "../../../page/interaction/tab-walk.js";
import { comparePaint, PERCEPTIBLE, paintOf } from "../../../page/paint.js";
import { elementsIn, focused, isInside, labelsOf, parentOf, selfAndAncestors } from "../../../page/tree.js";
import { canBeSeen } from "../../../page/visibility.js";
import type { Hit } from "../../probe.js";
import { findCovering } from "./covered.page.js";

export type FocusFault = "unmarked" | "hidden" | "dropped" | "covered";
type Verdict = "visible" | "unsure" | "unmarked" | "hidden";

const MOST_KINDS = 80;
/** A picture includes this many pixels around the control, where a focus ring would be. */
const MARGIN = 12;
/** The browser draws the focus inside these inputs, where no style can be read. */
const OPAQUE_WIDGET = "input:is([type=range], [type=file], [type=color])";
const DETAILS = {
  unmarked: "With the focus on it, no outline, shadow, border, colour or underline changes on it or around it.",
  hidden: "Tab stops here while the element is off the screen, clipped or transparent.",
  dropped: "A script removes the focus as soon as it arrives.",
};

/**
 * Returns the elements that may show this one's focus: itself, its parts, its labels, its neighbours and its wrappers.
 */
function surroundings(element: Element): Element[] {
  const line = selfAndAncestors(element).slice(1, -1);
  const labels = labelsOf(element);
  const beside = [
    element.nextElementSibling,
    element.nextElementSibling?.nextElementSibling,
    element.previousElementSibling,
  ];
  const near = [element, ...labels, ...beside].flatMap((each) => (each ? elementsIn(each).slice(0, 8) : []));
  return [...new Set([...near, ...line.slice(0, 5)])];
}

/** Whether the parent is the same size as the element and clips it, which would cut off a focus ring. */
function isTightlyClipped(element: Element): boolean {
  const parent = parentOf(element);
  if (!parent || getComputedStyle(parent).overflow === "visible") return false;
  const [inner, outer] = [element.getBoundingClientRect(), parent.getBoundingClientRect()];
  return outer.width - inner.width < 1 && outer.height - inner.height < 1;
}

/** Focuses the element, and decides whether any of the `watched` elements visibly changed. */
async function checkRestyle(dom: Dom, element: Element, watched: Element[]): Promise<Verdict> {
  await act(blur, true);
  skipTransitions(element);
  const before = watched.map(paintOf);
  const { touched } = await effectOf(dom, () => act(() => focus(element), true));
  if (focused() !== element) return "visible";
  skipTransitions(element);
  const changes = watched.map((each, i) => comparePaint(each, before[i] ?? [], paintOf(each)));
  const seen = (change: string): boolean => watched.some((each, i) => changes[i] === change && canBeSeen(each));
  if (seen("changed")) return isTightlyClipped(element) ? "unsure" : "visible";
  // A script that answers the focus may draw anywhere, and later.
  return seen("unsure") || touched.length > 0 || element.matches(OPAQUE_WIDGET) ? "unsure" : "unmarked";
}

/**
 * Decides whether one stop shows the focus. A hidden stop passes if the focus brings it into view, as with a skip link.
 */
async function judge(dom: Dom, element: Element): Promise<Verdict> {
  if (canBeSeen(element)) {
    // The caret shows the focus in a text field.
    if (element.matches(TEXT_FIELD) || (await checkRestyle(dom, element, [element])) === "visible") return "visible";
    return checkRestyle(dom, element, surroundings(element));
  }
  const nearby = await checkRestyle(dom, element, surroundings(element));
  if (nearby === "visible" || canBeSeen(element)) return "visible";
  if (nearby === "unsure" && element.matches("input") && canBeSeen(parentOf(element) ?? element)) return "unsure";
  // Some content fades in only once it is scrolled to.
  await act(blur, true);
  focus(element, true);
  await waitFully();
  await waitFully();
  if (focused() !== element || elementsIn(element).slice(0, 8).some(canBeSeen)) return "visible";
  // A combobox may keep a tiny input inside a visible box.
  if (element.matches(TEXT_FIELD) && canBeSeen(parentOf(element) ?? element) && element.hasAttribute("role"))
    return "visible";
  return labelsOf(element).some(canBeSeen) ? "unmarked" : "hidden";
}

/** Rules out the stops that need no closer look, such as those that keep the browser's own outline. */
function needsJudging(dom: Dom, { element, outline }: Stop): boolean {
  const node = dom.nodeOf(element);
  if (
    !node ||
    node.shared ||
    (!node.visible && node.box.width <= 1 && lacksIcon(node)) ||
    element.matches("iframe, audio, video, area") ||
    !isReachable(element)
  )
    return false;
  const onPage = node.visible && node.box.x < innerWidth;
  if (onPage) return !outline.includes("auto") || isTightlyClipped(element);
  // Empty stops guard the edges of dialogs, and content that hover shows is left to the hover-only-content probe.
  const isGuard = node.content === "" && node.role === "" && node.children.length === 0;
  return !isGuard && !hoverReveals(dom).some(({ content, pseudo }) => !pseudo && isInside(element, content));
}

interface Unseen {
  hits: Hit<FocusFault>[];
  /** Groups of look-alikes that styles could not decide. Pictures of the first element decide for its group. */
  unsure: Place[][];
}

/** Judges one stop of each kind, and gives its look-alikes the same verdict. */
export async function findUnseenFocus(dom: Dom): Promise<Unseen> {
  const { stops } = await walkOf(dom);
  return withoutTransitions(() => judgeStops(dom, stops));
}

async function judgeStops(dom: Dom, stops: Stop[]): Promise<Unseen> {
  const ordinary = stops.filter((stop) => !stop.dropped && stop.attempts.length === 0);
  const kinds = new Map<string, Element[]>();
  for (const { element, outline } of ordinary.filter((stop) => needsJudging(dom, stop))) {
    const kind = [templateKey(element), element.id, outline, dom.nodeOf(element)?.visible].join();
    kinds.set(kind, [...(kinds.get(kind) ?? []), element]);
  }
  const hit = (fault: keyof typeof DETAILS, element: Element): Hit<FocusFault> => ({
    fault,
    at: dom.place(element),
    detail: DETAILS[fault],
  });
  const hits = stops.filter((stop) => stop.dropped).map((stop) => hit("dropped", stop.element));
  const unsure: Place[][] = [];
  for (const group of dom.sample([...kinds.values()], MOST_KINDS, "kinds of control")) {
    const verdict = await judge(dom, group[0] as Element);
    if (verdict === "unsure") unsure.push(group.map((element) => dom.place(element)));
    else if (verdict !== "visible") hits.push(...group.map((element) => hit(verdict, element)));
  }
  scrollTo({ top: 0, left: 0, behavior: "instant" });
  const shown = ordinary.map((stop) => stop.element).filter((element) => dom.nodeOf(element)?.visible);
  return { hits: [...hits, ...(await findCovering(dom, shown))], unsure };
}

/** Readies an element for its picture, and returns the part of the page to take. */
export async function prepareForPicture(dom: Dom, place: Place, withFocus: boolean): Promise<Box | undefined> {
  const element = dom.locate(place);
  if (!element) return undefined;
  if (!withFocus) element.scrollIntoView({ block: "center", behavior: "instant" });
  const { touched } = await effectOf(dom, () => act(() => (withFocus ? focus(element) : blur())));
  if (touched.length > 0) await waitFully();
  skipTransitions(element);
  const { x, y, width, height } = boxOf(element);
  const [left, top] = [Math.max(scrollX, x - MARGIN), Math.max(scrollY, y - MARGIN)];
  return {
    x: left,
    y: top,
    width: Math.min(width + 2 * MARGIN, innerWidth),
    height: Math.min(height + 2 * MARGIN, innerHeight),
  };
}

/**
 * Counts the pixels that differ visibly between two PNGs, given in base 64. It runs in the page because the browser has
 * a decoder.
 */
export async function changedPixels(_: Dom, pictures: string[]): Promise<number> {
  const [a, b] = await Promise.all(
    pictures.map(async (picture) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context?.drawImage(image, 0, 0);
      return context?.getImageData(0, 0, image.width, image.height).data;
    }),
  );
  let count = 0;
  for (let i = 0; a && b && i < a.length; i += 4) {
    if ([i, i + 1, i + 2].some((at) => Math.abs((a[at] ?? 0) - (b[at] ?? 0)) >= PERCEPTIBLE)) count++;
  }
  return count;
}
