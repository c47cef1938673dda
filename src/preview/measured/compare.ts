import { isAtLeast } from "../../findings/finding.js";
import type { ScreenState } from "../../findings/preview-review.js";
import { groupBy } from "../grouped.js";
import type { Measurement } from "./measurement.js";

// Decides which of a preview's faults the baseline has too. Only what a pull request changes can block it, so every
// place of a fault is either paired with an old place or counted as new.

export interface Measured extends Measurement {
  state?: ScreenState;
  /** The identity that the element has on the baseline, which differs from its own if its text was edited. */
  was?: string;
}

/** Returns the first parts of an element's name, which page/identity.ts builds. Fewer parts match more loosely. */
function nameOf({ at, was }: Measured, parts: number, asItWas = false): string {
  return ((asItWas && was) || at.element).split(".").slice(0, parts).join(".");
}

/**
 * Pairs each place with at most one of the baseline's, so one more fault among 400 identical elements is still new. A
 * fault that got worse is new too. `added` holds the routes that the baseline lacks.
 */
export function compare(
  now: Measured[],
  before: Measured[],
  added: Set<string>,
): { existing: Set<Measured>; fixed: Measured[] } {
  const existing = new Set<Measured>();
  const unpaired = new Set(before);
  const covers = (old: Measured, current: Measured): boolean => isAtLeast(old.fault.severity, current.fault.severity);
  // Exact matches pair first, so that a loose match cannot take the partner of an element that did not change.
  for (const [parts, asItWas] of [
    [3, true],
    [3, false],
    [2, false],
    [1, true],
    [1, false],
  ] as const) {
    const keyOf = (measurement: Measured): string =>
      `${measurement.rule} ${measurement.route} ${nameOf(measurement, parts, asItWas)}`;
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
  const keyWithoutRoute = (measurement: Measured): string => `${measurement.rule} ${nameOf(measurement, 1)}`;
  const isLayout = ({ at }: Measured): boolean => at.chrome || /^(html|body|meta)\b[^ ]*$/.test(at.selector);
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
  // An element may have moved to another route. A shared header is also probed on the first route that has it only.
  const leftOver = groupBy(unpaired, keyWithoutRoute);
  for (const current of now.filter((each) => !existing.has(each))) {
    const old = leftOver.get(keyWithoutRoute(current))?.find((match) => unpaired.has(match) && covers(match, current));
    if (old && unpaired.delete(old)) existing.add(current);
  }
  return { existing, fixed: [...unpaired] };
}
