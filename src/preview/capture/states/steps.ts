// A screen is a route and the steps that a person takes on it. Whatever can list steps can therefore add screens.

import type { Viewport } from "../../../findings/finding.js";
import type { ScreenState } from "../../../findings/preview-review.js";
import type { Place } from "../../page/dom.js";
import type { Gesture } from "./act.page.js";

export type Role = "preview" | "baseline";

interface Wording {
  /** The step in the past tense, for the name of a state. */
  name: string;
  /** The step as an instruction. */
  sentence: string;
}

export interface ControlStep extends Wording {
  does: Gesture;
  /** The control on each build. The baseline has none if the control is new. */
  control: { preview: Place; baseline?: Place };
  /** What the control is for: a plain `press`, a `link` to another page, or to send a form `empty` or `filled`. */
  purpose: "press" | "link" | "empty" | "filled";
  /** The name of an earlier step that makes this one needless if it reveals anything. */
  unless?: string;
}

/** Switches the system to dark mode. As a first step, it does so before the page loads. */
export interface DarkStep extends Wording {
  does: "dark";
}

export type Step = ControlStep | DarkStep;

export const DARK_MODE: DarkStep = { does: "dark", name: "Dark mode", sentence: "Switch the system to dark mode." };

export interface Screen {
  route: string;
  viewport: Viewport;
  steps: Step[];
  /** How a journey gets there, in place of opening the route. Such a screen is measured in passing, and never revisited. */
  journey?: ScreenState;
}

export function stateOf({ route, steps, journey }: Screen): ScreenState | undefined {
  if (steps.length === 0) return journey;
  const names = [...(journey ? [journey] : []), ...steps].map(({ name }, i) =>
    i === 0 ? name : name.replace(/^./, (letter) => letter.toLowerCase()),
  );
  return {
    name: names.join(", then "),
    steps: [...(journey?.steps ?? [`Open ${route}.`]), ...steps.map(({ sentence }) => sentence)],
  };
}

/** Returns the steps that the baseline can take, which end before the first control that it lacks. */
export function stepsOnBaseline(steps: Step[]): Step[] {
  const lacking = steps.findIndex((step) => step.does !== "dark" && !step.control.baseline);
  return lacking < 0 ? steps : steps.slice(0, lacking);
}
