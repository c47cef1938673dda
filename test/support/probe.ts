import { readFileSync } from "node:fs";
import { build } from "esbuild";
import type { Viewport } from "../../src/findings/finding.js";
import type { AppType } from "../../src/findings/preview-review.js";
import { launch } from "../../src/preview/capture/browser/launch.js";
import { load } from "../../src/preview/capture/browser/load.js";
import { openTab, type Tab } from "../../src/preview/capture/browser/tab.js";
import { driverOf } from "../../src/preview/capture/drive.js";
import { siteOf } from "../../src/preview/capture/site-probes.js";
import type { DrivenProbe, Hit, PageFacts, PageProbe, SiteProbe } from "../../src/preview/probes/probe.js";
import { PAGE_PROBES, SITE_PROBES } from "../../src/preview/probes/static/probes.js";
import { type Routes, startSite } from "./site.js";

// Runs one probe on one page as a capture would, in a browser that all the tests of a file share. Starting it is the
// slow part, so keep many probes' tests in one file. The page's script is built from the source: no bundle is needed.

const SETTINGS = { hide: [], click: [], ignore: [] };

/** Stands for axe among the probes. Each hit's fault is the id of a rule. */
export const AXE = { rule: "axe", viewports: "once" } as const;

async function start() {
  const built = await build({ entryPoints: ["src/preview/capture/page.browser.ts"], bundle: true, write: false });
  const scripts = {
    page: built.outputFiles[0]?.text ?? "",
    axe: readFileSync("node_modules/axe-core/axe.min.js", "utf8"),
  };
  const chromium = await launch({ env: process.env, offline: true }, scripts);
  return { chromium, site: await startSite({}), tabs: new Map<Viewport, Tab>() };
}

let started: ReturnType<typeof start> | undefined;

/** For the `afterAll` of each file that runs probes. */
export async function closeBrowser() {
  const running = await started;
  started = undefined;
  await running?.chromium.close();
  running?.site.close();
}

export interface ProbeOptions {
  /** Unset: the first that the probe names. */
  viewport?: Viewport;
  appType?: AppType;
  deep?: boolean;
  /** The site's other pages and files, by path. */
  files?: Routes;
  /** For a site probe: the paths to visit. Unset: `/` alone. */
  routes?: string[];
}

/** Serves `html`, a fragment or a whole document, at `/`. A page or site probe must be in its list. */
export async function runProbe(
  probe: PageProbe | SiteProbe<string, any> | DrivenProbe | typeof AXE,
  html: string,
  options: ProbeOptions = {},
) {
  started ??= start();
  const { chromium, site, tabs } = await started;
  for (const path of Object.keys(site.routes)) delete site.routes[path];
  Object.assign(site.routes, { "/": html }, options.files);
  site.requests.length = 0;

  const viewport = options.viewport ?? (probe.viewports === "once" ? "desktop" : (probe.viewports[0] ?? "desktop"));
  const access = {
    credentials: { origin: site.url, headers: {} },
    mayVisit: (url: URL) => url.origin === site.url,
    state: { cookies: [], origins: [] },
  };
  const tab = tabs.get(viewport) ?? (await openTab(chromium, viewport, access, 30_000));
  tabs.set(viewport, tab);
  const appType = options.appType ?? "HYBRID";
  const hits: (Hit & { route?: string })[] = [];
  const pages: PageFacts<unknown>[] = [];

  for (const route of options.routes ?? ["/"]) {
    const setting = { route, viewport, appType, root: "/", ignoredSelectors: [], deep: options.deep };
    const open = async () => {
      const loaded = await load(tab, site.url + route, SETTINGS);
      await tab.step("readPage", setting);
      return loaded;
    };
    const { log } = await open();
    if ("run" in probe) {
      hits.push(...(await driverOf(tab, setting, async () => void (await open())).run(probe)));
      continue;
    }
    if (!("faults" in probe)) {
      await tab.loadAxe();
      for (const { id, places } of await tab.call("runAxe"))
        hits.push(...places.map(({ at, messages }) => ({ fault: id, at, detail: messages.join() })));
      continue;
    }
    const outcomes = await tab.call("runProbes", true, probe.rule);
    const outcome =
      "find" in probe ? outcomes.page[PAGE_PROBES.indexOf(probe)] : outcomes.site[SITE_PROBES.indexOf(probe)];
    if (!outcome) throw new Error(`${probe.rule} is not in its list, or does not run at ${viewport}.`);
    if ("error" in outcome) throw new Error(outcome.error);
    if ("find" in probe) hits.push(...(outcome.value as Hit[]));
    else pages.push({ route, viewport, url: site.url + route, data: outcome.value, ...log });
  }
  if ("conclude" in probe) {
    hits.push(
      ...(await probe.conclude(
        pages,
        siteOf(tab, site.url, appType, (note) => tab.notes.push(note)),
      )),
    );
  }
  return {
    hits: hits.map((hit) => ({ ...hit, selector: hit.at.selector })),
    /** Each hit as `fault selector`, for a one-line assertion. */
    found: hits.map((hit) => `${hit.fault} ${hit.at.selector}`),
    notes: tab.notes.splice(0),
    requests: [...site.requests],
  };
}
