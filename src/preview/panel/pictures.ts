import type { Box } from "../../findings/box.js";
import type { PageEvidence, Tile } from "../evidence.js";

export interface Picture {
  page: PageEvidence;
  tile: Tile;
  caption: string;
  /** When there are too many pictures, those with the lowest numbers are kept. */
  priority: number;
}

function crosses(a: Box, b: Box): boolean {
  return a.y < b.y + b.height && b.y < a.y + a.height;
}

function span({ box }: Tile): string {
  return `from y=${Math.round(box.y)} to y=${Math.round(box.y + box.height)}`;
}

/**
 * Lists all pictures of one page, in the order in which a persona should see them. First screens have the highest
 * priority, then the changed parts, and the entry page comes before other pages.
 */
export function picturesOf(page: PageEvidence, isEntry: boolean): Picture[] {
  const isChanged = (tile: Tile): boolean => page.before?.changed.some((box) => crosses(box, tile.box)) ?? false;
  const changed = page.tiles.filter(isChanged);
  const screens = page.tiles.map((tile, index) => ({
    tile,
    caption: `${page.before ? "AFTER the change, " : ""}${span(tile)}`,
    priority: index === 0 ? 0 : isChanged(tile) ? 1 + changed.indexOf(tile) : (isEntry ? 1 : 3) + index,
  }));
  const before = (page.before?.tiles ?? []).filter(isChanged).map((tile, index) => ({
    tile,
    caption: `BEFORE the change, ${span(tile)}`,
    priority: 1.5 + index,
  }));
  const states = page.interactions.map((tile) => ({ tile, caption: tile.description, priority: isEntry ? 2 : 4.5 }));
  return [...screens, ...before, ...states].map((picture) => ({ ...picture, page }));
}
