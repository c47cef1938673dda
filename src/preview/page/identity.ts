import { remembered } from "../../remembered.js";
import type { PageNode } from "./dom.js";
import { isControl } from "./roles.js";
import { lineage } from "./tree.js";

const PHRASE = /^(h[1-6]|p|label|legend|caption|th|td|dt|dd|span|a|em|strong|b|i|small)$/;
const ICON_CLASS = /^(fa|bi|ti|mdi|icon|lucide)-[a-z-]+$/;
const VOLATILE =
  /\d{4}-\d\d-\d\d\S*|\d{1,2}:\d\d(:\d\d)?|\d+\/\d+\/\d+|\d+ \w+ ago|\b(?=[a-f]*\d)[\da-f]{7,}\b|\b(19|20)\d\d\b/g;

/** 53 bits in base 36. The page's own `crypto.subtle` is asynchronous, and absent on plain http. */
export function digest(text: string): string {
  let [a, b] = [0x811c9dc5, 0x9e3779b9];
  for (let i = 0; i < text.length; i++) {
    a = Math.imul(a ^ text.charCodeAt(i), 0x01000193);
    b = Math.imul(b ^ text.charCodeAt(i), 0x85ebca6b) ^ (b >>> 13);
  }
  return ((a >>> 0) * 0x200000 + (b >>> 11)).toString(36);
}

/** Text without the times, dates and commit hashes that differ between two builds of the same source. */
export function steady(text: string): string {
  return text.replace(VOLATILE, "#");
}

/** An address without its host, base path, query or build hash. */
function steadyAddress(address: string | null | undefined, root: string): string {
  if (!address) return "";
  if (address.startsWith("data:")) return address.slice(0, 200);
  const path = address.replace(location.origin, "").replace(/\?.*/, "");
  return (path.startsWith(root) ? path.slice(root.length) : path.replace(/^\//, ""))
    .replace(/[.-](?=[\w-]*[\dA-Z])[\w-]{8,}(\.\w+)$/, "$1")
    .replace(/#.*[\d:].*|^blob:.*/, "#");
}

function picture(node: PageNode, root: string, depth = 0): string {
  const { element } = node;
  const own =
    steadyAddress(element.getAttribute("src"), root) ||
    element.getAttribute("d")?.slice(0, 40) ||
    (node.tag === "use" && element.getAttribute("href")) ||
    [...element.classList].filter((name) => ICON_CLASS.test(name)).join();
  const first = node.children[0];
  return own || (first && depth < 3 ? picture(first, root, depth + 1) : "");
}

/** What an element is, from what a person would know it by. Classes, ids and position play no part. */
function essence(node: PageNode, root: string): string {
  const { element } = node;
  const isLeaf = isControl(node) || PHRASE.test(node.tag) || node.children.length === 0;
  const text = isLeaf ? node.content : node.ownText;
  const attributes = ["type", "name", "placeholder", "alt", "aria-label"].map((name) => element.getAttribute(name));
  const look = (isLeaf || node.tag === "svg") && !text ? picture(node, root) : "";
  return steady([node.tag, text, look, steadyAddress(element.getAttribute("href"), root), ...attributes].join("|"));
}

/**
 * Names each node `essence.surroundings.n`. Two builds are matched on the whole name first, then on the essence alone,
 * so the later parts only tell look-alikes apart.
 */
export function identities(nodes: PageNode[], root: string): Map<PageNode, string> {
  const surroundings: (node: PageNode) => string = remembered((node) => {
    const { parent } = node;
    if (!parent) return "";
    return parent.content === node.content ? surroundings(parent) : steady(parent.content).slice(0, 40);
  });
  const seen = new Map<string, number>();
  return new Map(
    nodes.map((node) => {
      const name = `${digest(essence(node, root))}.${digest(node.content.slice(0, 20).replace(/\d/g, "") + surroundings(node)).slice(-4)}`;
      seen.set(name, (seen.get(name) ?? 0) + 1);
      return [node, `${name}.${seen.get(name)}`];
    }),
  );
}

/** Equal for elements that were most likely stamped from one template. */
export function kindOf(element: Element): string {
  const own = ["id", "type", "role", "style"].map((name) => element.getAttribute(name)?.replace(/\d+/g, ""));
  const line = lineage(element).slice(0, 3);
  return [own, element.getAttributeNames(), line.map((up) => up.localName + up.getAttribute("class"))].join();
}
