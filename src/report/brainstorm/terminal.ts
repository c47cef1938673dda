import type { Brainstorm } from "../../findings/brainstorm.js";
import { plain } from "../../text/escape.js";
import { hanging, inline, type Terminal } from "../terminal.js";
import { contributions, evolution, nameOf, reasons, scoreCaption, scoreTable } from "./wording.js";

/** Pads a table's cells into columns. The first two hold names and align left, and the scores align right. */
function aligned(table: string[][]): string[] {
  const rows = table.map((row) => row.map(inline));
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (text: string, column: number): string =>
    column < 2 ? text.padEnd(widthOf(column)) : text.padStart(widthOf(column));
  return rows.map((row) => `  ${row.map(pad).join("  ")}`);
}

export function brainstormTerminal(result: Brainstorm, terminal: Terminal): string {
  const { bold, cyan, yellow } = terminal.colors;
  const { best, originals, passes, warnings } = result;
  const list = (heading: string, items: string[]): string[] =>
    items.length > 0 ? [[heading, ...items.map((item) => hanging("  - ", inline(item), terminal))].join("\n")] : [];
  const titled = (title: string, text: string): string => `${bold(cyan(inline(title)))}\n\n${plain(text).trim()}`;
  const texts = best
    ? [titled(best.winner.proposal.title, best.text)]
    : originals.map((original) => titled(`${original.title} (${nameOf(original)})`, original.text));
  return [
    ...texts,
    ...list(bold("How it evolved"), evolution(result)),
    ...list(bold("Why it won"), reasons(result)),
    ...list(bold("Who contributed what"), contributions(result)),
    ...passes.map((pass) => [bold(scoreCaption(pass)), ...aligned(scoreTable(pass))].join("\n")),
    ...list(bold(yellow("Warnings")), warnings),
  ].join("\n\n");
}
