import type { Box } from "../../findings/box.js";
import { union } from "../../findings/box.js";
import { isAtLeast } from "../../findings/finding.js";
import { groupBy } from "../grouped.js";
import type { Look } from "../page/looks.js";
import type { Measurement } from "./measurement.js";

// Decides which of a preview's faults the baseline has too. Only what a pull request changes can block it, so every
// place of a fault is either paired with an old place or counted as new.

const MOST_REGIONS = 12;
const NEAR = 24;

/** Returns the first parts of an element's name, which page/identity.ts builds. Fewer parts match more loosely. */
function nameOf({ at }: Measurement, parts: number): string {
  return at.element.split(".").slice(0, parts).join(".");
}

/**
 * Pairs each place with at most one of the baseline's, so one more fault among 400 identical elements is still new. A
 * fault that got worse is new too. `added` holds the routes that the baseline lacks.
 */
export function compare(
  now: Measurement[],
  before: Measurement[],
  added: Set<string>,
): { existing: Set<Measurement>; fixed: Measurement[] } {
  const existing = new Set<Measurement>();
  const unpaired = new Set(before);
  const covers = (old: Measurement, current: Measurement): boolean =>
    isAtLeast(old.fault.severity, current.fault.severity);
  // Exact matches pair first, so that a loose match cannot take the partner of an element that did not change.
  for (const parts of [3, 2, 1]) {
    const keyOf = (measurement: Measurement): string =>
      `${measurement.rule} ${measurement.route} ${nameOf(measurement, parts)}`;
    const candidates = groupBy(unpaired, keyOf);
    for (const current of now.filter((measurement) => !existing.has(measurement))) {
      const matches = candidates.get(keyOf(current)) ?? [];
      const [old] = matches.splice(
        Math.max(
          0,
          matches.findIndex((match) => covers(match, current)),
        ),
        1,
      );
      if (old) unpaired.delete(old);
      if (old && covers(old, current)) existing.add(current);
    }
  }

  // A new page inherits the faults of the site's layout, so these are paired with the baseline's on another route.
  const keyWithoutRoute = (measurement: Measurement): string => `${measurement.rule} ${nameOf(measurement, 1)}`;
  const isLayout = ({ at }: Measurement): boolean => at.chrome || /^(html|body|meta)\b[^ ]*$/.test(at.selector);
  const inherited = groupBy(before.filter(isLayout), keyWithoutRoute);
  const inheriting = now.filter((current) => !existing.has(current) && isLayout(current) && added.has(current.route));
  for (const matches of groupBy(inheriting, (current) => `${current.route} ${keyWithoutRoute(current)}`).values()) {
    const oldPlaces = matches[0] ? (inherited.get(keyWithoutRoute(matches[0])) ?? []) : [];
    const onOneRoute = [...groupBy(oldPlaces, ({ route }) => route).values()][0] ?? [];
    for (const [i, current] of matches.entries()) {
      const old = onOneRoute[i];
      if (!old || !covers(old, current)) continue;
      existing.add(current);
      unpaired.delete(old);
    }
  }
  // A shared header or footer is probed on the first route that has it, and that route may differ between the sites.
  const unpairedChrome = groupBy(
    [...unpaired].filter(({ at }) => at.chrome),
    keyWithoutRoute,
  );
  for (const current of now.filter((each) => each.at.chrome && !existing.has(each))) {
    const old = unpairedChrome
      .get(keyWithoutRoute(current))
      ?.find((match) => unpaired.has(match) && covers(match, current));
    if (old && unpaired.delete(old)) existing.add(current);
  }
  return { existing, fixed: [...unpaired] };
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

/**
 * Finds the regions in which a page reads or looks different. Unlike a comparison of pixels, this leaves out content
 * that was only pushed down.
 */
export function changedRegions(now: Look[], before: Look[]): Box[] {
  const lacking = (looks: Look[], others: Look[]): Look[] => {
    const matches = groupBy(others, ({ key }) => key);
    return looks.filter(({ key }) => !matches.get(key)?.pop());
  };
  // The regions show what appeared. If nothing did they show what vanished, and failing that, what moved.
  const appeared = lacking(now, before);
  const differing = appeared.length > 0 ? appeared : lacking(before, now);
  const moved = now.filter(({ key, box }, i) => key !== before[i]?.key || box.y !== before[i]?.box.y);
  const boxes = (differing.length > 0 ? differing : moved).map(({ box }) => box);
  return merged(boxes, NEAR);
}
