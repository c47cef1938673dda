import { ProblemError } from "../../problem.js";
import { BaselineError, type CaptureRequest } from "../capture-request.js";
import type { Chromium } from "./browser/launch.js";
import type { Loaded } from "./browser/load.js";
import type { Tab } from "./browser/tab.js";
import { loadPage } from "./load-page.js";
import { type Base, namedRoutes, rootOf, routeOf, urlOf } from "./routes.js";
import { type OpenTarget, sameSite } from "./target/open-target.js";

/** A site whose first page has loaded, in a tab that the capture goes on to use. */
export interface LoadedSite {
  target: OpenTarget;
  base: Base;
  route: string;
  url: string;
  tab: Tab;
  loaded: Loaded;
}

/**
 * Loads a site's first page and works out its base path. Throws a `ProblemError` if no page can be reviewed. Where the
 * base path is already known, `routes` are tried in turn in place of the entry page. Otherwise the entry page is
 * loaded, because it reveals the base path.
 */
export async function openSite(
  chromium: Chromium,
  tab: Tab,
  target: OpenTarget,
  { settings, routes, role }: { settings: CaptureRequest["settings"]; routes?: string[]; role: "preview" | "baseline" },
): Promise<LoadedSite> {
  const { entry } = target;
  const knownRoot = target.root ?? (entry.pathname === "/" ? "/" : undefined);
  const base = new URL(knownRoot ?? "/", entry);
  const tries =
    routes && knownRoot && !entry.search ? namedRoutes(routes, base).map((route) => urlOf(route, base)) : [entry.href];
  // Every named route may be new in the preview, so the baseline's entry page is tried before the baseline counts as
  // broken.
  if (role === "baseline" && !tries.includes(entry.href)) tries.push(entry.href);
  // Production often redirects from its deployment's address to its public name, so a baseline may leave its site. A
  // preview may not, because the page that it led to would not be the preview.
  if (role === "baseline") tab.guard.mayVisit = () => true;

  let problem: ProblemError | undefined;
  for (const url of tries) {
    const result = await loadPage(chromium, tab, url, settings, routes !== undefined);
    if ("obstacle" in result) {
      const { kind, cause, fix } = result.obstacle;
      const name = url === entry.href ? target.name : `${routeOf(new URL(url), base)} of ${target.name}`;
      const noPage = target.root && kind === "missing" && url === entry.href;
      problem ??= new (role === "baseline" ? BaselineError : ProblemError)({
        problem: role === "baseline" ? `The baseline ${name} could not be measured.` : `${name} could not be reviewed.`,
        ...(noPage
          ? { cause: "No HTML page is there.", fix: "Give the folder that the build writes, such as dist." }
          : { cause, fix }),
      });
      if (kind === "unreachable") break;
      continue;
    }
    base.pathname = knownRoot ?? rootOf(entry, result.outline);
    const route = routeOf(new URL(url), base);
    const landed = new URL(base.pathname, result.outline.url);
    // From here on, every tab of this site stays on the site that was named or the one that it redirected to.
    tab.guard.mayVisit = target.access.mayVisit = (to) => sameSite(to, landed) || sameSite(to, entry);
    return { target, base: landed, route, url, tab, loaded: result };
  }
  throw problem;
}
