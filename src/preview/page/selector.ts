// Makes CSS selectors that a person can read and that are likely to survive a new build, and finds elements by them. In
// a selector, ` >>> ` steps into a shadow root.

import { memoize } from "../../memoize.js";
import { rootOf } from "./tree.js";

/** Matches ids and classes that a tool made up, and those that would need escaping. */
const GENERATED =
  /\d{3}|\d[a-z]+\d|[a-z]\d+[a-z]|[^\w-]|^(css|sc|jsx|svelte|astro|radix|headlessui|mui|ember)-|^_|__\w{5}$/i;
/** Matches classes that come and go as the page is used. */
const STATE = /^(is-|has-)|^(active|show|open|focus|hover|collapsed|selected|visible|toggled)/;

/** Returns the simple selectors that match the element, in order of preference. */
function namesOf(element: Element): string[] {
  const tag = CSS.escape(element.localName);
  const id = element.getAttribute("id");
  return [...(id ? [`#${CSS.escape(id)}`] : []), tag, ...[...element.classList].map((name) => `${tag}.${name}`)];
}

function readableNames(element: Element): string[] {
  return namesOf(element).filter((name) => {
    const own = /[#.](.*)/.exec(name)?.[1];
    return own === undefined || !(GENERATED.test(own) || STATE.test(own) || /^-?\d/.test(own));
  });
}

function tally(elements: Iterable<Element>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const element of elements) for (const name of namesOf(element)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

/**
 * Returns a function that makes unique selectors for the DOM in its present state. Names are counted once, so a
 * selector costs no query.
 */
export function selectorMaker(): (element: Element) => string {
  const inRoot = memoize((root: ParentNode) => tally(root.querySelectorAll("*")));
  const among = memoize((parent: ParentNode) => tally(parent.children));
  const positions = memoize((parent: ParentNode) => new Map([...parent.children].map((child, i) => [child, i + 1])));

  const selectorOf: (element: Element) => string = memoize((element) => {
    const root = rootOf(element);
    const parent = element.parentNode;
    const names = readableNames(element);
    const host = root instanceof ShadowRoot ? `${selectorOf(root.host)} >>> ` : "";
    const unique = names.find((name) => inRoot(root).get(name) === 1);
    if (unique || !parent) return host + (unique ?? element.localName);
    const step =
      names.find((name) => among(parent).get(name) === 1) ??
      `${names.find((name) => name.includes(".")) ?? CSS.escape(element.localName)}:nth-child(${positions(parent).get(element)})`;
    if (parent instanceof Element) return `${selectorOf(parent)} > ${step}`;
    return host ? `${host}:host > ${step}` : ":root";
  });
  return selectorOf;
}

export function select(selector: string): Element | undefined {
  let found: Element | null | undefined;
  for (const part of selector.split(" >>> ")) {
    found = (found === undefined ? document : found?.shadowRoot)?.querySelector(part) ?? null;
  }
  return found ?? undefined;
}
