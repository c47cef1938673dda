// Cuts, outlines and joins screenshots without a browser.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Box, intersection, rounded } from "../../../findings/box.js";
import type { Tile } from "../../evidence.js";

/** `data` holds the RGBA pixels, row after row. */
export interface Bitmap {
  width: number;
  height: number;
  data: Buffer;
}

export const WHITE = Buffer.from([255, 255, 255, 255]);
const GREY = Buffer.from([228, 228, 228, 255]);
const MAGENTA = Buffer.from([224, 0, 112, 255]);
const STROKE = 3;
/** Decoding is the slow part, and most pictures are cut from the same few tiles. A decoded tile takes up to 16 MB. */
const KEPT_TILES = 6;

export function blank(width: number, height: number, colour: Buffer): Bitmap {
  return { width, height, data: Buffer.alloc(width * height * 4, colour) };
}

/** Copies `source` onto `target` with its corner at `x` and `y`. What falls outside the target is left out. */
export function paste(target: Bitmap, source: Bitmap, x: number, y: number): void {
  const part = intersection({ ...source, x, y }, { ...target, x: 0, y: 0 });
  for (let row = 0; part && row < part.height; row++) {
    const from = ((part.y - y + row) * source.width + part.x - x) * 4;
    source.data.copy(target.data, ((part.y + row) * target.width + part.x) * 4, from, from + part.width * 4);
  }
}

/** Draws a frame a little outside the box, or along the picture's edge where the box reaches it. */
function outline(target: Bitmap, { x, y, width, height }: Box): void {
  const gap = 2 * STROKE;
  const around = { x: x - gap, y: y - gap, width: width + 2 * gap, height: height + 2 * gap };
  const frame = intersection(around, { ...target, x: 0, y: 0 });
  if (!frame) return;
  const [across, down] = [blank(frame.width, STROKE, MAGENTA), blank(STROKE, frame.height, MAGENTA)];
  for (const top of [frame.y, frame.y + frame.height - STROKE]) paste(target, across, frame.x, top);
  for (const left of [frame.x, frame.x + frame.width - STROKE]) paste(target, down, left, frame.y);
}

/** Draws the part of a page that `box` names from the page's tiles, with `regions` outlined. */
export type Painter = (crop: { box: Box; tiles: readonly Tile[]; regions: readonly Box[] }) => Promise<Bitmap>;

/** Makes a painter for the tiles of one evidence folder. */
export function painterIn(folder: string): Painter {
  const decoded = new Map<string, Bitmap>();
  async function read({ path }: Tile): Promise<Bitmap> {
    const { default: jpeg } = await import("jpeg-js");
    const bytes = await readFile(join(folder, path));
    // Tiles are known by their content, since the two builds and the states of a page have many in common.
    const key = createHash("sha256").update(bytes).digest("hex");
    const image = decoded.get(key) ?? jpeg.decode(bytes);
    if (!decoded.has(key) && decoded.size === KEPT_TILES) decoded.clear();
    decoded.set(key, image);
    return image;
  }
  return async ({ box, tiles, regions }) => {
    const { x, y, width, height } = rounded(box);
    const picture = blank(width, height, GREY);
    for (const tile of tiles.filter((each) => intersection(each.box, box))) {
      paste(picture, await read(tile), Math.round(tile.box.x) - x, Math.round(tile.box.y) - y);
    }
    for (const region of regions) outline(picture, rounded({ ...region, x: region.x - x, y: region.y - y }));
    return picture;
  };
}

/** Pictures for a model stay JPEGs, since a PNG of a page with photographs can exceed the limit for one image. */
export async function encodeJpeg(picture: Bitmap): Promise<Uint8Array> {
  const { default: jpeg } = await import("jpeg-js");
  return jpeg.encode(picture, 80).data;
}
