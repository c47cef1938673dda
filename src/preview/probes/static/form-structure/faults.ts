import type { Fault } from "../../probe.js";

export const FORM_FAULTS = {
  placeholderOnly: {
    severity: "high",
    title: "A placeholder is a field's only label",
    why: "It vanishes at the first keystroke, so people cannot check what they were asked for.",
    fix: "Add a <label> that stays in view.",
    wcag: "3.3.2",
    sameAsAxe: ["label", "label-title-only"],
  },
  looseLabel: {
    severity: "high",
    title: "A label is not tied to its field",
    why: "A screen reader does not say the label, and a click on it does nothing.",
    fix: "Make the label's for attribute match the field's id, or put the field inside the label.",
    wcag: "1.3.1",
    sameAsAxe: ["label", "select-name"],
  },
  orphanLabel: {
    severity: "medium",
    title: "A label points to a field that does not exist",
    why: "Its words reach no field, and a click on it does nothing.",
    fix: "Make its for attribute match a field's id, or use another element for the text.",
    wcag: "1.3.1",
  },
  ungrouped: {
    severity: "medium",
    title: "Related choices are not grouped",
    why: "A screen reader says each answer, and never the question.",
    fix: "Put the choices in a <fieldset>, with the question as its <legend>.",
    wcag: "1.3.1",
  },
  noLegend: {
    severity: "medium",
    title: "A group of fields has no legend",
    why: "A screen reader announces a group, and cannot say what it is about.",
    fix: "Start the fieldset with a <legend>, or name the group with aria-labelledby.",
    wcag: "1.3.1",
  },
  ambiguous: {
    severity: "medium",
    title: "Several fields have the same label",
    why: "People who hear the form, or fill it in by voice, cannot tell which is which.",
    fix: "Reword the labels, or put each set of fields in a <fieldset> with its own <legend>.",
    wcag: "2.4.6",
  },
  wrongType: {
    severity: "medium",
    title: "A field has the wrong input type",
    why: "The type decides which keyboard a phone shows, what is masked, and which characters are kept.",
    fix: 'Use type="email", "tel" or "password" for those, and inputmode="numeric" for codes made of digits.',
  },
  tooShort: {
    severity: "medium",
    title: "A field is too short for what it asks",
    why: "Valid answers are cut off without a word.",
    fix: "Raise maxlength, or remove it.",
  },
} satisfies Record<string, Fault>;

export type Kind = keyof typeof FORM_FAULTS;
