// Prepares the wording of a page for the probes that judge it or quote it.

import type { PageNode } from "./dom.js";
import { closest } from "./roles.js";
import { referencedElements } from "./tree.js";

const QUOTE_LENGTH = 60;

/**
 * Checks that rest on wording know English only. They also run on a page that names no language, where the words
 * decide.
 */
export function mayBeEnglish(node: PageNode): boolean {
  const language = closest(node, (up) => up.element.hasAttribute("lang"))?.element.getAttribute("lang");
  return !language || /^en\b/i.test(language);
}

export function quoted(text: string): string {
  return `"${text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text}"`;
}

export function letterCount(text: string): number {
  return text.replace(/\P{L}+/gu, "").length;
}

/** Puts text in lower case, with one space for each run of punctuation or white space. */
export function bareWords(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();
}

export function referencedText({ element }: PageNode, attribute: "aria-labelledby" | "aria-describedby"): string {
  return referencedElements(element, attribute)
    .map((each) => each?.textContent ?? "")
    .join(" ")
    .trim();
}

export function ariaName(node: PageNode): string {
  return referencedText(node, "aria-labelledby") || (node.element.getAttribute("aria-label")?.trim() ?? "");
}

/** Whether `aria-hidden` keeps the node from screen readers. */
export function isHiddenFromReaders(node: PageNode): boolean {
  return closest(node, (up) => up.element.getAttribute("aria-hidden") === "true") !== undefined;
}
