// The pictures of the HTML report. Each screenshot is embedded once, and every view of it refers to that copy.
import type { Box } from "../../../findings/box.js";
import type { Crop, CropPair, Screen, Shot } from "../crop.js";
import { type Markup, markup } from "./markup.js";

export interface Gallery {
  screens: Screen[];
  /** The parts in which each change is shown, by the change's id. */
  changes: Map<string, CropPair[]>;
  /** The JPEG of each shot, by its path, with the id of its element. */
  pictures: Map<string, { id: string; data: Uint8Array }>;
  /** Whether long pages were cut short to keep the file small. */
  isCut: boolean;
}

/** Each symbol is a unit square, which a view stretches over the box of its shot. */
export function embeddedPictures({ pictures }: Gallery): Markup {
  const symbols = [...pictures.values()].map(({ id, data }) => {
    const source = { source: Buffer.from(data).toString("base64") };
    return markup`<symbol id="${id}" viewBox="0 0 1 1" preserveAspectRatio="none"><image width="1" height="1" preserveAspectRatio="none" href="data:image/jpeg;base64,${source}"/></symbol>`;
  });
  return markup`<svg class="library" aria-hidden="true">${symbols}</svg>`;
}

function position({ x, y, width, height }: Box): Markup {
  return markup`x="${x}" y="${y}" width="${width}" height="${height}"`;
}

/** Draws a part of a page, with a frame a little outside each of its regions. */
export function picture({ pictures }: Gallery, { box, tiles, regions }: Crop, label: string): Markup {
  const image = (shot: Shot): Markup => markup`<use href="#${pictures.get(shot.path)?.id}" ${position(shot.box)}/>`;
  const frame = ({ x, y, width, height }: Box): Markup =>
    markup`<rect ${position({ x: x - 4, y: y - 4, width: width + 8, height: height + 8 })} rx="4"/>`;
  return markup`<svg class="picture" viewBox="${box.x} ${box.y} ${box.width} ${box.height}" role="img" aria-label="${label}">${tiles.map(image)}${regions.map(frame)}</svg>`;
}
