// Opens the preview and any baseline as one visitor finds them, and has them compared and measured.

import type { Viewport } from "../../findings/finding.js";
import { ProblemError } from "../../problem.js";
import type { CaptureRequest } from "../capture-request.js";
import type { Evidence } from "../evidence.js";
import type { Captured } from "./assemble.js";
import type { Chromium } from "./browser/launch.js";
import { openTab } from "./browser/tab.js";
import { type Build, type OpenedBuild, openBuild, settingOf } from "./build.js";
import { captureAgainst } from "./capture-against.js";
import { captureAlone, type Run } from "./capture-alone.js";
import { classify } from "./classify.js";
import type { EvidenceFolder } from "./evidence-folder.js";
import { linkedRoutes } from "./routes.js";
import type { Role } from "./states/steps.js";
import { type Visitor, visitorOf } from "./states/visitor.js";
import type { OpenTarget } from "./target/open-target.js";

/** These rough figures are used only for the estimate that `onDetected` reports. */
const SECONDS_PER_PAGE = { measured: 1.5, compared: 2 };
/** Discovery and states stop when this share of the time cap has passed, which leaves the rest for the probes and personas. */
const DISCOVERY_SHARE = 0.5;
/** Each tab costs about 150 MB. A preview that has fewer than this gets a second one at its first viewport. */
const MOST_TABS_ALONE = 3;

export interface Targets {
  preview: OpenTarget;
  baseline?: OpenTarget;
}

export interface Visit extends Pick<Run, "request" | "covered"> {
  chromium: Chromium;
  folder: EvidenceFolder;
  /** When the capture began, and the share of its time cap after which discovery stops. */
  startedAt: number;
  share?: number;
}

export interface Visited extends Pick<Evidence, "classification" | "computed"> {
  captured: Captured;
  builds: { preview: Build; baseline?: Build };
}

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

/** Reads from a build's first page what kind of site this is, and which styles it uses. */
async function detect(
  { build, tab, loaded }: OpenedBuild,
  request: CaptureRequest,
): Promise<Pick<Evidence, "classification" | "computed">> {
  await tab.step(
    "readPage",
    settingOf(request, build, { route: build.route, viewport: tab.viewport, appType: "HYBRID" }),
  );
  const { signals, computed } = await tab.call("describe");
  const { pathname, hash } = new URL(tab.page.url());
  const linked = loaded ? linkedRoutes(loaded.outline, build.base) : [];
  return { computed, classification: classify(signals, pathname + hash, linked) };
}

export async function visitSite(
  { chromium, request, folder, covered, startedAt, share = DISCOVERY_SHARE }: Visit,
  { preview: target, baseline: baselineTarget }: Targets,
): Promise<Visited> {
  const { settings, signal, capSeconds = Number.POSITIVE_INFINITY } = request;
  const deadline = startedAt + capSeconds * 1000 * share;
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

  const progress = { done: 0, total: 0 };
  const [proven, habits] = [new Set(covered?.keys), new Set<string>()];
  const run: Run = {
    request,
    folder,
    covered,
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

  // Journeys open tabs of their own, which need the memory.
  if (request.journeys?.files.length)
    await Promise.all([...preview.visitors, ...(base?.visitors ?? []), ...spare].map((visitor) => visitor.discard()));
  return { captured, classification, computed, builds: { preview: preview.build, baseline: base?.build } };
}
