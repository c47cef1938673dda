import { grouped } from "../../grouped.js";
import type { PageNode } from "../../page/dom.js";
import { closest, isControl } from "../../page/roles.js";
import { blockOf, fontSize, lineRects, showsOwnText } from "../../page/text-layout.js";
import { letterCount } from "../../page/words.js";
import type { Hit, PageProbe } from "../probe.js";

// The `readability` rule finds running text that is hard to read: tiny, cramped, justified, in very long lines, or in
// long stretches of capitals or italics. Headings, code and controls are not running text, and are left alone.

const MOST_PASSAGES = 1000;
/** These lengths are in characters. Text shorter than a phrase is a label or a caption, which is only glanced at. */
const PHRASE = 25;
const SENTENCE = 80;
const PARAGRAPH = 250;
/** This is twice the 80 that WCAG advises. Many well-read sites lie between the two. */
const LONGEST_LINE = 160;
const NOT_PROSE = /^(pre|code|kbd|samp|svg|math|textarea|select|sub|sup)$/;

type Kind = "tiny" | "cramped" | "longLines" | "justified" | "capitals" | "italics";
interface Passage {
  block: PageNode;
  /** The elements that hold the passage's text. The one with the most text comes first. */
  parts: [PageNode, ...PageNode[]];
  length: number;
}

/** Counts a passage's lines, and estimates the characters in its widest line. */
function linesOf({ parts }: Passage): { count: number; characters: number } {
  const lines: { bottom: number; width: number }[] = [];
  for (const rect of parts.flatMap(lineRects).sort((a, b) => a.bottom - b.bottom)) {
    const last = lines.at(-1);
    if (last && rect.bottom - last.bottom < rect.height / 3) last.width += rect.width;
    else lines.push({ bottom: rect.bottom, width: rect.width });
  }
  const [total, widest] = lines.reduce(([sum, most], { width }) => [sum + width, Math.max(most, width)], [0, 0]);
  const length = parts.reduce((sum, part) => sum + part.ownText.length, 0);
  return { count: lines.length, characters: total > 0 ? Math.round((length * widest) / total) : 0 };
}

function isInCapitals({ ownText, style }: PageNode): boolean {
  if (ownText.length < 60) return false;
  const shown = style.textTransform === "uppercase" ? ownText.toUpperCase() : ownText;
  const capitals = shown.replace(/\P{Lu}+/gu, "").length;
  return capitals >= 50 && capitals > 0.95 * letterCount(shown) && shown.split(" ").length >= 10;
}

function faultsOf(passage: Passage): [Kind, string][] {
  const { block, parts, length } = passage;
  const [main] = parts;
  const size = fontSize(main);
  const found: [Kind, string][] = [];
  // The longer the text is, the larger it must be.
  if (size < (length >= SENTENCE ? 11.5 : length >= SENTENCE / 2 ? 10.5 : 10))
    found.push(["tiny", `${length} characters at ${+size.toFixed(1)} px.`]);
  if (size >= 24) return found;

  if (isInCapitals(main)) found.push(["capitals", `${main.ownText.length} characters in capitals.`]);
  if (length < SENTENCE) return found;
  const isQuotation = closest(main, (up) => /^(blockquote|q|figure)$/.test(up.tag));
  if (main.ownText.length >= (isQuotation ? 400 : 140) && main.style.fontStyle !== "normal")
    found.push(["italics", `${main.ownText.length} characters in italics.`]);

  const leading = Math.max(...[main, block].map((node) => Number.parseFloat(node.style.lineHeight))) / size;
  // Chinese and Japanese are justified by custom, and their even characters open no gaps.
  const justified = block.style.textAlign === "justify" && main.ownText.split(" ").length >= 10;
  const mayBeLong = length >= PARAGRAPH && block.box.width > (size * LONGEST_LINE) / 3;
  // Measuring lines is slow, so it is skipped when no fault could follow. `line-height: normal` makes `leading` NaN.
  if (!(leading < 1.15) && !justified && !mayBeLong) return found;
  const { count, characters } = linesOf(passage);
  if (count > 1 && leading < 1.15) found.push(["cramped", `${count} lines at a line height of ${leading.toFixed(2)}.`]);
  if (count > 1 && justified) found.push(["justified", `${count} justified lines.`]);
  if (mayBeLong && characters > LONGEST_LINE) found.push(["longLines", `About ${characters} characters to a line.`]);
  return found;
}

export const readability: PageProbe<Kind> = {
  rule: "readability",
  owner: "brand",
  viewports: ["desktop", "mobile"],
  faults: {
    tiny: {
      severity: "medium",
      title: "Body text is tiny",
      why: "Many people cannot read sentences at this size without zooming.",
      fix: "Set running text at 16 px or so, and small print at no less than 12 px.",
    },
    cramped: {
      severity: "medium",
      title: "Lines of text are cramped",
      why: "When lines nearly touch, readers lose their place, most of all those with dyslexia or low vision.",
      fix: "Set line-height to about 1.5.",
      wcag: "1.4.8",
    },
    longLines: {
      severity: "medium",
      title: "Lines of text are too long",
      why: "After a very long line the eye has trouble finding the start of the next.",
      fix: "Limit the column, for instance with max-width: 70ch.",
      wcag: "1.4.8",
    },
    justified: {
      severity: "medium",
      title: "Body text is justified",
      why: "Uneven gaps between words make text harder to follow for people with dyslexia.",
      fix: "Use text-align: start.",
      wcag: "1.4.8",
    },
    capitals: {
      severity: "medium",
      title: "A long passage is in capitals",
      why: "Capitals give every word the same outline, which slows reading.",
      fix: "Use sentence case, and keep capitals for short labels.",
    },
    italics: {
      severity: "medium",
      title: "A long passage is in italics",
      why: "Slanted letters are harder to tell apart at length.",
      fix: "Set the passage upright, and keep italics for a few words.",
    },
  },
  find(dom) {
    const passages = grouped(dom.nodes.filter(showsOwnText), blockOf).flatMap((parts): Passage[] => {
      const length = parts.reduce((sum, part) => sum + part.ownText.length, 0);
      if (length < PHRASE) return [];
      const [main] = parts.sort((a, b) => b.ownText.length - a.ownText.length);
      const isOther = (up: PageNode): boolean =>
        NOT_PROSE.test(up.tag) ||
        /^(heading|img)$/.test(up.role) ||
        (isControl(up) && up.role !== "link") ||
        up.element.getAttribute("aria-hidden") === "true";
      return closest(main, isOther) ? [] : [{ block: blockOf(main), parts, length }];
    });
    return dom
      .sample(passages, MOST_PASSAGES, "passages")
      .flatMap((passage) =>
        faultsOf(passage).map(([fault, detail]): Hit<Kind, PageNode> => ({ fault, at: passage.block, detail })),
      );
  },
};
