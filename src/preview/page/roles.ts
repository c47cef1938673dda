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

/** The explicit role, else the implicit one for the tags that matter here, else "". */
export function roleOf(element: Element, tag: string): string {
  const explicit = element.getAttribute("role")?.trim().split(/\s+/)[0];
  if (explicit) return explicit;
  if (element instanceof HTMLInputElement) return BY_INPUT_TYPE[element.type] ?? "textbox";
  if (tag === "a") return element.hasAttribute("href") ? "link" : "";
  if (/^h[1-6]$/.test(tag)) return "heading";
  if (tag !== "header" && tag !== "footer") return BY_TAG[tag] ?? "";
  if (element.closest("article,aside,main,nav,section")) return "";
  return tag === "header" ? "banner" : "contentinfo";
}

export function isControl(node: PageNode): boolean {
  return CONTROL.test(node.role);
}

/** The node or its nearest ancestor that passes the test, across shadow roots. */
export function closest(node: PageNode | undefined, test: (node: PageNode) => boolean): PageNode | undefined {
  let current = node;
  while (current && !test(current)) current = current.parent;
  return current;
}

/** Close to the accessible name, at a small part of its cost. */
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
