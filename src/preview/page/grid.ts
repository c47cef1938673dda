// Finds boxes that overlap or lie near each other. A grid of cells keeps this fast on pages with thousands of boxes.

import type { Box } from "../../findings/box.js";

const CELL = 96;
/** These two limits bound the work for a giant box, and for a pile of boxes on one spot. */
const MOST_CELLS_ACROSS = 40;
const MOST_IN_A_CELL = 64;

function cellsOf({ x, y, width, height }: Box, margin: number): string[] {
  const span = (start: number, length: number): number[] => {
    const first = Math.floor((start - margin) / CELL);
    const count = Math.floor((start + length + margin) / CELL) - first + 1;
    return Array.from({ length: Math.min(count, MOST_CELLS_ACROSS) }, (_, i) => first + i);
  };
  const rows = span(y, height);
  return span(x, width).flatMap((column) => rows.map((row) => `${column} ${row}`));
}

/**
 * Returns a search for the items that may lie within `margin` of a box. An item can be in the result more than once.
 */
export function gridOf<Item extends { box: Box }>(items: Item[]): (box: Box, margin: number) => Item[] {
  const cells = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of cellsOf(item.box, 0)) {
      const cell = cells.get(key) ?? [];
      if (cell.length < MOST_IN_A_CELL) cell.push(item);
      cells.set(key, cell);
    }
  }
  return (box, margin) => cellsOf(box, margin).flatMap((key) => cells.get(key) ?? []);
}

/** Returns the size of the area that two boxes share. A side is negative if the boxes are apart along it. */
export function overlapOf(a: Box, b: Box): { width: number; height: number } {
  return {
    width: Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
    height: Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
  };
}
