// Reports a Tab order that runs against the reading order on the screen. A step backwards counts only if its cause is
// found, either a positive tabindex or CSS that rearranges elements, because many sound layouts have such steps.

import type { DrivenProbe } from "../../probe.js";
import type { OrderFault } from "./probe.page.js";

const why = "People who use a keyboard or a magnifier lose their place, and meet steps in the wrong order.";

export const focusOrder: DrivenProbe<OrderFault> = {
  rule: "focus-order",
  owner: "a11y",
  viewports: "once",
  faults: {
    tabindex: {
      severity: "high",
      title: "A positive tabindex makes Tab jump around the page",
      why,
      fix: 'Remove the tabindex, or make it "0", and put the elements in reading order in the markup.',
      wcag: "2.4.3",
      sameAsAxe: ["tabindex"],
    },
    rearranged: {
      severity: "medium",
      title: "Tab runs against the order on the screen",
      why,
      fix: "Put the elements in the markup in the order in which they are shown, instead of rearranging them with CSS.",
      wcag: "2.4.3",
    },
  },
  run: async ({ call }) => ({ hits: await call("findOrderFaults"), changed: false }),
};
