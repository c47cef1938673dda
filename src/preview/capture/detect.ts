import type { CaptureRequest } from "../capture-request.js";
import type { Evidence } from "../evidence.js";
import { checkUrl, fetchFromSite } from "./browser/requests.js";
import { settingOf } from "./capture-site.js";
import { routesOfFiles } from "./changed-routes.js";
import { classify } from "./classify.js";
import type { LoadedSite } from "./open-site.js";
import { linkedRoutes, moreRoutes, namedRoutes } from "./routes.js";

interface Routes {
  routes: string[];
  /** The routes among these that a person asked for. */
  named: string[];
}

async function chooseRoutes(site: LoadedSite, request: CaptureRequest): Promise<Routes> {
  const { base, route: entry, tab, loaded } = site;
  const named = namedRoutes(request.routes ?? request.settings.routes, base);
  if (request.routes) return { routes: named, named };
  const changed = routesOfFiles(request.changedPaths ?? [], linkedRoutes(loaded.outline, base));
  const more = await moreRoutes(
    { base, entry, page: loaded.outline, configured: named, changed },
    { get: (url) => fetchFromSite(tab, base.origin, url, "GET"), check: (url) => checkUrl(tab, base.origin, url) },
  );
  return { routes: [entry, ...more], named: [entry, ...named] };
}

/** Reads from the first page what kind of site this is, which styles it uses and which routes to capture. */
export async function detect(
  site: LoadedSite,
  request: CaptureRequest,
): Promise<Routes & Pick<Evidence, "classification" | "computed">> {
  const { tab, route, base, loaded } = site;
  await tab.step("readPage", settingOf(request, site, { route, viewport: tab.viewport, appType: "HYBRID" }));
  const [{ signals, computed }, routes] = await Promise.all([tab.call("describe"), chooseRoutes(site, request)]);
  const { pathname, hash } = new URL(loaded.outline.url);
  return {
    ...routes,
    computed,
    classification: classify(signals, pathname + hash, linkedRoutes(loaded.outline, base)),
  };
}
