import { memoize } from "../../../memoize.js";
import { canvasColour } from "../../page/browser/canvas.js";
import type { PageNode } from "../../page/dom.js";
import { closest } from "../../page/roles.js";

const CLEAR = "rgba(0, 0, 0, 0)";
const LUMINANCE_WEIGHTS = [0.2126, 0.7152, 0.0722];

/**
 * Converts a colour to RGBA by painting it. A computed colour keeps its own space, such as oklch, and the browser
 * offers no other conversion.
 */
function painted(colour: string): number[] {
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!context) return [0, 0, 0, 0];
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = context.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}

const channels = memoize((colour: string): number[] =>
  colour.startsWith("rgb") ? (colour.match(/[\d.]+/g) ?? []).map(Number) : painted(colour),
);

/** Gives WCAG's relative luminance of a colour, after blending it with the backdrop. */
function luminance(colour: string, backdrop: string): number {
  const [front, back] = [channels(colour), channels(backdrop)];
  const alpha = front[3] ?? 1;
  return LUMINANCE_WEIGHTS.reduce((sum, weight, i) => {
    const value = ((front[i] ?? 0) * alpha + (back[i] ?? 0) * (1 - alpha)) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
}

/** Gives WCAG's contrast ratio between two colours, each as it shows on the backdrop. */
export function contrast(one: string, other: string, backdrop: string): number {
  const [a, b] = [luminance(one, backdrop), luminance(other, backdrop)];
  return (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
}

export function isSameColour(one: string, other: string): boolean {
  const [a, b] = [channels(one), channels(other)];
  return [0, 1, 2].every((i) => Math.abs((a[i] ?? 0) - (b[i] ?? 0)) <= 2) && (a[3] ?? 1) === (b[3] ?? 1);
}

/** Returns the background colour of the nearest ancestor that has one, or that of the canvas. */
export function backdropOf(node: PageNode): string {
  return closest(node.parent, (up) => up.style.backgroundColor !== CLEAR)?.style.backgroundColor ?? canvasColour();
}

/**
 * Measures how far the element's fill stands out from what is behind it, as a contrast ratio. A ratio of 1 means not at
 * all, and a gradient always stands out.
 */
export function fillStrength(node: PageNode): number {
  const { backgroundColor, backgroundImage } = node.style;
  if (backgroundImage.includes("gradient")) return Number.POSITIVE_INFINITY;
  if (backgroundColor === CLEAR) return 1;
  const backdrop = backdropOf(node);
  return contrast(backgroundColor, backdrop, backdrop);
}

export function hasBottomBorder({ style }: PageNode): boolean {
  return Number.parseFloat(style.borderBottomWidth) > 0 && (channels(style.borderBottomColor)[3] ?? 1) > 0;
}
