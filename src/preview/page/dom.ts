import type { Box } from "../../findings/box.js";
import { rounded } from "../../findings/box.js";
import type { Viewport } from "../../findings/finding.js";
import type { AppType } from "../../findings/preview-review.js";
import { remembered } from "../../remembered.js";
import { digest, identities } from "./identity.js";
import { readNodes } from "./read-nodes.js";
import { closest } from "./roles.js";
import { select, selectorMaker } from "./selector.js";

/** An element as the pass found it. Parents and children follow the rendered tree, through open shadow roots. */
export interface PageNode {
  element: Element;
  parent: PageNode | undefined;
  children: PageNode[];
  /** In lower case. */
  tag: string;
  /** See `roleOf` in roles.ts. */
  role: string;
  /** Live, unlike the rest. */
  style: CSSStyleDeclaration;
  box: Box;
  /** Drawn, more than a pixel across, not transparent and not parked off the top or the side of the page. */
  visible: boolean;
  /** The text of its own text nodes, whole, with white space collapsed. */
  ownText: string;
  /** The start of the visible text in and under it. */
  text: string;
  /** The start of all text in and under it, shown or not. */
  content: string;
  /** In the site's header, footer, navigation or sidebar. */
  chrome: boolean;
  /** Chrome that an earlier route had too, at this viewport. It was probed there: costly probes skip it. */
  shared: boolean;
}

/** An element, in a form that can leave the page and that outlives a reload. */
export interface Place {
  selector: string;
  element: string;
  box: Box;
  chrome: boolean;
  /** The selectors of `preview.ignore` that it is inside. */
  within: string[];
}

export interface Setting {
  route: string;
  viewport: Viewport;
  appType: AppType;
  /** The site's base path, ending in a slash. */
  root: string;
  ignoredSelectors: string[];
}

/** The one pass over the DOM that all probes share. */
export interface Dom extends Setting {
  /** From `html` down, in rendered order, without `head`, scripts and styles. */
  nodes: PageNode[];
  visible: PageNode[];
  /** The document and every open shadow root. */
  roots: (Document | ShadowRoot)[];
  /** Visible or not. */
  withTag(...tags: string[]): PageNode[];
  nodeOf(element: Element): PageNode | undefined;
  identity(node: PageNode): string;
  /** Takes any element, also one that appeared after the pass. */
  place(target: PageNode | Element): Place;
  locate(place: Place): Element | undefined;
  /** A new pass, for after the page has changed. It costs as much as the first. */
  fresh(): Dom;
  /** All the items, or past `limit` a fixed choice of them, and then the report says so. `what` is a plural noun. */
  sample<Item>(items: Item[], limit: number, what: string): Item[];
}

/** What was sampled since Node last asked. */
export const notes: string[] = [];

/** The element that an item stands for: itself, its node's, or that of the first of a group. */
function elementIn(item: unknown): Element | undefined {
  if (item instanceof Element) return item;
  const inner = [0, "element", "node"]
    .map((key) => Reflect.get(Object(item), key))
    .find((value) => value instanceof Object);
  return inner && elementIn(inner);
}

/** Chosen by name and not by position, so that adding one element does not bring other, old faults to light. */
function sampler(nameOf: (item: unknown) => string | undefined): Dom["sample"] {
  return (items, limit, what) => {
    if (items.length <= limit) return items;
    notes.push(`sampled ${limit} of ${items.length} ${what}`);
    const ranked = items.map((item, i) => ({ i, rank: digest(nameOf(item) ?? String(i)).slice(-6) }));
    const chosen = new Set(
      ranked
        .sort((a, b) => (a.rank < b.rank ? -1 : 1))
        .slice(0, limit)
        .map(({ i }) => i),
    );
    return items.filter((_, i) => chosen.has(i));
  };
}

export function boxOf(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + scrollX, y: y + scrollY, width, height };
}

export function readDom(setting: Setting, earlier?: Dom): Dom {
  const nodes = readNodes();
  const byElement = new Map(nodes.map((node) => [node.element, node]));
  for (const node of nodes) node.shared = earlier?.nodeOf(node.element)?.shared ?? false;
  const names = remembered<void, Map<PageNode, string>>(() => identities(nodes, setting.root));
  const byName = remembered<void, Map<string, PageNode>>(
    () => new Map([...names()].map(([node, name]) => [name, node])),
  );
  const withTag = remembered((tags: string) => {
    const wanted = new Set(tags.split(" "));
    return nodes.filter((node) => wanted.has(node.tag));
  });
  const selectorOf = selectorMaker();
  let later: Dom | undefined;

  const dom: Dom = {
    ...setting,
    nodes,
    visible: nodes.filter((node) => node.visible),
    roots: [document, ...nodes.flatMap(({ element }) => element.shadowRoot ?? [])],
    withTag: (...tags) => withTag(tags.join(" ")),
    nodeOf: (element) => byElement.get(element),
    identity(node) {
      // An element keeps the name that it had on loading, whatever a probe has made of its text since.
      const before = earlier?.nodeOf(node.element);
      return (before && earlier?.identity(before)) ?? names().get(node) ?? node.tag;
    },
    place(target) {
      const element = target instanceof Element ? target : target.element;
      const node = byElement.get(element);
      if (!node && document.body?.contains(hostOf(element)) && !earlier) {
        if (!later?.nodeOf(element)) later = dom.fresh();
        return later.place(element);
      }
      const inside = (selector: string): boolean =>
        Boolean(element.closest(selector) ?? closest(node, (up) => up.element.matches(selector)));
      const selector = selectorOf(element);
      return {
        selector,
        element: node ? dom.identity(node) : `${element.localName}-${element.getAttribute("name") ?? ""}`,
        box: rounded(node?.visible ? node.box : boxOf(element)),
        chrome: node?.chrome ?? false,
        within: setting.ignoredSelectors.filter(
          (ignored) => ignored === selector || (!ignored.includes(">>>") && inside(ignored)),
        ),
      };
    },
    locate(place) {
      const known = byName().get(place.element)?.element;
      return known?.isConnected ? known : select(place.selector);
    },
    fresh: () => readDom(setting, earlier ?? dom),
    sample: sampler((item) => {
      const element = elementIn(item);
      const node = element && byElement.get(element);
      return node && dom.identity(node);
    }),
  };
  return dom;
}

function hostOf(element: Element): Element {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? hostOf(root.host) : element;
}
