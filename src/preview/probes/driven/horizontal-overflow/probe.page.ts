import type { Dom, PageNode } from "../../../page/dom.js";
import { lacksIcon } from "../../../page/exceptions/icons.js";
import type { Hit } from "../../probe.js";

/** Rounding and a stray border make a page a pixel or two too wide without anyone noticing. */
const TOLERANCE = 2;

/** Returns the right edge of the element's own text. A long word can reach past the element's box. */
function textReach({ element }: PageNode): number {
  const range = document.createRange();
  const reaches = [...element.childNodes].map((child) => {
    if (!(child instanceof Text)) return 0;
    range.selectNode(child);
    return range.getBoundingClientRect().right + scrollX;
  });
  return Math.max(0, ...reaches);
}

/**
 * Reports the outermost elements that stick out of a page that scrolls sideways. Content that scrolls or is clipped in
 * a box of its own passes.
 */
export function findOverflow(loaded: Dom): Hit<"sideways">[] {
  const { clientWidth, scrollWidth } = document.scrollingElement ?? document.documentElement;
  if (scrollWidth - clientWidth <= TOLERANCE) return [];
  // The viewport may have been resized since the snapshot was taken.
  const dom = loaded.fresh();
  const [root, body] = [dom.nodes[0], dom.withTag("body")[0]];
  if (!root || !body) return [];
  // The body's overflow applies to the whole page unless the root element sets its own.
  const scroller = root.style.overflowX === "visible" ? body : root;
  if (/hidden|clip/.test(scroller.style.overflowX)) return [];

  const rightToLeft = body.style.direction === "rtl";
  const hits: Hit<"sideways">[] = [];
  const visit = (node: PageNode): void => {
    if (node.style.display === "none" || node.style.position === "fixed") return;
    const clips = node !== body && node.style.overflowX !== "visible";
    const right = Math.max(node.box.x + node.box.width, node.ownText && !clips ? textReach(node) : 0);
    const excess = Math.round(rightToLeft ? -node.box.x : right - clientWidth);
    if (excess > TOLERANCE && node.box.height > 0) {
      const detail = `Reaches ${excess} px past the edge of a ${clientWidth} px screen; the page is ${scrollWidth} px wide.`;
      if (node.children.length > 0 || !lacksIcon(node)) hits.push({ fault: "sideways", at: dom.place(node), detail });
    } else if (!clips) node.children.forEach(visit);
  };
  visit(body);
  return hits;
}
