import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { changeCrops, type Shot } from "../../../report/panel/crop.js";
import type { Gallery } from "../../../report/panel/html/gallery.js";
import type { Evidence } from "../../evidence.js";

/** This limit keeps the HTML file near 30 MB with fifty routes. */
const MAX_TILES = 240;

/**
 * Reads the screenshots for the HTML report. Those of the changes come first. If the rest are too many, every page
 * keeps only its top tiles.
 */
export async function loadGallery({ pages, baseline, folder }: Evidence): Promise<Gallery> {
  const changes = new Map(baseline?.changes.map((change) => [change.id, changeCrops(change)]));
  const ofChanges = [...changes.values()]
    .flat()
    .flatMap(({ before, after }) => [...(before?.tiles ?? []), ...(after?.tiles ?? [])]);
  const kept = new Set(ofChanges.map(({ path }) => path));
  const isNew = ({ path }: Shot): boolean => !kept.has(path);
  const room = MAX_TILES - kept.size;
  const isCut = pages.flatMap(({ tiles }) => tiles).filter(isNew).length > room;
  const perPage = isCut ? Math.max(1, Math.floor(room / pages.length)) : undefined;
  const screens = pages.map((page) => ({ ...page, tiles: page.tiles.slice(0, perPage) }));

  const pictures: Gallery["pictures"] = new Map();
  for (const { path } of [...ofChanges, ...screens.flatMap(({ tiles }) => tiles)]) {
    if (!pictures.has(path))
      pictures.set(path, { id: `shot-${pictures.size}`, data: await readFile(join(folder, path)) });
  }
  return { screens, changes, pictures, isCut };
}
