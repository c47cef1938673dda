// The snapshot of a page that all probes share. The DOM is read once, because reading styles and boxes is slow, and
// each element gets an identity by which it is found again after a reload or in another build. Code that needs the page
// as it is at this moment uses tree.ts and visibility.ts instead.

import type { Box } from "../../findings/box.js";
import { rounded } from "../../findings/box.js";
import type { Viewport } from "../../findings/finding.js";
import type { AppType } from "../../findings/preview-review.js";
import { memoize } from "../../memoize.js";
import { digest, identities } from "./identity.js";
import { readNodes } from "./read-nodes.js";
import { closest } from "./roles.js";
import { select, selectorMaker } from "./selector.js";

/**
 * An element as it was when the snapshot was taken. Parents and children follow the rendered tree, through open shadow
 * roots.
 */
export interface PageNode {
  element: Element;
  parent: PageNode | undefined;
  children: PageNode[];
  /** The tag name is in lower case. */
  tag: string;
  /** The ARIA role, or "" if the element has none. See `roleOf` in roles.ts. */
  role: string;
  /** The browser keeps this object up to date, so it is the one field that follows later changes to the page. */
  style: CSSStyleDeclaration;
  /** The box is measured from the corner of the page, not of the screen. */
  box: Box;
  /**
   * True if the element is drawn, is more than a pixel across, is not transparent and does not lie off the top or the
   * starting side of the page.
   */
  visible: boolean;
  /** The whole text of the element's own text nodes, with white space collapsed. */
  ownText: string;
  /** The start of the visible text of the element and its descendants. */
  text: string;
  /** The start of all the text of the element and its descendants, whether it is shown or not. */
  content: string;
  /** True if the element is in the site's header, footer, navigation or sidebar. */
  chrome: boolean;
  /** True for chrome that an earlier route also had at this viewport. It was probed there, so costly probes skip it. */
  shared: boolean;
}

/** A reference to an element that can be sent to Node as JSON and stays valid after a reload. */
export interface Place {
  selector: string;
  /** The element's identity, by which it is matched between two builds. See identity.ts. */
  element: string;
  box: Box;
  chrome: boolean;
  /** The selectors of `preview.ignore` that match the element or one of its ancestors. */
  within: string[];
}

/** What Node tells the page about the visit when it asks for a snapshot. */
export interface Setting {
  route: string;
  viewport: Viewport;
  appType: AppType;
  /** The site's base path, ending in a slash. */
  root: string;
  ignoredSelectors: string[];
  /** A deep review also gives advice that goes beyond what most sites aim for. */
  deep?: boolean;
}

/** The snapshot of the page, with the lookups that probes need. */
export interface Dom extends Setting {
  /** Every element from `html` down, in rendered order, without `head`, scripts and styles. */
  nodes: PageNode[];
  visible: PageNode[];
  /** The document and every open shadow root. */
  roots: (Document | ShadowRoot)[];
  /** Returns the nodes that have any of these tags, including hidden ones. */
  withTag(...tags: string[]): PageNode[];
  nodeOf(element: Element): PageNode | undefined;
  identity(node: PageNode): string;
  /** Accepts any element, including one that appeared after the snapshot was taken. */
  place(target: PageNode | Element): Place;
  /** Finds the element by its identity, or by its selector if the page has replaced it. */
  locate(place: Place): Element | undefined;
  /** Takes a new snapshot, for use after the page has changed. It costs as much as the first. */
  fresh(): Dom;
  /**
   * Returns all the items, or a repeatable choice of `limit` of them if there are more. The report then says that it is
   * a sample, and calls the items `what`, which must be a plural noun.
   */
  sample<Item>(items: Item[], limit: number, what: string): Item[];
}

/** Remarks for the report about what was sampled or left out. Node collects them at the end of each call. */
export const notes: string[] = [];

/**
 * Finds the element that a sampled item stands for. The item may be an element, hold a node, or be a group of such
 * items.
 */
function elementIn(item: unknown): Element | undefined {
  if (item instanceof Element) return item;
  const inner = [0, "element", "node"]
    .map((key) => Reflect.get(Object(item), key))
    .find((value) => value instanceof Object);
  return inner && elementIn(inner);
}

/**
 * Items are chosen by a hash of their identity and not by position. Otherwise, adding one element would shift the
 * sample and report old faults as new.
 */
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

/** Measures the element as it is at this moment, from the corner of the page. */
export function boxOf(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + scrollX, y: y + scrollY, width, height };
}

/**
 * Takes a snapshot. `earlier` is the first snapshot of the same page, whose identities and `shared` marks carry over.
 */
export function readDom(setting: Setting, earlier?: Dom): Dom {
  const nodes = readNodes();
  const byElement = new Map(nodes.map((node) => [node.element, node]));
  for (const node of nodes) node.shared = earlier?.nodeOf(node.element)?.shared ?? false;
  const names = memoize<void, Map<PageNode, string>>(() => identities(nodes, setting.root));
  const byName = memoize<void, Map<string, PageNode>>(() => new Map([...names()].map(([node, name]) => [name, node])));
  const withTag = memoize((tags: string) => {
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
      // An element keeps the identity that it had on loading, even if a probe has changed its text since.
      const before = earlier?.nodeOf(node.element);
      return (before && earlier?.identity(before)) ?? names().get(node) ?? node.tag;
    },
    place(target) {
      const element = target instanceof Element ? target : target.element;
      const node = byElement.get(element);
      // An element that appeared after the snapshot gets its identity from a later snapshot.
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

/** Returns the outermost shadow host around the element, or the element itself if it is in no shadow root. */
function hostOf(element: Element): Element {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? hostOf(root.host) : element;
}
