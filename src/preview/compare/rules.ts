// The faults that only a comparison with the baseline can show. Each is something that a person could do and now cannot.

import { DISAPPEARED } from "../../findings/finding.js";
import type { Probe } from "../probes/probe.js";

interface Rule extends Pick<Probe, "rule" | "owner"> {
  title: string;
  why: string;
  fix: string;
  wcag?: string;
  /** The probes' rules for a milder form of the same fault. They give way to this one, and silence it when ignored. */
  replaces?: string[];
}

export const RULES = {
  crash: {
    rule: "page-crash",
    owner: "trust",
    title: "A page or state throws an error that the baseline does not",
    why: "People get an error screen, or a page on which the script stopped halfway.",
    fix: "Repeat the steps with the browser's console showing, and fix the error at its source.",
    replaces: ["page-error"],
  },
  blank: {
    rule: "page-blank",
    owner: "trust",
    title: "A page or state has gone blank",
    why: "People find nothing where the baseline has content.",
    fix: "Check that the route still renders its component, and that its scripts and data load.",
  },
  unstyled: {
    rule: "styles-lost",
    owner: "brand",
    title: "A page or state has lost its styles",
    why: "It is drawn with the browser's defaults, so it looks broken and its layout is gone.",
    fix: "Restore the style sheet's import or link, and check that the build writes the file.",
    replaces: ["page-error"],
  },
  dead: {
    rule: "control-dead",
    owner: "power",
    title: "A control that works on the baseline does nothing, or leads nowhere",
    why: "People cannot do what the control is for, and get no sign of why.",
    fix: "Restore the control's handler or address, or remove the control.",
    replaces: ["dead-link"],
  },
  covered: {
    rule: "content-covered",
    owner: "ia",
    title: "Something covers a control or text",
    why: "People cannot read or press what lies under it, wherever they scroll.",
    fix: "Give the covering element room of its own, or correct its position and z-index.",
  },
  cut: {
    rule: "content-cut-off",
    owner: "mobile",
    title: "A control or text is cut off",
    why: "No scrolling shows the rest of it.",
    fix: "Let its box grow, wrap or scroll, in place of a fixed size that hides the overflow.",
    replaces: ["text-clipped-on-zoom"],
  },
  unreachable: {
    rule: "out-of-reach",
    owner: "mobile",
    title: "A control or text is out of reach",
    why: "People who could get to it on the baseline cannot, or must pan sideways to find it.",
    fix: "Keep it inside the screen's width, and let both a pointer and the keyboard get to it.",
    replaces: ["horizontal-overflow", "mouse-only-control"],
  },
  unnamed: {
    rule: "name-lost",
    owner: "a11y",
    title: "A control has lost its name or label",
    why: "A screen reader cannot say what it is for, and voice control cannot address it.",
    fix: "Restore its text, its label or its aria-label.",
    wcag: "4.1.2",
    replaces: ["axe/button-name", "axe/link-name", "axe/label", "axe/select-name", "form-structure"],
  },
  silent: {
    rule: "error-message-lost",
    owner: "conversion",
    title: "A form no longer shows an error message",
    why: "People who leave out a field are not told what is wrong.",
    fix: "Show the message again, next to the field that it is about.",
    wcag: "3.3.1",
  },
  faint: {
    rule: "text-unreadable",
    owner: "a11y",
    title: "Text has a contrast under 2:1",
    why: "Most people cannot read it at all.",
    fix: "Give the text a contrast of at least 4.5:1 with its background, in every colour scheme.",
    wcag: "1.4.3",
    replaces: ["axe/color-contrast"],
  },
  journey: {
    rule: "journey-failed",
    owner: "conversion",
    title: "A journey cannot be finished",
    why: "People who take these steps get no further.",
    fix: "Repeat the steps on the preview and mend what stops them. If the change is meant, edit the journey in the same pull request.",
  },
  gone: {
    rule: DISAPPEARED,
    owner: "conversion",
    title: "A page, main action, form or landmark has disappeared",
    why: "The baseline has it and the preview does not. That may be meant, so it does not block.",
    fix: "Restore it if it was removed by mistake.",
  },
} satisfies Record<string, Rule>;

export type RuleName = keyof typeof RULES;

/** Lists the probes' rules that give way to a rule. */
export function replacedBy(rule: string): string[] {
  return Object.values<Rule>(RULES).find((each) => each.rule === rule)?.replaces ?? [];
}
