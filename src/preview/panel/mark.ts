import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Box } from "../../findings/box.js";
import { intersection, rounded } from "../../findings/box.js";
import { type Finding, pageLocations } from "../../findings/finding.js";
import type { Evidence, Tile } from "../evidence.js";
import { encodePng } from "./png.js";

const MARGIN = 48;
const SMALLEST = { width: 480, height: 200 };
const STROKE = 3;
const MAGENTA = [224, 0, 112, 255];

/** Decoding is the slow part, and most findings are on the same few tiles. */
const decoded = new WeakMap<Tile, { width: number; height: number; data: Uint8Array }>();

/** Finds the first of a finding's places that a tile shows, and gives its box in that tile's own pixels. */
function findInTiles(evidence: Pick<Evidence, "pages">, finding: Finding): { tile: Tile; mark: Box } | undefined {
  for (const { route, viewport, box } of pageLocations(finding)) {
    const page = evidence.pages.find((page) => page.route === route && page.viewport === viewport);
    for (const tile of page?.tiles ?? []) {
      const seen = box && intersection(rounded(box), rounded(tile.box));
      if (seen) return { tile, mark: { ...seen, x: seen.x - tile.box.x, y: seen.y - tile.box.y } };
    }
  }
  return undefined;
}

/** Returns the start and size of the crop along one axis. It is centred on the element, and stays inside the image. */
function cropRange(start: number, length: number, least: number, limit: number): [number, number] {
  const size = Math.min(limit, Math.max(least, length + 2 * MARGIN));
  return [Math.max(0, Math.min(limit - size, Math.round(start + length / 2 - size / 2))), size];
}

/**
 * Writes a PNG of the finding's element, outlined, with a little of the page around it, into the evidence folder.
 * Returns undefined when no tile shows any of the finding's places. It needs no browser.
 */
export async function markFinding(
  evidence: Pick<Evidence, "folder" | "pages">,
  finding: Finding,
): Promise<{ path: string; data: Uint8Array } | undefined> {
  const found = findInTiles(evidence, finding);
  if (!found) return undefined;
  const { tile, mark } = found;
  const { default: jpeg } = await import("jpeg-js");
  const image = decoded.get(tile) ?? jpeg.decode(await readFile(join(evidence.folder, tile.path)), { useTArray: true });
  decoded.set(tile, image);
  const [left, width] = cropRange(mark.x, mark.width, SMALLEST.width, image.width);
  const [top, height] = cropRange(mark.y, mark.height, SMALLEST.height, image.height);

  const rows = Array.from({ length: height }, (_, row) => {
    const from = ((top + row) * image.width + left) * 4;
    return image.data.slice(from, from + width * 4);
  });
  const gap = 2 * STROKE;
  const [x0, x1] = [Math.max(0, mark.x - left - gap), Math.min(width, mark.x - left + mark.width + gap)];
  const [y0, y1] = [Math.max(0, mark.y - top - gap), Math.min(height, mark.y - top + mark.height + gap)];
  for (let y = y0; y < y1; y++) {
    for (let x = x0; x < x1; x++) {
      if (Math.min(x - x0, x1 - 1 - x, y - y0, y1 - 1 - y) < STROKE) rows[y]?.set(MAGENTA, x * 4);
    }
  }

  const data = encodePng(rows);
  const path = `marked/${finding.id.replace(/[^\w-]/g, "_")}.png`;
  await mkdir(join(evidence.folder, "marked"), { recursive: true });
  await writeFile(join(evidence.folder, path), data);
  return { path, data };
}
