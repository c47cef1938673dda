// Chooses the screens and the screenshots that the personas see. With a baseline, these are only the ones that changed.
import { type Box, intersection } from "../../../findings/box.js";
import type { ChangedScreen, Evidence, PageEvidence, Tile } from "../../evidence.js";

export interface Picture {
  tile: Tile;
  caption: string;
  /** The changed regions, which are outlined in the picture. */
  regions: Box[];
  /** When there are too many pictures, those with the lowest numbers are kept. */
  priority: number;
}

function changeOn(
  { route, viewport, state }: PageEvidence,
  changes: readonly ChangedScreen[],
): ChangedScreen | undefined {
  return changes.find((each) => each.route === route && each.viewport === viewport && each.state?.name === state?.name);
}

/** Returns the screens of these routes, without those that look as they do on the baseline. */
export function screensToShow({ pages, baseline }: Evidence, routes: readonly string[]): PageEvidence[] {
  const differs = (page: PageEvidence): boolean =>
    page.before?.changed.length !== 0 || changeOn(page, baseline?.changes ?? []) !== undefined;
  return pages.filter((page) => routes.includes(page.route) && differs(page));
}

function span({ box }: Tile): string {
  return `from y=${Math.round(box.y)} to y=${Math.round(box.y + box.height)}`;
}

function within(tile: Tile, regions: readonly Box[]): Box[] {
  return regions.filter((region) => intersection(region, tile.box));
}

/** Lists one build's tiles that hold some of `near`, or its first if none does. Only `regions` are outlined. */
function changedTiles(side: string, tiles: readonly Tile[], regions: readonly Box[], near = regions): Picture[] {
  const touched = tiles.filter((tile) => within(tile, near).length > 0);
  return (touched.length > 0 ? touched : tiles.slice(0, 1)).map((tile, index) => ({
    tile,
    caption: `${side} the change, ${span(tile)}`,
    regions: within(tile, regions),
    priority: index,
  }));
}

/** Lists the baseline's picture of a screen that the change removed. */
export function picturesOfRemoved({ before }: ChangedScreen): Picture[] {
  return changedTiles("BEFORE", before, []);
}

/**
 * Lists the pictures of one screen, in the order in which a persona should see them. A changed screen is shown where it
 * differs, before and after. Any other is shown whole: first screens have the highest priority, and then the entry page.
 */
export function picturesOf(page: PageEvidence, changes: readonly ChangedScreen[], isEntry: boolean): Picture[] {
  const acted = page.interactions.map((tile) => ({
    tile,
    caption: tile.description,
    regions: [],
    priority: isEntry ? 2 : 4.5,
  }));
  const change = changeOn(page, changes);
  const before = change?.before ?? page.before?.tiles ?? [];
  if (before.length === 0) {
    const whole = page.tiles.map((tile, index) => ({
      tile,
      caption: span(tile),
      regions: [],
      priority: index === 0 ? 0 : (isEntry ? 1 : 3) + index,
    }));
    return [...whole, ...acted];
  }
  const regions = change?.regions ?? { before: [], after: page.before?.changed ?? [] };
  const either = (own: Box[], other: Box[]): Box[] => (own.length > 0 ? own : other);
  return [
    ...changedTiles("BEFORE", before, regions.before, either(regions.before, regions.after)),
    ...changedTiles("AFTER", page.tiles, regions.after, either(regions.after, regions.before)),
    ...acted,
  ];
}
