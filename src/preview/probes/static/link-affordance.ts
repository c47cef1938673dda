import type { PageNode } from "../../page/dom.js";
import { isInCode } from "../../page/exceptions/code.js";
import { closest } from "../../page/roles.js";
import {
  descendants,
  fontSize,
  generatedStyles,
  lineRects,
  sentenceAround,
  textHolder,
} from "../../page/text-layout.js";
import { letterCount, quoted } from "../../page/words.js";
import type { PageProbe } from "../probe.js";
import { backdropOf, contrast, fillStrength, hasBottomBorder, isSameColour } from "./paint.js";

// The `link-affordance` rule finds links in running text that nothing but colour sets apart. WCAG accepts colour alone
// only when the link has 3:1 contrast with the text around it.

const ENOUGH_CONTRAST = 3;
const FEWEST_LETTERS_AROUND = 6;
const MOST_LINKS = 1000;
const TYPE = ["fontFamily", "fontStyle", "textTransform"] as const;

/** Whether the element has an underline, a border, a fill or a similar mark, or is itself an icon. */
function isMarked(node: PageNode): boolean {
  const { style } = node;
  return (
    style.textDecorationLine !== "none" ||
    hasBottomBorder(node) ||
    style.backgroundImage !== "none" ||
    style.boxShadow !== "none" ||
    style.outlineStyle !== "none" ||
    fillStrength(node) > 1.05 ||
    /^(img|svg|i)$/.test(node.tag)
  );
}

/** Whether anything other than colour tells the link from its sentence. */
function hasCue(link: PageNode, sentence: PageNode): boolean {
  if (isMarked(link) || descendants(link).some(isMarked)) return true;
  if (closest(link.parent, (up) => up === sentence || isMarked(up)) !== sentence) return true;
  const own = textHolder(link);
  return (
    Math.abs(Number(own.style.fontWeight) - Number(sentence.style.fontWeight)) >= 100 ||
    Math.abs(fontSize(own) - fontSize(sentence)) >= 2 ||
    TYPE.some((name) => own.style[name] !== sentence.style[name]) ||
    generatedStyles(link).length > 0
  );
}

/** Whether the link is on a line with other text. A link on a line of its own is set apart by its position. */
function sharesLine(link: PageNode, around: DOMRect[]): boolean {
  const middles = lineRects(textHolder(link)).map((rect) => rect.top + rect.height / 2);
  return around.some(({ top, bottom }) => middles.some((middle) => middle > top && middle < bottom));
}

export const linkAffordance: PageProbe<"unmarked" | "colourAlone"> = {
  rule: "link-affordance",
  owner: "a11y",
  viewports: "once",
  faults: {
    unmarked: {
      severity: "high",
      title: "Links look just like the text around them",
      why: "Nobody can tell that these words lead anywhere without pointing at each one.",
      fix: "Underline links in running text.",
      wcag: "1.4.1",
      sameAsAxe: ["link-in-text-block"],
    },
    colourAlone: {
      severity: "high",
      title: "Links in text are told apart by colour alone",
      why: "People who see colour poorly cannot find a link that is about as light as the words beside it.",
      fix: "Underline links in running text, or give them 3:1 contrast with that text.",
      wcag: "1.4.1",
      sameAsAxe: ["link-in-text-block"],
    },
  },
  find(dom) {
    const linesAround = new Map<PageNode, DOMRect[]>();
    const links = dom.visible.filter((node) => node.role === "link" && node.text && sentenceAround(node));
    return dom.sample(links, MOST_LINKS, "links in text").flatMap((link) => {
      const sentence = sentenceAround(link);
      if (!sentence || letterCount(sentence.ownText.slice(0, 200)) < FEWEST_LETTERS_AROUND) return [];
      // A link with no letter or digit is a heading's permalink or a footnote's mark.
      if (!/[\p{L}\p{N}]/u.test(link.text) || hasCue(link, sentence) || isInCode(link.element)) return [];
      // A web address reads as a link by itself.
      if (/^(https?:\/\/|www\.)\S+$/.test(link.text)) return [];
      const [colour, plain] = [textHolder(link).style.color, sentence.style.color];
      const ratio = contrast(colour, plain, backdropOf(link));
      if (ratio >= ENOUGH_CONTRAST) return [];
      if (!linesAround.has(sentence)) linesAround.set(sentence, lineRects(sentence));
      if (!sharesLine(link, linesAround.get(sentence) ?? [])) return [];
      const same = isSameColour(colour, plain);
      const difference = same ? "the colour of" : `${Math.floor(ratio * 100) / 100}:1 contrast with`;
      const detail = `${quoted(link.text)} has no underline, and ${difference} the text around it.`;
      return { fault: same ? "unmarked" : "colourAlone", at: link, detail };
    });
  },
};
