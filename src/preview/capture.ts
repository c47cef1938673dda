import type { Viewport } from "../findings/finding.js";
import { ProblemError, problemOf } from "../problem.js";
import { assemble, type Visited } from "./assemble.js";
import { type Chromium, launch } from "./browser/launch.js";
import { ask, check } from "./browser/requests.js";
import { BaselineError, type CaptureRequest } from "./capture-request.js";
import { routesOfFiles } from "./changed-routes.js";
import { classify } from "./classify.js";
import { type Entered, enter, firstTab } from "./enter.js";
import type { Evidence } from "./evidence.js";
import { evidenceFolder } from "./evidence-folder.js";
import { type OpenTarget, openTarget } from "./open-target.js";
import { linkedRoutes, moreRoutes, namedRoutes } from "./routes.js";
import { makeTour, settingOf, visitsOf } from "./tour.js";
import type { Visit } from "./visit.js";

const SECONDS_PER_PAGE = 1.5;

async function chooseRoutes(site: Entered, request: CaptureRequest): Promise<{ routes: string[]; named: string[] }> {
  const { base, route: entry, tab, loaded } = site;
  const named = namedRoutes(request.routes ?? request.settings.routes, base);
  if (request.routes) return { routes: named, named };
  const changed = routesOfFiles(request.changedPaths ?? [], linkedRoutes(loaded.outline, base));
  const more = await moreRoutes(
    { base, entry, page: loaded.outline, configured: named, changed },
    { get: (url) => ask(tab, base.origin, url, "GET"), check: (url) => check(tab, base.origin, url) },
  );
  return { routes: [entry, ...more], named: [entry, ...named] };
}

/** A route that the baseline lacks is new. One that it will not show says nothing of what is old, so that is an error. */
function checkReached(name: string, visits: Visit[]): void {
  for (const { route, obstacle } of visits) {
    if (obstacle?.kind !== "unreachable" && obstacle?.kind !== "wall") continue;
    throw new BaselineError({
      problem: `The baseline ${name} could not be measured at ${route}.`,
      cause: obstacle.cause,
      fix: obstacle.fix,
    });
  }
}

async function gather(
  chromium: Chromium,
  request: CaptureRequest,
  target: OpenTarget,
  other: OpenTarget | undefined,
): Promise<Evidence> {
  const { settings, signal } = request;
  const viewports: Viewport[] =
    request.viewports ?? (settings.deep ? ["desktop", "mobile", "tablet"] : ["desktop", "mobile"]);
  const [site, base] = await Promise.all([
    firstTab(chromium, target, request).then((tab) =>
      enter(chromium, tab, target, { settings, routes: request.routes, role: "preview" }),
    ),
    other &&
      firstTab(chromium, other, request).then((tab) =>
        enter(chromium, tab, other, { settings, routes: other.root ? request.routes : undefined, role: "baseline" }),
      ),
  ]);

  await site.tab.step(
    "readPage",
    settingOf(request, site, { route: site.route, viewport: site.tab.viewport, appType: "HYBRID" }),
  );
  const [{ signals, computed }, { routes, named }] = await Promise.all([
    site.tab.call("describe"),
    chooseRoutes(site, request),
  ]);
  const classification = classify(
    signals,
    site.loaded.outline.url.replace(/^\w+:\/\/[^/]*/, ""),
    linkedRoutes(site.loaded.outline, site.base),
  );
  const total = routes.length * viewports.length * (base ? 2 : 1);
  request.onDetected?.({
    url: target.name,
    classification,
    routes,
    expectedSeconds: Math.ceil(total * SECONDS_PER_PAGE),
  });

  const folder = evidenceFolder(request.folder);
  let done = 0;
  const tour = {
    chromium,
    request,
    folder,
    appType: classification.type,
    onVisited: () => request.onProgress?.(++done, total),
  };
  const visited: Visited = { visits: visitsOf(routes, viewports), baseline: undefined, named };
  await makeTour({ ...tour, site, role: "preview", visits: visited.visits });
  const captured = routes.filter((route) => visited.visits.some((visit) => visit.route === route && visit.page));
  if (captured.length === 0) {
    const [first] = visited.visits;
    const { cause, fix } = first?.obstacle ?? {
      cause: `At ${first?.route}, ${first?.gaps.at(-1)}.`,
      fix: "Check that no script on the page loops forever.",
    };
    throw new ProblemError({ problem: `${target.name} could not be reviewed.`, cause, fix });
  }
  if (base) {
    // Two URLs that each name a page are compared with each other, whatever the pages are called.
    const paired = base.route !== "/" && site.route !== "/" && !request.routes ? { ...base, route: site.route } : base;
    visited.baseline = { name: base.target.name, visits: visitsOf(captured, viewports) };
    await makeTour({ ...tour, site: paired, role: "baseline", visits: visited.baseline.visits });
    checkReached(base.target.name, visited.baseline.visits);
  }

  await folder.write("computed.json", JSON.stringify(computed, null, 2));
  const files = [...folder.files(), "manifest.json"];
  const manifest = {
    url: target.name,
    classification,
    ...assemble(visited, request),
    computed,
    files,
    aborted: signal?.aborted ?? false,
  };
  await folder.write("manifest.json", JSON.stringify(manifest, null, 1));
  return { folder: folder.path, ...manifest };
}

/** Gathers the evidence on a preview. Throws a `ProblemError` when it, or its baseline, cannot be reviewed. */
export async function capture(given: CaptureRequest): Promise<Evidence> {
  const request = { ...given, routes: given.routes?.length ? given.routes : undefined };
  const { signal, settings } = request;
  const opened: { close(): unknown }[] = [];
  const open = async <Resource extends (typeof opened)[number]>(opening: Promise<Resource>): Promise<Resource> => {
    opened.unshift(await opening);
    signal?.throwIfAborted();
    return opening;
  };
  // Closing the browser fails whatever is under way, and so ends the tour with what it has.
  const closeAll = (): Promise<unknown> => Promise.allSettled(opened.map((resource) => resource.close()));
  signal?.addEventListener("abort", closeAll);
  try {
    const target = await open(openTarget(request.target, settings.cookies));
    const baseline = request.baseline && (await open(openTarget(request.baseline, settings.cookies)));
    return await gather(await open(launch(request)), request, target, baseline);
  } catch (error) {
    const problem = "The preview could not be reviewed.";
    if (!signal?.aborted)
      throw error instanceof ProblemError ? error : new ProblemError(problemOf(error, problem), { cause: error });
    throw new ProblemError({
      problem,
      cause: "Time ran out, or the run was stopped, before any page was captured.",
      fix: "Raise preview.time-cap-seconds, or run it again.",
    });
  } finally {
    signal?.removeEventListener("abort", closeAll);
    await closeAll();
  }
}
