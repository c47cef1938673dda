// Turns what was measured and compared on the two builds into faults that are new, old or fixed.

import type { Config } from "../../config/schema.js";
import { align, ownName } from "../compare/align.js";
import { RULES, replacedBy } from "../compare/rules.js";
import { groupBy, grouped } from "../grouped.js";
import { compare, type Measured } from "../measured/compare.js";
import { applyIgnore } from "../measured/ignore.js";
import { distinct } from "../measured/measurement.js";
import type { PageCapture } from "./capture-page.js";
import type { ComparedScreen } from "./states/lane.js";
import { type Role, type Screen, stateOf } from "./states/steps.js";

export function sameScreenIn<Other extends Screen>(screen: Screen, among: Other[]): Other | undefined {
  return among.find(
    ({ route, viewport, steps, journey }) =>
      route === screen.route &&
      journey?.name === screen.journey?.name &&
      viewport === screen.viewport &&
      steps.length === screen.steps.length &&
      steps.every((step, i) => step === screen.steps[i]),
  );
}

/** Gives each measurement its state, and the name that its element has on the baseline's screen. */
function measuredOn(capture: PageCapture, base: PageCapture | undefined): Measured[] {
  const pairs = capture.reading && base?.reading ? align(base.reading, capture.reading).oldOf : [];
  const oldNames = new Map([...pairs].map(([now, old]) => [now.at.element, old.at.element]));
  return capture.measurements.map((each) => ({ ...each, state: stateOf(capture), was: oldNames.get(each.at.element) }));
}

/** Sorts the probes' faults. `habits` names what the baseline shows in its states, most of which were not measured. */
export function pairFaults(
  { preview, baseline }: Record<Role, PageCapture[]>,
  habits: Set<string>,
  ignore: Config["preview"]["ignore"],
): { all: Measured[]; fresh: Measured[]; existing: Set<Measured>; fixed: Measured[] } {
  const all: Measured[] = distinct(preview.flatMap((capture) => measuredOn(capture, sameScreenIn(capture, baseline))));
  const before = applyIgnore(distinct(baseline.flatMap((capture) => measuredOn(capture, undefined))), ignore).kept;
  const kept: Measured[] = applyIgnore(all, ignore).kept;
  const onBaseline = new Set(baseline.filter(({ page }) => page).map(({ route }) => route));
  const added = new Set(preview.map(({ route }) => route).filter((route) => !onBaseline.has(route)));
  const { existing, fixed } = compare(kept, before, added);
  // An element that moved out of a tab or a dialog has brought its faults along.
  for (const each of kept) if (!each.was && habits.has(`${each.route} ${ownName(each.at)}`)) existing.add(each);
  // A fault on a page that was not measured to the end is not known to be fixed.
  const finished = (route: string): boolean =>
    preview.every((capture) => capture.route !== route || (capture.complete && !capture.picturesOnly));
  return {
    all,
    fresh: kept.filter((each) => !existing.has(each)),
    existing,
    fixed: fixed.filter(({ route }) => finished(route)),
  };
}

/** Lists the regressions of all screens, each once for a route, on the plainest screen that has it. */
export function regressionsOn(screens: ComparedScreen[]): Measured[] {
  const all = screens.flatMap((screen) =>
    screen.regressions.map(({ rule: name, severity, at, detail }): Measured => {
      const { rule, owner, ...words } = RULES[name];
      const { route, viewport } = screen;
      return { rule, owner, fault: { ...words, severity }, route, viewport, at, detail, state: stateOf(screen) };
    }),
  );
  return grouped(all, ({ rule, route, at }) => `${rule} ${route} ${ownName(at)}`).flatMap((same) => {
    const worst = same.find(({ fault }) => fault.severity === "critical") ?? same[0];
    return same.filter(({ viewport, state }) => viewport === worst.viewport && state?.name === worst.state?.name);
  });
}

/** Whether a probe's fault is one that a regression already tells, on the same element or for the whole page. */
export function isToldBy(regressions: Measured[], { rule, route, at }: Measured): boolean {
  const isOfPage = /^(page-error|horizontal-overflow)$/.test(rule);
  return regressions.some(
    (each) =>
      each.route === route && replacedBy(each.rule).includes(rule) && (isOfPage || ownName(each.at) === ownName(at)),
  );
}

/**
 * Repeats a probe's new fault on each page that was not measured, but on which the very same element changed in the
 * very same way. A fault of a shared component thus counts all its routes.
 */
export function onOtherRoutes(fresh: Measured[], screens: ComparedScreen[], measured: PageCapture[]): Measured[] {
  const changed = screens
    .filter((screen) => !stateOf(screen))
    .flatMap(({ route, viewport, differences }) =>
      differences.flatMap(({ key, at }) => (at ? { route, viewport, key, at } : [])),
    );
  const byElement = groupBy(changed, ({ viewport, at }) => `${viewport} ${ownName(at)}`);
  const routes = new Set(measured.filter((capture) => !stateOf(capture)).map(({ route }) => route));
  return distinct(
    fresh.flatMap((fault) => {
      const places = fault.state ? [] : (byElement.get(`${fault.viewport} ${ownName(fault.at)}`) ?? []);
      const keys = new Set(places.filter(({ route }) => route === fault.route).map(({ key }) => key));
      return places
        .filter(({ route, key }) => !routes.has(route) && keys.has(key))
        .map(({ route, at }) => ({ ...fault, route, at }));
    }),
  );
}
