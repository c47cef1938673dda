import type { Viewport } from "../../findings/finding.js";
import type { AppType } from "../../findings/preview-review.js";
import { ProblemError } from "../../problem.js";
import type { CaptureRequest } from "../capture-request.js";
import type { Setting } from "../page/dom.js";
import type { Loaded } from "./browser/load.js";
import type { Tab } from "./browser/tab.js";
import { storyRoutes, waitForStory } from "./discovery/storybook.js";
import { type LoadResult, loadPage } from "./load-page.js";
import { openSite } from "./open-site.js";
import { type Base, routeOf, urlOf } from "./routes.js";
import type { Role } from "./states/steps.js";
import type { OpenTarget } from "./target/open-target.js";

/** One of the two builds of a site, with the page at which it is entered. */
export interface Build {
  role: Role;
  target: OpenTarget;
  base: Base;
  route: string;
  url: string;
  /** The route and the source file of each story, if the site is a Storybook. */
  stories?: { route: string; file: string }[];
}

export interface OpenedBuild {
  build: Build;
  /** The tab shows the entry page. */
  tab: Tab;
  /** This is undefined for a preview whose entry page crashes. */
  loaded: Loaded | undefined;
}

/** Loads a route, and waits for its story if it is one. */
export async function loadRoute(
  tab: Tab,
  build: Build,
  route: string,
  { settings }: CaptureRequest,
): Promise<LoadResult> {
  const url = route === build.route ? build.url : urlOf(route, build.base);
  const loaded = await loadPage(tab.chromium, tab, url, settings, true);
  if (build.stories && !("obstacle" in loaded)) await waitForStory(tab);
  return loaded;
}

/** Whether the page that the tab has just failed to load is the app's own failure, and not its host's. */
export function isAppFailure(tab: Tab, result: LoadResult): boolean {
  if (!("obstacle" in result)) return false;
  const { document, uncaught, console } = tab.traffic.log;
  const { kind } = result.obstacle;
  return (
    kind === "empty" || (kind === "broken" && (document?.status() === 500 || uncaught.length + console.length > 0))
  );
}

/**
 * Loads a build's first page, and throws a `ProblemError` if it cannot be reviewed. With a baseline, a preview that
 * crashes is opened all the same, because the crash is then the pull request's finding.
 */
export async function openBuild(
  tab: Tab,
  target: OpenTarget,
  role: Role,
  request: CaptureRequest,
): Promise<OpenedBuild> {
  const { settings, routes } = request;
  const folder = new URL(target.root ?? ".", target.entry);
  const stories = await storyRoutes(tab, folder);
  const first = stories?.[0] && new URL(urlOf(stories[0].route, folder));
  const entered = first ? { ...target, entry: first, root: folder.pathname, namesPage: false } : target;
  try {
    const { base, route, url, loaded } = await openSite(tab.chromium, tab, entered, { settings, routes, role });
    if (stories) await waitForStory(tab);
    return { build: { role, target: entered, base, route, url, stories }, tab, loaded };
  } catch (error) {
    if (role === "baseline" || !request.baseline || !(error instanceof ProblemError)) throw error;
    const base = new URL(
      entered.root ?? entered.entry.pathname.replace(/[^/]*\.\w+$/, "").replace(/\/?$/, "/"),
      folder,
    );
    const build = {
      role,
      target: entered,
      base,
      route: routeOf(entered.entry, base),
      url: entered.entry.href,
      stories,
    };
    const again = await loadRoute(tab, build, build.route, request);
    // With named routes, the entry page may be sound while each of them is broken.
    if (!isAppFailure(tab, again) && !(routes && !("obstacle" in again))) throw error;
    return { build, tab, loaded: undefined };
  }
}

/** Builds what the code in the page needs to know about where it runs. */
export function settingOf(
  { settings }: CaptureRequest,
  { base }: Build,
  at: { route: string; viewport: Viewport; appType: AppType },
): Setting {
  const ignoredSelectors = settings.ignore.flatMap(({ selector }) => selector ?? []);
  return { ...at, root: base.pathname, ignoredSelectors, deep: settings.deep };
}
