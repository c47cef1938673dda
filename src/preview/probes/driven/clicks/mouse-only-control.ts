// Reports controls that work with a mouse but not with a keyboard. A control that only looks clickable is not reported,
// and neither is one whose job the keyboard can do in another way.

import type { MouseFault } from "./mouse-only-control.page.js";
import { fromTrials } from "./trials.js";

const why = "People who use a keyboard, a switch or a screen reader cannot work it.";

export const mouseOnlyControl = fromTrials<MouseFault>({
  rule: "mouse-only-control",
  owner: "a11y",
  viewports: ["desktop", "mobile"],
  faults: {
    unreachable: {
      severity: "high",
      title: "A control acts on click but cannot be reached by keyboard",
      why,
      fix: "Use a button, or a link with an href. Hide a styled input by clipping it, never with display: none.",
      wcag: "2.1.1",
    },
    "no-keys": {
      severity: "high",
      title: "A control takes the focus but ignores Enter and Space",
      why,
      fix: "Use a button, which answers both keys, or handle them on keydown.",
      wcag: "2.1.1",
    },
    "no-space": {
      severity: "medium",
      title: "A control that is announced as a button ignores Space",
      why: "A screen reader tells people to press Space, which then scrolls the page.",
      fix: "Use a button element, or handle Space on keydown. If it leads to a page, remove the role.",
    },
  },
});
