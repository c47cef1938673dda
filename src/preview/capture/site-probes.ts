import pLimit from "p-limit";
import type { AppType } from "../../findings/preview-review.js";
import { memoize } from "../../memoize.js";
import type { Site } from "../probes/probe.js";
import { checkUrl } from "./browser/requests.js";
import type { Tab } from "./browser/tab.js";

const REQUESTS_AT_ONCE = 8;

/** Builds the `Site` through which site probes check URLs. Each URL is checked once, whatever its fragment. */
export function siteOf(tab: Tab, origin: string, appType: AppType, note: (text: string) => void): Site {
  const limit = pLimit(REQUESTS_AT_ONCE);
  const status = memoize((url: string) => limit(async () => (await checkUrl(tab, origin, url))?.status));
  return { appType, note, status: (url) => status(url.replace(/#.*/, "")) };
}
