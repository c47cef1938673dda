import type { Dom, PageNode } from "../../../page/dom.js";
import { isNavigationTable } from "../../../page/exceptions/tables.js";
import { closest } from "../../../page/roles.js";
import { blockOf, fontSize, showsOwnText, textHolder } from "../../../page/text-layout.js";
import { letterCount, quoted } from "../../../page/words.js";
import type { Hit, PageProbe } from "../../probe.js";
import { cssOnlyText } from "./css-content.js";
import { posingHeadings, posingLists } from "./posing-text.js";

// The `semantics` rule finds meaning that sighted readers get from the layout and that the markup lacks: fake headings
// and lists, tables without headers, text laid out in the wrong direction, and words that only CSS holds.

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/gu;
const ROWS_READ = 20;

type Kind = "posingHeading" | "posingList" | "noHeaders" | "nestedTable" | "direction" | "cssContent";
type Found = Hit<Kind, PageNode>;

function tableFaults(node: PageNode): Found[] {
  const table = node.element;
  if (!node.visible || node.role !== "table" || !(table instanceof HTMLTableElement)) return [];
  const cell = closest(node.parent, (up) => up.tag === "th" || up.tag === "td");
  if (cell?.tag === "th")
    return [{ fault: "nestedTable", at: node, detail: "It is inside a header cell of another table." }];
  if (table.querySelector("th,[role=columnheader],[role=rowheader],[scope],[headers]")) return [];
  // These give away a table that is there for layout, or for a code listing's line numbers.
  if (table.querySelector("table,h1,h2,h3,h4,nav,form,pre,ul,label") || isNavigationTable(table)) return [];
  const rows = [...table.rows]
    .slice(0, ROWS_READ)
    .map((row) => [...row.cells].map((each) => each.textContent?.trim() ?? ""));
  const columns = Math.max(0, ...rows.map((cells) => cells.length));
  const regular = rows.filter((cells) => cells.length === columns && cells.filter(Boolean).length >= 2);
  const topRow = [...(table.rows[0]?.cells ?? [])];
  const looksHeaded = topRow.every((top) => Number(getComputedStyle(top.firstElementChild ?? top).fontWeight) >= 600);
  // A data table has several full rows of short cells. Two plain columns could be layout, so they need a third row.
  const isData =
    regular.length >= (columns > 2 || looksHeaded ? 2 : 3) && regular.flat().every((text) => text.length <= 200);
  if (!isData || regular.length < rows.length / 2) return [];
  return [
    { fault: "noHeaders", at: node, detail: `${table.rows.length} rows of ${columns} columns, and no header cell.` },
  ];
}

function directionFaults(dom: Dom): Found[] {
  return dom.nodes.flatMap((node): Found | [] => {
    if (node.ownText.length < 12 || !showsOwnText(node)) return [];
    const text = node.ownText.slice(0, 200);
    const rightToLeft = text.match(RIGHT_TO_LEFT)?.length ?? 0;
    const { direction } = node.style;
    if (rightToLeft === 0 && direction === "ltr") return [];
    const [share, words] = [rightToLeft / letterCount(text), text.split(" ").length];
    const { unicodeBidi } = node.style;
    const isForced = unicodeBidi.includes("override");
    // Latin names and labels are common in right-to-left pages, so there it takes a whole sentence or a forced
    // direction.
    const wrong =
      direction === "ltr"
        ? share > 0.7 && words >= 3
        : share === 0 && (isForced || (words >= 4 && /[.!?]$/.test(text)));
    // The browser orders a phrase inside a sentence by itself.
    const standsAlone = isForced || blockOf(node).text === node.text;
    if (!wrong || !standsAlone || [node, blockOf(node)].some((each) => each.style.unicodeBidi === "plaintext"))
      return [];
    const [written, laidOut] =
      direction === "ltr" ? ["right to left", "left to right"] : ["left to right", "right to left"];
    return { fault: "direction", at: node, detail: `${quoted(text)} is written ${written}, and laid out ${laidOut}.` };
  });
}

export const semantics: PageProbe<Kind> = {
  rule: "semantics",
  owner: "a11y",
  viewports: "once",
  faults: {
    posingHeading: {
      severity: "medium",
      title: "Styled text poses as a heading",
      why: "Screen reader users move through a page by its headings, and never land on this one.",
      fix: "Use a heading element of the right level, and keep the style.",
      wcag: "1.3.1",
      sameAsAxe: ["p-as-heading"],
    },
    posingList: {
      severity: "medium",
      title: "Typed bullets or numbers pose as a list",
      why: "A screen reader cannot say how many items there are, or move between them.",
      fix: "Use <ul> or <ol>, with an <li> for each item.",
      wcag: "1.3.1",
    },
    noHeaders: {
      severity: "high",
      title: "A data table has no headers",
      why: "A screen reader reads each value without saying which row or column it belongs to.",
      fix: 'Mark the header cells with <th>, or give a table that is only layout role="presentation".',
      wcag: "1.3.1",
      sameAsAxe: ["td-has-header"],
    },
    nestedTable: {
      severity: "medium",
      title: "A table is nested in a header cell",
      why: "A screen reader says the whole inner table as the header of every cell under it.",
      fix: "Split it into two tables, or use a second row of headers.",
      wcag: "1.3.1",
    },
    direction: {
      severity: "medium",
      title: "Text runs in the wrong direction",
      why: "Punctuation and numbers land at the wrong end, and lines start on the wrong side.",
      fix: 'Set dir to match the language, or dir="auto" for text that people type.',
      wcag: "1.3.2",
    },
    cssContent: {
      severity: "medium",
      title: "Words exist only in a style sheet",
      why: "They cannot be found, copied or translated, and are lost in reader mode and with a person's own styles.",
      fix: "Put the words in the HTML, and keep CSS content for decoration.",
      wcag: "1.3.1",
    },
  },
  find: (dom) => [
    ...posingHeadings(dom).map(({ node, next }): Found => {
      const [own, body] = [node, next].map((each) => Math.round(fontSize(textHolder(each))));
      const look = `${own} px, weight ${textHolder(node).style.fontWeight}`;
      return {
        fault: "posingHeading",
        at: node,
        detail: `${quoted(node.text)} is a <${node.tag}> at ${look}, above ${body} px text.`,
      };
    }),
    ...posingLists(dom).map(
      ({ node, items }): Found => ({
        fault: "posingList",
        at: node,
        detail: `${items} lines start with a typed marker.`,
      }),
    ),
    ...dom.withTag("table").flatMap(tableFaults),
    ...directionFaults(dom),
    ...cssOnlyText(dom).map(
      ({ node, text }): Found => ({ fault: "cssContent", at: node, detail: `${quoted(text)} comes from CSS content.` }),
    ),
  ],
};
