// Groups the differences of all screens into changes, so that an edit to a shared component is told once.

import { type Box, union } from "../../findings/box.js";
import { hashOf } from "../../text/hash.js";
import { groupBy, grouped } from "../grouped.js";
import type { Difference } from "./differences.js";

const MOST_REGIONS = 12;
const NEAR = 24;
const MOST_PHRASES = 3;
const ORDER: Difference["kind"][] = [
  "behaves",
  "edited",
  "removed",
  "added",
  "restyled",
  "moved",
  "marked up",
  "laid out",
];

export interface Grouped<Screen> {
  id: string;
  /** The first screen that shows the change. */
  screen: Screen;
  differences: Difference[];
  /** The other screens that show it, the first of each route. */
  others: Screen[];
}

/**
 * Differences are one change if the same routes have them and the same screen is the first to show them. `screens`
 * must list the plainest first, such as pages at rest before states.
 */
export function groupChanges<Screen extends { route: string; differences: Difference[] }>(
  screens: Screen[],
): Grouped<Screen>[] {
  const all = screens.flatMap((screen) => screen.differences.map((difference) => ({ screen, difference })));
  const byKey = grouped(all, ({ difference }) => difference.key).map((found) => ({
    screen: found[0].screen,
    differences: found.filter(({ screen }) => screen === found[0].screen).map(({ difference }) => difference),
    others: grouped(found, ({ screen }) => screen.route)
      .slice(1)
      .map(([first]) => first.screen),
  }));
  return grouped(byKey, ({ screen, others }) => `${screens.indexOf(screen)} ${others.map(({ route }) => route)}`).map(
    (group) => {
      const differences = group.flatMap((each) => each.differences);
      const keys = [...new Set(differences.map(({ key }) => key))].sort();
      return { ...group[0], differences, id: `change-${hashOf(group[0].screen.route, keys).slice(0, 6)}` };
    },
  );
}

/** Says in one line what differs. */
export function describeChange(differences: Difference[]): string {
  const phrases = [...groupBy(differences, ({ words }) => words).values()]
    .sort(
      ([a], [b]) =>
        ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) || Number(b.words.includes('"')) - Number(a.words.includes('"')),
    )
    .map(([{ words, kind }, ...same]) =>
      same.length > 0 && kind !== "behaves" ? `${words} (${same.length + 1} elements)` : words,
    );
  const more = phrases.length > MOST_PHRASES ? `; and ${phrases.length - MOST_PHRASES} more` : "";
  return `${phrases
    .slice(0, MOST_PHRASES)
    .join("; ")
    .replace(/^./, (letter) => letter.toUpperCase())}${more}.`;
}

/** Joins boxes that lie near each other. The distance doubles until few enough regions are left. */
function merged(boxes: Box[], near: number): Box[] {
  const regions: Box[] = [];
  for (const box of boxes) {
    const touches = (region: Box): boolean => {
      const both = union(region, box);
      return both.width <= region.width + box.width + near && both.height <= region.height + box.height + near;
    };
    const index = regions.findLastIndex(touches);
    const region = regions[index];
    if (region) regions[index] = union(region, box);
    else regions.push(box);
  }
  return regions.length > MOST_REGIONS ? merged(regions, near * 2) : regions;
}

/** Returns the regions that differ, on each build's own page. */
export function regionsOf(differences: Difference[]): { before: Box[]; after: Box[] } {
  const regions = (boxes: (Box | undefined)[]): Box[] =>
    merged(
      boxes.flatMap((box) => (box?.width ? box : [])),
      NEAR,
    );
  return { before: regions(differences.map(({ was }) => was)), after: regions(differences.map(({ at }) => at?.box)) };
}
