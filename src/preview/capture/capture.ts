import type { Viewport } from "../../findings/finding.js";
import { ProblemError, problemOf } from "../../problem.js";
import type { CaptureRequest } from "../capture-request.js";
import type { Evidence } from "../evidence.js";
import { assemble, type Captured } from "./assemble.js";
import { type Chromium, launch } from "./browser/launch.js";
import { openTab } from "./browser/tab.js";
import { type OpenedBuild, openBuild } from "./build.js";
import { captureAgainst } from "./capture-against.js";
import { captureAlone, type Run } from "./capture-alone.js";
import { detect } from "./detect.js";
import { evidenceFolder } from "./evidence-folder.js";
import { type OpenTarget, openTarget } from "./open-target.js";
import type { Role } from "./states/steps.js";
import { type Visitor, visitorOf } from "./states/visitor.js";

// This is the entry point of the capture. It opens the preview and any baseline, has them compared and measured, and
// writes the evidence folder.

/** These rough figures are used only for the estimate that `onDetected` reports. */
const SECONDS_PER_PAGE = { measured: 1.5, compared: 1 };
/** Discovery and states stop when this share of the time cap has passed, which leaves the rest for the probes and personas. */
const DISCOVERY_SHARE = 0.5;
/** Each tab costs about 150 MB. A preview that has fewer than this gets a second one at its first viewport. */
const MOST_TABS_ALONE = 3;

/** Throws if nothing at all is known of the site. The first page's failure stands for the rest. */
function checkCaptured(name: string, { captures, baseline }: Captured): void {
  if (captures.some(({ page }) => page) || baseline?.screens.length || baseline?.same.length) return;
  const [first] = captures;
  const { cause, fix } = (first ?? baseline?.failures[0])?.obstacle ?? {
    cause: `At ${first?.route ?? "its first page"}, ${first?.gaps.at(-1) ?? "nothing is drawn"}.`,
    fix: "Check that no script on the page loops forever.",
  };
  throw new ProblemError({ problem: `${name} could not be reviewed.`, cause, fix });
}

/** Opens a build, with a visitor for each viewport. The other viewports' tabs open while the entry page loads. */
async function enter(
  chromium: Chromium,
  request: CaptureRequest,
  role: Role,
  target: OpenTarget,
  viewports: Viewport[],
): Promise<OpenedBuild & { visitors: Visitor[] }> {
  const first = await openTab(chromium, viewports[0] ?? "desktop", target.access);
  const spares = [
    Promise.resolve(first),
    ...viewports.slice(1).map((viewport) => openTab(chromium, viewport, target.access)),
  ];
  // A failure surfaces when its tab is first used.
  for (const spare of spares) spare.catch(() => {});
  const opened = await openBuild(first, target, role, request);
  const visitors = viewports.map((viewport, i) => {
    const unused = spares.slice(i, i + 1);
    return visitorOf(opened.build, viewport, request, () => unused.pop() ?? openTab(chromium, viewport, target.access));
  });
  return { ...opened, visitors };
}

async function gatherEvidence(
  chromium: Chromium,
  request: CaptureRequest,
  target: OpenTarget,
  baselineTarget: OpenTarget | undefined,
): Promise<Evidence> {
  const { settings, signal, capSeconds = Number.POSITIVE_INFINITY } = request;
  const deadline = Date.now() + capSeconds * 1000 * DISCOVERY_SHARE;
  const viewports: Viewport[] =
    request.viewports ?? (settings.deep ? ["desktop", "mobile", "tablet"] : ["desktop", "mobile"]);
  const [preview, base] = await Promise.all([
    enter(chromium, request, "preview", target, viewports),
    baselineTarget && enter(chromium, request, "baseline", baselineTarget, viewports),
  ]);
  // Two URLs that each name a page are compared with each other, whatever the pages are called.
  if (base?.build.target.namesPage && base.build.route !== "/" && !request.routes)
    base.build.route = preview.build.route;
  const { classification, computed } = await detect(preview.loaded || !base ? preview : base, request);

  const folder = evidenceFolder(request.folder);
  const progress = { done: 0, total: 0 };
  const [proven, habits] = [new Set<string>(), new Set<string>()];
  const run: Run = {
    request,
    folder,
    appType: classification.type,
    lanes: preview.visitors.map((visitor, i) => ({
      viewport: visitor.viewport,
      preview: visitor,
      baseline: base?.visitors[i],
      proven,
      habits,
    })),
    isOutOfTime: () => Date.now() > deadline || signal?.aborted === true,
    expect(pages) {
      progress.total += pages;
    },
    onPageDone: () => request.onProgress?.(++progress.done, progress.total),
    onRoutes(routes) {
      const seconds = routes.length * viewports.length * SECONDS_PER_PAGE[base ? "compared" : "measured"];
      request.onDetected?.({
        url: target.name,
        classification,
        routes,
        expectedSeconds: Math.ceil(Math.min(seconds, capSeconds)),
      });
    },
  };
  const spare = viewports
    .slice(0, viewports.length < MOST_TABS_ALONE ? 1 : 0)
    .map((viewport) => visitorOf(preview.build, viewport, request, () => openTab(chromium, viewport, target.access)));
  const captured = base ? await captureAgainst(run, preview, base) : await captureAlone(run, preview, spare);
  checkCaptured(target.name, captured);

  await folder.write("computed.json", JSON.stringify(computed, null, 2));
  const files = [...folder.files(), "manifest.json"];
  const manifest = {
    url: target.name,
    classification,
    ...assemble(captured, request),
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
