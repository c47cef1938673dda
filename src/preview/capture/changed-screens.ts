import { hashOf } from "../../text/hash.js";
import { describeChange, groupChanges, regionsOf } from "../compare/changes.js";
import type { ChangedScreen } from "../evidence.js";
import type { PageCapture } from "./capture-page.js";
import { sameScreenIn } from "./pair-faults.js";
import type { ComparedScreen } from "./states/lane.js";
import { type Role, stateOf, stepsOnBaseline } from "./states/steps.js";

/**
 * Lists each distinct change with its pictures. Those that break something come first, and then the widest. A change
 * beyond the cap on pictures has none.
 */
export function changedScreens(screens: ComparedScreen[], captures: Record<Role, PageCapture[]>): ChangedScreen[] {
  const withPictures = (
    screen: ComparedScreen,
  ): Pick<ChangedScreen, "kind" | "route" | "viewport" | "state" | "before" | "after"> => {
    const { kind, route, viewport } = screen;
    const [before = [], after = []] = [captures.baseline, captures.preview].map(
      (among) => sameScreenIn(screen, among)?.page?.tiles,
    );
    return { kind, route, viewport, state: stateOf(screen), before, after };
  };
  const changed = groupChanges(screens.filter(({ kind }) => kind !== "added")).map(
    ({ id, screen, differences, others }) => ({
      breaks: differences.some(({ at }) =>
        screen.regressions.some((regression) => regression.at.element === at?.element),
      ),
      // Dark mode mostly repeats a change that the page at rest shows better.
      size: screen.onlyColours ? 0 : differences.length * (others.length + 1),
      change: {
        id,
        ...withPictures(screen),
        description: describeChange(differences),
        alsoOn: others.map(({ route }) => route),
        regions: regionsOf(differences),
      },
    }),
  );
  const added = firstOfAdded(screens).map((screen) => {
    const name = stateOf(screen)?.name;
    const problems = screen.differences.length > 0 ? ` ${describeChange(screen.differences)}` : "";
    const description = (name ? "This state is new." : "This page is new.") + problems;
    const id = `change-${hashOf(screen.route, name).slice(0, 6)}`;
    const change = { id, ...withPictures(screen), description, alsoOn: [], regions: { before: [], after: [] } };
    return { breaks: screen.regressions.length > 0, size: name ? 1 : 100, change };
  });
  return [...changed, ...added]
    .sort((a, b) => Number(b.breaks) - Number(a.breaks) || b.size - a.size)
    .map(({ change }) => change);
}

/** A new page stands for its states and its other viewports, and a new state for the states inside it. */
export function firstOfAdded(screens: ComparedScreen[]): ComparedScreen[] {
  const added = screens.filter(({ kind }) => kind === "added");
  const newPages = new Set(added.filter(({ steps }) => steps.length === 0).map(({ route }) => route));
  const seen = new Set<string>();
  return added.filter((screen) => {
    const { route, steps } = screen;
    const key = `${route} ${stateOf(screen)?.name}`;
    const isFirstNewStep =
      steps.length === 0 || (!newPages.has(route) && stepsOnBaseline(steps).length === steps.length - 1);
    return isFirstNewStep && !seen.has(key) && seen.add(key);
  });
}
