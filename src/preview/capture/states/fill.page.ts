// Fills in a field with a value that its form is likely to accept.

import { sendClick } from "../../page/interaction/input.js";
import { labelsOf } from "../../page/tree.js";

/** The first pattern that matches a field's type, name, label or hint gives its value. */
const VALUES: [RegExp, string][] = [
  [/e-?mail/, "sam@example.com"],
  [/password/, "Sample-password-1"],
  [/^datetime-local /, "2030-01-15T10:30"],
  [/^date /, "2030-01-15"],
  [/^month /, "2030-01"],
  [/^time /, "10:30"],
  [/\btel\b|phone|mobile/, "2025550123"],
  [/\burl\b|website/, "https://example.com"],
  [/cvc|cvv|csc|security code/, "123"],
  [/expir|cc-exp|mm ?\/ ?yy/, "12/30"],
  [/name on|holder|cc-name/, "Sam Taylor"],
  [/card|cc-number/, "4242424242424242"],
  [/zip|post(al)?[-_ ]?code/, "10001"],
  [/address|street/, "12 High Street"],
  [/city|town/, "Springfield"],
  [/user ?name|slug|handle/, "samtaylor"],
  [/search|filter|query/, "an"],
  [/name/, "Sam Taylor"],
  [/\bage\b/, "30"],
  [/^number |numeric|decimal|quantity|amount/, "2"],
  [/^textarea /, "This is a sample message, and it is long enough for most forms."],
];

function valueFor(field: HTMLInputElement | HTMLTextAreaElement): string {
  const hints = ["name", "autocomplete", "inputmode", "placeholder", "aria-label"].map((name) =>
    field.getAttribute(name),
  );
  const words = [field.type, ...hints, ...labelsOf(field).map((label) => label.textContent)].join(" ").toLowerCase();
  const pattern = field.getAttribute("pattern");
  const usual = field.getAttribute("min") ?? VALUES.find(([matcher]) => matcher.test(words))?.[1] ?? "Sample text";
  // A placeholder is often an example of the format that a pattern asks for.
  const candidates = [usual, field.placeholder.replace(/^e\.g\.? /i, ""), ...VALUES.map(([, value]) => value)];
  const fitting = pattern && candidates.find((value) => isValid(field, value));
  return (fitting || usual).padEnd(field.minLength, "1").slice(0, field.maxLength > 0 ? field.maxLength : undefined);
}

function isValid(field: HTMLInputElement | HTMLTextAreaElement, value: string): boolean {
  const copy = field.cloneNode() as typeof field;
  copy.value = value;
  return value !== "" && copy.validity.valid;
}

function setValue(field: Element, value: string): void {
  // React keeps its own `value` on the element, and sees a change only if the prototype's setter made it.
  Reflect.set(Object.getPrototypeOf(field), "value", value, field);
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** A field that has a value keeps it, unless `replace` is set. */
export function fillIn(field: Element, replace = false): void {
  if (field instanceof HTMLSelectElement) {
    const other = [...field.options].findLast((option) => option.value && !option.disabled && !option.selected);
    if (other && (replace || !field.value)) setValue(field, other.value);
  } else if (field instanceof HTMLInputElement && /^(checkbox|radio)$/.test(field.type)) {
    const group = field.name ? [...document.getElementsByName(field.name)] : [field];
    const isAsked =
      field.required || field.type === "radio" || /agree|accept|terms/i.test(labelsOf(field)[0]?.textContent ?? "");
    if (isAsked && !group.some((each) => each.matches(":checked"))) sendClick(field);
  } else if ((field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) && (replace || !field.value)) {
    setValue(field, valueFor(field));
  }
}
