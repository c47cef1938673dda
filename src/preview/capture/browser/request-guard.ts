import type { Browser } from "playwright-core";
import { memoize } from "../../../memoize.js";
import { mayChangeData } from "../../acting-url.js";
import { isLoopback } from "./address-rule.js";

// Decides which requests the browser may send. A review presses buttons and fills in forms on a live site, so the guard
// blocks the requests that could change data there, and sends credentials only to the origin that they belong to.

/**
 * How far a page's load has come. While `loading`, the page may fetch by POST and follow redirects. While `preparing`,
 * it may still reload but may not write. Once `sealed`, it may do neither.
 */
export type Phase = "loading" | "preparing" | "sealed";

/** What the guard knows of the tab that a frame belongs to. */
export interface GuardedTab {
  mainFrame: string;
  phase: Phase;
  /** The headers are sent only to `origin`. */
  credentials: { origin: string; headers: Record<string, string> };
  mayVisit(url: URL): boolean;
  /** Only a journey's tab has this, and it then decides on every request that could change data. */
  mayWrite?(request: InterceptedRequest): boolean;
  /** The URL of the last navigation of the main frame that the guard blocked. */
  blockedNavigation?: string;
}

export interface InterceptedRequest {
  url: URL;
  method: string;
  /** The DevTools protocol's resource type. */
  type: string;
  frame: string;
}

/** Preview hosts inject their toolbars from these addresses. A toolbar is no part of the site under review. */
const TOOLBAR_HOSTS = ["vercel.live", "netlify-cdp-loader.netlify.app"];

/**
 * Whether a request may be sent. A request has no tab when it comes from a pop-up, a shared worker or deep inside
 * another site's frame.
 */
export function permits(request: InterceptedRequest, tab: GuardedTab | undefined, offline: boolean): boolean {
  const { url, method, type, frame } = request;
  if (!/^https?:$/.test(url.protocol) || TOOLBAR_HOSTS.includes(url.hostname)) return false;
  if (offline && !isLoopback(url.hostname)) return false;
  // An asset such as /icons/delete.svg only looks like an action.
  const writes = mayChangeData(method, url) && !/^(Image|Script|Stylesheet|Font|Media)$/.test(type);
  if (writes && tab?.mayWrite) return tab.mayWrite(request);
  if (type === "Document") {
    if (!tab || tab.phase === "sealed" || method !== "GET") return false;
    if (frame === tab.mainFrame) return tab.mayVisit(url);
  }
  if (!writes) return true;
  // An app that reads by POST, as GraphQL clients do, could not draw itself otherwise.
  return tab?.phase === "loading" && method === "POST" && /^(XHR|Fetch)$/.test(type);
}

/**
 * Passes every request of the whole browser through `permits`. Returns a map from frame id to tab, in which each new
 * tab must register itself. Playwright's own routing will not do, because it carries added headers along redirects to
 * other origins.
 */
export async function guardRequests(browser: Browser, offline: boolean): Promise<Map<string, GuardedTab>> {
  const tabs = new Map<string, GuardedTab>();
  const cdp = await browser.newBrowserCDPSession();
  // A service worker's requests carry its own id in place of a frame's. They count as those of its context's tab.
  const tabOfWorker = memoize(async (targetId: string): Promise<GuardedTab | undefined> => {
    const worker = (await cdp.send("Target.getTargetInfo", { targetId }).catch(() => undefined))?.targetInfo;
    return worker?.type === "service_worker" ? tabs.get(worker.browserContextId ?? "") : undefined;
  });
  cdp.on("Fetch.requestPaused", ({ requestId, request, frameId, resourceType }) => {
    const url = new URL(URL.canParse(request.url) ? request.url : "about:invalid");
    const answer = async (): Promise<unknown> => {
      const tab = tabs.get(frameId) ?? (await tabOfWorker(frameId));
      if (permits({ url, method: request.method, type: resourceType, frame: frameId }, tab, offline)) {
        const added = tab?.credentials.origin === url.origin ? Object.entries(tab.credentials.headers) : [];
        const all = [...Object.entries(request.headers), ...added].map(
          ([name, value]) => [name.toLowerCase(), value] as const,
        );
        const headers = [...new Map(all)].map(([name, value]) => ({ name, value }));
        return cdp.send("Fetch.continueRequest", { requestId, headers: added.length > 0 ? headers : undefined });
      }
      if (resourceType !== "Document")
        return cdp.send("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" });
      if (tab?.mainFrame === frameId) tab.blockedNavigation = url.href;
      // A failed navigation would replace the page with an error page; an aborted one leaves it be.
      return cdp.send("Fetch.failRequest", { requestId, errorReason: "Aborted" });
    };
    // The request's page may be gone by now.
    answer().catch(() => {});
  });
  await cdp.send("Fetch.enable", { patterns: [{ urlPattern: "*" }] });
  return tabs;
}
