// Chooses the parts of screenshots that show a finding or a change. The HTML report and the picture files use the same.
import { type Box, intersection, union } from "../../findings/box.js";
import { type Finding, type PageLocation, pageLocations, type Viewport } from "../../findings/finding.js";
import type { ScreenState } from "../../findings/preview-review.js";

/** A picture file, in the evidence folder, of the part of a page that `box` covers. */
export interface Shot {
  path: string;
  box: Box;
}

/** One route at one viewport, at rest or in one state. */
export interface Screen {
  route: string;
  viewport: Viewport;
  state?: ScreenState;
  title: string;
  tiles: Shot[];
}

/** The part of a page that `box` names, with the tiles that show it and the regions to outline in it. */
export interface Crop {
  box: Box;
  tiles: Shot[];
  regions: Box[];
}

/** One part of a screen on both builds. A screen that only one build has lacks the other side. */
export interface CropPair {
  before?: Crop;
  after?: Crop;
}

type Size = Pick<Box, "width" | "height">;

const MARGIN = 48;
const SMALLEST = { finding: { width: 480, height: 200 }, change: { width: 640, height: 280 } };
const CLOSE_UP = { width: 640, height: 400 };
/** A change that runs down a long page is shown in up to this many parts. */
const MAX_PARTS = 4;
/** No crop is taller than about one screen, so that it can be taken in at a glance. */
const MAX_HEIGHT = 900;

export function isOnScreen(place: PageLocation, screen: Omit<Screen, "title" | "tiles">): boolean {
  return place.route === screen.route && place.viewport === screen.viewport && place.state === screen.state?.name;
}

function shownBy(tiles: readonly Shot[], boxes: readonly Box[]): Box[] {
  return boxes.filter((box) => tiles.some((tile) => intersection(box, tile.box)));
}

/** The boxes of a finding's elements that a screen's pictures show. */
export function boxesOn(screen: Screen, finding: Finding): Box[] {
  const boxes = pageLocations(finding).flatMap((place) => (place.box && isOnScreen(place, screen) ? [place.box] : []));
  return shownBy(screen.tiles, boxes);
}

/** Moves a box, and shrinks it if it must, so that it lies on the tiles that it touches, or else on the nearest. */
function cropAt(wanted: Box, tiles: readonly Shot[], regions: readonly Box[]): Crop | undefined {
  const distance = ({ box }: Shot): number =>
    Math.max(0, box.y - wanted.y - wanted.height, wanted.y - box.y - box.height);
  const least = Math.min(...tiles.map(distance));
  const near = tiles.filter((tile) => distance(tile) === least);
  if (near.length === 0) return undefined;
  const room = near.map(({ box }) => box).reduce(union);
  const [width, height] = [Math.min(wanted.width, room.width), Math.min(wanted.height, room.height)];
  const x = Math.max(room.x, Math.min(wanted.x, room.x + room.width - width));
  const y = Math.max(room.y, Math.min(wanted.y, room.y + room.height - height));
  const box = { x, y, width, height };
  return {
    box,
    tiles: near.filter((tile) => intersection(tile.box, box)),
    regions: regions.filter((region) => intersection(region, box)),
  };
}

/** Adds a margin to a box, up to at least `smallest`. A box that is too tall keeps its top. */
function padded(box: Box, smallest: Size): Box {
  const width = Math.max(smallest.width, box.width + 2 * MARGIN);
  const height = Math.max(smallest.height, box.height + 2 * MARGIN);
  const [x, y] = [box.x - (width - box.width) / 2, box.y - (height - box.height) / 2];
  return { x: Math.round(x), y: Math.round(y), width, height: Math.min(height, MAX_HEIGHT) };
}

/** Grows a box to take in those of the other boxes that lie near enough for one close-up. */
function withNeighbours(box: Box, others: readonly Box[]): Box {
  return others.reduce((all, other) => {
    const joined = union(all, other);
    return joined.width <= CLOSE_UP.width && joined.height <= CLOSE_UP.height ? joined : all;
  }, box);
}

/** Crops around the first of `places` that a screen shows, and outlines all of the finding's elements in the crop. */
export function findingCrop(
  screens: readonly Screen[],
  finding: Finding,
  places: readonly PageLocation[] = pageLocations(finding),
): { screen: Screen; crop: Crop } | undefined {
  for (const place of places) {
    const screen = screens.find((each) => isOnScreen(place, each));
    const [box] = screen && place.box ? shownBy(screen.tiles, [place.box]) : [];
    if (!screen || !box) continue;
    const boxes = boxesOn(screen, finding);
    const crop = cropAt(padded(withNeighbours(box, boxes), SMALLEST.finding), screen.tiles, boxes);
    if (crop) return { screen, crop };
  }
  return undefined;
}

/** Joins regions, from the top down, for as long as one crop can hold them. */
function bandsOf(regions: readonly Box[]): Box[] {
  const bands: Box[] = [];
  for (const region of regions.toSorted((a, b) => a.y - b.y)) {
    const last = bands.at(-1);
    const joined = last && union(last, region);
    if (joined && joined.height + 2 * MARGIN <= MAX_HEIGHT) bands[bands.length - 1] = joined;
    else bands.push(region);
  }
  return bands;
}

/**
 * Crops a change on both builds, in one or more parts. Each side is cropped at its own regions, since content
 * above may have moved them. A change with no region in its pictures is shown by its first screen.
 */
export function changeCrops(change: {
  before: Shot[];
  after: Shot[];
  regions: { before: Box[]; after: Box[] };
}): CropPair[] {
  const { before, after, regions } = change;
  const [old, now] = [bandsOf(shownBy(before, regions.before)), bandsOf(shownBy(after, regions.after))];
  const pairAt = (there: Box, here: Box): CropPair => ({
    before: cropAt(there, before, regions.before),
    after: cropAt(here, after, regions.after),
  });
  const leading = now.length > 0 ? now : old;
  if (leading.length === 0) {
    const first = (after[0] ?? before[0])?.box;
    const top = first && { ...first, height: Math.min(first.height, MAX_HEIGHT) };
    return top ? [pairAt(top, top)] : [];
  }
  return leading.slice(0, MAX_PARTS).map((band, index) => {
    // Where the builds have different numbers of bands, only one that lies beside this band is surely its partner.
    const isBeside = ({ y, height }: Box): boolean => y < band.y + band.height + MARGIN && band.y < y + height + MARGIN;
    const partner = (old.length === leading.length ? old[index] : old.find(isBeside)) ?? band;
    const shift = isBeside(partner) ? 0 : partner.y - band.y;
    const here = padded(union(band, { ...partner, y: partner.y - shift }), SMALLEST.change);
    return pairAt({ ...here, y: here.y + shift }, here);
  });
}
