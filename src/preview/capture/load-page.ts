import { ProblemError } from "../../problem.js";
import { isLoopback } from "./browser/address-rule.js";
import { madeUpAddress, saysTheSame } from "./browser/app-shell.js";
import type { Chromium } from "./browser/launch.js";
import { type Loaded, type LoadSettings, load } from "./browser/load.js";
import { NOT_FOUND, type Obstacle, obstacleOf, obstacleOn, redirectObstacle } from "./browser/reviewable.js";
import type { Tab } from "./browser/tab.js";

export type LoadResult = Loaded | { obstacle: Obstacle };

/** Explains why the browser may not reach a URL, if the confinement or offline mode forbids it. */
function refusal({ gateway, offline }: Chromium, url: URL): Obstacle | undefined {
  if (!offline || isLoopback(url.hostname)) return gateway?.refusal(url);
  const fix = "Unset DESIGN_GATE_OFFLINE, or review a folder or a local server.";
  return { kind: "unreachable", cause: "Design Gate is offline, and reaches only loopback.", fix };
}

/**
 * Decides whether a shell that came with status 404 drew a real page. It did not if it says so, or if it draws the same
 * for an address that no app has, which holds in any language.
 */
async function judgeShell(
  tab: Tab,
  url: string,
  settings: LoadSettings,
  named: boolean,
  { outline }: Loaded,
): Promise<LoadResult> {
  const shown = obstacleOn(url, 200, outline, named);
  if (shown) return { obstacle: /missing|empty/.test(shown.kind) ? NOT_FOUND : shown };
  const madeUp = await load(tab, madeUpAddress(url), { ...settings, readySelector: undefined });
  return saysTheSame(url, outline.text, madeUp.outline.text) ? { obstacle: NOT_FOUND } : load(tab, url, settings);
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
    const redirect = loaded.triedToLeave ? blockedRedirect() : undefined;
    if (loaded.shell && !redirect) return await judgeShell(tab, url, settings, named, loaded);
    const obstacle = redirect ?? obstacleOn(url, loaded.status, loaded.outline, named);
    return obstacle ? { obstacle } : loaded;
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    const response = tab.traffic.log.document;
    const answer = response && { status: response.status(), contentType: response.headers()["content-type"] };
    // If the last response was a redirect, the address that failed is the one that it pointed to.
    const last = new URL(response?.headers().location ?? "", response?.url() ?? url);
    return {
      obstacle:
        blockedRedirect() ?? refusal(chromium, last) ?? chromium.gateway?.failure(last) ?? obstacleOf(error, answer),
    };
  }
}
