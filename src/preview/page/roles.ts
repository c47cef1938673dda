// Approximates the roles and names that assistive technology sees, cheaply enough to be used on every element.

import type { PageNode } from "./dom.js";
import { collapseSpace } from "./element-text.js";
import { labelsOf, referencedElements } from "./tree.js";

const BY_TAG: Record<string, string> = {
  article: "article",
  aside: "complementary",
  button: "button",
  dialog: "dialog",
  form: "form",
  img: "img",
  li: "listitem",
  main: "main",
  nav: "navigation",
  ol: "list",
  select: "combobox",
  summary: "button",
  table: "table",
  textarea: "textbox",
  ul: "list",
};
const BY_INPUT_TYPE: Record<string, string> = {
  button: "button",
  checkbox: "checkbox",
  file: "button",
  hidden: "",
  image: "button",
  number: "spinbutton",
  radio: "radio",
  range: "slider",
  reset: "button",
  search: "searchbox",
  submit: "button",
};
const CONTROL =
  /^(button|link|checkbox|radio|switch|tab|menuitem\w*|option|combobox|textbox|searchbox|slider|spinbutton)$/;

/** Returns the explicit role, or else the implicit role of the tags that probes care about, or else "". */
export function roleOf(element: Element, tag: string): string {
  const explicit = element.getAttribute("role")?.trim().split(/\s+/)[0];
  if (explicit) return explicit;
  if (element instanceof HTMLInputElement) return BY_INPUT_TYPE[element.type] ?? "textbox";
  if (tag === "a") return element.hasAttribute("href") ? "link" : "";
  if (/^h[1-6]$/.test(tag)) return "heading";
  if (tag !== "header" && tag !== "footer") return BY_TAG[tag] ?? "";
  // A header or footer is a landmark only when it belongs to the whole page.
  if (element.closest("article,aside,main,nav,section")) return "";
  return tag === "header" ? "banner" : "contentinfo";
}

export function isControl(node: PageNode): boolean {
  return CONTROL.test(node.role);
}

/** Returns the node, or its nearest ancestor, that passes the test. It crosses shadow roots. */
export function closest(node: PageNode | undefined, test: (node: PageNode) => boolean): PageNode | undefined {
  let current = node;
  while (current && !test(current)) current = current.parent;
  return current;
}

/** Approximates the accessible name, at a small part of the cost of the full algorithm. */
export function nameOf(node: PageNode): string {
  const { element } = node;
  const candidates = [
    () =>
      referencedElements(element, "aria-labelledby")
        .map((label) => label?.textContent ?? "")
        .join(" "),
    () => element.getAttribute("aria-label"),
    () =>
      labelsOf(element)
        .map((label) => label.textContent)
        .join(" "),
    () => element.getAttribute("alt"),
    () => (element instanceof HTMLInputElement && node.role === "button" ? element.value : node.text),
    () => element.querySelector("img[alt]")?.getAttribute("alt"),
    () => element.getAttribute("title") ?? element.getAttribute("placeholder"),
  ];
  for (const candidate of candidates) {
    const name = collapseSpace(candidate());
    if (name) return name;
  }
  return "";
}
