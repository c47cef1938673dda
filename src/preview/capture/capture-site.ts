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
import { measure, type Visit } from "./capture-page.js";
import type { EvidenceFolder } from "./evidence-folder.js";
import { arrive } from "./load-page.js";
import type { Entered } from "./open-site.js";
import { urlOf } from "./routes.js";
import { siteOf } from "./site-probes.js";

/** Each costs about 150 MB. One that is left over goes to the first viewport, which has most of the work. */
const MOST_TABS = 3;

export interface Tour {
  chromium: Chromium;
  request: CaptureRequest;
  site: Entered;
  appType: AppType;
  folder: EvidenceFolder;
  role: "preview" | "baseline";
  /** Tabs that were opened ahead, to be taken as they are needed. */
  spares: Map<Viewport, Promise<Tab>>;
  /** By route, and within a route by viewport. */
  visits: Visit[];
  onVisited(): void;
}

export function visitsOf(routes: string[], viewports: Viewport[]): Visit[] {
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

export function settingOf(
  request: CaptureRequest,
  { base }: Entered,
  at: Pick<Setting, "route" | "viewport" | "appType">,
): Setting {
  return {
    ...at,
    root: base.pathname,
    ignoredSelectors: request.settings.ignore.flatMap(({ selector }) => selector ?? []),
  };
}

async function concludeSiteProbes({ visits, site, appType }: Tour, tab: Tab): Promise<void> {
  const [first] = visits;
  if (!first) return;
  const asker = siteOf(tab, site.base.origin, appType, (note) => first.notes.push(note));
  for (const probe of SITE_PROBES) {
    try {
      for (const hit of await probe.conclude(
        visits.flatMap(({ facts }) => facts.get(probe) ?? []),
        asker,
      )) {
        const visit = visits.find(({ route, viewport }) => route === hit.route && viewport === hit.viewport);
        visit?.measurements.push(fromHit(probe, hit, hit));
      }
    } catch (error) {
      first.gaps.push(`${probe.rule} did not run (${messageOf(error)})`);
      first.complete = false;
      first.failed = true;
    }
  }
}

/**
 * Makes every visit, several at a time. What a page may skip depends only on the pages before it in the list, whose
 * surveys it waits for, so the findings do not depend on which tab is faster.
 */
export async function makeTour(tour: Tour): Promise<void> {
  const { chromium, request, site, visits, role } = tour;
  const { settings, signal } = request;
  const announce = new Map<Visit, () => void>();
  const surveyed = new Map(
    visits.map((visit) => [visit, new Promise<void>((resolve) => announce.set(visit, resolve))]),
  );
  const newTab = (viewport: Viewport): Promise<Tab> => {
    const spare = tour.spares.get(viewport);
    tour.spares.delete(viewport);
    return spare ?? openTab(chromium, viewport, site.target.access);
  };

  async function visitIn(tab: Tab, visit: Visit, already: Loaded | undefined): Promise<void> {
    const { route, viewport } = visit;
    const url = route === site.route ? site.url : urlOf(route, site.base);
    const loaded = already ?? (await arrive(chromium, tab, url, settings, true));
    if ("obstacle" in loaded) {
      if (!signal?.aborted) visit.obstacle = loaded.obstacle;
      return;
    }
    const setting = settingOf(request, site, { route, viewport, appType: tour.appType });
    await tab.step("readPage", setting);
    const survey = await tab.call("survey");
    visit.survey = survey;
    announce.get(visit)?.();

    const before = visits.slice(0, visits.indexOf(visit));
    const earlier = before.filter((other) => other.viewport === viewport);
    const first = before.find((other) => other.route === route);
    await Promise.all([...earlier, first].map((other) => other && surveyed.get(other)));
    const surveys = earlier.flatMap((other) => other.survey ?? []);
    await measure(visit, {
      tab,
      loaded,
      setting,
      survey,
      earlier: surveys,
      first: first?.survey,
      forPersonas: role === "preview",
      save: (name, data) => tour.folder.save(role, route, `${viewport}-${name}`, data),
      async reload() {
        await load(tab, url, settings);
        await tab.step("readPage", setting);
        await tab.call("markShared", [...new Set(surveys.flatMap(({ chromeKeys }) => chromeKeys))]);
      },
    });
  }

  async function work(queue: Visit[], given: Tab | undefined): Promise<Tab | undefined> {
    let tab = given;
    let already = given && queue[0]?.route === site.route ? site.loaded : undefined;
    for (let visit = queue.shift(); visit; visit = queue.shift()) {
      try {
        signal?.throwIfAborted();
        tab ??= await newTab(visit.viewport);
        await visitIn(tab, visit, already);
      } catch (error) {
        if (error instanceof ProblemError) throw error;
        if (!signal?.aborted) {
          visit.gaps.push(`it was not measured to the end (${messageOf(error).split("\n")[0]})`);
          visit.failed = true;
        }
      } finally {
        announce.get(visit)?.();
      }
      already = undefined;
      tour.onVisited();
      if (visit.complete || visit.obstacle?.kind === "missing") continue;
      // Its page may have hung or crashed.
      await tab?.close();
      tab = undefined;
    }
    return tab;
  }

  const viewports = [...new Set(visits.map(({ viewport }) => viewport))];
  const workers = viewports.flatMap((viewport, i) => {
    const queue = visits.filter((visit) => visit.viewport === viewport);
    const first = work(queue, i === 0 && !site.tab.page.isClosed() ? site.tab : undefined);
    return i === 0 && viewports.length < MOST_TABS ? [first, work(queue, undefined)] : [first];
  });
  const tabs = (await Promise.all(workers)).filter((tab) => tab !== undefined);
  if (signal?.aborted) return;
  const asking = tabs[0] ?? (await newTab("desktop"));
  await concludeSiteProbes(tour, asking);
  // The baseline's tabs need the memory. After the last tour the whole browser goes.
  if (role === "preview" && request.baseline) await Promise.all([asking, ...tabs].map((tab) => tab.close()));
}
