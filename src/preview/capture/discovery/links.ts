// Follows the links of compared pages: to discover routes, and to find those that the pull request has left dangling.

import { align } from "../../compare/align.js";
import { nameOf } from "../../compare/differences.js";
import type { View } from "../../compare/view.js";
import type { Place } from "../../page/dom.js";
import type { Outline } from "../../page/outline.js";
import { pageKey } from "../../page-key.js";
import { isLoopback } from "../browser/address-rule.js";
import type { Build } from "../build.js";
import { isPageRoute, linkedRoutes, routeOf } from "../routes.js";
import { addRegression, type ComparedScreen, type Lane } from "../states/lane.js";
import { patternOf, withPatterns } from "./frontier.js";

/** This many links under one path, outside the navigation, are a list of items. */
const FEWEST_ITEMS = 6;

export type Lead = [route: string, pattern: string];

/** A link of the preview, with the route that the same link leads to on the baseline. */
export interface Link {
  screen: ComparedScreen;
  at: Place;
  name: string;
  route: string;
  oldRoute: string;
}

function routeOfLink(href: string | undefined, { base }: Build): string | undefined {
  const route = href?.startsWith(base.href) ? routeOf(new URL(href), base) : undefined;
  return route && isPageRoute(route) ? route : undefined;
}

/** Lists the routes that a loaded page links to, whether it shows the links or not. */
export function leadsOfPage(page: Outline, { base }: Build): Lead[] {
  const routes = (inNavigation: boolean): string[] =>
    linkedRoutes({ ...page, links: page.links.filter((link) => link.inNavigation === inNavigation) }, base);
  return [
    ...routes(true).map((route): Lead => [route, patternOf(route)]),
    ...withPatterns(routes(false), FEWEST_ITEMS),
  ];
}

/** Lists the route that a state has moved to, and those that it shows links to. */
export function leadsOfState({ reading }: View, build: Build): Lead[] {
  const addresses = [reading.url, ...reading.parts.map(({ href }) => href)];
  return withPatterns(
    addresses.flatMap((href) => routeOfLink(href, build) ?? []),
    FEWEST_ITEMS,
  );
}

export function linksOf(screen: ComparedScreen, lane: Lane, preview: View, baseline: View): Link[] {
  return [...align(baseline.reading, preview.reading).oldOf].flatMap(([part, old]) => {
    const route = routeOfLink(part.href, lane.preview.build);
    const oldRoute = lane.baseline && routeOfLink(old.href, lane.baseline.build);
    return route && oldRoute ? { screen, at: part.at, name: nameOf(part), route, oldRoute } : [];
  });
}

/** Adds a regression for each link that opens a page on the baseline and none here. The sets hold page keys. */
export function reportDangling(links: Link[], missing: Set<string>, onBaseline: Set<string>, baseline: Build): void {
  for (const { screen, at, name, route, oldRoute } of links) {
    if (!missing.has(pageKey(route)) || !onBaseline.has(pageKey(oldRoute))) continue;
    const detail = `The ${name} leads to ${route}, which does not exist. On the baseline it opens ${oldRoute}.`;
    // Production often serves some paths, such as /blog, from another system that no preview has.
    const severity = route === oldRoute && !isLoopback(baseline.base.hostname) ? "high" : "critical";
    addRegression(screen, { rule: "dead", severity, at, detail, key: `dead ${route}` });
  }
}
