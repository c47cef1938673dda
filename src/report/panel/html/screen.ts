import { type Box, intersection } from "../../../findings/box.js";
import { type Finding, pageLocations, type Viewport } from "../../../findings/finding.js";

/** A JPEG of the part of a page that `box` covers. */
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
  /** The baseline's pictures of the same screen, and the regions that differ from them. */
  before?: { shots: Shot[]; changed: Box[] };
}

export function shotId(screen: number, shot: number): string {
  return `shot-${screen}-${shot}`;
}

/** The boxes of a finding's elements that a screen's pictures show. */
export function boxesOn(screen: Screen, finding: Finding): Box[] {
  return pageLocations(finding).flatMap(({ route, viewport, box }) => {
    const isHere = box && route === screen.route && viewport === screen.viewport;
    return isHere && screen.shots.some((shot) => intersection(box, shot.box)) ? [box] : [];
  });
}
