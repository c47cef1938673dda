// Adds the screens that journeys reached to those that were found without them.

import type { Captured } from "../assemble.js";
import type { PageCapture } from "../capture-page.js";
import type { ComparedScreen } from "../states/lane.js";
import { type Screen, stateOf } from "../states/steps.js";
import { belowCritical } from "./judge.js";
import type { Played } from "./play.js";

type Baseline = NonNullable<Captured["baseline"]>;

export function nothingCaptured(baselineName: string | undefined): Captured {
  const lists = { captures: [], screens: [], same: [], failures: [], leftOut: [], notes: [], unconfirmed: [] };
  const baseline =
    baselineName === undefined ? undefined : { ...lists, name: baselineName, states: 0, habits: new Set<string>() };
  return { captures: [], named: [], notes: [], baseline };
}

/** Where there is a baseline and a screen could not be compared with it, its faults may be old and must not block. */
function unproven(capture: PageCapture): PageCapture {
  return {
    ...capture,
    measurements: capture.measurements.map((each) => ({ ...each, fault: belowCritical(each.fault) })),
  };
}

export function addPlayed(all: Captured, { screens }: Played): void {
  for (const { screen, old, captures } of screens) {
    const { preview, baseline } = captures;
    if (preview) all.captures.push(all.baseline && !old ? unproven(preview) : preview);
    if (all.baseline && old) {
      all.baseline.screens.push(screen);
      all.baseline.captures.push(...(baseline ? [baseline] : []));
      all.baseline.states++;
    } else {
      // With nothing to compare, only what is plainly broken is told.
      const broken = screen.regressions.filter(({ rule, total }) => total || rule === "journey" || rule === "crash");
      all.uncompared = [
        ...(all.uncompared ?? []),
        { ...screen, regressions: all.baseline ? broken.map(belowCritical) : broken },
      ];
    }
  }
}

function addBaseline(all: Baseline, more: Baseline, screens: ComparedScreen[]): void {
  const isTold = ({ kind, route, steps }: Screen & { kind: string }): boolean =>
    kind !== "changed" &&
    steps.length === 0 &&
    all.screens.some((other) => other.route === route && other.kind === kind);
  all.screens.push(...screens.filter((screen) => !isTold(screen)));
  all.failures.push(...more.failures.filter(({ route }) => !all.screens.some((screen) => screen.route === route)));
  all.same = [...new Set([...all.same, ...more.same])].filter(
    (route) => !all.screens.some((each) => each.route === route),
  );
  all.leftOut = [...new Set([...all.leftOut, ...more.leftOut])];
  all.unconfirmed = [...new Set([...all.unconfirmed, ...more.unconfirmed])];
  all.habits = new Set([...all.habits, ...more.habits]);
  all.notes.push(...more.notes);
  all.states += more.states;
}

/** Adds what was found behind a journey's sign-in. Each of its screens becomes a state, whose first step signs in. */
export function addSignedIn(all: Captured, more: Captured, title: string): void {
  const signedIn = <Each extends Screen>(screen: Each): Each => ({
    ...screen,
    journey: {
      name: `Signed in by "${title}"`,
      steps: [`Sign in as the journey "${title}" does.`, `Open ${screen.route}.`],
    },
  });
  const captureSignedIn = (given: PageCapture): PageCapture => {
    const capture = signedIn(given);
    return { ...capture, page: capture.page && { ...capture.page, state: stateOf(capture) } };
  };
  const shown = new Set(
    [...more.captures.filter(({ page }) => page), ...(more.baseline?.screens ?? [])].map(({ route }) => route),
  );
  const isOpened = ({ route, obstacle }: Pick<PageCapture, "route" | "obstacle">): boolean =>
    obstacle?.kind === "wall" && shown.has(route);
  const captures = more.captures.map(captureSignedIn);
  all.captures = [
    ...all.captures.filter((each) => !isOpened(each)),
    ...(all.baseline && !more.baseline ? captures.map(unproven) : captures),
  ];
  all.named = [...new Set([...all.named, ...more.named])];
  all.notes.push(...more.notes);
  if (!all.baseline) return;
  all.baseline.failures = all.baseline.failures.filter((each) => !isOpened(each));
  if (!more.baseline) return;
  all.baseline.captures.push(...more.baseline.captures.map(captureSignedIn));
  addBaseline(all.baseline, more.baseline, more.baseline.screens.map(signedIn));
}
