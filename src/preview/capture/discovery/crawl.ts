// Discovers the routes of both builds and compares each, first at rest and then in its states. It reads pages and takes
// no pictures, so it is cheap enough for a whole site. The probes then go only where it found a difference.

import { counted } from "../../../text/counted.js";
import { BaselineError, type CaptureRequest } from "../../capture-request.js";
import { align } from "../../compare/align.js";
import { nameOf } from "../../compare/differences.js";
import { type Regression, wholePage } from "../../compare/regressions.js";
import type { View } from "../../compare/view.js";
import type { Outline } from "../../page/outline.js";
import type { Part } from "../../page/screen/reading.js";
import { pageKey } from "../../page-key.js";
import type { Obstacle } from "../browser/reviewable.js";
import type { Build } from "../build.js";
import { isPageRoute, linkedRoutes, routeOf } from "../routes.js";
import { type Explorer, explorerOf, looksOf, MOST_STATES, type Page } from "../states/explore.js";
import { type Comparable, type ComparedScreen, examine, type Lane } from "../states/lane.js";
import { plannerOf } from "../states/plan.js";
import { stateOf } from "../states/steps.js";
import { type Frontier, patternOf, withPatterns } from "./frontier.js";
import { type Lacks, landedOn } from "./presence.js";

/** This many links under one path, outside the navigation, are a list of items. */
const FEWEST_ITEMS = 6;

export interface Crawl {
  request: CaptureRequest;
  lanes: Lane[];
  frontier: Frontier;
  /** The routes that a person asked for, and those that are explored first, which include them. */
  named: string[];
  focus: string[];
  /** Whether links lead to further routes. */
  discovers: boolean;
  lacks: { preview: Lacks; baseline: Lacks };
  isOutOfTime(): boolean;
  expect(pages: number): void;
  onPage(): void;
}

export interface Crawled {
  /** Pages at rest come first, in the order of their routes and viewports, and states follow. */
  screens: ComparedScreen[];
  /** The routes that could not be compared. `promised` is true where that leaves the review incomplete. */
  failures: { route: string; obstacle: Obstacle; promised: boolean }[];
  leftOut: string[];
  notes: { place: string; text: string }[];
  /** How many states were opened on both builds, whatever the number of viewports. */
  states: number;
}

/** A link of the preview, with the route that the same link leads to on the baseline. */
interface Link {
  screen: ComparedScreen;
  part: Pick<Part, "at">;
  name: string;
  route: string;
  oldRoute: string;
}

function routeOfLink(href: string | undefined, { base }: Build): string | undefined {
  const route = href?.startsWith(base.href) ? routeOf(new URL(href), base) : undefined;
  return route && isPageRoute(route) ? route : undefined;
}

function linksOf(screen: ComparedScreen, lane: Lane, preview: View, baseline: View): Link[] {
  return [...align(baseline.reading, preview.reading).oldOf].flatMap(([part, old]) => {
    const route = routeOfLink(part.href, lane.preview.build);
    const oldRoute = lane.baseline && routeOfLink(old.href, lane.baseline.build);
    return route && oldRoute ? { screen, part: { at: part.at }, name: nameOf(part), route, oldRoute } : [];
  });
}

function report(screen: ComparedScreen, regression: Regression): void {
  const { key, detail, at } = regression;
  screen.regressions.push(regression);
  screen.differences.push({ kind: "behaves", key, words: detail.replace(/\.$/, ""), template: "", at });
}

/** Pairs each route that a page links to with its pattern. */
export function linkedWithPatterns(page: Outline, { base }: Build): [string, string][] {
  const listed = linkedRoutes({ ...page, links: page.links.filter(({ inNavigation }) => !inNavigation) }, base);
  const navigation = linkedRoutes({ ...page, links: page.links.filter(({ inNavigation }) => inNavigation) }, base);
  return [
    ...navigation.map((route): [string, string] => [route, patternOf(route)]),
    ...withPatterns(listed, FEWEST_ITEMS),
  ];
}

export async function crawl({
  request,
  lanes,
  frontier,
  named,
  focus,
  discovers,
  lacks,
  isOutOfTime,
  expect,
  onPage,
}: Crawl): Promise<Crawled> {
  const result: Crawled = { screens: [], failures: [], leftOut: [], notes: [], states: 0 };
  const links: Link[] = [];
  const known = { missing: new Set<string>(), onBaseline: new Set<string>(), broken: new Set<string>() };
  const unvisited = new Set<string>();
  const reveals = new Map<string, boolean>();
  const works = lanes.map((lane, i) => {
    const plan = plannerOf();
    const found: [string, string][] = [];
    const explorer: Explorer = explorerOf({
      ...{ lane, plan, leads: i === 0, reveals, patternFor: frontier.patternFor, isOutOfTime },
      isBroken: (url) => known.broken.has(pageKey(routeOf(new URL(url), lane.preview.build.base))),
      onView({ reading }) {
        const routes = [reading.url, ...reading.parts.map(({ href }) => href)].flatMap(
          (href) => routeOfLink(href, lane.preview.build) ?? [],
        );
        found.push(...withPatterns(routes, FEWEST_ITEMS));
      },
    });
    return { lane, plan, explorer, found, pages: [] as Page[], screens: [] as ComparedScreen[] };
  });

  async function compareAtRest(
    { lane, plan, found, pages, screens }: (typeof works)[number],
    route: string,
  ): Promise<void> {
    const comparable: Comparable = (preview, baseline) => {
      if (!preview.view || lacks.preview(route, preview)) return undefined;
      const isNew = !lane.baseline || lacks.baseline(route, baseline) || baseline.obstacle?.kind === "empty";
      // A page that is empty on both builds, with no error, is not a page.
      if (
        isNew &&
        preview.obstacle?.kind === "empty" &&
        preview.view.uncaught.length + preview.view.logged.length === 0
      )
        return undefined;
      if (isNew) return [preview.view, undefined];
      return baseline.view && !(baseline.obstacle && preview.obstacle) ? [preview.view, baseline.view] : undefined;
    };
    let examined = await examine(lane, route, [], undefined, comparable);
    const hadPage = (): boolean => !!examined.baseline.loaded && !lacks.baseline(route, examined.baseline);
    // A page that seems to be gone is asked for once more, since a link to it would block.
    if (!examined.outcome && hadPage() && lacks.preview(route, examined.preview)) {
      await lane.preview.borrow();
      examined = await examine(lane, route, [], undefined, comparable);
    }
    const { preview, baseline, outcome } = examined;
    if (request.signal?.aborted) return void unvisited.add(route);
    for (const [visit, visitor] of [
      [preview, lane.preview],
      [baseline, lane.baseline],
    ] as const)
      if (visit.loaded && visitor) found.push(...linkedWithPatterns(visit.loaded.outline, visitor.build));
    if (hadPage()) known.onBaseline.add(pageKey(route));
    const at = { route, viewport: lane.viewport, steps: [] };

    if (!outcome || !preview.view) {
      const isGone = lacks.preview(route, preview);
      if (isGone) known.missing.add(pageKey(route));
      if (isGone && hadPage()) {
        const screen: ComparedScreen = { ...at, kind: "removed", differences: [], regressions: [] };
        report(screen, {
          rule: "gone",
          severity: "high",
          at: wholePage("page"),
          detail: `The page ${route} is on the baseline and not here.`,
          key: `gone ${route}`,
        });
        return void screens.push(screen);
      }
      const obstacle = preview.obstacle ?? baseline.obstacle;
      const isNamed = named.includes(route);
      if (preview.loaded && baseline.obstacle && isNamed)
        throw new BaselineError({
          problem: `The baseline ${lane.baseline?.build.target.name} could not be measured at ${route}.`,
          cause: baseline.obstacle.cause,
          fix: baseline.obstacle.fix,
        });
      if (!obstacle || (!isNamed && (isGone || obstacle.kind === "empty"))) return;
      const cause = preview.obstacle ? obstacle.cause : `On the baseline: ${obstacle.cause}`;
      // A discovered route that is behind a login, or that fails on both builds, was never promised.
      const promised = isNamed || (obstacle.kind !== "wall" && !!(preview.loaded ?? baseline.loaded));
      return void result.failures.push({ route, obstacle: { ...obstacle, cause }, promised });
    }

    const [, old] = comparable(preview, baseline) ?? [];
    const landed = landedOn(preview.view, lane.preview.build);
    const isMoved = pageKey(landed) !== pageKey(route);
    // An address that only redirects, alike on both builds, is compared under the route that it leads to.
    if (isMoved && !named.includes(route) && (!old || !lane.baseline || landedOn(old, lane.baseline.build) === landed))
      return void found.push([landed, patternOf(landed)]);
    if (isMoved && named.includes(route)) frontier.skip(landed);
    const screen: ComparedScreen = { ...at, kind: old ? "changed" : "added", ...outcome };
    screens.push(screen);
    result.notes.push(...(preview.loaded?.notes ?? []).map((text) => ({ place: route, text })));
    if (outcome.regressions.some(({ total }) => total)) return void known.broken.add(pageKey(route));
    if (old) links.push(...linksOf(screen, lane, preview.view, old));
    const pattern = frontier.patternFor(route);
    pages.push({ route, steps: plan(pattern, preview.view, old), looks: looksOf(preview.view, old) });
  }

  /** Lets each lane do its work, and then offers what they found in a fixed order, whichever was faster. */
  async function inEachLane(work: (each: (typeof works)[number]) => Promise<void>): Promise<string[]> {
    await Promise.all(works.map(work));
    for (const [route, pattern] of works.flatMap(({ found }) => found.splice(0)))
      if (discovers) frontier.offer(route, pattern);
    return frontier.take();
  }

  const order: string[] = [];
  let wave = await frontier.take();
  while (wave.length > 0) {
    const routes = wave;
    order.push(...routes);
    expect(routes.length * lanes.length);
    wave = await inEachLane(async (work) => {
      for (const route of routes) {
        if (request.signal?.aborted || (isOutOfTime() && !named.includes(route))) unvisited.add(route);
        else await compareAtRest(work, route);
        onPage();
      }
    });
    if (wave.length > 0) continue;
    // Every known page has been compared at rest, so the time that is left goes to states, which may reveal more.
    const differing = works.flatMap(({ screens }) => screens).filter(({ differences }) => differences.length > 0);
    const isUrgent = ({ route }: Page): boolean =>
      focus.includes(route) || differing.some((each) => each.route === route);
    const led = new Map<string, Promise<void>>();
    wave = await inEachLane(({ explorer, pages }) => {
      const leads = explorer === works[0]?.explorer;
      let done = Promise.resolve();
      for (const page of pages.splice(0).sort((a, b) => Number(isUrgent(b)) - Number(isUrgent(a)))) {
        done = Promise.all([done, led.get(page.route)]).then(() => explorer.explore(page));
        if (leads) led.set(page.route, done);
      }
      return done;
    });
  }

  for (const route of frontier.same) known.onBaseline.add(pageKey(route));
  for (const { screen, part, name, route, oldRoute } of links) {
    if (!known.missing.has(pageKey(route)) || !known.onBaseline.has(pageKey(oldRoute))) continue;
    const detail = `The ${name} leads to ${route}, which does not exist. On the baseline it opens ${oldRoute}.`;
    report(screen, { rule: "dead", severity: "critical", at: part.at, detail, key: `dead ${route}` });
  }
  const byRoute = (a: ComparedScreen, b: ComparedScreen): number => order.indexOf(a.route) - order.indexOf(b.route);
  const states = works
    .flatMap(({ explorer }) => explorer.screens)
    .sort((a, b) => a.steps.length - b.steps.length || byRoute(a, b));
  const capped = [...new Set(works.flatMap(({ explorer }) => [...explorer.capped]))];
  const some = (routes: string[]): string => `${counted(routes.length, "route")}, such as ${routes[0]}`;
  result.screens = [...works.flatMap(({ screens }) => screens).sort(byRoute), ...states];
  result.states = new Set(
    states.filter(({ kind }) => kind === "changed").map((screen) => `${screen.route} ${stateOf(screen)?.name}`),
  ).size;
  // Only now is it known which faults the baseline has somewhere, and a new element or page may inherit those.
  for (const screen of result.screens) {
    const inherited = screen.regressions.filter(({ habit }) => habit !== undefined && lanes[0]?.habits.has(habit));
    screen.regressions = screen.regressions.filter((regression) => !inherited.includes(regression));
    screen.differences = screen.differences.filter(
      ({ key }) => !inherited.some((regression) => regression.key === key),
    );
  }
  result.leftOut = [
    ...frontier.leftOut(),
    unvisited.size > 0 &&
      `The comparison used up its share of preview.time-cap-seconds, and left out ${some([...unvisited])}.`,
    capped.length > 0 &&
      `Some states were not opened on ${some(capped)}, because of the caps on their depth, their number (${MOST_STATES.page} a page, ${MOST_STATES.viewport} a viewport) or their time.`,
  ].filter((sentence) => sentence !== false);
  return result;
}
