import type { Viewport } from "../../findings/finding.js";
import type { AppType } from "../../findings/preview-review.js";
import { messageOf, ProblemError } from "../../problem.js";
import type { CaptureRequest } from "../capture-request.js";
import { fromHit } from "../measured/measurement.js";
import type { Setting } from "../page/dom.js";
import { SITE_PROBES } from "../probes/static/probes.js";
import type { Chromium } from "./browser/launch.js";
import { type Loaded, load } from "./browser/load.js";
import { openTab, type Tab } from "./browser/tab.js";
import { capturePage, type PageCapture } from "./capture-page.js";
import type { EvidenceFolder } from "./evidence-folder.js";
import { loadPage } from "./load-page.js";
import type { LoadedSite } from "./open-site.js";
import { urlOf } from "./routes.js";
import { siteOf } from "./site-probes.js";

/**
 * Each tab costs about 150 MB. If there are fewer viewports than this, the first viewport gets a second tab, because it
 * has most of the work.
 */
const MOST_TABS = 3;

/** Everything needed to capture the pages of one site, which is either the preview or its baseline. */
export interface SiteJob {
  chromium: Chromium;
  request: CaptureRequest;
  site: LoadedSite;
  appType: AppType;
  folder: EvidenceFolder;
  role: "preview" | "baseline";
  /** Tabs that were opened ahead of time. Each is taken when its viewport first needs a tab. */
  spares: Map<Viewport, Promise<Tab>>;
  /** The pages to fill in, ordered by route, and within a route by viewport. */
  captures: PageCapture[];
  onPageDone(): void;
}

export function emptyCaptures(routes: string[], viewports: Viewport[]): PageCapture[] {
  return routes.flatMap((route) =>
    viewports.map((viewport) => ({
      route,
      viewport,
      measurements: [],
      facts: new Map(),
      gaps: [],
      notes: [],
      complete: false,
    })),
  );
}

/** Builds what the code in the page needs to know about where it runs. */
export function settingOf(
  request: CaptureRequest,
  { base }: LoadedSite,
  at: Pick<Setting, "route" | "viewport" | "appType">,
): Setting {
  return {
    ...at,
    root: base.pathname,
    ignoredSelectors: request.settings.ignore.flatMap(({ selector }) => selector ?? []),
  };
}

/**
 * Runs the second half of each site probe, over the facts that every page collected. Notes and failures belong to no
 * one page, so they are put on the first.
 */
async function concludeSiteProbes({ captures, site, appType }: SiteJob, tab: Tab): Promise<void> {
  const [first] = captures;
  if (!first) return;
  const probeSite = siteOf(tab, site.base.origin, appType, (note) => first.notes.push(note));
  for (const probe of SITE_PROBES) {
    try {
      for (const hit of await probe.conclude(
        captures.flatMap(({ facts }) => facts.get(probe) ?? []),
        probeSite,
      )) {
        const capture = captures.find(({ route, viewport }) => route === hit.route && viewport === hit.viewport);
        capture?.measurements.push(fromHit(probe, hit, hit));
      }
    } catch (error) {
      first.gaps.push(`${probe.rule} did not run (${messageOf(error)})`);
      first.complete = false;
      first.failed = true;
    }
  }
}

/**
 * Captures every page of the job, several at a time. What a page may skip depends only on the pages before it in the
 * list, whose surveys it waits for, so the findings do not depend on which tab is faster.
 */
export async function captureSite(job: SiteJob): Promise<void> {
  const { chromium, request, site, captures, role } = job;
  const { settings, signal } = request;
  const markSurveyed = new Map<PageCapture, () => void>();
  // Each page has a promise that resolves once its survey is done, or once it is clear that none will come.
  const surveyed = new Map(
    captures.map((capture) => [capture, new Promise<void>((resolve) => markSurveyed.set(capture, resolve))]),
  );
  const newTab = (viewport: Viewport): Promise<Tab> => {
    const spare = job.spares.get(viewport);
    job.spares.delete(viewport);
    return spare ?? openTab(chromium, viewport, site.target.access);
  };

  async function captureInTab(tab: Tab, capture: PageCapture, preloaded: Loaded | undefined): Promise<void> {
    const { route, viewport } = capture;
    const url = route === site.route ? site.url : urlOf(route, site.base);
    const loaded = preloaded ?? (await loadPage(chromium, tab, url, settings, true));
    if ("obstacle" in loaded) {
      if (!signal?.aborted) capture.obstacle = loaded.obstacle;
      return;
    }
    const setting = settingOf(request, site, { route, viewport, appType: job.appType });
    await tab.step("readPage", setting);
    const survey = await tab.call("survey");
    capture.survey = survey;
    markSurveyed.get(capture)?.();

    const before = captures.slice(0, captures.indexOf(capture));
    const earlier = before.filter((other) => other.viewport === viewport);
    const first = before.find((other) => other.route === route);
    await Promise.all([...earlier, first].map((other) => other && surveyed.get(other)));
    const surveys = earlier.flatMap((other) => other.survey ?? []);
    await capturePage(capture, {
      tab,
      loaded,
      setting,
      survey,
      earlier: surveys,
      first: first?.survey,
      forPersonas: role === "preview",
      save: (name, data) => job.folder.save(role, route, `${viewport}-${name}`, data),
      async reload() {
        await load(tab, url, settings);
        await tab.step("readPage", setting);
        await tab.call("markShared", [...new Set(surveys.flatMap(({ chromeKeys }) => chromeKeys))]);
      },
    });
  }

  /** Takes pages from the queue until it is empty, and returns its tab if that is still usable. */
  async function runWorker(queue: PageCapture[], given: Tab | undefined): Promise<Tab | undefined> {
    let tab = given;
    // The tab that opened the site still shows its first page, which therefore need not be loaded again.
    let preloaded = given && queue[0]?.route === site.route ? site.loaded : undefined;
    for (let capture = queue.shift(); capture; capture = queue.shift()) {
      try {
        signal?.throwIfAborted();
        tab ??= await newTab(capture.viewport);
        await captureInTab(tab, capture, preloaded);
      } catch (error) {
        if (error instanceof ProblemError) throw error;
        if (!signal?.aborted) {
          capture.gaps.push(`it was not measured to the end (${messageOf(error).split("\n")[0]})`);
          capture.failed = true;
        }
      } finally {
        // Later pages wait for this survey, and must go on even if it never came.
        markSurveyed.get(capture)?.();
      }
      preloaded = undefined;
      job.onPageDone();
      if (capture.complete || capture.obstacle?.kind === "missing") continue;
      // The page may have hung or crashed, so the next one gets a new tab.
      await tab?.close();
      tab = undefined;
    }
    return tab;
  }

  const viewports = [...new Set(captures.map(({ viewport }) => viewport))];
  const workers = viewports.flatMap((viewport, i) => {
    const queue = captures.filter((capture) => capture.viewport === viewport);
    const first = runWorker(queue, i === 0 && !site.tab.page.isClosed() ? site.tab : undefined);
    return i === 0 && viewports.length < MOST_TABS ? [first, runWorker(queue, undefined)] : [first];
  });
  const tabs = (await Promise.all(workers)).filter((tab) => tab !== undefined);
  if (signal?.aborted) return;
  const requestTab = tabs[0] ?? (await newTab("desktop"));
  await concludeSiteProbes(job, requestTab);
  // The baseline's tabs need the memory. After the last site, the whole browser is closed anyway.
  if (role === "preview" && request.baseline) await Promise.all([requestTab, ...tabs].map((tab) => tab.close()));
}
