// Decides when two elements are the same element, across reloads and across two builds of a site. An identity rests on
// what a person would know the element by, because classes, ids and positions change from build to build.

import { memoize } from "../../memoize.js";
import type { PageNode } from "./dom.js";
import { isControl } from "./roles.js";
import { selfAndAncestors } from "./tree.js";

/** These tags are identified by all the text under them. Other containers are identified by their own text only. */
const PHRASE = /^(h[1-6]|p|label|legend|caption|th|td|dt|dd|span|a|em|strong|b|i|small)$/;
const ICON_CLASS = /^(fa|bi|ti|mdi|icon|lucide)-[a-z-]+$/;
/** Matches dates, times, phrases such as "3 days ago", commit hashes and years. */
const VOLATILE =
  /\d{4}-\d\d-\d\d\S*|\d{1,2}:\d\d(:\d\d)?|\d+\/\d+\/\d+|\d+ \w+ ago|\b(?=[a-f]*\d)[\da-f]{7,}\b|\b(19|20)\d\d\b/g;

/**
 * Hashes text to 53 bits, written in base 36. The page's own `crypto.subtle` is asynchronous, and absent on plain http.
 */
export function digest(text: string): string {
  let [a, b] = [0x811c9dc5, 0x9e3779b9];
  for (let i = 0; i < text.length; i++) {
    a = Math.imul(a ^ text.charCodeAt(i), 0x01000193);
    b = Math.imul(b ^ text.charCodeAt(i), 0x85ebca6b) ^ (b >>> 13);
  }
  return ((a >>> 0) * 0x200000 + (b >>> 11)).toString(36);
}

/** Masks the times, dates and commit hashes that differ between two builds of the same source. */
export function maskVolatile(text: string): string {
  return text.replace(VOLATILE, "#");
}

/** Strips an address of the site's origin, the base path, the query and any build hash. */
function stableAddress(address: string | null | undefined, root: string): string {
  if (!address) return "";
  if (address.startsWith("data:")) return address.slice(0, 200);
  const path = address.replace(location.origin, "").replace(/\?.*/, "");
  return (path.startsWith(root) ? path.slice(root.length) : path.replace(/^\//, ""))
    .replace(/[.-](?=[\w-]*[\dA-Z])[\w-]{8,}(\.\w+)$/, "$1")
    .replace(/#.*[\d:].*|^blob:.*/, "#");
}

/** Identifies an element without text by the image, SVG path or icon class that it or its first descendants show. */
function imageKey(node: PageNode, root: string, depth = 0): string {
  const { element } = node;
  const own =
    stableAddress(element.getAttribute("src"), root) ||
    element.getAttribute("d")?.slice(0, 40) ||
    (node.tag === "use" && element.getAttribute("href")) ||
    [...element.classList].filter((name) => ICON_CLASS.test(name)).join();
  const first = node.children[0];
  return own || (first && depth < 3 ? imageKey(first, root, depth + 1) : "");
}

/** Describes an element by its tag, text, picture, address and naming attributes. */
function describeElement(node: PageNode, root: string): string {
  const { element } = node;
  const isLeaf = isControl(node) || PHRASE.test(node.tag) || node.children.length === 0;
  const text = isLeaf ? node.content : node.ownText;
  const attributes = ["type", "name", "placeholder", "alt", "aria-label"].map((name) => element.getAttribute(name));
  const look = (isLeaf || node.tag === "svg") && !text ? imageKey(node, root) : "";
  return maskVolatile(
    [node.tag, text, look, stableAddress(element.getAttribute("href"), root), ...attributes].join("|"),
  );
}

/**
 * Gives each node an identity of three parts: a hash of the element, a hash of the text around it, and a count. Two
 * builds are matched on the whole identity first and then on the first part alone, so the later parts only tell
 * look-alikes apart.
 */
export function identities(nodes: PageNode[], root: string): Map<PageNode, string> {
  const surroundings: (node: PageNode) => string = memoize((node) => {
    const { parent } = node;
    if (!parent) return "";
    return parent.content === node.content ? surroundings(parent) : maskVolatile(parent.content).slice(0, 40);
  });
  const seen = new Map<string, number>();
  return new Map(
    nodes.map((node) => {
      const name = `${digest(describeElement(node, root))}.${digest(node.content.slice(0, 20).replace(/\d/g, "") + surroundings(node)).slice(-4)}`;
      seen.set(name, (seen.get(name) ?? 0) + 1);
      return [node, `${name}.${seen.get(name)}`];
    }),
  );
}

/**
 * Returns a key that is equal for elements that were most likely made from one template, so that a probe need try only
 * one of them.
 */
export function templateKey(element: Element): string {
  const own = ["id", "type", "role", "style"].map((name) => element.getAttribute(name)?.replace(/\d+/g, ""));
  const line = selfAndAncestors(element).slice(0, 3);
  return [own, element.getAttributeNames(), line.map((up) => up.localName + up.getAttribute("class"))].join();
}
