import { type Finding, type PageLocation, pageLocations, type Viewport } from "../../../findings/finding.js";

export type Box = NonNullable<PageLocation["box"]>;

/** A JPEG of the part of a page that `box` names. */
export interface Shot {
  box: Box;
  data: Uint8Array;
}

/** One route at one viewport. */
export interface Screen {
  route: string;
  viewport: Viewport;
  title: string;
  shots: Shot[];
  before?: { shots: Shot[]; changed: Box[] };
}

export function shotId(screen: number, shot: number): string {
  return `shot-${screen}-${shot}`;
}

export function intersection(a: Box, b: Box): Box | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** The boxes of a finding's elements that a screen's pictures show. */
export function boxesOn(screen: Screen, finding: Finding): Box[] {
  return pageLocations(finding).flatMap(({ route, viewport, box }) => {
    const isHere = box && route === screen.route && viewport === screen.viewport;
    return isHere && screen.shots.some((shot) => intersection(box, shot.box)) ? [box] : [];
  });
}
