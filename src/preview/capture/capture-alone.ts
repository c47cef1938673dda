// Captures a preview that has no baseline: a few routes, and in a deep review their states too.

import { counted } from "../../text/counted.js";
import { grouped } from "../grouped.js";
import type { Captured } from "./assemble.js";
import type { OpenedBuild } from "./build.js";
import { emptyCapture, type PageCapture } from "./capture-page.js";
import { captureSite, type SiteJob } from "./capture-site.js";
import { MOST_MEASURED } from "./choose-screens.js";
import { type Covered, crawl } from "./discovery/crawl.js";
import { frontierOf } from "./discovery/frontier.js";
import { lookupIn } from "./discovery/seed.js";
import { moreRoutes, routesAskedFor, sourcesOf } from "./discovery/sources.js";
import { routeOf } from "./routes.js";
import type { Lane } from "./states/lane.js";
import { stateOf } from "./states/steps.js";
import type { Visitor } from "./states/visitor.js";

/** What the two ways of capturing share. */
export interface Run extends Pick<SiteJob, "request" | "appType" | "folder" | "onPageDone"> {
  lanes: Lane[];
  covered?: Covered;
  isOutOfTime(): boolean;
  /** Is called once the first routes are known. */
  onRoutes(routes: string[]): void;
  /** Adds to the number of pages that the progress counts towards. */
  expect(pages: number): void;
}

async function chooseRoutes(
  { build, tab, loaded }: OpenedBuild,
  { request, covered }: Run,
): Promise<{ named: string[]; routes: string[]; notes: string[] }> {
  const named = routesAskedFor(build, request);
  if (request.routes) return { named, routes: named, notes: [] };
  const lookup = lookupIn(async () => tab, build.base);
  const sources = await sourcesOf(build, loaded?.outline, request.changedPaths ?? [], lookup);
  const landed = loaded ? [routeOf(new URL(loaded.outline.url), build.base)] : [];
  const { routes, notes } = await moreRoutes(
    build.base,
    [...named, ...landed, ...(covered?.routes ?? [])],
    sources,
    lookup,
  );
  return { named, routes: [...named, ...routes], notes };
}

/** Opens the states of the routes, and returns those to measure, the shallowest first. */
async function statesOf(
  { request, lanes, isOutOfTime }: Run,
  routes: string[],
  notes: string[],
): Promise<PageCapture[]> {
  const frontier = frontierOf({ hasSameFiles: () => false, documentsDiffer: async () => false });
  for (const route of routes) frontier.offer(route);
  const lacks = { preview: (): boolean => false, baseline: (): boolean => false };
  const { screens, leftOut } = await crawl({
    request,
    lanes,
    frontier,
    named: routes,
    focus: [],
    discovers: false,
    lacks,
    isOutOfTime,
    expect() {},
    onPage() {},
  });
  // A state that an earlier viewport has too adds less than one that no other viewport has.
  const states = grouped(
    screens.filter(({ steps }) => steps.length > 0),
    (screen) => `${screen.route} ${stateOf(screen)?.name}`,
  ).map(([first]) => first);
  notes.push(...leftOut);
  if (states.length > 2 * MOST_MEASURED)
    notes.push(
      `The probes stop at ${2 * MOST_MEASURED} states, which left out ${counted(states.length - 2 * MOST_MEASURED, "more state")}.`,
    );
  return states
    .slice(0, 2 * MOST_MEASURED)
    .map(({ route, viewport, steps, onlyColours }) => ({ ...emptyCapture(route, viewport), steps, onlyColours }));
}

/** `spare` is one more visitor for the first viewport, which has most of the work. */
export async function captureAlone(run: Run, opened: OpenedBuild, spare: Visitor[]): Promise<Captured> {
  const { request, lanes } = run;
  const { named, routes, notes } = await chooseRoutes(opened, run);
  run.onRoutes(routes);
  const captures = routes.flatMap((route) => lanes.map(({ viewport }) => emptyCapture(route, viewport)));
  const job = { ...run, build: opened.build, visitors: [...lanes.map(({ preview }) => preview), ...spare] };
  run.expect(captures.length);
  await captureSite({ ...job, captures, preloaded: opened.loaded });
  const shown = routes.filter((route) => captures.some((capture) => capture.route === route && capture.page));
  const states = request.settings.deep && !request.signal?.aborted ? await statesOf(run, shown, notes) : [];
  run.expect(states.length);
  await captureSite({ ...job, captures: states });
  return { captures: [...captures, ...states], named, notes };
}
