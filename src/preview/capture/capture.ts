import type { Viewport } from "../../findings/finding.js";
import { ProblemError, problemOf } from "../../problem.js";
import { BaselineError, type CaptureRequest } from "../capture-request.js";
import type { Evidence } from "../evidence.js";
import { assemble, type CapturedPages } from "./assemble.js";
import { type Chromium, launch } from "./browser/launch.js";
import { openTab, type Tab } from "./browser/tab.js";
import type { PageCapture } from "./capture-page.js";
import { captureSite, emptyCaptures } from "./capture-site.js";
import { detect } from "./detect.js";
import { evidenceFolder } from "./evidence-folder.js";
import { openSite } from "./open-site.js";
import { type OpenTarget, openTarget } from "./open-target.js";

// This is the entry point of the capture. It opens the preview and any baseline, chooses routes from the entry page,
// captures the preview and then the same routes on the baseline, and writes the evidence folder.

/** This rough figure is used only for the estimate that `onDetected` reports. */
const SECONDS_PER_PAGE = 1.5;

/**
 * Throws if a baseline page was unreachable or behind a login, because nothing is then known about which faults are
 * old. A route that the baseline simply lacks is new, and is no error.
 */
function checkReached(name: string, captures: PageCapture[]): void {
  for (const { route, obstacle } of captures) {
    if (obstacle?.kind !== "unreachable" && obstacle?.kind !== "wall") continue;
    throw new BaselineError({
      problem: `The baseline ${name} could not be measured at ${route}.`,
      cause: obstacle.cause,
      fix: obstacle.fix,
    });
  }
}

/** Builds the error for a site of which no page was captured. The first page's failure stands for the rest. */
function nothingCaptured(name: string, [first]: PageCapture[]): ProblemError {
  const { cause, fix } = first?.obstacle ?? {
    cause: `At ${first?.route}, ${first?.gaps.at(-1)}.`,
    fix: "Check that no script on the page loops forever.",
  };
  return new ProblemError({ problem: `${name} could not be reviewed.`, cause, fix });
}

async function gatherEvidence(
  chromium: Chromium,
  request: CaptureRequest,
  target: OpenTarget,
  baselineTarget: OpenTarget | undefined,
): Promise<Evidence> {
  const { settings, signal } = request;
  const viewports: Viewport[] =
    request.viewports ?? (settings.deep ? ["desktop", "mobile", "tablet"] : ["desktop", "mobile"]);
  const open = (where: OpenTarget, viewport = viewports[0] ?? "desktop"): Promise<Tab> =>
    openTab(chromium, viewport, where.access);
  const [tab, baselineTab] = await Promise.all([open(target), baselineTarget && open(baselineTarget)]);
  // The other viewports' tabs start opening while the entry page loads. A failure surfaces when its tab is first used.
  const spares = new Map(viewports.slice(1).map((viewport) => [viewport, open(target, viewport)]));
  for (const spare of spares.values()) spare.catch(() => {});
  const [site, base] = await Promise.all([
    openSite(chromium, tab, target, { settings, routes: request.routes, role: "preview" }),
    baselineTab &&
      baselineTarget &&
      openSite(chromium, baselineTab, baselineTarget, { settings, routes: request.routes, role: "baseline" }),
  ]);

  // The baseline's tab has shown that the baseline answers. Left open, it would hold memory while the preview is
  // captured.
  await base?.tab.close();
  const { classification, computed, routes, named } = await detect(site, request);
  const total = routes.length * viewports.length * (base ? 2 : 1);
  request.onDetected?.({
    url: target.name,
    classification,
    routes,
    expectedSeconds: Math.ceil(total * SECONDS_PER_PAGE),
  });

  const folder = evidenceFolder(request.folder);
  let done = 0;
  const job = {
    chromium,
    request,
    folder,
    appType: classification.type,
    onPageDone: () => request.onProgress?.(++done, total),
  };
  const results: CapturedPages = { captures: emptyCaptures(routes, viewports), baseline: undefined, named };
  await captureSite({ ...job, spares, site, role: "preview", captures: results.captures });
  // The baseline is asked only for the routes that the preview could show, since only those can be compared.
  const captured = routes.filter((route) => results.captures.some((each) => each.route === route && each.page));
  if (captured.length === 0) throw nothingCaptured(target.name, results.captures);
  if (base) {
    // Two URLs that each name a page are compared with each other, whatever the pages are called.
    const paired =
      base.target.namesPage && base.route !== "/" && !request.routes ? { ...base, route: site.route } : base;
    results.baseline = { name: base.target.name, captures: emptyCaptures(captured, viewports) };
    await captureSite({
      ...job,
      spares: new Map(),
      site: paired,
      role: "baseline",
      captures: results.baseline.captures,
    });
    checkReached(base.target.name, results.baseline.captures);
  }

  await folder.write("computed.json", JSON.stringify(computed, null, 2));
  const files = [...folder.files(), "manifest.json"];
  const manifest = {
    url: target.name,
    classification,
    ...assemble(results, request),
    computed,
    files,
    signedIn: Boolean(request.target.storageState ?? request.baseline?.storageState),
    aborted: signal?.aborted ?? false,
  };
  await folder.write("manifest.json", JSON.stringify(manifest, null, 1));
  return { folder: folder.path, ...manifest };
}

/** Gathers the evidence on a preview. Throws a `ProblemError` when it, or its baseline, cannot be reviewed. */
export async function capture(given: CaptureRequest): Promise<Evidence> {
  const request = { ...given, routes: given.routes?.length ? given.routes : undefined };
  const { signal, settings } = request;
  // The list runs from newest to oldest, so the browser is told to close before the servers that it reads from.
  const opened: { close(): unknown }[] = [];
  const open = async <Resource extends (typeof opened)[number]>(opening: Promise<Resource>): Promise<Resource> => {
    opened.unshift(await opening);
    signal?.throwIfAborted();
    return opening;
  };
  // Closing the browser fails whatever is under way, so the capture ends with the pages that it already has.
  const closeAll = (): Promise<unknown> => Promise.allSettled(opened.map((resource) => resource.close()));
  signal?.addEventListener("abort", closeAll);
  try {
    const target = await open(openTarget(request.target, settings.cookies, !request.confinement));
    const baseline =
      request.baseline && (await open(openTarget(request.baseline, settings.cookies, !request.confinement)));
    return await gatherEvidence(await open(launch(request)), request, target, baseline);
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
