// Reports modal dialogs that a keyboard user cannot work. A dialog must take the focus, keep it, close on Escape and
// give the focus back. One that blocks the page and cannot be closed is critical, because nothing else can then be
// used.

import type { DialogFault } from "./dialog-focus.page.js";
import { fromTrials } from "./trials.js";

const why = "Someone who uses a keyboard or a screen reader ends up working the page behind the dialog, unseen.";
const fix = "Use a dialog element opened with showModal(), which takes, holds and returns the focus.";

const unclosable = {
  why: "It stays in the way until someone uses a mouse.",
  fix: "Close it on Escape, and give it a close button that is a real button.",
  wcag: "2.1.1",
};

export const dialogFocus = fromTrials<DialogFault>({
  rule: "dialog-focus",
  owner: "a11y",
  viewports: ["desktop"],
  faults: {
    "shut-in": {
      ...unclosable,
      severity: "critical",
      title: "A dialog blocks the page and cannot be closed by keyboard",
    },
    "no-close": { ...unclosable, severity: "high", title: "A dialog cannot be closed by keyboard" },
    "not-taken": { severity: "high", title: "A dialog opens without taking the focus", why, fix, wcag: "2.4.3" },
    "not-held": { severity: "high", title: "Tab moves behind an open dialog", why, fix, wcag: "2.4.3" },
    "not-returned": {
      severity: "medium",
      title: "The focus is lost when a dialog closes",
      why: "A keyboard user has to find their place on the page again.",
      fix: "On closing, focus the control that opened it.",
      wcag: "2.4.3",
    },
    "no-escape": {
      severity: "medium",
      title: "Escape does not close a dialog",
      why: "People expect it to, and have to hunt for another way out.",
      fix: "Close the dialog on Escape.",
    },
  },
});
