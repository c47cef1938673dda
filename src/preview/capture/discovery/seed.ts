// Sets up the comparison of two builds: where discovery starts, and what it may skip.

import type { CaptureRequest } from "../../capture-request.js";
import { checkUrl, fetchFromSite } from "../browser/requests.js";
import type { Tab } from "../browser/tab.js";
import type { OpenedBuild } from "../build.js";
import { isPageRoute, type Lookup, urlOf } from "../routes.js";
import type { Lane } from "../states/lane.js";
import type { Crawl } from "./crawl.js";
import { frontierOf, withPatterns } from "./frontier.js";
import { leadsOfPage } from "./links.js";
import { presenceIn } from "./presence.js";
import { compareFolders, pagesOf } from "./same-files.js";
import { declaredRoutes, routesAskedFor, routesOfBlockers, sourcesOf } from "./sources.js";

/** This many entries of a sitemap under one path are the items of a catalogue, and fewer are pages of their own. */
const FEWEST_LISTED_ITEMS = 60;
const UNSTEADY_MARKUP =
  /<(script|style)\b.*?<\/\1>|<(link|meta)\b[^>]*>|\s(class|id|for|src|srcset|nonce|aria-\w+by|data-[\w-]+)="[^"]*"|https?:\/\/[^/"]+/gis;

export function lookupIn(tab: () => Promise<Tab>, { origin }: URL): Lookup {
  return {
    get: async (url) => fetchFromSite(await tab(), origin, url, "GET"),
    check: async (url) => checkUrl(await tab(), origin, url),
  };
}

export async function seedCrawl(
  request: CaptureRequest,
  preview: OpenedBuild,
  baseline: OpenedBuild,
  lane: Lane,
): Promise<Pick<Crawl, "frontier" | "named" | "focus" | "discovers" | "lacks"> & { known: string[] }> {
  const discovers = !request.routes;
  const sides = await Promise.all(
    [preview, baseline].map(async ({ build, loaded }, i) => {
      const visitor = (i === 0 ? lane.preview : lane.baseline) ?? lane.preview;
      const lookup = lookupIn(visitor.tab, build.base);
      const page = loaded?.outline;
      const sources = await sourcesOf(build, page, request.changedPaths ?? [], lookup);
      const isHashRouted = sources.linked.some((route) => route.startsWith("/#"));
      const isApp = page && discovers && (sources.answersAll || isHashRouted);
      const declared = isApp ? await declaredRoutes(page, build.base, lookup) : [];
      // A build whose entry page crashes shows the same for every address, and yet has its routes.
      const lacks = await presenceIn(visitor, !!page && sources.answersAll, isHashRouted);
      return {
        build,
        lookup,
        sources,
        declared,
        lacks,
        linked: page && !build.stories ? leadsOfPage(page, build) : [],
      };
    }),
  );
  const [now, old] = [preview.build.target.folder, baseline.build.target.folder];
  const folders =
    now && old && preview.build.url.replace(now.url, "") === baseline.build.url.replace(old.url, "")
      ? compareFolders(now, old)
      : undefined;
  const frontier = frontierOf({
    hasSameFiles: (route) => folders?.isSame(route) ?? false,
    async documentsDiffer(route) {
      const answers = await Promise.all(sides.map(({ build, lookup }) => lookup.get(urlOf(route, build.base))));
      return (
        new Set(answers.map((answer) => `${answer?.status} ${answer?.text.replace(UNSTEADY_MARKUP, "")}`)).size > 1
      );
    },
  });

  const named = routesAskedFor(preview.build, request);
  const focus = [
    ...new Set([...named, ...(discovers ? [...routesOfBlockers(request), ...(sides[0]?.sources.changed ?? [])] : [])]),
  ];
  const isStorybook = preview.build.stories !== undefined;
  // A story and a file are each a page of their own, however alike their addresses are.
  const own = isStorybook
    ? sides.flatMap(({ sources }) => sources.listed)
    : (folders?.pages ?? [now, old].flatMap((folder) => (folder ? pagesOf(folder) : []))).filter(isPageRoute);
  const offers: (readonly [string, string?])[] = [
    ...focus.map((route) => [route] as const),
    ...sides.flatMap(({ linked }) => linked).filter(([route, pattern]) => route === pattern),
    ...own.map((route) => [route] as const),
    ...sides.flatMap(({ sources }) => withPatterns(sources.listed, FEWEST_LISTED_ITEMS)),
    ...sides.flatMap(({ linked }) => linked),
    ...sides.flatMap(({ sources, declared }) => [...sources.guessed, ...declared].map((route) => [route] as const)),
  ];
  for (const [route, pattern] of discovers ? offers : named.map((route) => [route] as const))
    frontier.offer(route, pattern);
  const [lacks = (): boolean => false, lacksOld = lacks] = sides.map((side) => side.lacks);
  const listed = sides.flatMap(({ sources }) => [...sources.listed, ...sources.linked]);
  return {
    ...{ frontier, named, focus, discovers: discovers && !isStorybook },
    lacks: { preview: lacks, baseline: lacksOld },
    known: [...new Set(discovers ? [...focus, ...own, ...listed] : named)],
  };
}
