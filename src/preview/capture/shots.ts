import type { Box } from "../../findings/box.js";
import type { Interaction } from "../evidence.js";
import type { Place } from "../page/dom.js";
import { photograph } from "./browser/pictures.js";
import type { Tab } from "./browser/tab.js";
import type { Driver } from "./drive.js";
import type { Survey } from "./functions.page.js";

/** Models refuse or shrink a picture with a longer side. */
const LONGEST_SIDE = 2000;
const TILE_HEIGHT = 1800;
const MOST_TILES = 4;
const MOST_EXTRA_TILES = 3;
const MARGIN = 80;

/** Writes one of this page's files into the evidence folder, and returns its path there. */
export type Save = (name: string, data: Buffer | string) => Promise<string>;

/** Cuts the page into screenshots: the first screen, then taller tiles down to the end of the page or the limit. */
export function tileBoxes({ size, screen }: Pick<Survey, "size" | "screen">): Box[] {
  const width = Math.min(screen.width, LONGEST_SIDE);
  const boxes = [{ x: 0, y: 0, width, height: Math.min(screen.height, LONGEST_SIDE) }];
  for (let y = boxes[0]?.height ?? 0; y < size.height - 8 && boxes.length < MOST_TILES; y += TILE_HEIGHT) {
    boxes.push({ x: 0, y, width, height: Math.min(TILE_HEIGHT, size.height - y) });
  }
  return boxes;
}

/** Adds a few strips further down the page, so that a finding below the last tile has a picture too. */
export function extraBoxes(tiles: Box[], wanted: Box[], pageHeight: number): Box[] {
  const boxes = [...tiles];
  for (const { y } of wanted.toSorted((a, b) => a.y - b.y)) {
    const last = boxes.at(-1);
    if (!last || y < last.y + last.height || y >= pageHeight || boxes.length >= tiles.length + MOST_EXTRA_TILES)
      continue;
    const top = Math.max(last.y + last.height, y - 2 * MARGIN);
    boxes.push({ ...last, y: top, height: Math.min(600, pageHeight - top) });
  }
  return boxes.slice(tiles.length);
}

/** Adds a margin to a box, and keeps the result on the screen. */
function around(box: Box, screen: Box): Box {
  const [x, y] = [Math.max(screen.x, box.x - 2 * MARGIN), Math.max(screen.y, box.y - MARGIN)];
  const right = Math.min(screen.x + screen.width, box.x + box.width + 2 * MARGIN, x + LONGEST_SIDE);
  const bottom = Math.min(screen.y + screen.height, box.y + box.height + MARGIN, y + LONGEST_SIDE);
  return { x: Math.round(x), y: Math.round(y), width: Math.round(right - x), height: Math.round(bottom - y) };
}

const DESCRIPTIONS: Record<Interaction["kind"], string> = {
  hover: "The main action, hovered",
  focus: "The main action, focused",
  menu: "The menu, after its button was pressed",
  form: "The first form, filled with sample values and not submitted",
};

/** Performs one interaction on a restored page and photographs it. Returns nothing if the element cannot be shown. */
export async function interact(
  tab: Tab,
  driver: Driver,
  kind: Interaction["kind"],
  at: Place,
  save: Save,
): Promise<Interaction[]> {
  await driver.restore();
  const view = await tab.call("bringIntoView", at);
  if (!view) return [];
  const { box, screen } = view;
  if (kind === "hover") await tab.page.mouse.move(box.x - screen.x + box.width / 2, box.y - screen.y + box.height / 2);
  else if (kind === "form") await tab.call("fill", at);
  else await tab.call("use", at, kind === "menu" ? "click" : "focus");
  if (kind === "menu" || kind === "form") driver.markChanged();
  await tab.step("react");
  const clip = around(kind === "menu" ? screen : box, screen);
  if (clip.width < 1 || clip.height < 1) return [];
  const path = await save(`${kind}.jpg`, await photograph(tab, clip, "jpeg"));
  return [{ kind, path, box: clip, selector: at.selector, description: DESCRIPTIONS[kind] }];
}
