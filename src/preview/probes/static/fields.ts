import { memoize } from "../../../memoize.js";
import type { Dom, PageNode } from "../../page/dom.js";
import { ariaName } from "../../page/words.js";

export interface Field {
  node: PageNode;
  control: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
  labels: PageNode[];
  /** The field's name comes from ARIA, its labels or its title, and never from its placeholder. */
  name: string;
}

/** `element.labels` walks the whole document for each field, so the labels are gathered once from their side. */
export const labelsByControl = memoize((dom: Dom): Map<Element, PageNode[]> => {
  const found = new Map<Element, PageNode[]>();
  for (const label of dom.withTag("label")) {
    const control = label.element instanceof HTMLLabelElement && label.element.control;
    if (control) found.set(control, [...(found.get(control) ?? []), label]);
  }
  return found;
});

/** Returns a label's text, without the options or content of a field that the label wraps. */
function labelText(label: PageNode): string {
  const wrapsOptions = label.children.some((child) => child.tag === "select" || child.tag === "textarea");
  return (wrapsOptions && label.ownText) || label.content || (label.element.querySelector("img")?.alt ?? "");
}

/** The fields that a person can see. A restyled checkbox is itself hidden, and is seen through its label. */
export const fieldsOf = memoize((dom: Dom): Field[] =>
  dom.withTag("input", "select", "textarea").flatMap((node) => {
    const control = node.element as Field["control"];
    if (!(control instanceof HTMLElement) || /^(hidden|submit|reset|button|image)$/.test(control.type)) return [];
    const labels = labelsByControl(dom).get(control) ?? [];
    const seen = node.visible || (/^(checkbox|radio)$/.test(control.type) && labels.some((label) => label.visible));
    const name = ariaName(node) || labels.map(labelText).join(" ").trim() || control.title;
    return seen ? { node, control, labels, name } : [];
  }),
);
