// Leaves out the faults that only follow from a file or from data that did not arrive. They describe a page that nobody
// designed, and they go away with their cause.

import type { Measurement } from "./measurement.js";

const LAYOUT_RULES = /^(horizontal-overflow|primary-action|readability|target-size|text-clipped-on-zoom)$/;
const CONTENT_RULES = /^axe\/(page-has-heading-one|landmark-one-main)$/;

/** This is for a review with no baseline. With one, a lost style sheet is a regression that stands for its consequences. */
export function dropConsequences(
  capture: { measurements: Measurement[]; notes: string[]; survey?: { unstyled: boolean } },
  { failed, lacksData }: { failed: { type: string }[]; lacksData?: boolean },
): void {
  const drop = (rules: RegExp, note: string): void => {
    if (capture.measurements.some(({ rule }) => rules.test(rule))) capture.notes.push(note);
    capture.measurements = capture.measurements.filter(({ rule }) => !rules.test(rule));
  };
  if (capture.survey?.unstyled && failed.some(({ type }) => type === "stylesheet"))
    drop(LAYOUT_RULES, "a style sheet did not load and the page is unstyled, so faults of layout were left out");
  if (lacksData)
    drop(CONTENT_RULES, "its data from another origin did not arrive, so a missing <h1> or <main> was left out");
}
