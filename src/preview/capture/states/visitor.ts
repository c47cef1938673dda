// Takes one build to any screen at one viewport, and reads it. Loading a page is the slow part, so it goes on from the
// screen that it shows wherever it can.

import type { Viewport } from "../../../findings/finding.js";
import { messageOf, ProblemError } from "../../../problem.js";
import type { CaptureRequest } from "../../capture-request.js";
import type { View } from "../../compare/view.js";
import type { Loaded } from "../browser/load.js";
import type { Obstacle } from "../browser/reviewable.js";
import type { Tab } from "../browser/tab.js";
import { type Build, isAppFailure, loadRoute, settingOf } from "../build.js";
import type { ControlStep, Step } from "./steps.js";

/** On a second look, a control that seems dead gets this much longer to answer. */
const PATIENCE_MS = 600;
const REQUESTS_MS = 3000;
/** These errors come from the browser's own scheduling, or from another origin being out of reach. */
const NOT_ITS_FAULT = /ResizeObserver loop|AbortError|Failed to fetch(?! dynamically)|Network ?Error/i;
const EXCEPTION = /\b\w*Error\b/;

/** There is no `view` if the page did not load, or if a step's control was not there. */
export interface Visit {
  view?: View;
  loaded?: Loaded;
  obstacle?: Obstacle;
}

export interface Visitor {
  build: Build;
  viewport: Viewport;
  /** `look` counts the visits to this screen. Each later one loads afresh, with other random numbers. */
  go(route: string, steps: Step[], look?: number): Promise<Visit>;
  /** Hands over the tab, in light mode, for other work. The next visit loads its page afresh. */
  borrow(): Promise<Tab>;
  /** The tab that shows the last screen. */
  tab(): Promise<Tab>;
  /** Closes a tab that may have hung, so that the next visit opens another. */
  discard(): Promise<void>;
}

const seeds = new WeakMap<Tab, { look: number; script: string }>();

/** See page/screen/seeded-random.ts. */
export async function seed(tab: Tab, look: number): Promise<void> {
  const set = seeds.get(tab);
  if (set?.look === look) return;
  if (set) await tab.cdp.send("Page.removeScriptToEvaluateOnNewDocument", { identifier: set.script });
  const source = `Object.defineProperty(window, "designGateSeed", { value: ${look * 7919} })`;
  const { identifier } = await tab.cdp.send("Page.addScriptToEvaluateOnNewDocument", { source });
  seeds.set(tab, { look, script: identifier });
}

/** Sorts out what the tab has logged, and empties its log for the next step. */
export function takeErrors({ traffic: { log } }: Tab): Pick<View, "uncaught" | "logged" | "failedStyles"> {
  const lacksScript = log.refused.length > 0 || log.failed.some(({ sameOrigin }) => !sameOrigin);
  const isOwn = (message: string): boolean =>
    !NOT_ITS_FAULT.test(message) && !(lacksScript && /is not defined/.test(message));
  const styles = log.failed.filter(({ type, sameOrigin }) => type === "stylesheet" && sameOrigin);
  return {
    uncaught: log.uncaught.splice(0).filter(isOwn),
    logged: log.console.splice(0).filter((message) => EXCEPTION.test(message) && isOwn(message)),
    failedStyles: styles.map(({ url }) =>
      new URL(url).pathname.replace(/.*\//, "").replace(/[.-][\w-]{8,}(?=\.css$)/, ""),
    ),
  };
}

export function visitorOf(
  build: Build,
  viewport: Viewport,
  request: CaptureRequest,
  open: () => Promise<Tab>,
): Visitor {
  let opened: Promise<Tab> | undefined;
  let isDark = false;
  let isHovering = false;
  /** The screen that the tab shows, with the visit to the page at rest and to each step since. */
  let shown: { route: string; steps: Step[]; visits: Visit[]; canUndo: boolean } | undefined;
  const tab = (): Promise<Tab> => (opened ??= open());
  const readPage = (page: Tab, route: string): Promise<void> =>
    page.step("readPage", settingOf(request, build, { route, viewport, appType: "HYBRID" }));

  async function setScheme(page: Tab, dark: boolean): Promise<void> {
    if (dark !== isDark) await page.page.emulateMedia({ colorScheme: dark ? "dark" : "light" });
    isDark = dark;
  }

  /** The mouse keeps its place from one page to the next, where it would open the same menu. */
  async function moveAway(page: Tab): Promise<void> {
    if (isHovering) await page.page.mouse.move(-1, -1);
    isHovering = false;
  }

  async function load(page: Tab, route: string, dark: boolean, look: number): Promise<Visit> {
    await Promise.all([moveAway(page), setScheme(page, dark), request.baseline && seed(page, look)]);
    const result = await loadRoute(page, build, route, request);
    const obstacle = "obstacle" in result ? result.obstacle : undefined;
    if (obstacle && !isAppFailure(page, result)) return { obstacle };
    await readPage(page, route);
    const view = { reading: await page.call("readScreen"), ...takeErrors(page), failure: obstacle?.cause };
    return "obstacle" in result ? { view, obstacle } : { view, loaded: result };
  }

  async function operate(page: Tab, route: string, step: ControlStep, { reading }: View, look: number): Promise<Visit> {
    const place = step.control[build.role];
    const control = place && (await page.call("inspectControl", place));
    if (!place || !control) return {};
    const failures = page.traffic.log.failed.length;
    takeErrors(page);
    // The guard knows a write by its method and address. A control that says "Delete" may send nothing at all.
    if (control.risky) await page.page.context().setOffline(true);
    try {
      if (step.does === "hover") {
        const { x, y } = await page.call("aimAt", place);
        isHovering = true;
        await page.page.mouse.move(x, y);
      }
      // Many menus wait a moment to see whether the pointer stays.
      await page.call("startAction", place, step.does, look > 1 || step.does === "hover" ? PATIENCE_MS : 0);
      // A script or a picture that the action asked for is not among the requests that the page can count.
      for (let round = 0; round < 3 && !page.traffic.isIdle(); round++) {
        await page.traffic.idle(REQUESTS_MS);
        await page.call("settleScreen");
      }
    } finally {
      if (control.risky) await page.page.context().setOffline(false);
    }
    if (control.risky && page.traffic.log.failed.length > failures) return {};
    await readPage(page, route);
    const answer = await page.call("finishAction");
    const last = { control: control.element, sentEmpty: step.purpose === "empty", prior: reading, answer };
    return { view: { reading: await page.call("readScreen"), ...takeErrors(page), last } };
  }

  async function darken(page: Tab, route: string): Promise<Visit> {
    await setScheme(page, true);
    await page.call("settleScreen");
    await readPage(page, route);
    return { view: { reading: await page.call("readScreen"), ...takeErrors(page) } };
  }

  /** Takes the last step back, and says whether the page is then as it was. */
  async function undo(page: Tab, route: string, step: Step, view: View | undefined): Promise<boolean> {
    if (step.does === "dark") {
      await setScheme(page, false);
      await page.call("settleScreen");
      await readPage(page, route);
      return true;
    }
    const place = step.control[build.role];
    if (!place || !view?.last || step.does !== "press" || view.uncaught.length + view.logged.length > 0) return false;
    const { answer, prior } = view.last;
    if (!answer.showed && !answer.stirred && prior.url === view.reading.url) return true;
    await page.call("startUndo");
    await readPage(page, route);
    return page.call("finishUndo", place);
  }

  async function go(route: string, steps: Step[], look: number): Promise<Visit> {
    const page = await tab();
    let trail = look === 1 && shown?.route === route ? shown : undefined;
    shown = undefined;
    const leadsOn = (taken: Step[]): boolean =>
      taken.every((step, i) => step === steps[i]) && (taken.length > 0 || steps[0]?.does !== "dark");
    for (let last = trail?.steps.at(-1); trail && !leadsOn(trail.steps); last = trail?.steps.at(-1)) {
      // Only the page knows how it was before the last press, and a page that loaded dark may stay so.
      const mayUndo = last && (last.does === "dark" ? trail.steps.length > 1 : trail.canUndo);
      const isNear =
        leadsOn(trail.steps.slice(0, last?.does === "dark" ? -2 : -1)) || leadsOn(trail.steps.slice(0, -1));
      const undone: boolean =
        !!last && !!mayUndo && isNear && (await undo(page, route, last, trail.visits.at(-1)?.view));
      trail = undone
        ? {
            route,
            steps: trail.steps.slice(0, -1),
            visits: trail.visits.slice(0, -1),
            canUndo: trail.canUndo && last?.does === "dark",
          }
        : undefined;
    }
    const first = steps[0]?.does === "dark" ? steps.slice(0, 1) : [];
    trail ??= { route, steps: first, visits: [await load(page, route, first.length > 0, look)], canUndo: false };
    for (const step of steps.slice(trail.steps.length)) {
      const { view, obstacle } = trail.visits.at(-1) ?? {};
      if (!view || obstacle) return {};
      trail.visits.push(
        step.does === "dark" ? await darken(page, route) : await operate(page, route, step, view, look),
      );
      trail.steps.push(step);
      trail.canUndo ||= step.does !== "dark";
    }
    const visit = trail.visits.at(-1) ?? {};
    if (visit.view && look === 1) shown = trail;
    return visit;
  }

  async function discard(): Promise<void> {
    const closing = opened;
    [opened, shown, isDark] = [undefined, undefined, false];
    await (await closing?.catch(() => undefined))?.close();
  }

  return {
    build,
    viewport,
    tab,
    discard,
    async go(route, steps, look = 1) {
      const visit = await go(route, steps, look).catch((error: unknown): Visit => {
        if (error instanceof ProblemError) throw error;
        const cause = `It could not be read (${messageOf(error).split("\n")[0]}).`;
        return { obstacle: { kind: "unreachable", cause, fix: "Check that no script on the page loops forever." } };
      });
      if (visit.obstacle?.kind === "unreachable") await discard();
      return visit;
    },
    async borrow() {
      const page = await tab();
      shown = undefined;
      await Promise.all([moveAway(page), setScheme(page, false), request.baseline && seed(page, 1)]);
      return page;
    },
  };
}
