// Reports controls that leave the page or open a window when they only get the focus or a new value. A keyboard user
// does both in passing, without having chosen anything. A field that warns of it beforehand passes.

import type { DrivenProbe } from "../../probe.js";
import type { ContextFault } from "./probe.page.js";

export const contextChange: DrivenProbe<ContextFault> = {
  rule: "context-change",
  owner: "a11y",
  viewports: "once",
  startsAnywhere: true,
  faults: {
    "on-focus": {
      severity: "high",
      title: "Moving the focus to a control leaves the page",
      why: "Someone who tabs through the page is carried off before they have chosen anything.",
      fix: "Navigate on click or Enter, never on focus or blur.",
      wcag: "3.2.1",
    },
    "on-input": {
      severity: "high",
      title: "Changing a field leaves the page without warning",
      why: "An arrow key changes the value, so a keyboard user is carried off while still looking through the choices.",
      fix: "Add a button that applies the choice, or say before the field what changing it will do.",
      wcag: "3.2.2",
    },
  },
  run: ({ call }) => call("findContextChanges"),
};
