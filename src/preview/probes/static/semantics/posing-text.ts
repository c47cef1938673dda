import type { Dom, PageNode } from "../../../page/dom.js";
import { isInRemark } from "../../../page/exceptions/remarks.js";
import { closest, isControl } from "../../../page/roles.js";
import { fontSize, isBold, isInline, textHolder } from "../../../page/text-layout.js";
import { letterCount } from "../../../page/words.js";

// Finds plain text that is styled or typed to look like a heading or a list, without the markup that says so.

const LONGEST_HEADING = 70;
const HAS_OWN_MEANING = /^(label|legend|caption|figure|blockquote|table|dl|li|pre|address|svg|dialog)$/;
const BULLET = /^(?:[•·▪◦‣●]|[*–-](?=\s))\s*\S/;
const FEWEST_ITEMS = 3;

/** Whether a short phrase stands out, by size or weight, above the prose, list, table or form that follows it. */
function looksLikeHeading(node: PageNode, next: PageNode): boolean {
  const { text } = node;
  // Long text, sentences, prices and figures are often large or bold without being headings.
  if (
    text.length > LONGEST_HEADING ||
    /[.,:;!。]$|\p{Sc}|^\d+\S*$/u.test(text) ||
    letterCount(text) < 0.6 * text.length ||
    text.length < 3
  )
    return false;
  const [title, body] = [textHolder(node), textHolder(next)];
  if (title.ownText !== text || closest(title, (up) => up === node || isControl(up) || up.role === "heading") !== node)
    return false;
  if (isBold(body) || next.box.y < node.box.y + node.box.height - 2) return false;
  const scale = fontSize(title) / fontSize(body);
  if (/^(list|table|form)$/.test(next.role)) return isBold(title) && fontSize(title) >= 18 && scale >= 1.25;
  const isProse =
    body.ownText.length >= (/[.!?。]$/.test(body.ownText) ? 15 : 30) &&
    !closest(body, (up) => up.role === "heading" || isControl(up));
  if (!isProse) return false;
  if (fontSize(title) >= 18 && scale >= (isBold(title) ? 1.15 : 1.4)) return true;
  // Bold text alone may be a name above a message, so it counts only as a paragraph of its own above a long paragraph.
  return isBold(title) && scale >= 1 && node.tag === "p" && next.tag === "p" && body.ownText.length >= 80;
}

export function posingHeadings(dom: Dom): { node: PageNode; next: PageNode }[] {
  return dom.nodes.flatMap((parent) => {
    if (parent.chrome || parent.children.length < 2 || parent.ownText) return [];
    const siblings = parent.children.filter((child) => child.text);
    return siblings.flatMap((node, i) => {
      const next = siblings[i + 1];
      if (!next || node.role || !/^(p|div|span|b|strong|font|big)$/.test(node.tag)) return [];
      const isSubtitle = siblings[i - 1]?.role === "heading" && !isBold(textHolder(node));
      if (isSubtitle || !looksLikeHeading(node, next)) return [];
      const excused = (up: PageNode): boolean =>
        HAS_OWN_MEANING.test(up.tag) || isControl(up) || /^(heading|alert|status)$/.test(up.role);
      return closest(parent, excused) || isInRemark(parent.element) ? [] : { node, next };
    });
  });
}

/** Counts the longest run of lines that start with a bullet, or with the numbers 1, 2, 3 and so on. */
function longestRun(lines: string[]): number {
  let [bullets, numbers, longest] = [0, 0, 0];
  for (const line of lines) {
    bullets = BULLET.test(line) ? bullets + 1 : 0;
    const number = Number(/^(\d+)[.)]\s+\S/.exec(line)?.[1]);
    numbers = number === numbers + 1 ? number : Number(number === 1);
    longest = Math.max(longest, bullets, numbers);
  }
  return longest;
}

/** Returns the lines that could be typed list items: the text between `<br>` tags, or else the short child blocks. */
function linesOf(node: PageNode): string[] {
  if (!node.children.some((child) => child.tag === "br")) {
    const isLine = (child: PageNode): boolean =>
      /^(p|div)$/.test(child.tag) && !child.role && child.text.length < 150 && child.ownText !== "" && !isInline(child);
    return node.children.map((child) => (/^[^\p{L}]/u.test(child.text) && isLine(child) ? child.text : ""));
  }
  return [...node.element.childNodes]
    .map((child) =>
      child.nodeName === "BR" ? "\n" : child instanceof Comment ? "" : child.textContent?.replace(/\s+/g, " "),
    )
    .join("")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

export function posingLists(dom: Dom): { node: PageNode; items: number }[] {
  return dom.visible.flatMap((node) => {
    const items = node.text && node.children.length >= FEWEST_ITEMS - 1 ? longestRun(linesOf(node)) : 0;
    return items < FEWEST_ITEMS || closest(node, (up) => /^(pre|code|samp)$/.test(up.tag)) ? [] : { node, items };
  });
}
