// What a terminal report says about the rounds before this one.
import type { FixedFinding } from "../findings/finding.js";
import type { History } from "./subject.js";
import { hanging, listLines, type Terminal } from "./terminal.js";

/** A first round that has just run needs no line. */
export function roundLines(history: History | undefined, terminal: Terminal): string[] {
  if (!history || (history.round === 1 && !history.reused)) return [];
  const reuse = `Unchanged since round ${history.round}, so no model was called. Add --fresh to start again.`;
  return [hanging("  ", history.reused ? reuse : `This is round ${history.round}.`, terminal)];
}

export function closedBlocks(
  fixed: readonly FixedFinding[],
  history: History | undefined,
  terminal: Terminal,
): string[][] {
  if (!history) return [];
  return [
    listLines(
      `Fixed in round ${history.round}`,
      fixed.map(({ id, title }) => `${title} (${id})`),
      terminal,
    ),
    listLines(
      "Dismissed on this machine only",
      history.dismissed.map(({ id, title, reason }) => `${title} (${id}): ${reason}`),
      terminal,
    ),
  ];
}
