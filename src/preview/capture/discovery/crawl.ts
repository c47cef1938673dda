// Discovers the routes of both builds and compares each, first at rest and then in its states. It reads pages and takes
// no pictures, so it is cheap enough for a whole site. The probes then go only where it found a difference.

import { counted } from "../../../text/counted.js";
import type { CaptureRequest } from "../../capture-request.js";
import { pageKey } from "../../page-key.js";
import { routeOf } from "../routes.js";
import { type Explorer, explorerOf, looksOf, MOST_STATES, type Page } from "../states/explore.js";
import type { ComparedScreen, Lane } from "../states/lane.js";
import { type Planner, plannerOf } from "../states/plan.js";
import { type Role, stateOf } from "../states/steps.js";
import { compareAtRest, type Failure } from "./at-rest.js";
import { type Frontier, patternOf } from "./frontier.js";
import { type Lead, type Link, leadsOfState, linksOf, reportDangling } from "./links.js";
import { type Lacks, landedOn } from "./presence.js";

/** What a stranger's visit has found, which a signed-in visit does not go into again. */
export interface Covered {
  routes: Set<string>;
  /** The keys of its differences and regressions. */
  keys: Set<string>;
}

export interface Crawl {
  request: CaptureRequest;
  lanes: Lane[];
  frontier: Frontier;
  /** The routes that a person asked for, and those that are explored first, which include them. */
  named: string[];
  focus: string[];
  /** Whether links lead to further routes. */
  discovers: boolean;
  covered?: Covered;
  lacks: Record<Role, Lacks>;
  isOutOfTime(): boolean;
  expect(pages: number): void;
  onPage(): void;
}

export interface Crawled {
  /** Pages at rest come first, in the order of their routes and viewports, and states follow. */
  screens: ComparedScreen[];
  failures: Failure[];
  leftOut: string[];
  notes: { place: string; text: string }[];
  /** How many states were opened on both builds, whatever the number of viewports. */
  states: number;
}

/** What one lane has found. It is kept apart, so that no result depends on which lane is faster. */
interface Work {
  lane: Lane;
  plan: Planner;
  explorer: Explorer;
  leads: Lead[];
  /** The pages whose states are still to be opened. */
  pages: Page[];
  screens: ComparedScreen[];
}

/** What all lanes have found. `missing`, `onBaseline` and `broken` hold page keys. */
interface Found extends Pick<Crawled, "failures" | "notes">, Record<"missing" | "onBaseline" | "broken", Set<string>> {
  links: Link[];
}

function worksOf({ lanes, frontier, isOutOfTime }: Crawl, { broken }: Found): Work[] {
  const reveals = new Map<string, boolean>();
  return lanes.map((lane, i) => {
    const { build } = lane.preview;
    const plan = plannerOf();
    const leads: Lead[] = [];
    const explorer = explorerOf({
      ...{ lane, plan, isFirst: i === 0, reveals, patternFor: frontier.patternFor, isOutOfTime },
      isBroken: (url) => broken.has(pageKey(routeOf(new URL(url), build.base))),
      onView: (view) => leads.push(...leadsOfState(view, build)),
    });
    return { lane, plan, explorer, leads, pages: [], screens: [] };
  });
}

async function visit(
  { request, frontier, named, discovers, lacks, covered }: Crawl,
  work: Work,
  route: string,
  found: Found,
): Promise<void> {
  const { lane, leads } = work;
  const { screen, views, failure, ...facts } = await compareAtRest(lane, route, lacks, named.includes(route));
  // The browser is closed to stop the capture, and what fails then is no fault of the page.
  if (request.signal?.aborted) return;
  leads.push(...facts.leads);
  for (const kind of ["missing", "onBaseline"] as const) if (facts[kind]) found[kind].add(pageKey(route));
  if (failure) found.failures.push(failure);
  if (!screen) return;
  const [view, old] = views ?? [];
  const landed = view ? landedOn(view, lane.preview.build) : route;
  if (pageKey(landed) !== pageKey(route) && discovers) {
    if (named.includes(route)) frontier.skip(landed);
    // An address that only redirects, alike on both builds, is compared under the route that it leads to.
    else if (!old || !lane.baseline || landedOn(old, lane.baseline.build) === landed)
      return void leads.push([landed, patternOf(landed)]);
  }
  work.screens.push(screen);
  found.notes.push(...facts.notes.map((text) => ({ place: route, text })));
  if (!view) return;
  if (screen.regressions.some(({ total }) => total)) return void found.broken.add(pageKey(route));
  if (old) found.links.push(...linksOf(screen, lane, view, old));
  if (covered?.routes.has(route)) {
    screen.differences = screen.differences.filter(({ key }) => !covered.keys.has(key));
    if (screen.differences.length === 0) return;
  }
  work.pages.push({ route, steps: work.plan(frontier.patternFor(route), view, old), looks: looksOf(view, old) });
}

/** Opens the states of the pages that differ first. The other lanes follow the first one, page by page. */
async function exploreStates(works: Work[], focus: string[]): Promise<void> {
  const differing = works.flatMap(({ screens }) => screens).filter(({ differences }) => differences.length > 0);
  const urgent = new Set([...focus, ...differing.map(({ route }) => route)]);
  const doneByFirst = new Map<string, Promise<void>>();
  await Promise.all(
    works.map(({ explorer, pages }, i) => {
      let done = Promise.resolve();
      for (const page of pages.splice(0).sort((a, b) => Number(urgent.has(b.route)) - Number(urgent.has(a.route)))) {
        done = Promise.all([done, doneByFirst.get(page.route)]).then(() => explorer.explore(page));
        if (i === 0) doneByFirst.set(page.route, done);
      }
      return done;
    }),
  );
}

/** A new element or page may inherit a fault that the baseline has elsewhere, which is known only at the end. */
function dropInherited(screen: ComparedScreen, habits: Set<string>): void {
  const inherited = screen.regressions.filter(({ habit }) => habit !== undefined && habits.has(habit));
  screen.regressions = screen.regressions.filter((regression) => !inherited.includes(regression));
  screen.differences = screen.differences.filter(({ key }) => !inherited.some((regression) => regression.key === key));
}

function capNotes(unvisited: Set<string>, capped: Set<string>): string[] {
  const some = (routes: Set<string>): string => `${counted(routes.size, "route")}, such as ${[...routes][0]}`;
  return [
    unvisited.size > 0 &&
      `The comparison used up its share of preview.time-cap-seconds, and left out ${some(unvisited)}.`,
    capped.size > 0 &&
      `Some states were not opened on ${some(capped)}, because of the caps on their depth, their number (${MOST_STATES.page} a page, ${MOST_STATES.viewport} a viewport) or their time.`,
  ].filter((sentence) => sentence !== false);
}

export async function crawl(job: Crawl): Promise<Crawled> {
  const { request, lanes, frontier, named, isOutOfTime } = job;
  const found: Found = {
    failures: [],
    notes: [],
    links: [],
    missing: new Set(),
    onBaseline: new Set(),
    broken: new Set(),
  };
  const works = worksOf(job, found);
  const order: string[] = [];
  const unvisited = new Set<string>();
  const nextRoutes = (): Promise<string[]> => {
    for (const [route, pattern] of works.flatMap(({ leads }) => leads.splice(0)))
      if (job.discovers) frontier.offer(route, pattern);
    return frontier.take();
  };
  async function visitAll(work: Work, routes: string[]): Promise<void> {
    for (const route of routes) {
      if (request.signal?.aborted || (isOutOfTime() && !named.includes(route))) unvisited.add(route);
      else await visit(job, work, route, found);
      job.onPage();
    }
  }

  for (let routes = await nextRoutes(); routes.length > 0; ) {
    order.push(...routes);
    job.expect(routes.length * lanes.length);
    await Promise.all(works.map((work) => visitAll(work, routes)));
    routes = await nextRoutes();
    if (routes.length > 0) continue;
    // Every known page has been compared at rest, so the time that is left goes to states, which may reveal more.
    await exploreStates(works, job.focus);
    routes = await nextRoutes();
  }

  const byRoute = (a: ComparedScreen, b: ComparedScreen): number => order.indexOf(a.route) - order.indexOf(b.route);
  const states = works
    .flatMap(({ explorer }) => explorer.screens)
    .sort((a, b) => a.steps.length - b.steps.length || byRoute(a, b));
  const screens = [...works.flatMap((work) => work.screens).sort(byRoute), ...states];
  const [lane] = lanes;
  if (lane?.baseline) {
    reportDangling(
      found.links,
      found.missing,
      new Set([...found.onBaseline, ...frontier.same.map(pageKey)]),
      lane.baseline.build,
    );
    for (const screen of screens) dropInherited(screen, lane.habits);
  }
  const shared = states
    .filter(({ kind }) => kind === "changed")
    .map((screen) => `${screen.route} ${stateOf(screen)?.name}`);
  const capped = new Set(works.flatMap(({ explorer }) => [...explorer.capped]));
  const leftOut = [...frontier.leftOut(), ...capNotes(unvisited, capped)];
  return { screens, failures: found.failures, notes: found.notes, states: new Set(shared).size, leftOut };
}
