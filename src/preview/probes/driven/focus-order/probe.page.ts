// Compares the order of the shared Tab walk with the positions of its stops.

import type { Dom, PageNode } from "../../../page/dom.js";
import { shortName } from "../../../page/element-text.js";
import { overlapOf } from "../../../page/grid.js";
import { TEXT_FIELD, tabIndexOf } from "../../../page/interaction/input.js";
import { walkOf } from "../../../page/interaction/tab-walk.js";
import { selfAndAncestors } from "../../../page/tree.js";
import type { Hit } from "../../probe.js";

export type OrderFault = "tabindex" | "rearranged";

/**
 * Says how far back `to` lies for someone reading on from `from`, such as "40 px up". Returns undefined if it lies
 * ahead.
 */
function stepBack(from: PageNode, to: PageNode): string | undefined {
  const [a, b] = [from.box, to.box];
  const shared = overlapOf(a, b);
  const sameRow = shared.height > Math.min(a.height, b.height) / 2;
  const sameColumn = shared.width > 0;
  const rightToLeft = from.parent?.style.direction === "rtl";
  const behind = rightToLeft ? b.x >= a.x + a.width - 2 : b.x + b.width <= a.x + 2;
  if (sameRow && behind) return `${Math.round(Math.abs(a.x - b.x))} px to the ${rightToLeft ? "right" : "left"}`;
  const above = b.y + b.height <= a.y + 2 && (sameColumn || behind);
  return above ? `${Math.round(a.y - b.y)} px up` : undefined;
}

/** Returns the children of the two stops' nearest common ancestor that hold `from` and `to`. */
function branches(dom: Dom, from: PageNode, to: PageNode): (PageNode | undefined)[] {
  const lines = [from, to].map((node) => selfAndAncestors(node.element).reverse());
  const depth = lines[0]?.findIndex((element, i) => element !== lines[1]?.[i]) ?? -1;
  return lines.map((line) => line[depth] && dom.nodeOf(line[depth]));
}

/**
 * Names the CSS that shows two siblings out of their order in the markup, if any does. The third argument is their
 * parent.
 */
function causeOf(a: PageNode, b: PageNode, { style }: PageNode): string | undefined {
  const placed = [a, b].filter((node) => /absolute|fixed/.test(node.style.position)).length;
  if (placed > 0) return placed === 2 ? "absolute positioning" : undefined;
  if (/flex|grid/.test(style.display)) {
    if (a.style.order !== b.style.order) return "the order property";
    if (style.display.includes("grid")) return a.style.gridArea === b.style.gridArea ? undefined : "grid placement";
    return /\S*reverse/.exec(style.flexFlow)?.[0];
  }
  const far = style.direction === "rtl" ? "left" : "right";
  return a.style.float === far ? `float: ${far}` : undefined;
}

/** Reports each container in which CSS makes Tab step backwards. */
function rearranged(dom: Dom, stops: PageNode[]): Hit<OrderFault>[] {
  const steps = new Map<PageNode, { count: number; fault?: string; fields?: boolean }>();
  for (const [i, to] of stops.entries()) {
    const from = stops[i - 1];
    const [a, b] = from ? branches(dom, from, to) : [];
    if (!from || !a?.parent || !b) continue;
    const group = steps.get(a.parent) ?? { count: 0 };
    steps.set(a.parent, group);
    group.count++;
    const back = stepBack(a, b) && stepBack(from, to);
    const cause = back && causeOf(a, b, a.parent);
    if (!cause || group.fault) continue;
    // Columns side by side may be read in either order. Controls in one line may not.
    if (a.box.height > 200 && b.box.height > 200 && !stepBack(a, b)?.endsWith("up")) continue;
    group.fault = `Tab goes from ${shortName(from.element)} back to ${shortName(to.element)}, ${back}, because of ${cause}.`;
    group.fields = from.element.matches(TEXT_FIELD) && to.element.matches(TEXT_FIELD);
  }
  // A single swapped pair is reported only if both are text fields. Two swapped buttons keep their meaning.
  return [...steps].flatMap(([parent, { count, fault, fields }]) =>
    fault && (count > 1 || fields) ? { fault: "rearranged" as const, at: dom.place(parent), detail: fault } : [],
  );
}

/** Reports each stop whose positive tabindex puts it ahead of stops that come before it on the screen. */
function tabindexJumps(dom: Dom, stops: PageNode[]): Hit<OrderFault>[] {
  return stops.flatMap((node, i) => {
    const index = tabIndexOf(node.element);
    const skipped = index > 0 ? stops.slice(i + 1).filter((later) => stepBack(node, later)) : [];
    if (!skipped[0]) return [];
    const detail = `tabindex="${index}" puts it ahead of ${skipped.length} that it follows on the page, such as ${shortName(skipped[0].element)}.`;
    return { fault: "tabindex" as const, at: dom.place(node), detail };
  });
}

export async function findOrderFaults(dom: Dom): Promise<Hit<OrderFault>[]> {
  const walk = await walkOf(dom);
  const stops = walk.stops.flatMap(({ element }) => dom.nodeOf(element) ?? []).filter((node) => node.visible);
  const natural = stops.filter((node) => tabIndexOf(node.element) === 0);
  return [...tabindexJumps(dom, stops), ...rearranged(dom, natural)];
}
