// Gathers all that moves on the page, and decides which of it needs a pause control. Icons and loading indicators are
// exempt.

import type { Dom, PageNode, Place } from "../../../page/dom.js";
import { closest, nameOf } from "../../../page/roles.js";
import { descendants } from "../../../page/text-layout.js";
import { watched } from "../../../page/watch.js";
import { mayBeEnglish } from "../../../page/words.js";
import { animated, type Mover } from "./animations.page.js";
import { playing } from "./media.page.js";
import { rotating } from "./timers.page.js";

const PAUSES = /\b(pause|stop|freeze)|\b(disable|reduce|toggle|turn off)\b.*\b(animation|motion|autoplay)|[⏸⏯]/i;
const LOADING = /spinner|loader|loading|skeleton|shimmer|placeholder|progress|animate-(spin|pulse)/i;
/** Up to this size in pixels, something without text is taken for an icon, such as a spinner, a caret or a live dot. */
const ICON = 48;

export interface Movement {
  at: Place;
  detail: string;
  driver: Mover["driver"];

  /** If this is false, the movement only has to stop under reduced motion. */
  needsPause: boolean;
}

function isExempt(node: PageNode): boolean {
  const { width, height } = node.box;
  if (!/[\p{L}\p{N}]{2}/u.test(node.text) && width * height <= ICON * ICON) return true;
  const marked = (up: PageNode | undefined): boolean =>
    !!up?.parent?.parent && LOADING.test(`${up.element.id} ${up.element.getAttribute("class")} ${up.tag}`);
  const waits = (up: PageNode): boolean =>
    /^(progressbar|status|timer)$/.test(up.role) || up.element.matches("[aria-busy=true]");
  return marked(node) || marked(node.parent) || /^loading\b/i.test(node.text) || !!closest(node, waits);
}

/** Whether any control on the page says that it pauses or stops something. */
function canBePaused(node: PageNode, controls: PageNode[]): boolean {
  const says = (control: PageNode): boolean =>
    PAUSES.test(`${nameOf(control)} ${control.content} ${control.element.getAttribute("class")}`);
  if (controls.some(says)) return true;
  // The patterns know English only, so in another language any button close by may be the pause button.
  const around = node.parent?.parent?.parent ? node.parent : node;
  return (
    !mayBeEnglish(node) &&
    [...descendants(around), ...(node.parent?.children ?? [])].some((near) => near.role === "button")
  );
}

/** With `runsTimers`, the page's timers are run ahead to find carousels. `changed` is true if that moved something. */
export async function findMovement(
  dom: Dom,
  runsTimers: boolean,
): Promise<{ movements: Movement[]; changed: boolean }> {
  const counts = (node: PageNode): boolean => !isExempt(node);
  const found: Mover[] = [...animated(dom), ...(await playing(dom, counts))];
  const { movers, changed } = runsTimers ? await rotating(dom) : { movers: [], changed: false };
  const byNode = new Map([...found, ...movers].filter(({ node }) => counts(node)).map((mover) => [mover.node, mover]));
  const controls =
    byNode.size > 0
      ? dom.nodes.filter((node) => /^(button|switch|checkbox)$/.test(node.role) || node.element.matches('a[href^="#"]'))
      : [];
  const movements = dom
    .sample([...byNode.values()], 50, "moving elements")
    .filter(({ node }) => !closest(node.parent, (up) => byNode.has(up)))
    .flatMap(({ node, detail, driver, lasts, sweeps }) => {
      // A drifting shape carries nothing to read, so it is only asked to honour reduced motion.
      const isDecoration = sweeps && !node.content && ![node, ...descendants(node)].some((part) => part.tag === "img");
      const needsPause = lasts && !isDecoration && !canBePaused(node, controls);

      return needsPause || sweeps ? { at: dom.place(node), detail, driver, needsPause } : [];
    });
  return { movements, changed };
}

export function scriptsReadMotionSetting(): boolean {
  return watched.asksAboutMotion;
}
