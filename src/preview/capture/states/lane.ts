// A lane holds one tab on each build at one viewport, and moves them together.

import type { Viewport } from "../../../findings/finding.js";
import { appearedIn, ownName } from "../../compare/align.js";
import { habitsOf, type Regression } from "../../compare/regressions.js";
import { agreed, compareViews, differenceOf, isInDoubt, type Outcome } from "../../compare/screen.js";
import type { View } from "../../compare/view.js";
import { type Screen, type Step, stepsOnBaseline } from "./steps.js";
import type { Visit, Visitor } from "./visitor.js";

/** A short list can be shuffled into the same order twice, so a change of order is looked at this many times. */
const LOOKS_AT_ORDER = 4;

export interface Lane {
  viewport: Viewport;
  preview: Visitor;
  /** Without a baseline, states are opened on the preview alone. */
  baseline: Visitor | undefined;
  /** The keys of the differences and regressions that a second load has borne out. */
  proven: Set<string>;
  /** The faults that the baseline has on any screen (see `Regression.habit`), and the elements that its states reveal. */
  habits: Set<string>;
}

export interface ComparedScreen extends Screen, Outcome {
  /** A screen that both builds have is `changed`, and has no differences if it is the same. */
  kind: "changed" | "added" | "removed";
  /** The screen differs from the one before it by its colour scheme alone. */
  onlyColours?: boolean;
}

export interface Examined {
  preview: Visit;
  baseline: Visit;
  /** This is undefined if the screen could not be opened as it should, so that nothing is known about it. */
  outcome?: Outcome;
}

/** Says which of two visits are comparable, or returns undefined if they are not. */
export type Comparable = (preview: Visit, baseline: Visit) => [View, View | undefined] | undefined;

interface Options {
  /** Drops the findings that do not belong to this screen. */
  narrow?(outcome: Outcome, preview: View): Outcome;
  comparable?: Comparable;
}

/** Adds a regression that comparing the screen itself could not show. */
export function addRegression(screen: ComparedScreen, regression: Regression): void {
  screen.regressions.push(regression);
  screen.differences.push(differenceOf(regression));
}

/**
 * Shows a screen on both builds and compares it. Whatever is found for the first time is believed only if loading both
 * builds again finds it too.
 */
export async function examine(
  lane: Lane,
  route: string,
  steps: Step[],
  { narrow = (outcome): Outcome => outcome, comparable }: Options,
): Promise<Examined> {
  const isShared = lane.baseline !== undefined && stepsOnBaseline(steps).length === steps.length;
  const lookAt = async (look: number): Promise<Examined> => {
    const [preview, baseline = {}] = await Promise.all([
      lane.preview.go(route, steps, look),
      isShared ? lane.baseline?.go(route, steps, look) : undefined,
    ]);
    if (baseline.view) for (const habit of habitsOf(baseline.view)) lane.habits.add(habit);
    if (baseline.view?.last)
      for (const { at } of appearedIn(baseline.view.reading, baseline.view.last.prior))
        lane.habits.add(`${route} ${ownName(at)}`);
    const usual = preview.view && (baseline.view || !isShared) ? ([preview.view, baseline.view] as const) : undefined;
    const views = comparable ? comparable(preview, baseline) : usual;
    if (!views) return { preview, baseline };
    const outcome = lane.baseline
      ? narrow(compareViews(views[0], views[1]), views[0])
      : { differences: [], regressions: [] };
    return { preview, baseline, outcome };
  };

  const first = await lookAt(1);
  let { outcome } = first;
  if (!outcome || !isInDoubt(outcome, lane.proven)) return first;
  const isReordered = ({ differences }: Outcome): boolean =>
    differences.some(({ kind, key }) => kind === "moved" && !lane.proven.has(key));
  for (let look = 2; look === 2 || (look <= LOOKS_AT_ORDER && isReordered(outcome)); look++) {
    const again = await lookAt(look);
    // What failed once and then did not load at all is not known to be sound.
    if (!again.outcome && steps.length === 0) return again;
    outcome = agreed(outcome, again.outcome ?? { differences: [], regressions: [] }, [
      first.baseline.view,
      again.baseline.view,
    ]);
  }
  for (const { key } of outcome.differences) lane.proven.add(key);
  // A fault that may yet turn out to be inherited must not vouch for another of its kind.
  for (const { key, habit } of outcome.regressions) lane.proven[habit === undefined ? "add" : "delete"](key);
  return { ...first, outcome };
}
