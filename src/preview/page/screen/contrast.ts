// Finds text that is too faint to read at all. Axe measures contrast against WCAG's limits, but it is too slow to run on
// every screen, and it gives no verdict on text that has the very colour of its background.

import { memoize } from "../../../memoize.js";
import { canvasColour } from "../browser/canvas.js";
import type { Dom, PageNode } from "../dom.js";
import { closest } from "../roles.js";
import { generatedStyles, lineRects } from "../text-layout.js";
import { selfAndAncestors } from "../tree.js";
import { stackAt, whileScrolling } from "./hit-test.js";

const READABLE = 2;
const MOST_SUSPECTS = 300;
const COLOUR = /(rgba?|color|oklch|oklab|lab|lch)\([^()]*\)/g;

type Rgba = [number, number, number, number];

export interface Contrast {
  ratio: number;
  /** The two colours, as in "#cccccc on #ffffff". */
  colours: string;
}

const canvas = memoize<void, OffscreenCanvasRenderingContext2D | null>(() =>
  new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }),
);

/** A canvas does the work because it reads every colour space. The alpha runs from 0 to 1. */
export const rgbaOf = memoize((colour: string): Rgba => {
  const context = canvas();
  if (!context) return [0, 0, 0, 0];
  context.clearRect(0, 0, 1, 1);
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = context.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
});

/** Returns the colours of the gradients in a `background-image`, or undefined if it has none. */
export function stopsOf(backgroundImage: string): Rgba[] | undefined {
  return backgroundImage.match(COLOUR)?.map(rgbaOf);
}

function over(top: Rgba, below: Rgba, opacity = 1): Rgba {
  const mix = (i: 0 | 1 | 2): number => below[i] + (top[i] - below[i]) * top[3] * opacity;
  return [mix(0), mix(1), mix(2), 1];
}

function luminance([red, green, blue]: Rgba): number {
  const linear = (value: number): number => (value <= 10.3 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

function hex(colour: Rgba): string {
  const pairs = colour.slice(0, 3).map((value) => Math.round(value).toString(16).padStart(2, "0"));
  return `#${pairs.join("")}`;
}

/** Returns the colours that the elements, nearest first, may put behind text. A picture among them gives none. */
function backdropsOf(stack: Element[]): Rgba[] {
  const [element, ...below] = stack;
  if (!element) return [rgbaOf(canvasColour())];
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  if (/^(img|video|canvas|iframe)$/.test(element.localName) || element instanceof SVGElement) return [];
  if (backgroundImage.includes("url(")) return [];
  const colour = rgbaOf(backgroundColor);
  const plain = colour[3] === 1 ? [colour] : backdropsOf(below).map((under) => over(colour, under));
  const stops = stopsOf(backgroundImage);
  return stops ? plain.slice(0, 4).flatMap((under) => stops.map((stop) => over(stop, under))) : plain;
}

/** Over a gradient the best stop counts, since the text may lie on it. */
function contrastOn(backdrops: Rgba[], colour: Rgba, opacity: number): Contrast | undefined {
  const all = backdrops.map((backdrop) => {
    const ink = over(colour, backdrop, opacity);
    const [a, b] = [luminance(ink) + 0.05, luminance(backdrop) + 0.05];
    return { ratio: Math.max(a / b, b / a), ink, backdrop };
  });
  const [best] = all.sort((a, b) => b.ratio - a.ratio);
  if (!best || best.ratio >= READABLE) return undefined;
  return { ratio: Math.floor(best.ratio * 100) / 100, colours: `${hex(best.ink)} on ${hex(best.backdrop)}` };
}

/** WCAG asks no contrast of disabled controls and decoration. Outlined, shadowed or blended text cannot be measured. */
function isExempt(node: PageNode): boolean {
  const { textShadow, webkitTextStrokeWidth, webkitTextFillColor } = node.style;
  if (textShadow !== "none" || webkitTextStrokeWidth !== "0px" || rgbaOf(webkitTextFillColor)[3] === 0) return true;
  const exempts = ({ element, style }: PageNode): boolean =>
    element.matches(":disabled, [aria-disabled=true], [aria-hidden=true], [inert], [data-disabled], .disabled") ||
    (element instanceof HTMLLabelElement && !!element.control?.matches(":disabled")) ||
    style.mixBlendMode !== "normal";
  return closest(node, exempts) !== undefined;
}

/** Returns the texts whose contrast is under 2:1. */
export function faintTexts(dom: Dom, nodes: PageNode[]): Map<PageNode, Contrast> {
  const opacityOf: (node: PageNode) => number = memoize(
    (node) => Number(node.style.opacity) * (node.parent ? opacityOf(node.parent) : 1),
  );
  const paints = ({ style }: PageNode): boolean =>
    rgbaOf(style.backgroundColor)[3] > 0 || style.backgroundImage !== "none";
  const painterOf: (node: PageNode) => PageNode = memoize((node) =>
    node.parent && !paints(node) ? painterOf(node.parent) : node,
  );
  const behind = memoize((node: PageNode) => backdropsOf(selfAndAncestors(node.element)));
  const measure = (node: PageNode, backdrops: Rgba[]): Contrast | undefined =>
    contrastOn(backdrops, rgbaOf(node.style.color), opacityOf(node));
  const suspects = nodes
    .filter((node) => /[\p{L}\p{N}]/u.test(node.ownText) && measure(node, behind(painterOf(node))) && !isExempt(node))
    .slice(0, MOST_SUSPECTS);

  // Something other than an ancestor may lie behind a suspect, so the browser is asked what is really there.
  const faint = new Map<PageNode, Contrast>();
  whileScrolling(dom, (reveal) => {
    for (const node of suspects) {
      reveal(node.element);
      const [line] = lineRects(node);
      const stack = line ? stackAt(node.element, line.x + line.width / 2, line.y + line.height / 2) : [];
      if (!stack.includes(node.element)) continue;
      const painter = painterOf(node).element;
      const upToPainter = stack.slice(stack.indexOf(node.element), stack.indexOf(painter) + 1 || undefined);
      const hasHiddenLayer = upToPainter.some((element) => {
        const layer = dom.nodeOf(element);
        const isBackdrop = (style: CSSStyleDeclaration): boolean =>
          style.position === "absolute" && (style.backgroundImage !== "none" || rgbaOf(style.backgroundColor)[3] > 0);
        // Generated boxes, and layers that let clicks through, are in no stack.
        const passesClicks = ({ style }: PageNode): boolean =>
          style.pointerEvents === "none" && style.position === "absolute";
        return (
          layer &&
          (generatedStyles(layer).some(isBackdrop) ||
            layer.children.some((child) => child.visible && passesClicks(child)))
        );
      });
      const layers = [...new Set([...upToPainter, ...selfAndAncestors(painter)])];
      const contrast = hasHiddenLayer ? undefined : measure(node, backdropsOf(layers));
      if (contrast) faint.set(node, contrast);
    }
  });
  return faint;
}

/** Whether the page as a whole is dark, judged by the background of the boxes that span the screen. */
export function isDark(dom: Dom): boolean {
  const spanning = dom.visible.filter(
    ({ box, style, chrome }) =>
      !chrome && style.position !== "fixed" && box.width >= innerWidth * 0.9 && box.height >= innerHeight * 0.9,
  );
  const [backdrop = rgbaOf(canvasColour())] = backdropsOf(
    selfAndAncestors(spanning.slice(0, 5).at(-1)?.element ?? document.body),
  );
  return luminance(backdrop) < 0.18;
}
