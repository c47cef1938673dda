import { ProblemError } from "../../problem.js";
import { isLoopback } from "./browser/address-rule.js";
import type { Chromium } from "./browser/launch.js";
import { type Loaded, type LoadSettings, load } from "./browser/load.js";
import { type Obstacle, obstacleOf, obstacleOn, redirectObstacle } from "./browser/reviewable.js";
import type { Tab } from "./browser/tab.js";

export type LoadResult = Loaded | { obstacle: Obstacle };

/** Explains why the browser may not reach a URL, if the confining proxy or offline mode forbids it. */
function refusal({ proxy, offline }: Chromium, url: URL): Obstacle | undefined {
  const reason = proxy?.refused(url);
  if (reason) {
    const fix = "Use a public preview, or ask whoever runs this service to allow the host.";
    return { kind: "unreachable", cause: `The browser may not go there: ${reason}.`, fix };
  }
  if (!offline || isLoopback(url.hostname)) return undefined;
  const fix = "Unset DESIGN_GATE_OFFLINE, or review a folder or a local server.";
  return { kind: "unreachable", cause: "Design Gate is offline, and reaches only loopback.", fix };
}

/**
 * Loads a page, or returns the obstacle that came in its place. Set `named` for a route that a person asked for, which
 * is allowed to be a sign-in page.
 */
export async function loadPage(
  chromium: Chromium,
  tab: Tab,
  url: string,
  settings: LoadSettings,
  named: boolean,
): Promise<LoadResult> {
  const refused = refusal(chromium, new URL(url));
  if (refused) return { obstacle: refused };
  const blockedRedirect = (): Obstacle | undefined => {
    const to = tab.guard.blockedNavigation;
    return to ? (refusal(chromium, new URL(to)) ?? redirectObstacle(to)) : undefined;
  };
  try {
    const loaded = await load(tab, url, settings);
    const obstacle =
      (loaded.triedToLeave ? blockedRedirect() : undefined) ?? obstacleOn(url, loaded.status, loaded.outline, named);
    return obstacle ? { obstacle } : loaded;
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    const response = tab.traffic.log.document;
    const answer = response && { status: response.status(), contentType: response.headers()["content-type"] };
    // If the last response was a redirect, the address that failed is the one that it pointed to.
    const last = new URL(response?.headers().location ?? "", response?.url() ?? url);
    return { obstacle: blockedRedirect() ?? refusal(chromium, last) ?? obstacleOf(error, answer) };
  }
}
