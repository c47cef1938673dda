import type { PageNode } from "../../page/dom.js";
import { type LayoutShift, watched } from "../../page/watch.js";
import type { PageProbe } from "../probe.js";

// The `layout-shift` rule finds pages whose content jumps while they load. It counts only the shifts that recur from
// run to run, so that a busy machine does not make a finding appear.

/** Core Web Vitals calls a Cumulative Layout Shift good up to this score. */
const MOST_SHIFT = 0.1;

/**
 * Shorter moves are ignored. A web font that swaps in nudges text by less than this, and only in the runs in which it
 * arrives after the first paint.
 */
const SHORTEST_JUMP = 48;

type Source = LayoutShift["sources"][number];

function distance({ previousRect, currentRect }: Source): number {
  return Math.max(Math.abs(currentRect.x - previousRect.x), Math.abs(currentRect.y - previousRect.y));
}

function area({ previousRect, currentRect }: Source): number {
  return Math.max(previousRect.width * previousRect.height, currentRect.width * currentRect.height);
}

export const layoutShift: PageProbe<"jumps"> = {
  rule: "layout-shift",
  owner: "motion",
  viewports: ["desktop", "mobile"],
  faults: {
    jumps: {
      severity: "medium",
      title: "Content jumps while the page loads",
      why: "People lose their place, or press what has just moved under their finger.",
      fix: "Reserve room for what arrives late: width and height on images, min-height on banners and embeds.",
    },
  },
  find(dom) {
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    // Whether a half-parsed page gets painted depends on how busy the machine is, so those shifts differ between runs.
    const shifts = watched.shifts
      .filter((shift) => shift.startTime >= (navigation?.domContentLoadedEventEnd ?? 0))
      .filter((shift) => shift.sources.some((source) => distance(source) >= SHORTEST_JUMP));
    const score = shifts.reduce((sum, shift) => sum + shift.value, 0);
    if (score <= MOST_SHIFT) return [];
    const nodeOf = ({ node }: Source): PageNode | undefined => {
      const element = node instanceof Element ? node : node?.parentElement;
      return element ? dom.nodeOf(element) : undefined;
    };
    const [largest] = shifts.toSorted((a, b) => b.value - a.value);
    const moved = largest?.sources.toSorted((a, b) => area(b) - area(a)).find(nodeOf);
    const at = (moved && nodeOf(moved)) ?? dom.withTag("body")[0];
    const movement = moved && moved.currentRect.height > 0 ? `Moved ${Math.round(distance(moved))} px. ` : "";
    return at
      ? [
          {
            fault: "jumps",
            at,
            detail: `${movement}The page's layout shift is ${score.toFixed(2)}; good is ${MOST_SHIFT} or less.`,
          },
        ]
      : [];
  },
};
