import type { Box } from "../../../findings/box.js";
import { union } from "../../../findings/box.js";
import { memoize } from "../../../memoize.js";
import { grouped } from "../../grouped.js";
import type { Dom, PageNode } from "../../page/dom.js";
import { lacksIcon } from "../../page/exceptions/icons.js";
import { mainAction } from "../../page/features.js";
import { gridOf, overlapOf } from "../../page/grid.js";
import { templateKey } from "../../page/identity.js";
import { closest, isControl } from "../../page/roles.js";
import { blockOf, generatedStyles, isInline } from "../../page/text-layout.js";
import type { Hit, PageProbe } from "../probe.js";
import { labelsByControl } from "./fields.js";
import { fillStrength } from "./paint.js";

// The `target-size` rule finds controls that are hard to hit. Following WCAG 2.5.8, a control under 24 px fails only
// when a neighbour is too close. A deep review also asks for 44 px of a phone's main action and submit buttons.

const SMALLEST = 24;
const COMFORTABLE = 44;
/** Layout works in fractions of a pixel, so sizes may fall short by this much. */
const SLACK = 0.5;
const MOST_TARGETS = 3000;
/** Chromium gives this font size to a form control that the page has not styled. */
const BROWSER_FONT_SIZE = "13.3333px";

type Kind = "crowded" | "tightRows" | "tightForMouse" | "smallAction";
interface TapTarget {
  node: PageNode;
  box: Box;
}

function isUnder({ width, height }: Box, size: number): boolean {
  return Math.min(width, height) < size - SLACK;
}

function sizeOf({ width, height }: Box): string {
  return `${Math.round(width)} x ${Math.round(height)} px`;
}

/**
 * Returns the area that takes a click, which includes a picture that overflows its link and the label beside a field.
 */
function areaOf(dom: Dom, node: PageNode): Box {
  if (!isUnder(node.box, SMALLEST)) return node.box;
  const labels = labelsByControl(dom).get(node.element) ?? [];
  const beside = labels.filter((label) => overlapOf(label.box, node.box).height > 0);
  const inside = node.style.overflow === "visible" ? node.children : [];
  return [...inside, ...beside].filter((part) => part.visible).reduce((box, part) => union(box, part.box), node.box);
}

/** Adds to a target's area any absolutely positioned pseudo-element, which is a common way to enlarge it. */
function withGenerated(node: PageNode, box: Box): Box {
  if (node.style.overflow !== "visible" && node.style.position !== "static") return box;
  const layers = generatedStyles(node).filter(
    ({ position, pointerEvents, visibility }) =>
      position === "absolute" && pointerEvents !== "none" && visibility === "visible",
  );
  const side = (name: "width" | "height"): number =>
    Math.max(box[name], ...layers.map((style) => Number.parseFloat(style[name]) || 0));
  return { ...box, width: side("width"), height: side("height") };
}

function isTarget(node: PageNode): boolean {
  return isControl(node) && node.tag !== "option" && !node.element.matches(":disabled,[aria-disabled=true]");
}

/** Whether the control has the browser's default size, which WCAG exempts. */
function isBrowserSized({ tag, role, style, box }: PageNode): boolean {
  if (!/^(input|select|button)$/.test(tag) || style.appearance === "none") return false;
  if (role === "checkbox" || role === "radio") return Math.round(box.width) === 13;
  return style.fontSize === BROWSER_FONT_SIZE && box.height >= 19 && box.width >= SMALLEST;
}

/**
 * Returns the gap between the two boxes if the neighbour is too close. It is too close when it cuts into the 24 px
 * circle around the target's centre, or when it is small too and their two circles overlap.
 */
function intrusion(box: Box, other: Box): number | undefined {
  const shared = overlapOf(box, other);
  // Boxes that overlap are nested or on different layers, and which one takes the click is not known here.
  if (shared.width > 2 && shared.height > 4) return undefined;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const toEdge = Math.hypot(
    Math.max(other.x - x, x - other.x - other.width, 0),
    Math.max(other.y - y, y - other.y - other.height, 0),
  );
  const toCentre = Math.hypot(other.x + other.width / 2 - x, other.y + other.height / 2 - y);
  const cuts = toEdge < SMALLEST / 2 - SLACK || (isUnder(other, SMALLEST) && toCentre < SMALLEST - SLACK);
  return cuts ? Math.max(0, -shared.width, -shared.height) : undefined;
}

function destination({ element }: PageNode): string | undefined {
  const isRealLink =
    element instanceof HTMLAnchorElement && !/^(#?$|javascript:)/.test(element.getAttribute("href") ?? "");
  return isRealLink ? element.href : undefined;
}

/** Returns the fixed or sticky element that holds a node. Targets on different layers are neighbours only by chance. */
function layerOf(node: PageNode): PageNode | undefined {
  return closest(node, (up) => /fixed|sticky/.test(up.style.position));
}

function holdsPlainText(node: PageNode): boolean {
  return (
    /[\p{L}\p{N}]/u.test(node.ownText) ||
    node.children.some((child) => child.text && isInline(child) && !isControl(child) && holdsPlainText(child))
  );
}

/** Finds small targets that are too close to another target. Neighbours that lead to the same place do not count. */
function crowded(dom: Dom, targets: TapTarget[]): Hit<Kind, PageNode>[] {
  const small = targets.filter(({ box }) => isUnder(box, SMALLEST));
  if (small.length === 0) return [];
  const near = gridOf(targets);
  const isProse = memoize(holdsPlainText);
  const isInText = (node: PageNode): boolean =>
    isInline(node) && (node.parent?.tag === "sup" || isProse(blockOf(node)));
  const roomy = new Set(targets.filter(({ box }) => !isUnder(box, SMALLEST)).map(({ node }) => destination(node)));
  return dom.sample(small, MOST_TARGETS, "small targets").flatMap(({ node, box }) => {
    const leadsTo = destination(node);
    // WCAG exempts a link in a sentence, and a link whose destination a larger link on the page also offers.
    if ((leadsTo && roomy.has(leadsTo)) || isInText(node)) return [];
    const gaps = near(box, SMALLEST).flatMap((other) => {
      const gap = other.node === node ? undefined : intrusion(box, other.box);
      if (gap === undefined || (leadsTo && leadsTo === destination(other.node))) return [];
      return layerOf(node) === layerOf(other.node) ? gap : [];
    });
    if (gaps.length === 0 || isBrowserSized(node) || lacksIcon(node) || node.style.pointerEvents === "none") return [];
    if (!isUnder(withGenerated(node, box), SMALLEST)) return [];
    const detail = `${sizeOf(box)}, and ${Math.round(Math.min(...gaps))} px from the next target.`;
    // Wide rows that are only a little short, as in a list of links, are a lesser fault than tiny targets.
    const isRow = box.width >= SMALLEST && (box.height >= 14 || node.text !== "");
    return { fault: isRow ? "tightRows" : "crowded", at: node, detail };
  });
}

/**
 * One style makes a whole list tight, so its first row stands for the rest. A mouse is precise enough for tight rows to
 * matter little, so on a desktop the first row stands for all of the page's.
 */
function summarised(hits: Hit<Kind, PageNode>[], forMouse: boolean): Hit<Kind, PageNode>[] {
  const listOf = (node: PageNode): PageNode | undefined => {
    const list = closest(node.parent, (up) => up.role === "list" || up.tag === "dl");
    return list && (listOf(list) ?? list);
  };
  const kindOf = ({ at }: Hit<Kind, PageNode>): unknown => {
    const list = listOf(at);
    return templateKey((list ?? at).element);
  };
  const rows = hits.filter(({ fault }) => fault === "tightRows");
  return [
    ...hits.filter(({ fault }) => fault !== "tightRows"),
    ...grouped(rows, (row) => forMouse || kindOf(row)).map(
      ([{ at, detail }, ...rest]): Hit<Kind, PageNode> => ({
        fault: forMouse ? "tightForMouse" : "tightRows",
        at,
        detail: rest.length > 0 ? `${detail} It is the first of ${rest.length + 1} such rows.` : detail,
      }),
    ),
  ];
}

/** Finds a filled main action or submit button that is under 44 px. An app or a manual has no single main action. */
function smallActions(dom: Dom, targets: TapTarget[]): Hit<Kind, PageNode>[] {
  const main = ["APP_UI", "DOCS"].includes(dom.appType) ? undefined : mainAction(dom);
  const submits = ({ element }: PageNode): boolean => element.matches("form [type=submit], form button:not([type])");
  return targets
    .filter(
      ({ node, box }) =>
        !node.chrome &&
        isUnder(box, COMFORTABLE) &&
        ((node === main && node.text && box.y < innerHeight) || submits(node)),
    )
    .filter(({ node, box }) => fillStrength(node) >= 1.5 && isUnder(withGenerated(node, box), COMFORTABLE))
    .map(({ node, box }) => ({ fault: "smallAction", at: node, detail: `${sizeOf(box)} on a phone.` }));
}

export const targetSize: PageProbe<Kind> = {
  rule: "target-size",
  owner: "a11y",
  viewports: ["desktop", "mobile"],
  faults: {
    crowded: {
      severity: "high",
      title: "Targets are too small and too close together",
      why: "People with a tremor, or using a thumb, hit the neighbour of what they aimed at.",
      fix: "Make each target at least 24 x 24 px, with padding if need be, or keep their centres 24 px apart.",
      wcag: "2.5.8",
      sameAsAxe: ["target-size"],
    },
    tightRows: {
      severity: "medium",
      title: "Targets are stacked less than 24 px apart",
      why: "A finger covers two rows at once, so a tap may open the wrong one.",
      fix: "Raise the line height or the padding until each row is 24 px high.",
      wcag: "2.5.8",
      sameAsAxe: ["target-size"],
    },
    tightForMouse: {
      severity: "medium",
      minor: true,
      title: "Rows of targets are close together for a mouse",
      why: "People with an unsteady hand may click the row next to the one they meant.",
      fix: "Raise the line height or the padding until each row is 24 px high.",
      wcag: "2.5.8",
    },
    smallAction: {
      severity: "medium",
      title: "A main action is small for a thumb",
      why: "Under 44 px, taps start to miss, and this is the control that matters most.",
      fix: "Give it a min-height and min-width of 44 px on touch screens.",
      wcag: "2.5.5",
    },
  },
  find(dom) {
    const targets = dom.visible.filter(isTarget).map((node) => ({ node, box: areaOf(dom, node) }));
    const hits = summarised(crowded(dom, targets), dom.viewport === "desktop");
    return dom.deep && dom.viewport === "mobile" ? [...hits, ...smallActions(dom, targets)] : hits;
  },
};
