// One handler on an ancestor often serves a real control and the text or icon beside it. The keyboard then loses
// nothing, which is shown by working that control and comparing the results.

import type { Dom, PageNode } from "../../../page/dom.js";
import { act, type Effect, effectOf } from "../../../page/interaction/effects.js";
import { sendClick, stopsIn } from "../../../page/interaction/input.js";
import { listensTo } from "../../../page/watch.js";
import { isRisky } from "./trial-plan.page.js";

/** A box with more stops than this is a part of the page, not one widget. */
const MOST_STOPS = 2;

function controlsBeside({ parent }: PageNode): Element[] {
  const boxes = [parent, parent?.parent].flatMap((up) => (up?.element.matches("body :not(main)") ? up.element : []));
  const stops = boxes.map(stopsIn).find((found) => found.length > 0) ?? [];
  const isButton = (stop: Element): boolean => stop.matches('button, summary, [role=button], a[href^="#"]');
  return stops.length > MOST_STOPS ? [] : stops.filter((stop) => isButton(stop) && !isRisky(stop));
}

/** Whether a control beside the node does what the click on the node just did. */
export async function sharesHandler(dom: Dom, node: PageNode, { touched, attempts }: Effect): Promise<boolean> {
  if (listensTo(node.element, "click")) return false;
  const state = (): string => touched.map((element) => element.outerHTML).join();
  for (const control of controlsBeside(node)) {
    const click = (): Promise<Effect> => effectOf(dom, () => act(() => sendClick(control)));
    const reached = state();
    const first = await click();
    if (first.attempts.some(({ target }) => attempts.some((attempt) => attempt.target === target))) return true;
    if (state() === reached) continue;
    // The control toggles the same thing if a second click brings back just what the node's click made.
    await click();
    if (state() === reached) return true;
  }
  return false;
}
