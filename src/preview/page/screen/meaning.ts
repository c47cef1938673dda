// Works out what an element says to a person: the label of a control, and whether a text is an error message.

import type { PageNode } from "../dom.js";
import { collapseSpace } from "../element-text.js";
import { closest } from "../roles.js";
import { labelsOf } from "../tree.js";
import { ariaName } from "../words.js";
import { rgbaOf } from "./contrast.js";

const ERROR_MARKUP = "[role=alert], [aria-live=assertive], [class*=error i], [class*=invalid i], [id*=error i]";
const ERROR_WORDS =
  /\b(required|invalid|must|cannot be|can't be|not valid|please (enter|fill|select|choose|provide))\b/i;

function textForReaders(node: PageNode): string {
  const { element, style, tag } = node;
  if (element.getAttribute("aria-hidden") === "true" || style.display === "none") return "";
  const own = ariaName(node) || element.getAttribute("alt");
  if (own) return own;
  if (tag === "svg") return element.querySelector("title")?.textContent ?? "";
  return [node.ownText, ...node.children.map(textForReaders)].join(" ");
}

/** Returns what a screen reader calls a control or an image. A placeholder is no label, since typing removes it. */
export function labelOf(node: PageNode): string {
  const { element, role, tag } = node;
  const labels = labelsOf(element).map((label) => label.textContent);
  const isField = /^(input|select|textarea)$/.test(tag);
  const value = role === "button" && element instanceof HTMLInputElement ? element.value || element.type : "";
  const candidates = [
    ariaName(node),
    labels.join(" "),
    isField ? value : [element.getAttribute("alt"), node.ownText, ...node.children.map(textForReaders)].join(" "),
    element.getAttribute("title"),
  ];
  return (candidates.map(collapseSpace).find(Boolean) ?? "").slice(0, 160);
}

/** Judges by markup, colour and words. It is asked only about text that appeared when a form was sent. */
export function isErrorMessage(node: PageNode): boolean {
  if (
    !/\p{L}{2}/u.test(node.ownText) ||
    closest(node, ({ tag }) => /^(label|button|a)$/.test(tag))?.ownText === node.ownText
  )
    return false;
  const [red, green, blue] = rgbaOf(node.style.color);
  const isRed = red > 120 && red > 1.4 * green && red > 1.3 * blue;
  const isMarked = [node, node.parent, node.parent?.parent].some((up) => up?.element.matches(ERROR_MARKUP));
  return isRed || isMarked || ERROR_WORDS.test(node.ownText);
}
