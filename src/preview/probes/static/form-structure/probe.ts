import type { Dom, PageNode } from "../../../page/dom.js";
import { bareWords, mayBeEnglish, quoted } from "../../../page/words.js";
import type { Hit, PageProbe } from "../../probe.js";
import { type Field, fieldsOf } from "../fields.js";
import { FORM_FAULTS, type Kind } from "./faults.js";
import { groupFaults } from "./groups.js";

// The `form-structure` rule finds forms that are hard to understand or fill in: labels that are missing or not tied to
// their field, choices without a named group, and input types or lengths that do not fit what is asked.

type Found = Hit<Kind, PageNode>;

/**
 * A field's purpose is known by its autocomplete token or its whole label. A `maxlength` under `length` cuts off real
 * values.
 */
const PURPOSES = [
  {
    what: "an email address",
    type: "email",
    length: 40,
    token: /\bemail$/,
    label: /^(work |business )?e ?mail( address)?$/,
  },
  {
    what: "a phone number",
    type: "tel",
    length: 8,
    token: /\btel$/,
    label: /^((mobile|cell) )?((tele)?phone|mobile)( number| no)?$/,
  },
  {
    what: "a password",
    type: "password",
    length: 12,
    token: /-password$/,
    label: /^((new|current|repeat) )?password$/,
  },
  { what: "a card number", type: "text", length: 16, token: /\bcc-number$/, label: /^((credit|debit) )?card number$/ },
  { what: "a postal code", type: "text", length: 4, token: /\bpostal-code$/, label: /^(zip|post(al)?) ?code$/ },
];

/** Finds a label that stands next to this field and is tied to no field. */
function looseLabel({ node }: Field): PageNode | undefined {
  const isLoose = (near: PageNode | undefined): boolean =>
    !!near?.text && near.element instanceof HTMLLabelElement && !near.element.control;
  const { parent } = node;
  const wrapper =
    parent?.children[0] === node && !parent.children.some((child) => child.tag === "label") ? parent : node;
  const siblings = wrapper.parent?.children ?? [];
  const index = siblings.length > 200 ? Number.NaN : siblings.indexOf(wrapper);
  const before = siblings[index - 1]?.tag === "br" ? siblings[index - 2] : siblings[index - 1];
  return [before, siblings.length === 2 ? siblings[index + 1] : undefined].find(isLoose);
}

/**
 * Finds fields that have no name, and labels that point to no field. A label that was already reported beside its field
 * is not reported again as an orphan.
 */
function labelFaults(dom: Dom, fields: Field[]): Found[] {
  const explained = new Set<PageNode>();
  const ofFields = fields.flatMap((field): Found | [] => {
    const { node, control, name } = field;
    if (name) return [];
    const label = looseLabel(field);
    if (label) {
      explained.add(label);
      return { fault: "looseLabel", at: node, detail: `The label ${quoted(label.text)} beside it is not tied to it.` };
    }
    const placeholder = control.getAttribute("placeholder")?.trim();
    return placeholder
      ? { fault: "placeholderOnly", at: node, detail: `Only the placeholder ${quoted(placeholder)} names it.` }
      : [];
  });
  const orphans = dom.withTag("label").flatMap((label): Found | [] => {
    const { element } = label;
    const id = element.getAttribute("for");
    // A label with an id may be in use through aria-labelledby.
    if (!id || !label.text || element.id || explained.has(label)) return [];
    if ((element.getRootNode() as Document | ShadowRoot).getElementById(id)) return [];
    return {
      fault: "orphanLabel",
      at: label,
      detail: `${quoted(label.text)} is for ${quoted(id)}, and no element has that id.`,
    };
  });
  return [...ofFields, ...orphans];
}

function typeFaults({ node, control, name }: Field): Found[] {
  if (!(control instanceof HTMLInputElement) || control.readOnly || control.disabled) return [];
  const label = bareWords((name || control.placeholder).replace(/\(.*\)/, "")).replace(
    /^((enter|confirm) )?(your )?| (required|optional)$/g,
    "",
  );
  const purpose = PURPOSES.find(
    (each) => each.token.test(control.autocomplete) || (each.label.test(label) && mayBeEnglish(node)),
  );
  if (!purpose) return [];
  const { what, type, length } = purpose;
  // A number input drops characters from all of these values. A text input will do if `inputmode` picks the keyboard,
  // except for a password, which must be masked.
  const wrong =
    control.type === "number" ||
    (control.type === "text" && type !== "text" && (type === "password" || !control.inputMode));
  if (wrong)
    return [
      { fault: "wrongType", at: node, detail: `It asks for ${what} with type="${control.type}", not "${type}".` },
    ];
  // A limit of four characters or fewer means a PIN, or one box of several.
  const cut = control.maxLength > 4 && control.maxLength < length;
  return cut
    ? [{ fault: "tooShort", at: node, detail: `It takes only ${control.maxLength} characters of ${what}.` }]
    : [];
}

export const formStructure: PageProbe<Kind> = {
  rule: "form-structure",
  owner: "a11y",
  viewports: "once",
  faults: FORM_FAULTS,
  find(dom) {
    const fields = fieldsOf(dom);
    return [
      ...labelFaults(dom, fields),

      ...groupFaults(dom, fields),
      ...fields.flatMap(typeFaults),
    ];
  },
};
