// Reads what a person can see and do on the screen as it is. Two builds are compared by their readings, which hold no
// class names, generated ids or file hashes, and cost a small part of what the probes and axe do.

import { memoize } from "../../../memoize.js";
import type { Dom, PageNode, Place } from "../dom.js";
import { mainAction, menuButton } from "../features.js";
import { digest } from "../identity.js";
import { closest, isControl } from "../roles.js";
import { showsOwnText } from "../text-layout.js";
import { isPainted } from "../visibility.js";
import { type Contrast, faintTexts, isDark } from "./contrast.js";
import { isErrorMessage, labelOf } from "./meaning.js";
import { type Obstruction, obstructionsOf, sidewaysOverflow } from "./obstruction.js";
import { hasSubmenu, type Offer, offerOf } from "./offers.js";

const MOST_PARTS = 6000;
/** A look is the values of these properties, joined by line breaks. */
export const LOOK = [
  ...["fontFamily", "fontSize", "fontWeight", "fontStyle", "color", "textDecorationLine", "textTransform"],
  ...["backgroundColor", "backgroundImage", "border", "borderRadius", "boxShadow", "opacity", "filter", "fill"],
] as const;
/** This many properties at the start of `LOOK` show only in text. */
const TEXT_PROPERTIES = 7;
/** The values of these attributes are generated, or change as the page is used. */
const UNSTEADY = /^aria-(controls|describedby|labelledby|owns|activedescendant|errormessage|details|value\w+|busy)$/;
const MEANINGFUL = /^(aria-.+|role|alt|title|type|lang|tabindex|required|disabled|autocomplete|placeholder|target)$/;
/** The browser gives these elements padding, a border or a background of its own. */
const DRAWN_BY_BROWSER = /^(ul|ol|menu|td|th|input|button|select|textarea|fieldset|legend|dialog|hr|mark|iframe)$/;
const TRANSPARENT = "rgba(0, 0, 0, 0)";

/** One element that is drawn. */
export interface Part {
  at: Place;
  /** The index of the nearest ancestor among the parts, or -1. */
  parent: number;
  /** A `panel` is a box that can be seen or has a role. A `box` only arranges other elements. */
  kind: "control" | "text" | "image" | "panel" | "box";
  tag: string;
  role: string;
  /** The label of a control or an image, or else the element's own text. */
  text: string;
  /** A hash of the text inside the element. */
  content: string;
  /** What the element is tied to whatever its text says: its address, its name or its id. */
  anchor: string;
  /** A hash of the tags that lead down to the element. Elements that one template made share it. */
  template: string;
  /** An index into `Reading.looks`. */
  look: number;
  /** The attributes that a screen reader or a keyboard would notice, and the picture that an image shows. */
  markup: string;
  /** The element has a layout or decoration that only a style sheet can give. */
  styled: boolean;
  /** The element is fixed or sticky, so its place on the page depends on the scrolling. */
  floats: boolean;
  /** The element is drawn, but wholly off the top or the side of the page. */
  offPage?: boolean;
  /** The element answers a click, but has no role and takes no focus. */
  mouseOnly?: boolean;
  isError?: boolean;
  hasSubmenu?: boolean;
  /** A link's whole address. */
  href?: string;
  offer?: Offer;
  obstruction?: Obstruction;
  faint?: Contrast;
}

export interface Reading {
  url: string;
  title: string;
  /** The document's language and viewport settings. */
  settings: string;
  parts: Part[];
  looks: string[];
  /** The width of the screen, and how far the page scrolls beyond it. */
  width: number;
  sideways: number;
  dark: boolean;
  /** These are indexes into `parts`, or -1. */
  mainAction: number;
  menuButton: number;
  /** How many links the site's navigation holds without showing them. */
  hiddenLinks: number;
  /** The message that Storybook shows in place of a story that failed. */
  storyError?: string;
}

function kindOf(node: PageNode): Part["kind"] {
  if (isControl(node)) return "control";
  if (/^(img|svg|video|canvas|iframe)$/.test(node.tag)) return "image";
  if (node.ownText) return "text";
  const { backgroundColor, backgroundImage, borderWidth, boxShadow } = node.style;
  const plain = backgroundColor === TRANSPARENT && backgroundImage === "none" && borderWidth === "0px";
  return plain && boxShadow === "none" && !node.role ? "box" : "panel";
}

/** An address loses its host, its folder and its hash, which differ between builds. */
function fileName(address: string): string {
  return address.startsWith("data:") ? digest(address) : (/([^/?#.-]*)[^/?#]*([?#].*)?$/.exec(address)?.[1] ?? "");
}

function lookOf({ style, ownText }: PageNode, kind: Part["kind"]): string {
  if (kind === "box") return "";
  const values = LOOK.map((name, i) => {
    if (i < TEXT_PROPERTIES && !ownText && kind !== "control") return "";
    if (name === "fill") return kind === "image" ? `${style.fill} ${style.color}` : "";
    // A border of no width still has the colour of the text.
    if (name === "border") return style.borderWidth === "0px" ? "none" : `${style.borderWidth} ${style.borderColor}`;
    return style[name];
  });
  return values.join("\n").replace(/url\("([^"]*)"\)/g, (_, address) => `url(${fileName(address)})`);
}

function isStyled({ style, tag }: PageNode): boolean {
  if (/flex|grid/.test(style.display) || style.borderRadius !== "0px" || style.boxShadow !== "none") return true;
  if (DRAWN_BY_BROWSER.test(tag)) return false;
  return style.backgroundColor !== TRANSPARENT || style.padding !== "0px" || style.maxWidth !== "none";
}

function markupOf({ element, tag }: PageNode, bytes: Map<string, unknown>): string {
  const attributes = element
    .getAttributeNames()
    .filter((name) => MEANINGFUL.test(name))
    .sort()
    .map((name) => (UNSTEADY.test(name) ? name : `${name}=${element.getAttribute(name)}`));
  // A picture that was replaced under the same name is noticed by its size in bytes.
  if (element instanceof HTMLImageElement)
    attributes.push(`picture=${fileName(element.currentSrc)} ${element.naturalWidth} ${bytes.get(element.currentSrc)}`);
  if (tag === "svg") attributes.push(`picture=${digest(element.querySelector("path")?.getAttribute("d") ?? "")}`);
  if (element.matches(":checked")) attributes.push("checked");
  return attributes.join("\n");
}

function anchorOf({ element }: PageNode, root: string): string {
  if (!(element instanceof HTMLAnchorElement)) return element.getAttribute("name") ?? element.id;
  const href = element.getAttribute("href") ?? "";
  return href.startsWith("#") ? href.replace(/.*[\d:_].*/, "#") : element.href.replace(location.origin + root, "/");
}

/** Whether text or a control is drawn where no scrolling reaches, so that the snapshot counts it as hidden. */
function isOffPage(node: PageNode): boolean {
  const { box, element, visible } = node;
  const beyond = box.x + box.width <= 0 || box.y + box.height <= 0;
  return !visible && beyond && box.width > 1 && box.height > 1 && isControl(node) && isPainted(element);
}

export function readScreen(dom: Dom): Reading {
  const nodes = dom.nodes
    .filter((node) => node.visible || showsOwnText(node) || isOffPage(node))
    .filter(({ element, tag }) => tag === "svg" || !(element instanceof SVGElement))
    .slice(0, MOST_PARTS);
  const indexes = new Map(nodes.map((node, i) => [node, i]));
  const indexOf = (node: PageNode | undefined): number => (node && indexes.get(node)) ?? -1;
  const kinds = new Map(nodes.map((node) => [node, kindOf(node)]));
  const readable = nodes.filter((node) => node.ownText || kinds.get(node) === "control");
  const bytes = new Map(
    performance.getEntriesByType("resource").map((entry) => [entry.name, Reflect.get(entry, "decodedBodySize")]),
  );
  const looks: string[] = [];
  const numberOf = memoize((look: string) => looks.push(look) - 1);
  const templateOf: (node: PageNode) => string = memoize((node) =>
    digest((node.parent ? templateOf(node.parent) : "") + node.tag),
  );
  const floats: (node: PageNode) => boolean = memoize(
    (node) => /fixed|sticky/.test(node.style.position) || (!!node.parent && floats(node.parent)),
  );
  const obstructions = obstructionsOf(dom, readable);
  const faint = faintTexts(dom, readable);

  const parts = nodes.map((node): Part => {
    const { element, tag, role } = node;
    const kind = kinds.get(node) ?? "box";
    const offer = offerOf(node);
    return {
      at: dom.place(node),
      parent: indexOf(closest(node.parent, (up) => indexes.has(up))),
      kind,
      tag,
      role,
      text: kind === "control" || kind === "image" ? labelOf(node) : node.ownText.slice(0, 2000),
      content: digest(node.content),
      anchor: anchorOf(node, dom.root),
      template: templateOf(node),
      look: numberOf(lookOf(node, kind)),
      markup: markupOf(node, bytes),
      styled: isStyled(node),
      floats: floats(node),
      offPage: isOffPage(node) || undefined,
      mouseOnly: (offer && kind !== "control" && (element as HTMLElement).tabIndex < 0) || undefined,
      isError: (kind === "text" && isErrorMessage(node)) || undefined,
      hasSubmenu: hasSubmenu(node) || undefined,
      href: element instanceof HTMLAnchorElement ? element.href : undefined,
      offer,
      obstruction: obstructions.get(node),
      faint: faint.get(node),
    };
  });
  const viewportTag = document.querySelector('meta[name="viewport"]')?.getAttribute("content");
  const storyFailed = document.body?.classList.contains("sb-show-errordisplay");
  return {
    url: location.href,
    title: document.title.slice(0, 200),
    settings: `lang=${document.documentElement.lang} viewport=${viewportTag}`,
    parts,
    looks,
    width: document.documentElement.clientWidth,
    sideways: sidewaysOverflow(),
    dark: isDark(dom),
    mainAction: indexOf(mainAction(dom)),
    menuButton: indexOf(menuButton(dom)),
    hiddenLinks: dom.withTag("a").filter((node) => node.chrome && !node.visible).length,
    storyError: storyFailed ? (document.getElementById("error-message")?.textContent ?? "").slice(0, 300) : undefined,
  };
}
