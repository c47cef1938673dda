import type { APIResponse } from "playwright-core";
import { mayAct } from "../../acting-url.js";
import { isAppShell } from "./app-shell.js";
import type { Tab } from "./tab.js";
import { WITHHELD_HEADER } from "./traffic.js";

const TIMEOUT_MS = 5000;
const MOST_REDIRECTS = 5;

export interface SiteResponse {
  status: number;
  contentType: string;
  text: string;
  /** The answer was an app's shell with status 404. `status` is 200 then, and only loading it shows if it is a page. */
  shell?: boolean;
}

/**
 * Fetches one URL outside any page, with the tab's cookies and credentials. Returns undefined if the request fails or
 * is withheld, or if the URL or a redirect leaves `origin` or looks like an action.
 */
export async function fetchFromSite(
  tab: Tab,
  origin: string,
  address: string,
  method: "GET" | "HEAD",
): Promise<SiteResponse | undefined> {
  const { credentials } = tab.access;
  let url = URL.canParse(address) ? new URL(address) : undefined;
  for (let hop = 0; hop <= MOST_REDIRECTS && url?.origin === origin && !mayAct(url); hop++) {
    const headers = { accept: "text/html,*/*", ...(credentials.origin === origin ? credentials.headers : {}) };
    let response: APIResponse | undefined;
    try {
      const ignoreHTTPSErrors = await tab.chromium.gateway?.verifies(url);
      const options = { method, headers, maxRedirects: 0, timeout: TIMEOUT_MS, ignoreHTTPSErrors };
      response = await tab.page.request.fetch(url.href, options);
      const { location, "content-type": contentType = "" } = response.headers();
      if (response.headers()[WITHHELD_HEADER]) return undefined;
      const status = response.status();
      if (location && status >= 300 && status < 400) url = new URL(location, url);
      else return { status, contentType, text: method === "GET" ? await response.text() : "" };
    } catch {
      return undefined;
    } finally {
      await response?.dispose().catch(() => {});
    }
  }
  return undefined;
}

/** Finds a URL's status with HEAD, to spare the download. Many servers get HEAD wrong, so GET confirms a failure. */
export async function checkUrl(tab: Tab, origin: string, address: string): Promise<SiteResponse | undefined> {
  const answer = await fetchFromSite(tab, origin, address, "HEAD");
  if (!answer || answer.status < 400) return answer;
  const full = await fetchFromSite(tab, origin, address, "GET");
  return full && isAppShell(full.status, full.text) ? { ...full, status: 200, shell: true } : full;
}
