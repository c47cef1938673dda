// Reports text that is cut off, or that runs over other text, when its size is doubled. WCAG 1.4.4 asks that nothing be
// lost at that size. Text that is shortened or scrolls on purpose passes.

import type { DrivenProbe } from "../../probe.js";

export const textClippedOnZoom: DrivenProbe<"cutOff" | "overlaps"> = {
  rule: "text-clipped-on-zoom",
  owner: "a11y",
  viewports: ["desktop", "tablet", "mobile"],
  startsAnywhere: true,
  faults: {
    cutOff: {
      severity: "high",
      title: "Text is cut off at 200% text size",
      why: "People who enlarge text lose words that everyone else can read.",
      fix: "Let the box grow: use min-height for height, size it in em, and allow the text to wrap.",
      wcag: "1.4.4",
    },
    overlaps: {
      severity: "medium",
      title: "Text runs over other text at 200% text size",
      why: "People who enlarge text can read neither of the two.",
      fix: "Let the box grow: use min-height for height, and keep text in the normal flow.",
      wcag: "1.4.4",
    },
  },
  run: async ({ call }) => ({ hits: await call("findZoomFaults"), changed: false }),
};
