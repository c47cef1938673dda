import type { Browser } from "playwright-core";
import { mayChangeData } from "../../acting-url.js";
import { isLoopback } from "./address-rule.js";

/** `loading`: the page does as it would for any visitor. `preparing`: it may reload, but not write. `sealed`: neither. */
export type Phase = "loading" | "preparing" | "sealed";

/** What the guard knows of the tab that a frame belongs to. */
export interface GuardedTab {
  mainFrame: string;
  phase: Phase;
  /** Sent to `origin` alone. */
  credentials: { origin: string; headers: Record<string, string> };
  mayVisit(url: URL): boolean;
  /** Where the guard last kept the main frame from going. */
  blockedNavigation?: string;
}

export interface InterceptedRequest {
  url: URL;
  method: string;
  /** The DevTools protocol's resource type. */
  type: string;
  frame: string;
}

const TOOLBAR_HOSTS = ["vercel.live", "netlify-cdp-loader.netlify.app"];

/** A request with no tab comes from a pop-up, a shared worker or deep inside another site's frame. */
export function permits(
  { url, method, type, frame }: InterceptedRequest,
  tab: GuardedTab | undefined,
  offline: boolean,
): boolean {
  if (!/^https?:$/.test(url.protocol) || TOOLBAR_HOSTS.includes(url.hostname)) return false;
  if (offline && !isLoopback(url.hostname)) return false;
  if (type === "Document") {
    if (!tab || tab.phase === "sealed" || method !== "GET") return false;
    if (frame === tab.mainFrame) return tab.mayVisit(url);
  }
  if (!mayChangeData(method, url)) return true;
  if (/^(Image|Script|Stylesheet|Font|Media)$/.test(type)) return true;
  // An app that reads by POST, as GraphQL clients do, could not draw itself otherwise.
  return tab?.phase === "loading" && method === "POST" && /^(XHR|Fetch)$/.test(type);
}

/**
 * Passes every request of the whole browser through `permits`. Returns the tabs by frame id, for tabs to enter
 * themselves in. Playwright's own routing will not do: it carries added headers along redirects to other origins.
 */
export async function guardRequests(browser: Browser, offline: boolean): Promise<Map<string, GuardedTab>> {
  const tabs = new Map<string, GuardedTab>();
  const cdp = await browser.newBrowserCDPSession();
  cdp.on("Fetch.requestPaused", ({ requestId, request, frameId, resourceType }) => {
    const tab = tabs.get(frameId);
    const url = new URL(URL.canParse(request.url) ? request.url : "about:invalid");
    const answer = (): Promise<unknown> => {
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
