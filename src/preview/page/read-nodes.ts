// Walks the rendered tree once to make the nodes of the snapshot, and decides which of them are visible and which are
// part of the site's chrome.

import type { PageNode } from "./dom.js";
import { collapseSpace } from "./element-text.js";
import { roleOf } from "./roles.js";
import { renderedChildren } from "./tree.js";
import { isPainted, pageLeftEdge } from "./visibility.js";

const TEXT_LENGTH = 160;
const UNRENDERED = new Set(["head", "script", "style", "template", "noscript", "link", "meta"]);
const CHROME_ROLE = /^(navigation|banner|contentinfo|complementary)$/;
const CHROME_CLASS = /(^|\s)(sidebar|navbar|topbar|site-header|site-footer)(\s|$)/;
const NOWHERE = { x: 0, y: 0, width: 0, height: 0 };

export function readNodes(): PageNode[] {
  const nodes: PageNode[] = [];
  const [left, top] = [scrollX, scrollY];
  const leftmost = pageLeftEdge();

  function read(element: Element, parent: PageNode | undefined, inHidden: boolean, inClipped: boolean): PageNode {
    const tag = element.localName;
    const style = getComputedStyle(element);
    const display = inHidden ? "none" : style.display;
    const hidden = display === "none";
    const rect = hidden ? undefined : element.getBoundingClientRect();
    const box = rect ? { x: rect.x + left, y: rect.y + top, width: rect.width, height: rect.height } : NOWHERE;
    const hasArea = box.width > 1 && box.height > 1;
    // A box of no size that clips its content hides all of it. Collapsed panels and text for screen readers are made
    // this way.
    const clipped = inClipped || (!hidden && !hasArea && !!parent?.parent && style.overflow !== "visible");
    const onPage = box.x + box.width > leftmost && box.y + box.height > 0;
    const visible = hasArea && !clipped && onPage && isPainted(element);
    const role = roleOf(element, tag);
    const isChrome =
      CHROME_ROLE.test(role) || (!!parent?.parent && CHROME_CLASS.test(element.getAttribute("class") ?? ""));
    const chrome = role !== "main" && (isChrome || (parent?.chrome ?? false));
    const node: PageNode = {
      element,
      parent,
      children: [],
      tag,
      role,
      style,
      box,
      visible,
      ownText: "",
      text: "",
      content: "",
      chrome,
      shared: false,
    };
    nodes.push(node);

    // An element with `display: contents` has no box, but its text is drawn in its parent's.
    const showsText = visible || (display === "contents" && (parent?.visible ?? false));
    let [own, text, content] = ["", "", ""];
    for (const child of renderedChildren(element)) {
      if (child instanceof Text) {
        own += child.data;
        if (showsText && text.length < 4 * TEXT_LENGTH) text += child.data.replace(/\s+/g, " ");
        if (content.length < 4 * TEXT_LENGTH) content += child.data.replace(/\s+/g, " ");
      } else if (child instanceof Element && !UNRENDERED.has(child.localName)) {
        const inner = read(child, node, hidden, clipped);
        node.children.push(inner);
        if (inner.text && text.length < 4 * TEXT_LENGTH) text += ` ${inner.text} `;
        if (inner.content && content.length < 4 * TEXT_LENGTH) content += ` ${inner.content} `;
      }
    }
    node.ownText = collapseSpace(own);
    node.text = collapseSpace(text).slice(0, TEXT_LENGTH);
    node.content = collapseSpace(content).slice(0, TEXT_LENGTH);
    return node;
  }

  read(document.documentElement, undefined, false, false);
  return nodes;
}
