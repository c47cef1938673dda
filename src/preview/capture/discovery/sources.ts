// Gathers the routes that are known before any page but the first has been loaded, and chooses among them where there
// is no baseline to compare with.

import pLimit from "p-limit";
import { pageLocations } from "../../../findings/finding.js";
import { counted } from "../../../text/counted.js";
import type { CaptureRequest } from "../../capture-request.js";
import type { Outline } from "../../page/outline.js";
import { pageKey } from "../../page-key.js";
import type { Build } from "../build.js";
import { type Base, isPageRoute, type Lookup, linkedRoutes, MADE_UP_ROUTE, namedRoutes, urlOf } from "../routes.js";
import { routesOfFiles } from "./changed-routes.js";
import { sitemapRoutes } from "./sitemap.js";

/** Without a baseline, this many routes are discovered besides the entry page and the configured routes. */
const MORE_ROUTES = 4;
const MOST_CANDIDATES = 24;
const MOST_SCRIPTS = 10;
const MOST_DECLARED = 40;

export interface Sources {
  /** The server answers every address with a page, as a single-page app's does. */
  answersAll: boolean;
  /** The routes of the sitemap, or of a Storybook's stories. */
  listed: string[];
  linked: string[];
  /** The routes that the changed files are known to stand for. */
  changed: string[];
  /** The routes that they may stand for, which only loading them can tell. */
  guessed: string[];
}

async function answersWithPage(route: string, base: Base, lookup: Lookup): Promise<boolean> {
  const answer = await lookup.check(urlOf(route, base));
  return !!answer && answer.status < 400 && /html/.test(answer.contentType);
}

export async function sourcesOf(
  { base, stories }: Pick<Build, "base" | "stories">,
  page: Outline | undefined,
  changedPaths: string[],
  lookup: Lookup,
): Promise<Sources> {
  if (stories) {
    const stem = (path: string): string => path.replace(/(\.(stories|module))?\.\w+$/, "");
    const changed = stories.filter(({ file }) => file && changedPaths.some((path) => stem(path).endsWith(stem(file))));
    const [listed = [], own = []] = [stories, changed].map((some) => some.map(({ route }) => route));
    return { answersAll: false, listed, linked: [], changed: own, guessed: [] };
  }
  const [answersAll, listed] = await Promise.all([
    answersWithPage(MADE_UP_ROUTE, base, lookup),
    sitemapRoutes(base, lookup),
  ]);
  const linked = page ? linkedRoutes(page, base) : [];
  const known = new Map([...listed, ...linked].map((route) => [pageKey(route).toLowerCase(), route]));
  const sources: Sources = { answersAll, listed: listed.filter(isPageRoute), linked, changed: [], guessed: [] };
  const limit = pLimit(8);
  const mapped = [...new Set(routesOfFiles(changedPaths, [...linked, ...listed]))].filter(isPageRoute).slice(0, 200);
  const exists = await limit.map(mapped, async (route) => !answersAll && (await answersWithPage(route, base, lookup)));
  for (const [i, route] of mapped.entries()) {
    const found = known.get(pageKey(route).toLowerCase()) ?? (exists[i] ? route : undefined);
    if (found) sources.changed.push(found);
    // A component's file has capitals that its route lacks.
    else if (answersAll) sources.guessed.push(route.replace(/(?<=[a-z])(?=[A-Z])/g, "-").toLowerCase());
  }
  return sources;
}

/** A single-page app has no file for a route, but its router's table is in its scripts, as `path: "/returns"`. */
export async function declaredRoutes(page: Outline, base: Base, lookup: Lookup): Promise<string[]> {
  const scripts = await Promise.all(
    page.assets
      .filter((url) => /\.m?js(\?|$)/.test(url))
      .slice(0, MOST_SCRIPTS)
      .map(lookup.get),
  );
  const paths = scripts.flatMap((script) => [
    ...(script?.text.matchAll(/\bpath: ?["'`]\/?([a-z][\w/-]*)["'`]/gi) ?? []),
  ]);
  const prefix = page.links.some(({ url }) => url.startsWith(base.href) && url.includes("#/")) ? "/#/" : "/";
  return [...new Set(paths.map(([, path]) => prefix + path))].filter(isPageRoute).slice(0, MOST_DECLARED);
}

/** Lists the routes that a person asked for. `--routes` is exact, and `preview.routes` adds to the entry page. */
export function routesAskedFor(
  { route, base }: Pick<Build, "route" | "base">,
  request: Pick<CaptureRequest, "routes" | "settings">,
): string[] {
  if (request.routes) return namedRoutes(request.routes, base);
  return [route, ...namedRoutes(request.settings.routes, base).filter((named) => pageKey(named) !== pageKey(route))];
}

/** Lists the routes of the last round's blockers, which must be looked at again before they count as fixed. */
export function routesOfBlockers({ earlier }: CaptureRequest): string[] {
  const blockers = earlier?.open.filter(({ blocking }) => blocking) ?? [];
  return blockers.flatMap((finding) => pageLocations(finding)[0]?.route ?? []);
}

/** Chooses the routes to add to `named`: those of changed files, then the sitemap's, then those that are linked. */
export async function moreRoutes(
  base: Base,
  named: string[],
  { changed, listed, linked }: Sources,
  lookup: Lookup,
): Promise<{ routes: string[]; notes: string[] }> {
  const seen = new Set(named.map(pageKey));
  const queue = [...changed, ...listed, ...linked].filter(
    (route) => !seen.has(pageKey(route)) && seen.add(pageKey(route)),
  );
  const routes: string[] = [];
  for (let tried = 0; routes.length < MORE_ROUTES && queue.length > 0 && tried < MOST_CANDIDATES; ) {
    const batch = queue.splice(0, MORE_ROUTES - routes.length);
    const shown = await Promise.all(batch.map((route) => answersWithPage(route, base, lookup)));
    routes.push(...batch.filter((_, i) => shown[i]));
    tried += batch.length;
  }
  const note = `Without a baseline, discovery stops at ${MORE_ROUTES} routes, which left out ${counted(queue.length, "more route")}, such as ${queue[0]}.`;
  return { routes, notes: queue.length > 0 ? [note] : [] };
}
