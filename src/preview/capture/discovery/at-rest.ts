// Compares one route at rest, and says what became of it: which builds have it, and whether they could show it.

import { BaselineError } from "../../capture-request.js";
import { wholePage } from "../../compare/regressions.js";
import type { View } from "../../compare/view.js";
import type { Obstacle } from "../browser/reviewable.js";
import {
  addRegression,
  type Comparable,
  type ComparedScreen,
  type Examined,
  examine,
  type Lane,
} from "../states/lane.js";
import type { Role } from "../states/steps.js";
import { type Lead, leadsOfPage } from "./links.js";
import type { Lacks } from "./presence.js";

/** A route that could not be compared. `promised` is true where that leaves the review incomplete. */
export interface Failure {
  route: string;
  obstacle: Obstacle;
  promised: boolean;
}

export interface AtRest {
  leads: Lead[];
  notes: string[];
  onBaseline: boolean;
  /** A link to the route leads nowhere on the preview. */
  missing: boolean;
  /** There is no screen for a route that neither build has, or that failed. */
  screen?: ComparedScreen;
  views?: [View, View | undefined];
  failure?: Failure;
}

function comparableAt(route: string, lane: Lane, lacks: Record<Role, Lacks>): Comparable {
  return (preview, baseline) => {
    const { view, obstacle } = preview;
    if (!view || lacks.preview(route, preview)) return undefined;
    if (lane.baseline && !lacks.baseline(route, baseline) && baseline.obstacle?.kind !== "empty")
      return baseline.view && !(baseline.obstacle && obstacle) ? [view, baseline.view] : undefined;
    // A page that is empty on both builds, with no error, is not a page.
    return obstacle?.kind === "empty" && view.uncaught.length + view.logged.length === 0
      ? undefined
      : [view, undefined];
  };
}

function failureOf(route: string, lane: Lane, { preview, baseline }: Examined, isNamed: boolean): Failure | undefined {
  const obstacle = preview.obstacle ?? baseline.obstacle;
  if (!obstacle || (!isNamed && obstacle.kind === "empty")) return undefined;
  if (preview.loaded && isNamed) {
    const problem = `The baseline ${lane.baseline?.build.target.name} could not be measured at ${route}.`;
    throw new BaselineError({ problem, cause: obstacle.cause, fix: obstacle.fix });
  }
  const cause = preview.obstacle ? obstacle.cause : `On the baseline: ${obstacle.cause}`;
  // A discovered route that is behind a login, or that fails on both builds, was never promised.
  const promised = isNamed || (obstacle.kind !== "wall" && !!(preview.loaded ?? baseline.loaded));
  return { route, obstacle: { ...obstacle, cause }, promised };
}

export async function compareAtRest(
  lane: Lane,
  route: string,
  lacks: Record<Role, Lacks>,
  isNamed: boolean,
): Promise<AtRest> {
  const comparable = comparableAt(route, lane, lacks);
  let examined = await examine(lane, route, [], { comparable });
  const onBaseline = !!examined.baseline.loaded && !lacks.baseline(route, examined.baseline);
  // A page that seems to be gone is asked for once more, since a link to it would block.
  if (onBaseline && lacks.preview(route, examined.preview)) {
    await lane.preview.borrow();
    examined = await examine(lane, route, [], { comparable });
  }
  const { preview, baseline, outcome } = examined;
  const isGone = lacks.preview(route, preview);
  const facts = {
    leads: (["preview", "baseline"] as const).flatMap((role) => {
      const [page, build] = [examined[role].loaded?.outline, lane[role]?.build];
      return page && build ? leadsOfPage(page, build) : [];
    }),
    notes: preview.loaded?.notes ?? [],
    onBaseline,
    // An address that leads to another site or to a download is no page, and yet a link to it works.
    missing: isGone && (!preview.obstacle || /error page|empty/.test(preview.obstacle.cause)),
  };
  const where = { route, viewport: lane.viewport, steps: [] };
  const views = comparable(preview, baseline);
  if (outcome && views)
    return { ...facts, views, screen: { ...where, kind: views[1] ? "changed" : "added", ...outcome } };
  if (!isGone || !onBaseline)
    return { ...facts, failure: isGone && !isNamed ? undefined : failureOf(route, lane, examined, isNamed) };
  const screen: ComparedScreen = { ...where, kind: "removed", differences: [], regressions: [] };
  const detail = `The page ${route} is on the baseline and not here.`;
  addRegression(screen, { rule: "gone", severity: "high", at: wholePage("page"), detail, key: `gone ${route}` });
  return { ...facts, screen };
}
