// Decides which of the compared screens get the probes and the pictures, which cost far more than comparing them did.

import type { Viewport } from "../../findings/finding.js";
import { counted } from "../../text/counted.js";
import { groupChanges } from "../compare/changes.js";
import { grouped } from "../grouped.js";
import { emptyCapture, type PageCapture } from "./capture-page.js";
import { firstOfAdded } from "./changed-screens.js";
import type { ComparedScreen } from "./states/lane.js";
import { type Role, stepsOnBaseline } from "./states/steps.js";

/** A page at rest counts once, although it is measured at every viewport. */
export const MOST_MEASURED = 16;

export interface Chosen extends Record<Role, PageCapture[]> {
  leftOut: string[];
}

function captureOf(screen: ComparedScreen): PageCapture {
  const { route, viewport, steps, regressions, kind, onlyColours } = screen;
  const picturesOnly =
    kind === "removed" || regressions.some(({ total, rule }) => total || (rule === "dead" && steps.length > 0));
  return { ...emptyCapture(route, viewport), steps, picturesOnly, onlyColours };
}

/**
 * Chooses a screen for each rule that a regression breaks, the pages in `always`, and then a screen for each change.
 * The pages in `always` are measured even if they look the same, since the probes also find what cannot be seen.
 */
export function chooseScreens(
  screens: ComparedScreen[],
  always: string[],
  focus: string[],
  entry: string,
  viewports: Viewport[],
): Chosen {
  const atRest = (route: string): ComparedScreen[] =>
    screens.filter((screen) => screen.route === route && screen.steps.length === 0);
  const withViewports = (screen: ComparedScreen): ComparedScreen[] =>
    screen.steps.length === 0 ? atRest(screen.route) : [screen];
  const broken = screens.flatMap((screen) => screen.regressions.map(({ rule }) => ({ rule, screen })));
  const changed = new Set([...groupChanges(screens).map(({ screen }) => screen), ...firstOfAdded(screens)]);
  const wanted = [
    ...grouped(broken, ({ rule }) => rule).map(([first]) => first.screen),
    ...changed,
    ...focus.flatMap(atRest),
  ];
  const groups = grouped(wanted, (screen) => withViewports(screen)[0]).map(([screen]) => screen);
  const chosen = new Set([...always.flatMap(atRest), ...groups.slice(0, MOST_MEASURED).flatMap(withViewports)]);
  const ordered = screens.filter((screen) => chosen.has(screen));
  // A new page inherits the faults of the site's layout, which only a page of the baseline can show to be old.
  const needsLayout =
    ordered.some(({ kind }) => kind === "added") &&
    !ordered.some(({ kind, steps }) => kind === "changed" && steps.length === 0);
  const layout =
    needsLayout && atRest(entry).length === 0 ? viewports.map((viewport) => emptyCapture(entry, viewport)) : [];
  const unmeasured = [...changed].filter((screen) => !chosen.has(screen));
  return {
    preview: [
      ...layout.map(({ route, viewport }) => emptyCapture(route, viewport)),
      ...ordered.filter(({ kind }) => kind !== "removed").map(captureOf),
    ],
    baseline: [
      ...layout,
      ...ordered.filter(({ kind, steps }) => kind !== "added" && stepsOnBaseline(steps) === steps).map(captureOf),
    ],
    leftOut:
      unmeasured.length > 0
        ? [
            `The probes and the pictures stop at ${MOST_MEASURED} screens. ${counted(unmeasured.length, "more changed screen")}, such as ${unmeasured[0]?.route}, got the regression checks alone.`,
          ]
        : [],
  };
}
