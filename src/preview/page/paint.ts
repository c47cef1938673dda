// Decides from computed styles whether a person could see a change in how an element is drawn. Reading styles is far
// cheaper than taking pictures, which are kept for the cases that styles leave in doubt.

import { memoize } from "../../memoize.js";
import { canvasColour } from "./browser/canvas.js";
import { selfAndAncestors } from "./tree.js";

/**
 * The smallest difference, out of 255 in any one channel, that counts as visible. White against the palest greys of the
 * common frameworks falls below it.
 */
export const PERCEPTIBLE = 10;

const COLOUR = /(rgba?|color|oklch|oklab|lab|lch)\([^()]*\)/g;
const SHAPE = [
  "backgroundImage",
  "backgroundSize",
  "backgroundPosition",
  "textDecorationLine",
  "textDecorationThickness",
  "textShadow",
] as const;
const FORM = ["fontWeight", "fontSize", "opacity", "transform", "scale", "translate", "filter", "stroke"] as const;
const SIDES = ["borderTop", "borderRight", "borderBottom", "borderLeft"] as const;

const canvas = memoize<void, OffscreenCanvasRenderingContext2D | null>(() =>
  new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }),
);

/**
 * Returns the red, green and blue that result from laying colours, separated by semicolons, on white. A canvas does the
 * work because it reads every colour space.
 */
const blend = memoize((layers: string): number[] => {
  const context = canvas();
  if (!context) return [];
  for (const colour of ["#fff", ...layers.split(";")]) {
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
  }
  return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
});

/** Whether two colours look different when each is laid on the backdrop. */
function differ(backdrop: string, a: string, b: string): boolean {
  const other = blend(`${backdrop};${b}`);
  return blend(`${backdrop};${a}`).some((channel, i) => Math.abs(channel - (other[i] ?? 0)) >= PERCEPTIBLE);
}

/** Whether a background hides what is behind it. A colour does if about a tenth or less shows through. */
export function isOpaque({ backgroundColor, backgroundImage, backdropFilter }: CSSStyleDeclaration): boolean {
  if (backgroundImage !== "none" || backdropFilter !== "none") return true;
  return (blend(backgroundColor)[0] ?? 0) - (blend(`#000;${backgroundColor}`)[0] ?? 0) < 26;
}

/** How one box is drawn. Any change of `shape` counts as visible, while a change of `colours` must be large enough. */
export interface Paint {
  shape: string;
  colours: string[];
  /** The box's outline and shadows, each split into its colour and the rest of its value. */
  rings: { colour: string; rest: string }[];
}

function paintOfBox(style: CSSStyleDeclaration, pseudo: boolean): Paint {
  if (style.display === "none" || style.visibility === "hidden" || style.opacity === "0") {
    return { shape: "", colours: [], rings: [] };
  }
  const borders = SIDES.map((side) => style[side]).map((border) => (border.startsWith("0px") ? "" : border));
  const outline = /none|(^| )0px/.test(style.outline) ? [] : [`${style.outline} ${style.outlineOffset}`];
  const shadows = style.boxShadow.split(/,(?![^(]*\))/).filter((shadow) => /[1-9][\d.]*px/.test(shadow));
  const own = pseudo ? [style.content, style.width, style.height] : [];
  return {
    shape: [[...SHAPE, ...FORM].map((name) => style[name]), borders.join().replace(COLOUR, ""), own].join(),
    colours: [style.color, style.backgroundColor, style.fill, ...borders, style.textDecorationColor].map(
      (value) => value.match(COLOUR)?.[0] ?? "transparent",
    ),
    rings: [...outline, ...shadows].map((ring) => ({
      colour: ring.match(COLOUR)?.[0] ?? "#000",
      rest: ring.replace(COLOUR, ""),
    })),
  };
}

/** Returns the paint of the element's own box, of its `::before` and of its `::after`, in that order. */
export function paintOf(element: Element): Paint[] {
  const drawn = element.checkVisibility({ opacityProperty: true });
  return [undefined, "::before", "::after"].map((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    const absent = !drawn || (pseudo && style.content === "none");
    return absent ? { shape: "", colours: [], rings: [] } : paintOfBox(style, !!pseudo);
  });
}

/**
 * Decides whether the change from `before` to `after` can be seen. The answer is `unsure` if a ring has the colour of
 * what seems to lie behind it, which only pixels can judge.
 */
export function comparePaint(element: Element, before: Paint[], after: Paint[]): "changed" | "unsure" | "same" {
  if (JSON.stringify(before) === JSON.stringify(after)) return "same";
  const layers = selfAndAncestors(element).map((up) => getComputedStyle(up).backgroundColor);
  const backdrop = [canvasColour(), ...layers.slice(1).reverse()].join(";");
  let verdict: "unsure" | "same" = "same";
  for (const [i, now] of after.entries()) {
    const was = before[i] as Paint;
    if (now.shape !== was.shape) return "changed";
    if (now.colours.some((colour, n) => differ(backdrop, colour, was.colours[n] ?? colour))) return "changed";
    for (const [rings, others] of [
      [now.rings, was.rings],
      [was.rings, now.rings],
    ] as const) {
      for (const { colour, rest } of rings) {
        const earlier = others.find((other) => other.rest === rest)?.colour;
        if (differ(backdrop, colour, earlier ?? "transparent")) return "changed";
        // Trying the ring on grey tells one that blends into the backdrop from one that is transparent.
        if (colour !== earlier && differ("#888", colour, "transparent")) verdict = "unsure";
      }
    }
  }
  return verdict;
}
