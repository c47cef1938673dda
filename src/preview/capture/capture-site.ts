import type { Viewport } from "../../findings/finding.js";
import type { AppType } from "../../findings/preview-review.js";
import { messageOf, ProblemError } from "../../problem.js";
import { hashOf } from "../../text/hash.js";
import type { CaptureRequest } from "../capture-request.js";
import { dropConsequences } from "../measured/consequences.js";
import { fromHit } from "../measured/measurement.js";
import { SITE_PROBES } from "../probes/static/probes.js";
import type { Loaded } from "./browser/load.js";
import type { Tab } from "./browser/tab.js";
import { type Build, loadRoute, settingOf } from "./build.js";
import { capturePage, type PageCapture } from "./capture-page.js";
import { captureState } from "./capture-state.js";
import { WHOLE_PAGE_RULES } from "./discovery/storybook.js";
import type { EvidenceFolder } from "./evidence-folder.js";
import type { Save } from "./shots.js";
import { siteOf } from "./site-probes.js";
import { stateOf } from "./states/steps.js";
import type { Visitor } from "./states/visitor.js";

/** Everything needed to measure screens of one build, which is either the preview or its baseline. */
export interface SiteJob {
  request: CaptureRequest;
  build: Build;
  appType: AppType;
  /** Without a folder, the screens are measured and not photographed. */
  folder: EvidenceFolder | undefined;
  /** There is at least one for each viewport. */
  visitors: Visitor[];
  /** The entry page, if the first visitor's tab still shows it as it loaded. */
  preloaded?: Loaded;
  /** The screens to fill in, ordered by route, and within a route by viewport. */
  captures: PageCapture[];
  onPageDone(): void;
}

const isWholePage = ({ steps, picturesOnly }: PageCapture): boolean => steps.length === 0 && !picturesOnly;

/**
 * Runs the second half of each site probe, over the facts that every page collected. Notes and failures belong to no
 * one page, so they are put on the first.
 */
async function concludeSiteProbes({ build, appType }: SiteJob, captures: PageCapture[], tab: Tab): Promise<void> {
  const [first] = captures;
  if (!first) return;
  const probeSite = siteOf(tab, build.base.origin, appType, (note) => first.notes.push(note));
  for (const probe of SITE_PROBES) {
    try {
      const facts = captures.flatMap((capture) => capture.facts.get(probe) ?? []);
      for (const hit of await probe.conclude(facts, probeSite)) {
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
 * Captures every screen of the job, several at a time. What a page may skip depends only on the pages before it in the
 * list, whose surveys it waits for, so the findings do not depend on which tab is faster.
 */
export async function captureSite(job: SiteJob): Promise<void> {
  const { request, build, captures, visitors, folder } = job;
  const { signal } = request;
  const pages = captures.filter(isWholePage);
  const markSurveyed = new Map<PageCapture, () => void>();
  // Each page has a promise that resolves once its survey is done, or once it is clear that none will come.
  const surveyed = new Map(
    pages.map((capture) => [capture, new Promise<void>((resolve) => markSurveyed.set(capture, resolve))]),
  );

  function saverOf(capture: PageCapture): Save | undefined {
    const state = stateOf(capture);
    const prefix = state ? `${capture.viewport}-state-${hashOf(state.name).slice(0, 6)}` : capture.viewport;
    return folder && ((name, data) => folder.save(build.role, capture.route, `${prefix}-${name}`, data));
  }

  async function captureWholePage(tab: Tab, capture: PageCapture, preloaded: Loaded | undefined): Promise<void> {
    const { route, viewport } = capture;
    const loaded = preloaded ?? (await loadRoute(tab, build, route, request));
    if ("obstacle" in loaded) {
      if (!signal?.aborted) capture.obstacle = loaded.obstacle;
      return;
    }
    const setting = settingOf(request, build, { route, viewport, appType: job.appType });
    await tab.step("readPage", setting);
    const survey = await tab.call("survey");
    capture.survey = survey;
    markSurveyed.get(capture)?.();
    if (request.baseline) capture.reading = await tab.call("readScreen");

    const before = pages.slice(0, pages.indexOf(capture));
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
      forPersonas: build.role === "preview",
      save: saverOf(capture),
      async reload() {
        const again = await loadRoute(tab, build, route, request);
        if ("obstacle" in again) throw new Error(again.obstacle.cause);
        await tab.step("readPage", setting);
        await tab.call("markShared", [...new Set(surveys.flatMap(({ chromeKeys }) => chromeKeys))]);
      },
    });
    if (!request.baseline) dropConsequences(capture, loaded.log);
  }

  async function captureOther(visitor: Visitor, capture: PageCapture): Promise<void> {
    // Measuring leaves its marks on a page, so no screen is reached from the one that was measured before it.
    await visitor.borrow();
    const { view, obstacle } = await visitor.go(capture.route, capture.steps);
    if (view) await captureState(capture, await visitor.tab(), view, saverOf(capture));
    else if (!signal?.aborted) throw new Error(obstacle?.cause ?? "its steps could not be repeated");
  }

  /** Takes screens from the queue until it is empty. */
  async function runWorker(visitor: Visitor, queue: PageCapture[], shown: Loaded | undefined): Promise<void> {
    let preloaded = queue[0]?.route === build.route ? shown : undefined;
    for (let capture = queue.shift(); capture; capture = queue.shift()) {
      try {
        signal?.throwIfAborted();
        if (isWholePage(capture)) await captureWholePage(await visitor.borrow(), capture, preloaded);
        else await captureOther(visitor, capture);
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
      // The page may have hung or crashed, so the next one gets a new tab.
      if (!capture.complete && capture.obstacle?.kind !== "missing") await visitor.discard();
    }
  }

  const queues = new Map<Viewport, PageCapture[]>(
    visitors.map(({ viewport }) => [viewport, captures.filter((capture) => capture.viewport === viewport)]),
  );
  await Promise.all(
    visitors.map((visitor, i) =>
      runWorker(visitor, queues.get(visitor.viewport) ?? [], i === 0 ? job.preloaded : undefined),
    ),
  );
  if (!signal?.aborted && visitors[0] && pages.length > 0)
    await concludeSiteProbes(job, pages, await visitors[0].borrow());
  for (const capture of build.stories ? captures : [])
    capture.measurements = capture.measurements.filter(({ rule }) => !WHOLE_PAGE_RULES.test(rule));
}
